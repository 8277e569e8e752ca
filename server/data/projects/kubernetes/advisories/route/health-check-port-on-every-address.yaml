id: health-check-port-on-every-address
kind: bug
area: route
component: kube-proxy
severity: hint
title: The Service's health check port is open on every address of each node
hint: its health port opens on every IP
detail: kube-proxy limits node ports to its nodePortAddresses setting, but not the health check listener.
remedy: Upgrade kube-proxy, or block the port on the other addresses with a firewall outside the node. From 1.21, kube-proxy accepts this port ahead of the node's own iptables INPUT rules.
match:
  type: core/v1.ServiceSpec
  where:
    type: LoadBalancer
  report: externalTrafficPolicy
  which: Local
requires:
  nodeOS: linux
  also: kube-proxy has nodePortAddresses set
introduced:
  - { version: 1.10.0, pr: 58052 }
fixed:
  - { version: 1.23.0, pr: 104742 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/issues/82163
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.23.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/proxy/healthcheck/service_health.go
scope: cluster
examples:
  flagged:
    - { type: LoadBalancer, externalTrafficPolicy: Local }
  clean:
    - { type: LoadBalancer, externalTrafficPolicy: Cluster }
    - { type: NodePort, externalTrafficPolicy: Local }
