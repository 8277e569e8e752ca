id: azurefile-no-such-device-unmount-stuck
kind: bug
area: volume
component: azurefile-csi-driver
severity: hint
title: A pod can stay in Terminating when its SMB mount answers "no such device"
hint: the pod can stay Terminating
detail: The driver does not take that error for a broken mount, so every unmount fails at its first check, whatever the version of the node.
remedy: Upgrade the driver, or unmount the path on the node by hand. A subPath is unmounted by the kubelet, which needs the same fix.
symptom: "Error checking path: stat: no such device"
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
  also: the mount breaks while it is in use
introduced: unknown
floor: 0.5.0
fixed:
  - { version: 1.28.13, pr: 2064, commit: "5fe77575b" }
  - { version: 1.29.8, pr: 2063, commit: "d54ed8f2d" }
  - { version: 1.30.6, pr: 2060, commit: "3d2ab2a4a" }
  - { version: 1.31.0, pr: 2059, commit: "9a5ed49d0" }
supersedes: [smb-no-such-device-unmount-stuck]
evidence: source
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: file.csi.azure.com, volumeHandle: data } } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: nfs.csi.k8s.io }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com, parameters: { protocol: nfs } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: file.csi.azure.com, volumeHandle: data, volumeAttributes: { protocol: nfs } } } }
