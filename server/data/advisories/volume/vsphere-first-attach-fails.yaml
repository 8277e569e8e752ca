id: vsphere-first-attach-fails
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: The first attempt to attach a vSphere volume fails
detail: The volume is attached only when the controller tries again, so the pod starts late and shows an attach error.
remedy: Upgrade the control plane, or wait for the retry.
match:
  - type: core/v1.VsphereVirtualDiskVolumeSource
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/vsphere-volume }
    report: provisioner
introduced: unknown
fixed:
  - { version: 1.6.10, pr: 51218 }
  - { version: 1.7.5, pr: 51217 }
examples:
  type: core/v1.Volume
  flagged:
    - { name: data, vsphereVolume: { volumePath: "[store] disks/data.vmdk" } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { vsphereVolume: { volumePath: "[store] disks/data.vmdk" } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/vsphere-volume }
  clean:
    - { name: data, emptyDir: {} }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.example.com }
