id: statefulset-incomplete-claim-template
kind: change
area: volume
component: kube-apiserver
severity: error
blocks: true
title: A new StatefulSet is rejected if a claim template lacks accessModes or a size
hint: a new StatefulSet is rejected
detail: Claim templates used to go unchecked until the controller made a claim from them. They are now validated with the set; existing sets can still be updated.
remedy: Give the template accessModes and resources.requests.storage. An existing set refuses that edit, so first delete it with --cascade=orphan, which keeps its pods and claims.
symptom: "spec.accessModes: Required value: at least 1 access mode is required"
match:
  type: core/v1.PersistentVolumeClaim
  where:
    $: { apiVersion: apps/v1, kind: StatefulSet, spec.selector: { present: true } }
    anyOf: [{ spec.accessModes: { present: false } }, { spec.resources.requests.storage: { present: false } }]
  report: spec
introduced:
  - { version: 1.34.0, pr: 132212, source: "https://github.com/kubernetes/kubernetes/pull/132212" }
sources:
  - https://github.com/kubernetes/kubernetes/issues/132211
  - https://github.com/kubernetes/kubernetes/blob/v1.36.3/pkg/apis/apps/validation/validation.go
evidence: source
examples:
  flagged:
    - { apiVersion: apps/v1, kind: StatefulSet, metadata: { name: db }, spec: { selector: { matchLabels: { app: db } }, volumeClaimTemplates: [{ metadata: { name: data }, spec: { resources: { requests: { storage: 1Gi } } } }] } }
    - { apiVersion: apps/v1, kind: StatefulSet, metadata: { name: db }, spec: { selector: { matchLabels: { app: db } }, volumeClaimTemplates: [{ metadata: { name: data }, spec: { accessModes: [ReadWriteOnce] } }] } }
  clean:
    - { apiVersion: apps/v1, kind: StatefulSet, metadata: { name: db }, spec: { selector: { matchLabels: { app: db } }, volumeClaimTemplates: [{ metadata: { name: data }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } } }] } }
  remedied:
    - { apiVersion: apps/v1, kind: StatefulSet, metadata: { name: db }, spec: { selector: { matchLabels: { app: db } }, volumeClaimTemplates: [{ metadata: { name: data }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } } }] } }
