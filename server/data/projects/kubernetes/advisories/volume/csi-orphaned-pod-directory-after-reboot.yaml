id: csi-orphaned-pod-directory-after-reboot
kind: bug
area: volume
component: kubelet
severity: hint
title: After a node outage, the CSI volume directories of evicted pods can be left behind
hint: can leave pod folders behind
detail: The mount is gone after the reboot, so the kubelet tries only once to tear the volume down. If the driver is not back yet, vol_data.json stays. That file stops the removal of the pod directory, with an error logged every two seconds. From 1.23.15 and 1.24.9 this needs a driver that attaches volumes.
remedy: Check that nothing is mounted there, then delete the leftover vol_data.json on the node; or upgrade the nodes.
symptom: orphaned pod found, but error not a directory occurred when trying to remove the volumes dir
match:
  - type: core/v1.CSIPersistentVolumeSource
    where: { parent().volumeMode: { not: Block } }
  - type: storage/v1.StorageClass
    report: provisioner
    which: { matches: 'csi|^driver\.longhorn\.io$|^pxd\.portworx\.com$' }
  - type: core/v1.PersistentVolumeClaimSpec
    where: { storageClass().provisioner: { matches: 'csi|^driver\.longhorn\.io$|^pxd\.portworx\.com$' }, volumeMode: { not: Block } }
    report: storageClassName
  # For inline volumes, which never attach, see csi-inline-volume-left-after-kubelet-restart.
requires:
  also: pods are evicted while their node is down
# Until this change, the file was deleted along with the pod directory. The changelogs omit it.
# Each backport is put at the first patch after its approval, the earliest that can have it.
introduced:
  - { version: 1.19.14, pr: 103859, source: "https://github.com/kubernetes/kubernetes/pull/103859" }
  - { version: 1.20.10, pr: 103828, source: "https://github.com/kubernetes/kubernetes/pull/103828" }
  - { version: 1.21.4, pr: 103826, source: "https://github.com/kubernetes/kubernetes/pull/103826" }
  - { version: 1.22.0, pr: 102576, source: "https://github.com/kubernetes/kubernetes/pull/102576" }
fixed:
  - { version: 1.27.5, pr: 117235, source: "https://github.com/kubernetes/kubernetes/pull/117235" }
  - { version: 1.28.0, pr: 116134, source: "https://github.com/kubernetes/kubernetes/pull/116134" }
# The changelog cites the issue in place of a PR.
prs: [ 105536 ]
sources:
  - https://github.com/kubernetes/kubernetes/issues/105536
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.26/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_volumes.go
scope: cluster
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: disk.csi.example.com }
  clean:
    - { apiVersion: v1, kind: Pod, metadata: { name: data }, spec: { volumes: [ { name: data, csi: { driver: inline.csi.example.com } } ] } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { nfs: { server: nas, path: /export } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/no-provisioner }
    - { apiVersion: v1, kind: Pod, metadata: { name: data }, spec: { volumes: [ { name: data, emptyDir: {} } ] } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { volumeMode: Block, csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
