id: expansion-stuck-pending-on-older-node
kind: bug
area: volume
component: kubelet
severity: hint
title: A resized claim can stay NodeResizePending when its node is older than the control plane
hint: a resize can stay pending
detail: A resizer with expansion recovery on records its progress in the claim's status. A kubelet with that feature off grows the filesystem but leaves the record in place, which blocks the next resize.
remedy: Upgrade the nodes, or turn RecoverVolumeExpansionFailure off in the external-resizer and remove allocatedResources from every claim's status. An upgrade does not free a stuck claim; remove allocatedResourceStatuses (resizeStatus before 1.28) from its status.
symptom: "allocatedResourceStatuses: storage: NodeResizePending"
match:
  - type: storage/v1.StorageClass
    where: { allowVolumeExpansion: true }
    report: allowVolumeExpansion
  - type: core/v1.PersistentVolumeClaimSpec
    where: { predicate: may-be-expanded }
    report: resources.requests.storage
requires:
  featureGates: { RecoverVolumeExpansionFailure: false }
  also: a claim is resized while the API server and the resizer have expansion recovery on
introduced:
  - { version: 1.23.0, pr: 106154 }
fixed:
  - { version: 1.31.9, pr: 131439 }
  - { version: 1.32.5, pr: 131438 }
  - { version: 1.33.1, pr: 131437 }
  - { version: 1.34.0, pr: 131418 }
sources:
  - https://github.com/kubernetes/kubernetes/issues/131402
  - https://github.com/gardener/gardener-extension-provider-aws/issues/1518
  - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/issues/2825
  - https://github.com/kubernetes-csi/external-resizer/blob/v1.14.0/pkg/controller/expand_and_recover.go
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.31/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go
scope: cluster
evidence: source
examples:
  flagged:
    - { allowVolumeExpansion: true }
    - &claim { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: fast, resources: { requests: { storage: 2Gi } } } }
  clean:
    - { allowVolumeExpansion: false }
    - [*claim, { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: fast }, provisioner: disk.csi.example.com }]
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: "", resources: { requests: { storage: 2Gi } } } }
  remedied: elsewhere
