id: ipvs-udp-load-balancer-ip-blackholed
kind: bug
area: route
component: kube-proxy
severity: hint
title: UDP traffic to a load balancer address can stay lost after a node reboots
hint: UDP traffic can stay lost
detail: In IPVS mode, kube-proxy does not clear old connection entries for that address when the Service gains its first endpoint. A client that keeps its source port never reaches the new pod.
remedy: Upgrade kube-proxy, or delete the entries on the node with conntrack.
match:
  type: core/v1.ServiceSpec
  where:
    type: LoadBalancer
  report: ports[].protocol
  which: UDP
  once: true
requires:
  proxyMode: ipvs
introduced:
  - { version: 1.8.0, pr: 46580 }
fixed:
  - { version: 1.22.3, pr: 105650 }
  - { version: 1.23.0, pr: 105249, source: https://github.com/kubernetes/kubernetes/pull/105249 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/issues/105192
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.23.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/proxy/ipvs/proxier.go
scope: cluster
examples:
  flagged:
    - { type: LoadBalancer, ports: [ { port: 53, protocol: UDP } ] }
  clean:
    - { type: LoadBalancer, ports: [ { port: 53, protocol: TCP } ] }
    - { ports: [ { port: 53, protocol: UDP } ] }
