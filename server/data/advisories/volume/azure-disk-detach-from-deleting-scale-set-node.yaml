id: azure-disk-detach-from-deleting-scale-set-node
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: An Azure disk can fail to detach from a scale set node that is being deleted
detail: Until the detach succeeds, the pod that needs the disk cannot start on another node.
remedy: Upgrade the control plane, or drain nodes and wait for their disks to detach before you scale in.
match:
  - type: [ core/v1.PersistentVolumeSpec, core/v1.Volume ]
    report: azureDisk
  - type: storage/v1.StorageClass
    report: provisioner
    which: kubernetes.io/azure-disk
requires:
  also: a scale set node is deleted with the disk attached
introduced: unknown
fixed:
  - { version: 1.23.0, pr: 104572 }
examples:
  flagged:
    - { azureDisk: { diskName: data, diskURI: /subscriptions/s/disks/data } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-disk }
  clean:
    - { csi: { driver: disk.csi.azure.com, volumeHandle: vol-1 } }
