id: ambiguous-cidr-rejected
kind: change
area: route
component: kube-apiserver
severity: error
blocks: true
title: The API server refuses a CIDR with host bits set, leading zeros, or IPv4 written as IPv6
hint: this address is refused
detail: Strict validation is on by default. An object that already holds the value may keep working, but it cannot be created again.
remedy: Write the network's own address with no leading zeros, and IPv4 as plain IPv4 (192.0.2.0/24). For a single host use /32, or /128 for IPv6. To respell a pod CIDR, create the Node anew.
symptom:
  - must not have bits set beyond the prefix length
  - must not have leading 0s in IP or prefix length
match:
  - type: networking/v1.IPBlock
    report: cidr
    which: &fault { format: ambiguous-cidrs }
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
  - type: core/v1.Service
    where: { spec.loadBalancerSourceRanges: { present: false } }
    report: metadata.annotations["service.beta.kubernetes.io/load-balancer-source-ranges"]
    which: *fault
    underline: value
requires:
  featureGates: { StrictIPCIDRValidation: true }
introduced:
  - { version: 1.36.0, pr: 137053 }
prs: [122550]
supersedes: [ambiguous-cidr]
edit: { action: canonical-address, to: network, title: Write the range as Kubernetes reads it, safe: false }
sources: https://github.com/kubernetes/kubernetes/blob/v1.36.3/pkg/apis/networking/validation/validation.go
evidence: source
examples:
  flagged:
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: 192.0.2.5/24 } }] }] } }
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: 192.0.2.0/24, except: [192.0.2.016/28] } }] }] } }
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: "::ffff:192.0.2.0/120" } }] }] } }
    - { apiVersion: v1, kind: Service, metadata: { name: demo }, spec: { type: LoadBalancer, loadBalancerSourceRanges: [192.0.2.5/24], ports: [{ port: 80 }] } }
    - { apiVersion: v1, kind: Node, metadata: { name: demo }, spec: { podCIDRs: [192.0.2.5/24] } }
    - { apiVersion: v1, kind: Service, metadata: { name: demo, annotations: { service.beta.kubernetes.io/load-balancer-source-ranges: "10.0.0.0/8, 192.0.2.5/24" } }, spec: { type: LoadBalancer, ports: [{ port: 80 }] } }
  clean:
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: 192.0.2.0/24 } }] }] } }
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: 192.0.2.5/32 } }] }] } }
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: "2001:db8::/64" } }] }] } }
  remedied:
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: 192.0.2.0/24 } }] }] } }
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: 192.0.2.5/32 } }] }] } }
    - { apiVersion: networking.k8s.io/v1, kind: NetworkPolicy, metadata: { name: demo }, spec: { podSelector: {}, ingress: [{ from: [{ ipBlock: { cidr: 192.0.2.0/24, except: [192.0.2.16/28] } }] }] } }
