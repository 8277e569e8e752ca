id: azure-load-balancer-keeps-unready-nodes
kind: bug
area: route
component: kube-controller-manager
severity: hint
title: An Azure load balancer keeps nodes that are not ready in its backend pool
detail: The built-in Azure provider no longer removes such nodes, so the pool drifts from the state of the cluster.
remedy: Upgrade the control plane, or delete nodes that will not recover.
match:
  type: core/v1.Service
  where:
    spec.type: LoadBalancer
    metadata.annotations.*: { keyMatches: ^service\.beta\.kubernetes\.io/azure- }
  report: spec.type
requires:
  also: the built-in Azure provider is in use
introduced:
  - { version: 1.22.4 }
fixed:
  - { version: 1.22.12, pr: 109933 }
  - { version: 1.23.9, pr: 109932 }
  - { version: 1.24.3, pr: 109931 }
examples:
  flagged:
    - { apiVersion: v1, kind: Service, metadata: { name: web, annotations: { service.beta.kubernetes.io/azure-load-balancer-internal: "true" } }, spec: { type: LoadBalancer } }
  clean:
    - { apiVersion: v1, kind: Service, metadata: { name: web }, spec: { type: LoadBalancer } }
    - { apiVersion: v1, kind: Service, metadata: { name: web, annotations: { service.beta.kubernetes.io/azure-load-balancer-internal: "true" } }, spec: { type: ClusterIP } }
