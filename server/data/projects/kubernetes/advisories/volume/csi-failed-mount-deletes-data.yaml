id: csi-failed-mount-deletes-data
kind: bug
area: volume
component: kubelet
severity: hint
title: A failed CSI mount can delete the data on the volume
hint: a failed mount can delete data
detail: When the kubelet cannot write its own record of the volume, it cleans up by removing the directory recursively. If the volume is already mounted there, its files go too.
remedy: Upgrade the nodes, and keep the kubelet's disk from filling up.
symptom: failed to save volume info data
match:
  - type: core/v1.CSIPersistentVolumeSource
    where: { parent().volumeMode: { not: Block } }
  - type: core/v1.CSIVolumeSource
  - type: storage/v1.StorageClass
    report: provisioner
    which: { matches: 'csi|^driver\.longhorn\.io$|^pxd\.portworx\.com$' }
  - type: core/v1.PersistentVolumeClaimSpec
    where: { storageClass().provisioner: { matches: 'csi|^driver\.longhorn\.io$|^pxd\.portworx\.com$' }, volumeMode: { not: Block } }
    report: storageClassName
requires:
  also: the kubelet cannot write its volume data file
introduced:
  - { version: 1.10.6, pr: 65529, source: "https://github.com/kubernetes/kubernetes/pull/65529" }
  - { version: 1.11.1, pr: 65528, source: "https://github.com/kubernetes/kubernetes/pull/65528" }
  - { version: 1.12.0, pr: 64882, source: "https://github.com/kubernetes/kubernetes/pull/64882" }
fixed:
  - { version: 1.18.17, pr: 96021 }
  - { version: 1.19.9, pr: 96021 }
  - { version: 1.20.5, pr: 96021 }
  - { version: 1.21.0, pr: 96021 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/96021
  - https://github.com/kubernetes/kubernetes/issues/89281
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.20/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/csi/csi_plugin.go
scope: cluster
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: disk.csi.example.com }
    - { apiVersion: v1, kind: Pod, metadata: { name: data }, spec: { volumes: [ { name: data, csi: { driver: inline.csi.example.com } } ] } }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { nfs: { server: nas, path: /export } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/no-provisioner }
    - { apiVersion: v1, kind: Pod, metadata: { name: data }, spec: { volumes: [ { name: data, emptyDir: {} } ] } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { volumeMode: Block, csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
