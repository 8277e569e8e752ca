id: azure-blob-disk-deprecated
kind: deprecation
area: volume
component: kube-controller-manager
severity: warning
title: Unmanaged Azure disks, of kind Shared or Dedicated, are deprecated
hint: unusable under CSI migration
detail: They are blobs in a storage account, and the Azure Disk CSI driver handles only managed disks. They stop working once CSI migration is on, which is the default from 1.23. Version 1.5.0 or later of the driver gives new claims of such a class managed disks, but refuses a class that sets storageAccount.
remedy: Convert the disks to managed ones, then set kind to Managed, and diskName and diskURI to the new disk's name and resource ID. A class or PersistentVolume must be created anew for that; set the volume's reclaim policy to Retain first.
symptom: "kind(Shared) is not supported in csi migration"
match:
  - type: core/v1.AzureDiskVolumeSource
    where: { kind: { in: [ Shared, Dedicated ] } }
    report: kind
  # The default kind is Shared.
  - type: core/v1.AzureDiskVolumeSource
    where: { kind: { present: false } }
    report: diskURI
    which: { matches: "^https?://" }
  - type: storage/v1.StorageClass
    where:
      provisioner: kubernetes.io/azure-disk
    report: parameters.*
    which: { keyMatches: "^[Kk]ind$", matches: "^([Ss]hared|[Dd]edicated)$" }
introduced:
  - { version: 1.19.0, pr: 92905 }
evidence: source
sources:
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.24.0/plugins/azure_disk.go
examples:
  flagged:
    - { diskName: data.vhd, diskURI: "https://example.blob.core.windows.net/vhds/data.vhd" }
    - { diskName: data, diskURI: "https://example.blob.core.windows.net/vhds/data.vhd", kind: Shared }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk, parameters: { kind: Dedicated } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk, parameters: { Kind: Shared } }
  clean:
    - { diskName: data, diskURI: /subscriptions/s/disks/data, kind: Managed }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk, parameters: { kind: Managed } }
  remedied:
    - { diskName: data, diskURI: /subscriptions/s/disks/data, kind: Managed }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk, parameters: { kind: Managed } }
