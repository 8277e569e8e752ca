id: smb-server-down-pod-stuck
kind: bug
area: volume
component: kubelet
severity: hint
title: A pod cannot terminate while the SMB server of its volume is down
hint: the pod can stay Terminating
detail: The mount library does not recognise the error as a broken mount, and never goes on to unmount it. A CSI volume is unmounted by its driver, which can have the fault on any node version.
remedy: Upgrade the nodes, and the CSI driver too, which has its own copy of the mount library; or force the unmount on the node.
symptom: host is down
match:
  - type: [ core/v1.PersistentVolumeSpec, core/v1.Volume ]
    report: azureFile
  - type: [ core/v1.CSIPersistentVolumeSource, core/v1.CSIVolumeSource ]
    where: { not: { volumeAttributes.protocol: nfs } }
    report: driver
    which: { in: [ smb.csi.k8s.io, file.csi.azure.com ] }
  - type: storage/v1.StorageClass
    where: { not: { anyOf: [{ parameters.~protocol: nfs }, { parameters.~fsType: nfs }] } }
    report: provisioner
    which: { in: [ kubernetes.io/azure-file, smb.csi.k8s.io, file.csi.azure.com ] }
requires:
  nodeOS: linux
  also: the share's server is unreachable, and the pod mounts a subPath of the share or the in-tree plugin serves it
introduced: unknown
floor: 1.2.0
fixed:
  - { version: 1.20.7, pr: 101398 }
  - { version: 1.21.1, pr: 101398 }
  - { version: 1.22.0, pr: 101398 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/101398
evidence: source
examples:
  flagged:
    - { azureFile: { secretName: storage, shareName: data } }
    - { csi: { driver: smb.csi.k8s.io, volumeHandle: vol-1 } }
  clean:
    - { csi: { driver: disk.csi.azure.com, volumeHandle: vol-1 } }
    - { csi: { driver: file.csi.azure.com, volumeHandle: vol-1, volumeAttributes: { protocol: nfs } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: fast }, provisioner: file.csi.azure.com, parameters: { fsType: nfs } }
