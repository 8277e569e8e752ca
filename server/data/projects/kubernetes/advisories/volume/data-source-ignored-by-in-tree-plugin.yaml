id: data-source-ignored-by-in-tree-plugin
kind: bug
area: volume
component: kube-controller-manager
severity: warning
title: A claim with a dataSource gets an empty volume from an in-tree provisioner
hint: the volume starts empty
detail: Only CSI drivers can clone a volume or restore a snapshot. The built-in provisioners disregard the source and bind a blank volume; fixed releases fail the claim instead.
remedy: Create the claim anew with a StorageClass of the CSI driver that holds the source. To keep what was written since, set its volume's reclaim policy to Retain first. A source on an in-tree volume must be copied by hand.
match:
  type: core/v1.PersistentVolumeClaimSpec
  where: { storageClass().provisioner: { matches: ^kubernetes\.io/(?!no-provisioner$) } }
  report: dataSource
  which: { name: { matches: . } }
introduced: unknown
floor: 1.12.0
fixed:
  - { version: 1.21.0, pr: 97086 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/97086
  - https://github.com/kubernetes/kubernetes/issues/96225
  - https://github.com/openshift/microshift/blob/645684934d5a63154949362888b62bda2d0425a0/vendor/k8s.io/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
examples:
  flagged:
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/gce-pd }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { dataSource: { kind: PersistentVolumeClaim, name: origin }, storageClassName: data } }
  clean:
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: pd.csi.storage.gke.io }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { dataSource: { kind: PersistentVolumeClaim, name: origin }, storageClassName: data } }
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/gce-pd }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data } }
    - [ { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/gce-pd }, { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data, dataSource: {} } } ]
  remedied:
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: pd.csi.storage.gke.io }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { dataSource: { kind: PersistentVolumeClaim, name: origin }, storageClassName: data } }
