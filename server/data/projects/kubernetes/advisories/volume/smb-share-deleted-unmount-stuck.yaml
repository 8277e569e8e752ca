id: smb-share-deleted-unmount-stuck
kind: bug
area: volume
component: kubelet
severity: hint
title: A pod can stay in Terminating when its SMB share is deleted while mounted
hint: the pod can stay Terminating
detail: Newer Linux kernels answer "resource temporarily unavailable" for a share that is gone. The mount library does not take that for a broken mount, so every unmount fails at its first check. A CSI volume is unmounted by its driver, which can have the fault on any node version.
remedy: "Stop the pods before deleting a share, or unmount the path on the node by hand. Upgrade the CSI driver as well as the nodes: it has its own copy of the library."
symptom: "Error checking path: stat: resource temporarily unavailable"
match:
  - type: [core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource]
  - type: [core/v1.CSIPersistentVolumeSource, core/v1.CSIVolumeSource]
    where: { driver: { in: [smb.csi.k8s.io, file.csi.azure.com] }, not: { volumeAttributes.protocol: nfs } }
    report: driver
  - type: storage/v1.StorageClass
    where: { provisioner: { in: [kubernetes.io/azure-file, smb.csi.k8s.io, file.csi.azure.com] }, not: { anyOf: [{ parameters.~protocol: nfs }, { parameters.~fsType: nfs }] } }
    report: provisioner
requires:
  nodeOS: linux
  also: the share is deleted while it is mounted, and the pod mounts a subPath of it or the in-tree plugin serves it
introduced: unknown
floor: 1.2.0
fixed:
  - { version: 1.26.12, pr: 121851 }
  - { version: 1.27.10, pr: 121851 }
  - { version: 1.28.5, pr: 121851 }
  - { version: 1.29.0, pr: 121851 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/121851
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureFile: { secretName: key, shareName: data } } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: smb.csi.k8s.io, volumeHandle: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: fast }, provisioner: file.csi.azure.com }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { nfs: { server: files, path: /data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: fast }, provisioner: file.csi.azure.com, parameters: { protocol: nfs } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: fast }, provisioner: file.csi.azure.com, parameters: { fsType: nfs } }
