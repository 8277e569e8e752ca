id: load-balancer-ignores-app-protocol-change
kind: bug
area: route
component: cloud-controller-manager
severity: hint
title: Changing only a port's appProtocol does not update the load balancer
hint: a change misses the load balancer
detail: The service controller leaves appProtocol out when it compares ports, so it sees no change.
remedy: Change an annotation of the Service at the same time, or upgrade the cloud controller manager (with a built-in provider, kube-controller-manager).
match:
  - type: core/v1.ServiceSpec
    where: { type: LoadBalancer, loadBalancerClass: { present: false } }
    report: ports[].appProtocol
    once: true
requires:
  also: appProtocol is edited, and the provider acts on it
introduced: unknown
floor: 1.18.0
fixed:
  - { version: 1.23.14, pr: 113033 }
  - { version: 1.24.8, pr: 113032 }
  - { version: 1.25.4, pr: 113031 }
  - { version: 1.26.0, pr: 112785 }
evidence: source
sources:
  - https://github.com/kubernetes/cloud-provider/blob/kubernetes-1.26.0/controllers/service/controller.go
examples:
  flagged:
    - { type: LoadBalancer, ports: [{ port: 80, appProtocol: http }] }
  clean:
    - { type: LoadBalancer, loadBalancerClass: example.com/lb, ports: [{ port: 80, appProtocol: http }] }
    - { type: LoadBalancer, ports: [{ port: 80 }] }
    - { ports: [{ port: 80, appProtocol: http }] }
  remedied: elsewhere
