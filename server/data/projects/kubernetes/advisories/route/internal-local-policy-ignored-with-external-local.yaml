id: internal-local-policy-ignored-with-external-local
kind: bug
area: route
component: kube-proxy
severity: warning
title: "internalTrafficPolicy: Local is ignored when the external policy is Local too"
hint: Local is ignored
detail: In iptables mode, kube-proxy skips its internal filter for such a Service, so traffic to the cluster IP goes to pods on any node.
remedy: Upgrade kube-proxy, or use separate Services for internal and external clients.
match:
  type: core/v1.ServiceSpec
  where:
    externalTrafficPolicy: Local
  report: internalTrafficPolicy
  which: Local
requires:
  # IPVS mode keeps the cluster IP local in 1.22 and 1.23. For later ones see ipvs-internal-local-falls-back-to-other-nodes.
  proxyMode: iptables
introduced:
  - { version: 1.21.0, pr: 96600 }
fixed:
  - { version: 1.24.0, pr: 106497 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/issues/105470
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.23.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/proxy/topology.go
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.22.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/proxy/ipvs/proxier.go
examples:
  flagged:
    - { type: LoadBalancer, internalTrafficPolicy: Local, externalTrafficPolicy: Local }
  clean:
    - { type: LoadBalancer, externalTrafficPolicy: Local }
    - { internalTrafficPolicy: Local }
  remedied:
    - [{ apiVersion: v1, kind: Service, metadata: { name: web }, spec: { internalTrafficPolicy: Local } }, { apiVersion: v1, kind: Service, metadata: { name: web-external }, spec: { type: LoadBalancer, externalTrafficPolicy: Local } }]
