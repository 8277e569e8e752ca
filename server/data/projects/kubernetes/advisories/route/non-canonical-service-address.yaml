id: non-canonical-service-address
kind: caveat
area: route
component: kube-apiserver
severity: warning
title: The Service's IPv6 address is not in its canonical spelling
hint: draws a warning for its spelling
detail: It means the same, but a controller that compares addresses as text can keep rewriting it. The API server warns of it.
remedy: Write it in lower case, with no leading zeros and the longest run of zeros as a double colon. A cluster IP cannot be edited, so an existing Service must be created anew for that.
symptom:
  - is not in RFC 5952 canonical format
  - should be in RFC 5952 canonical format
match:
  - type: core/v1.ServiceSpec
    report: clusterIP
    which: &fault { format: non-canonical, not: { format: [leading-zeros, ipv4-mapped, host-bits] } }
  - { type: core/v1.ServiceSpec, report: "clusterIPs[]", which: *fault }
  - { type: core/v1.ServiceSpec, report: "externalIPs[]", which: *fault }
  - { type: core/v1.ServiceSpec, report: loadBalancerIP, which: *fault }
  - { type: core/v1.ServiceSpec, report: "loadBalancerSourceRanges[]", which: *fault }
introduced:
  - { version: 1.27.0, pr: 114505 }
sources: https://github.com/kubernetes/kubernetes/blob/v1.27.7/pkg/api/service/warnings.go
evidence: source
edit:
  action: canonical-address
  title: Use the canonical spelling
  safe: true
  # These cannot be edited, and the API server takes a new spelling for a change.
  where: { not: { under: [clusterIP, clusterIPs] } }
examples:
  flagged:
    - { externalIPs: ["2001:DB8::1"] }
    - { type: LoadBalancer, loadBalancerSourceRanges: ["2001:db8:0:0::/64"] }
    - { type: LoadBalancer, loadBalancerIP: "2001:0db8::1" }
  clean:
    - { externalIPs: ["2001:db8::1"] }
  remedied:
    - { type: LoadBalancer, loadBalancerSourceRanges: ["2001:db8::/64"] }
