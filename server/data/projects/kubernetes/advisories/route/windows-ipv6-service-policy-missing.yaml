id: windows-ipv6-service-policy-missing
hint: IPv6 can fail on Windows
kind: bug
area: route
component: kube-proxy
severity: info
title: A Service's IPv6 address can fail on dual-stack Windows nodes
detail: kube-proxy reads only the first address of each HNS endpoint, the IPv4 one, so it leaves the node's own pods out of the IPv6 load balancer. Where only those could serve, as under a Local traffic policy, it builds none.
remedy: Upgrade the Windows nodes, and use the IPv4 address until then. An IPv6-only Service must first be made dual-stack.
match:
  - type: core/v1.ServiceSpec
    where: { clusterIP: { not: None }, ipFamilyPolicy: { in: [RequireDualStack, PreferDualStack] } }
    report: ipFamilyPolicy
  - type: core/v1.ServiceSpec
    where: { clusterIP: { not: None }, ipFamilyPolicy: { not: { in: [RequireDualStack, PreferDualStack] } } }
    report: ipFamilies[]
    which: IPv6
requires:
  nodeOS: windows
  also: the cluster is dual-stack
introduced:
  # The cache of HNS endpoints. Its first backports to 1.22 and 1.23 were reverted.
  # No changelog lists the backport to 1.24. It was held for the other two, which were approved after 1.24.1.
  - { version: 1.22.12, pr: 110701 }
  - { version: 1.23.9, pr: 110702 }
  - { version: 1.24.2, pr: 109974, source: https://github.com/kubernetes/kubernetes/pull/109974 }
  - { version: 1.25.0, pr: 109124 }
fixed:
  - { version: 1.24.12, pr: 115616 }
  - { version: 1.25.8, pr: 115615 }
  - { version: 1.26.3, pr: 115614 }
  - { version: 1.27.0, pr: 115503 }
prs: [115577]
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/issues/115501
  - https://github.com/kubernetes/kubernetes/pull/115503
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.25.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/proxy/winkernel/hns.go
examples:
  flagged:
    - { ipFamilyPolicy: RequireDualStack }
    - { ipFamilies: [IPv6] }
  clean:
    - { ipFamilyPolicy: SingleStack }
    - { ipFamilyPolicy: RequireDualStack, clusterIP: None }
  remedied: elsewhere
