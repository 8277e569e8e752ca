id: master-node-label-in-selector
kind: deprecation
area: other
component: kube-apiserver
severity: warning
title: The master node label is deprecated
hint: may stop working in a later release
detail: kubeadm stopped setting it in 1.24, so on many clusters no node has it.
remedy: Use node-role.kubernetes.io/control-plane, after checking that your nodes carry it. Pods may need a toleration for that key too.
symptom: use "node-role.kubernetes.io/control-plane" instead
match:
  - type: [core/v1.PodSpec, node/v1.Scheduling]
    report: nodeSelector.*
    which: &label { keyMatches: '^node-role\.kubernetes\.io/master$' }
  - type: storage/v1.CSIStorageCapacity
    report: nodeTopology.matchLabels.*
    which: *label
introduced:
  - { version: 1.20.0, pr: 95382 }
prs: [107533]
edit:
  action: rename-key
  title: Use the current label
  safe: false
  values:
    node-role.kubernetes.io/master: node-role.kubernetes.io/control-plane
sources: https://github.com/kubernetes/kubernetes/blob/v1.36.3/pkg/api/node/util.go
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], nodeSelector: { node-role.kubernetes.io/master: a } } }
  clean:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], nodeSelector: { node-role.kubernetes.io/control-plane: a } } }
  remedied:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], nodeSelector: { node-role.kubernetes.io/control-plane: a } } }
