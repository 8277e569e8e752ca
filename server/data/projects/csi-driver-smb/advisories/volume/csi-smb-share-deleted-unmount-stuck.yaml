id: csi-smb-share-deleted-unmount-stuck
kind: bug
area: volume
component: csi-driver-smb
severity: hint
title: A pod can stay in Terminating when its SMB share is deleted while mounted
hint: the pod can stay Terminating
detail: Newer Linux kernels answer "resource temporarily unavailable" for a share that is gone. The driver does not take that for a broken mount, so every unmount fails at its first check, whatever the version of the node.
remedy: Upgrade the driver. Until then, stop the pods before deleting a share, or unmount the path on the node by hand. A subPath is unmounted by the kubelet, which needs the same fix.
symptom: "Error checking path: stat: resource temporarily unavailable"
match:
  - { type: storage/v1.StorageClass, report: provisioner, which: smb.csi.k8s.io }
  - { type: core/v1.CSIPersistentVolumeSource, report: driver, which: smb.csi.k8s.io }
requires:
  nodeOS: linux
  also: the share is deleted while it is mounted
introduced: unknown
floor: 0.1.0
fixed:
  - { version: 1.14.0, pr: 694, commit: "4e5e40ee1" }
supersedes: [smb-share-deleted-unmount-stuck]
evidence: source
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: smb.csi.k8s.io }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: smb.csi.k8s.io, volumeHandle: data } } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: nfs.csi.k8s.io }
