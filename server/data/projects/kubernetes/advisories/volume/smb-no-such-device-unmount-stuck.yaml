id: smb-no-such-device-unmount-stuck
kind: bug
area: volume
component: kubelet
severity: hint
title: A pod can stay in Terminating when its SMB mount answers "no such device"
hint: the pod can stay Terminating
detail: The mount library does not take that error for a broken mount, so every unmount fails at its first check. A CSI volume is unmounted by its driver, which can have the fault on any node version.
remedy: "Unmount the path on the node by hand. Upgrade the CSI driver as well as the nodes: it has its own copy of the library."
symptom: "Error checking path: stat: no such device"
prs: [126245, 126246, 126247]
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
  also: the volume breaks while it is in use, and the pod mounts a subPath of it or the in-tree plugin serves it
introduced: unknown
floor: 1.2.0
fixed:
  - { version: 1.28.13, pr: 126174 }
  - { version: 1.29.8, pr: 126174 }
  - { version: 1.30.4, pr: 126174 }
  - { version: 1.31.0, pr: 126174 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/126174
evidence: source
examples:
  flagged:
    - { secretName: storage, shareName: data }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com, parameters: { protocol: nfs } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com, parameters: { fsType: nfs } }
