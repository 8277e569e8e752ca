id: endpoints-stale-after-quick-pod-changes
hint: Endpoints can stay out of date
kind: bug
area: route
component: kube-controller-manager
severity: hint
scope: cluster
title: A Service's Endpoints can stay out of date after a pod changes state twice in quick succession
detail: The controller compares the pods with its cached Endpoints, which may not yet show its own last write, and sees nothing to do. A ready pod can then stay listed as not ready, or the reverse.
remedy: Upgrade the control plane, or from 1.20.5 move readers to EndpointSlices. A change to the Service, or to a pod's labels or readiness, brings a new sync.
match:
  type: core/v1.ServiceSpec
  where: { type: { not: ExternalName }, selector.*: { present: true } }
  report: selector
requires:
  also: something reads the Endpoints object
introduced: unknown
floor: 1.7.0
fixed:
  - { version: 1.28.12, pr: 125675 }
  - { version: 1.29.7, pr: 125675 }
  - { version: 1.30.3, pr: 125675 }
  - { version: 1.31.0, pr: 125675 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/125857
  - https://github.com/kubernetes/kubernetes/pull/99345
  - https://github.com/openshift/microshift/blob/release-4.18/vendor/k8s.io/kubernetes/pkg/controller/endpoint/endpoints_controller.go
examples:
  flagged: [{ selector: { app: web }, ports: [{ port: 80 }] }]
  clean: [{ ports: [{ port: 80 }] }]
  remedied: elsewhere
