id: ipvs-internal-local-falls-back-to-other-nodes
kind: bug
area: route
component: kube-proxy
severity: info
title: "In IPVS mode, internalTrafficPolicy: Local falls back on other nodes when the Service is exposed"
hint: can reach pods on other nodes
detail: Where a node has no endpoint of a Service with a node port, load balancer or external IP, kube-proxy puts other nodes' endpoints behind the cluster IP. Traffic that should be dropped leaves the node.
remedy: Give internal clients a separate ClusterIP Service with the Local policy and no externalIPs, or run kube-proxy in iptables mode.
match:
  type: core/v1.ServiceSpec
  where:
    anyOf:
      - { type: { in: [ NodePort, LoadBalancer ] } }
      - { "externalIPs[]": { present: true } }
  report: internalTrafficPolicy
  which: Local
requires:
  proxyMode: ipvs
  also: a client's node has no ready pod of the Service
introduced:
  - { version: 1.24.0, pr: 97081, source: "https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.24.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/proxy/ipvs/proxier.go" }
evidence: source
sources:
  - https://github.com/openshift/microshift/blob/c34d4940c50f19a3185075b152904cec572efc15/deps/github.com/openshift/kubernetes/pkg/proxy/ipvs/proxier.go
  - https://github.com/openshift/microshift/blob/c34d4940c50f19a3185075b152904cec572efc15/deps/github.com/openshift/kubernetes/pkg/proxy/topology.go
examples:
  flagged:
    - { type: NodePort, internalTrafficPolicy: Local }
    - { type: LoadBalancer, internalTrafficPolicy: Local, externalTrafficPolicy: Local }
    - { externalIPs: [ 192.0.2.7 ], internalTrafficPolicy: Local }
  clean:
    - { type: ClusterIP, internalTrafficPolicy: Local }
    - { type: NodePort, internalTrafficPolicy: Cluster }
  remedied:
    - [{ apiVersion: v1, kind: Service, metadata: { name: web }, spec: { internalTrafficPolicy: Local } }, { apiVersion: v1, kind: Service, metadata: { name: web-external }, spec: { type: NodePort } }]
