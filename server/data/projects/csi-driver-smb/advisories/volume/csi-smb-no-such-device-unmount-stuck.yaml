id: csi-smb-no-such-device-unmount-stuck
kind: bug
area: volume
component: csi-driver-smb
severity: hint
title: A pod can stay in Terminating when its SMB mount answers "no such device"
hint: the pod can stay Terminating
detail: The driver does not take that error for a broken mount, so every unmount fails at its first check, whatever the version of the node.
remedy: Upgrade the driver, or unmount the path on the node by hand. A subPath is unmounted by the kubelet, which needs the same fix.
symptom: "Error checking path: stat: no such device"
match:
  - { type: storage/v1.StorageClass, report: provisioner, which: smb.csi.k8s.io }
  - { type: core/v1.CSIPersistentVolumeSource, report: driver, which: smb.csi.k8s.io }
requires:
  nodeOS: linux
  also: the mount breaks while it is in use
introduced: unknown
floor: 0.1.0
fixed:
  - { version: 1.16.0, pr: 827, commit: "0cc253438" }
supersedes: [smb-no-such-device-unmount-stuck]
evidence: source
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: smb.csi.k8s.io }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: smb.csi.k8s.io, volumeHandle: data } } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: nfs.csi.k8s.io }
