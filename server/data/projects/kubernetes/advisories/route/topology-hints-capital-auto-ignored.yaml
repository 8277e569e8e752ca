id: topology-hints-capital-auto-ignored
kind: bug
area: route
component: kube-controller-manager
severity: warning
title: Topology hints stay off when the annotation says Auto with a capital letter
hint: hints stay off for "Auto"
detail: This release knows only the lower-case value.
remedy: Upgrade the control plane and kube-proxy. Or write auto, and in a single-stack cluster turn kube-proxy's IPv6DualStack gate off, as the dual-stack proxy ignores hints in this release.
match:
  type: core/v1.Service
  report: metadata.annotations["service.kubernetes.io/topology-aware-hints"]
  which: Auto
requires:
  featureGates: { TopologyAwareHints: true }
introduced:
  - { version: 1.21.0, pr: 99522 }
fixed:
  - { version: 1.21.1, pr: 100728 }
  - { version: 1.22.0, pr: 100728 }
edit: { action: set-value, to: auto, title: Write auto, safe: true }
examples:
  flagged:
    - { apiVersion: v1, kind: Service, metadata: { name: web, annotations: { service.kubernetes.io/topology-aware-hints: Auto } }, spec: {} }
  clean:
    - { apiVersion: v1, kind: Service, metadata: { name: web, annotations: { service.kubernetes.io/topology-aware-hints: auto } }, spec: {} }
  remedied:
    - { apiVersion: v1, kind: Service, metadata: { name: web, annotations: { service.kubernetes.io/topology-aware-hints: auto } }, spec: { selector: { app: web } } }
