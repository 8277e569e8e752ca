id: azurefile-share-deleted-unmount-stuck
kind: bug
area: volume
component: azurefile-csi-driver
severity: hint
title: A pod can stay in Terminating when its SMB share is deleted while mounted
hint: the pod can stay Terminating
detail: Newer Linux kernels answer "resource temporarily unavailable" for a share that is gone. The driver does not take that for a broken mount, so every unmount fails at its first check, whatever the version of the node.
remedy: Upgrade the driver. Until then, stop the pods before deleting a share, or unmount the path on the node by hand. A subPath is unmounted by the kubelet, which needs the same fix.
symptom: "Error checking path: stat: resource temporarily unavailable"
match:
  - type: storage/v1.StorageClass
    where: { not: { anyOf: [{ parameters.~protocol: nfs }, { parameters.~fsType: nfs }] } }
    report: provisioner
    which: file.csi.azure.com
  - type: [core/v1.CSIPersistentVolumeSource, core/v1.CSIVolumeSource]
    where: { not: { volumeAttributes.~protocol: nfs } }
    report: driver
    which: file.csi.azure.com
requires:
  nodeOS: linux
  also: the share is deleted while it is mounted
introduced: unknown
floor: 0.5.0
fixed:
  - { version: 1.26.10, pr: 1590, commit: "8479e8285" }
  - { version: 1.28.7, pr: 1593, commit: "8811ab45a" }
  - { version: 1.29.2, pr: 1585, commit: "bca8f6042" }
  - { version: 1.30.0, pr: 1568, commit: "28b6774ee" }
supersedes: [smb-share-deleted-unmount-stuck]
evidence: source
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: file.csi.azure.com, volumeHandle: data } } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: nfs.csi.k8s.io }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com, parameters: { protocol: nfs } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: file.csi.azure.com, volumeHandle: data, volumeAttributes: { protocol: nfs } } } }
