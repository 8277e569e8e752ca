id: topology-hints-not-restored-after-zone-label
kind: bug
area: route
component: kube-controller-manager
severity: hint
title: Topology hints are removed while a ready node has no zone label, and do not return with the label
hint: zone hints can be slow to return
detail: After a node change, the EndpointSlice controller looks again only at Services that still have hints. Traffic to the others crosses zones until their next sync, as when the Service or one of its pods changes.
remedy: Have nodes register with their zone label. Once every node has it, add any annotation to the live Service to bring the hints back. Before 1.25.13, 1.26.8 and 1.27.5, restart the controller manager instead; before 1.24, restart the Service's pods too.
match:
  - type: core/v1.Service
    report: metadata.annotations["service.kubernetes.io/topology-aware-hints"]
    which: { in: [Auto, auto] }
requires:
  featureGates: { TopologyAwareHints: true }
  also: a node is labelled with its zone after it is ready
introduced:
  - { version: 1.21.0, pr: 99522 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/issues/123401
  - https://github.com/openshift/microshift/blob/c34d4940c50f19a3185075b152904cec572efc15/deps/github.com/openshift/kubernetes/staging/src/k8s.io/endpointslice/topologycache/topologycache.go
examples:
  flagged:
    - { apiVersion: v1, kind: Service, metadata: { name: web, annotations: { service.kubernetes.io/topology-aware-hints: auto } }, spec: { selector: { app: web } } }
  clean:
    - { apiVersion: v1, kind: Service, metadata: { name: web, annotations: { service.kubernetes.io/topology-aware-hints: disabled } }, spec: { selector: { app: web } } }
    - { apiVersion: v1, kind: Service, metadata: { name: web }, spec: { selector: { app: web } } }
  remedied: elsewhere
