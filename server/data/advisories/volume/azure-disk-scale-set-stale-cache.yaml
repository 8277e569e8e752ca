id: azure-disk-scale-set-stale-cache
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: Azure Disk attach and detach can act on an outdated disk list on scale set nodes
detail: The controller's cached copy of the virtual machine can be stale after a disk operation, and the next operation starts from that copy.
remedy: Upgrade the control plane. Restarting kube-controller-manager clears the cache.
match:
  - type: core/v1.AzureDiskVolumeSource
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/azure-disk }
    report: provisioner
requires:
  also: the nodes are in a scale set
introduced: unknown
fixed:
  - { version: 1.14.10, pr: 85158 }
  - { version: 1.15.7, pr: 85158 }
  - { version: 1.16.4, pr: 85158 }
  - { version: 1.17.0, pr: 85158 }
examples:
  type: core/v1.Volume
  flagged:
    - { name: data, azureDisk: { diskName: data, diskURI: /subscriptions/s/disks/data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureDisk: { diskName: data, diskURI: /subscriptions/s/disks/data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk }
  clean:
    - { name: data, emptyDir: {} }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.example.com }
