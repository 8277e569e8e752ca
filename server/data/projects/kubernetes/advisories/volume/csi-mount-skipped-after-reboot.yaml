id: csi-mount-skipped-after-reboot
kind: bug
area: volume
component: kubelet
severity: hint
title: After a reboot, a pod can get an empty local folder in place of its CSI volume
hint: can be empty after a reboot
detail: If a removed pod left its mount folder behind, the kubelet takes the volume for mounted and skips driver calls for another pod that shares it. That pod can then write to the node's own disk. Before 1.27.5 this needs a driver that does not attach volumes; from 1.26.13, 1.27.10, 1.28.6 and 1.29.1, one that stages them.
remedy: Upgrade the nodes, and drain a node before rebooting it. Save any files from the local folder before deleting the pod.
symptom: directory not empty
match:
  - type: core/v1.CSIPersistentVolumeSource
    where: { parent().volumeMode: { not: Block } }
  - type: storage/v1.StorageClass
    report: provisioner
    which: { matches: 'csi|^driver\.longhorn\.io$|^pxd\.portworx\.com$' }
  - { type: storage/v1.CSIDriverSpec, where: { attachRequired: false, not: { volumeLifecycleModes: { every: Ephemeral, count: { min: 1 } } } }, report: attachRequired }
  - { type: core/v1.PersistentVolumeClaimSpec, where: { volumeMode: { not: Block } }, report: "accessModes[]", which: ReadWriteMany }
requires:
  # The fault is in the old reconstruction only.
  featureGates: { NewVolumeManagerReconstruction: false }
  also: pods on one node share the volume, and one is removed while the node is down
introduced:
  # Earlier patches have the faulty bookkeeping, but until this change a CSI folder with no mount never reached it.
  - { version: 1.23.15, pr: 113347 }
  - { version: 1.24.9, pr: 113346 }
  - { version: 1.25.0, pr: 110670 }
fixed:
  # The old reconstruction marks the device as mounted to the end. This locks the new one on.
  - { version: 1.30.0, pr: 123442 }
# Restored NodePublishVolume, but not NodeStageVolume.
prs: [ 119923 ]
sources:
  - https://github.com/kubernetes/kubernetes/issues/117513
  - https://github.com/kubernetes/kubernetes/issues/119921
  - https://github.com/kubernetes/kubernetes/issues/120853
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.25/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/kubelet/volumemanager/reconciler/reconciler.go
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.26/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/kubelet/volumemanager/reconciler/reconstruct.go
  - https://github.com/openshift/microshift/blob/8e19489da649f71b66201dc16083086452efd68f/vendor/k8s.io/kubernetes/pkg/kubelet/volumemanager/reconciler/reconstruct.go
scope: cluster
evidence: source
examples:
  type: core/v1.PersistentVolumeSpec
  flagged: [ { csi: { driver: file.csi.azure.com, volumeHandle: share } } ]
  clean:
    - { hostPath: { path: /data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { volumeMode: Block, csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
