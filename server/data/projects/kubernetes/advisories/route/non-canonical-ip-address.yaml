id: non-canonical-ip-address
hint: draws a warning for its spelling
kind: caveat
area: route
component: kube-apiserver
severity: warning
title: The IPv6 address is not in its canonical spelling
detail: It means the same, but tools that compare addresses as text see two different ones. The API server warns of it.
remedy: Write it in lower case, with no leading zeros and the longest run of zeros as a double colon. A Service's cluster IP, a Node's pod CIDR and a Pod's aliases and name servers cannot be edited, so the object must be created anew for those.
symptom: should be in RFC 5952 canonical format
match:
  - type: core/v1.ServiceSpec
    report: clusterIP
    which: &fault { format: non-canonical, not: { format: [leading-zeros, ipv4-mapped, host-bits] } }
  - type: core/v1.ServiceSpec
    report: clusterIPs[]
    which: *fault
  - type: core/v1.ServiceSpec
    report: externalIPs[]
    which: *fault
  - type: [core/v1.HostAlias, core/v1.EndpointAddress]
    report: ip
    which: *fault
  - type: core/v1.PodDNSConfig
    report: nameservers[]
    which: *fault
  - type: discovery/v1.Endpoint
    report: addresses[]
    which: *fault
  - type: core/v1.ServiceSpec
    report: loadBalancerIP
    which: *fault
  - type: networking/v1.IPBlock
    report: cidr
    which: *fault
  - type: networking/v1.IPBlock
    report: except[]
    which: *fault
  - type: core/v1.ServiceSpec
    report: loadBalancerSourceRanges[]
    which: *fault
  - type: core/v1.NodeSpec
    report: podCIDR
    which: *fault
  - type: core/v1.NodeSpec
    report: podCIDRs[]
    which: *fault
introduced:
  - { version: 1.33.0, pr: 128786 }
supersedes: [non-canonical-service-address]
evidence: source
edit:
  action: canonical-address
  title: Use the canonical spelling
  safe: true
  # These cannot be edited, and the API server takes a new spelling for a change.
  where: { not: { under: [clusterIP, clusterIPs, podCIDR, podCIDRs] } }
sources: https://github.com/kubernetes/kubernetes/blob/v1.36.3/pkg/api/pod/warnings.go
examples:
  flagged:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], hostAliases: [{ ip: "2001:DB8::1", hostnames: [db] }] } }
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: "2001:db8:0:0::/64" } }] }] } }
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], dnsConfig: { nameservers: ["2001:db8:0:0::1"] } } }
    - { apiVersion: v1, kind: Endpoints, metadata: { name: demo }, subsets: [{ addresses: [{ ip: "2001:0db8::1" }] }] }
    - { apiVersion: v1, kind: Node, metadata: { name: demo }, spec: { podCIDRs: ["2001:DB8::/64"] } }
  clean:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], hostAliases: [{ ip: "2001:db8::1", hostnames: [db] }] } }
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: "2001:db8::/64" } }] }] } }
  remedied:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], hostAliases: [{ ip: 2001:db8::1, hostnames: [db] }] } }
