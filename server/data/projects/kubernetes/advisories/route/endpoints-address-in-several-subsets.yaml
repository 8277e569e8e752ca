id: endpoints-address-in-several-subsets
kind: bug
area: route
component: kube-controller-manager
severity: hint
title: An address listed in several subsets can be mirrored into more EndpointSlices than it needs
hint: can make needless EndpointSlices
detail: The mirroring controller takes hand-written subsets as they are, without merging those that list the same addresses, and makes a slice for each set of ports.
remedy: If its ports have different names, list the address once, in one subset with all of them.
match:
  - type: core/v1.EndpointAddress
    where:
      ip: { sameAs: "^Endpoints.subsets[].addresses[].ip" }
      ^Endpoints.metadata.labels["endpointslice.kubernetes.io/skip-mirror"]: { not: "true" }
    report: ip
# Until this change, the API server merged the subsets before it stored them.
introduced:
  - { version: 1.19.3, pr: 94937 }
  - { version: 1.20.0, pr: 94112 }
fixed:
  - { version: 1.27.0, pr: 114155 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/114155
  - https://github.com/openshift/microshift/blob/release-4.14/vendor/k8s.io/kubernetes/pkg/controller/endpointslicemirroring/reconciler.go
examples:
  flagged:
    - { apiVersion: v1, kind: Endpoints, metadata: { name: db }, subsets: [{ addresses: [{ ip: 10.0.0.2 }], ports: [{ name: a, port: 80 }] }, { addresses: [{ ip: 10.0.0.2 }], ports: [{ name: b, port: 81 }] }] }
  clean:
    - { apiVersion: v1, kind: Endpoints, metadata: { name: db }, subsets: [{ addresses: [{ ip: 10.0.0.2 }], ports: [{ name: a, port: 80 }] }, { addresses: [{ ip: 10.0.0.3 }], ports: [{ name: b, port: 81 }] }] }
    - { apiVersion: v1, kind: Endpoints, metadata: { name: db, labels: { endpointslice.kubernetes.io/skip-mirror: "true" } }, subsets: [{ addresses: [{ ip: 10.0.0.2 }], ports: [{ name: a, port: 80 }] }, { addresses: [{ ip: 10.0.0.2 }], ports: [{ name: b, port: 81 }] }] }
  remedied:
    - { apiVersion: v1, kind: Endpoints, metadata: { name: db }, subsets: [{ addresses: [{ ip: 10.0.0.2 }], ports: [{ name: a, port: 80 }, { name: b, port: 81 }] }] }
