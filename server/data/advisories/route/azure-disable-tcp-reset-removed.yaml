id: azure-disable-tcp-reset-removed
kind: removal
area: route
component: kube-controller-manager
severity: warning
title: The Azure annotation that turns TCP resets off no longer has any effect
detail: A Standard load balancer now always sends a reset when a connection reaches its idle timeout.
remedy: Remove the annotation. Keep long connections busy with keep-alives, or raise the idle timeout.
match:
  type: core/v1.Service
  where:
    spec.type: LoadBalancer
    metadata.annotations["service.beta.kubernetes.io/azure-load-balancer-disable-tcp-reset"]: "true"
  report: metadata.annotations["service.beta.kubernetes.io/azure-load-balancer-disable-tcp-reset"]
introduced:
  - { version: 1.20.0, pr: 94297 }
edit: { action: remove, title: Remove the annotation, safe: true }
examples:
  flagged:
    - { apiVersion: v1, kind: Service, metadata: { name: web, annotations: { service.beta.kubernetes.io/azure-load-balancer-disable-tcp-reset: "true" } }, spec: { type: LoadBalancer } }
  clean:
    - { apiVersion: v1, kind: Service, metadata: { name: web }, spec: { type: LoadBalancer } }
