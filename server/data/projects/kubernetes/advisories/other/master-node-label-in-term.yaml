id: master-node-label-in-term
kind: deprecation
area: other
component: kube-apiserver
severity: warning
title: The master node label is deprecated
hint: may stop working in a later release
detail: kubeadm stopped setting it in 1.24, so on many clusters no node has it.
remedy: Use node-role.kubernetes.io/control-plane, after checking that your nodes carry it. Pods may need a toleration for that key too. An existing PersistentVolume may have to be created anew; set its reclaim policy to Retain first, or its data can be deleted.
symptom: use "node-role.kubernetes.io/control-plane" instead
match:
  - type: [core/v1.NodeSelectorRequirement, core/v1.TopologySelectorLabelRequirement]
    report: key
    which: &name { in: [node-role.kubernetes.io/master] }
  - type: core/v1.TopologySpreadConstraint
    report: topologyKey
    which: *name
  - type: storage/v1.CSIStorageCapacity
    report: nodeTopology.matchExpressions[].key
    which: *name
introduced:
  - { version: 1.20.0, pr: 95382 }
prs: [107533]
edit:
  action: set-value
  title: Use the current label
  safe: false
  values:
    node-role.kubernetes.io/master: node-role.kubernetes.io/control-plane
sources: https://github.com/kubernetes/kubernetes/blob/v1.36.3/pkg/api/node/util.go
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions: [{ key: node-role.kubernetes.io/master, operator: Exists }] }] } } } } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], hostPath: { path: /data }, nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: node-role.kubernetes.io/master, operator: Exists }] }] } } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: csi.example.com, allowedTopologies: [{ matchLabelExpressions: [{ key: node-role.kubernetes.io/master, values: [a] }] }] }
  clean:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions: [{ key: node-role.kubernetes.io/control-plane, operator: Exists }] }] } } } } }
  remedied:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], affinity: { nodeAffinity: { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms: [{ matchExpressions: [{ key: node-role.kubernetes.io/control-plane, operator: Exists }] }] } } } } }
