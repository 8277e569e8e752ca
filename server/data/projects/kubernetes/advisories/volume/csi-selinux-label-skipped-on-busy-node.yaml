id: csi-selinux-label-skipped-on-busy-node
kind: bug
area: volume
component: kubelet
severity: hint
title: A CSI volume can miss its SELinux label on a busy node
hint: can miss its SELinux label
detail: The kubelet reads the mount table to learn whether the volume supports labels, and gives up if the table keeps changing. Containers are then denied access. At verbosity 2 or more, it logs "error checking for SELinux support".
remedy: Upgrade the nodes, or recreate the pod.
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
  nodeOS: linux
  also: SELinux is enforcing, and many volumes are being mounted
introduced: unknown
# Earlier releases never relabel a CSI volume (#64026).
floor: 1.10.4
# The changelogs omit the backports. That to 1.22 is put at the first patch after its approval, the earliest that can have it.
fixed:
  # These two branches retried a patch earlier, but kept the first attempt's answer until this change.
  - { version: 1.20.14, pr: 106554 }
  - { version: 1.21.8, pr: 106553 }
  - { version: 1.22.4, pr: 106259, source: "https://github.com/kubernetes/kubernetes/pull/106259" }
  - { version: 1.23.0, pr: 105934 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/105934
  - https://github.com/kubernetes/kubernetes/issues/105933
  - https://github.com/openshift/kubernetes/pull/1054
  - https://github.com/openshift/kubernetes/pull/1055
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.22/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/csi/csi_mounter.go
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
