id: azure-disk-dangling-attach-throttling
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: An Azure Disk left on another node can cause endless attach attempts and API throttling
detail: The controller does not recognise that the disk is still attached elsewhere, so it keeps calling Azure instead of detaching it.
remedy: Upgrade the control plane. To recover, detach the disk from the old machine by hand.
match:
  - type: core/v1.AzureDiskVolumeSource
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/azure-disk }
    report: provisioner
introduced: unknown
fixed:
  - { version: 1.16.10, pr: 90749 }
  - { version: 1.17.6, pr: 90749 }
  - { version: 1.18.3, pr: 90749 }
  - { version: 1.19.0, pr: 90749 }
examples:
  type: core/v1.Volume
  flagged:
    - { name: data, azureDisk: { diskName: data, diskURI: /subscriptions/s/disks/data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureDisk: { diskName: data, diskURI: /subscriptions/s/disks/data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk }
  clean:
    - { name: data, emptyDir: {} }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.example.com }
