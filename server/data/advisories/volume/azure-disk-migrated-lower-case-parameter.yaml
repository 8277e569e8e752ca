id: azure-disk-migrated-lower-case-parameter
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: A migrated Azure disk loses a caching mode or file system type written in lower case
detail: The translation back to an azureDisk volume looks only for cachingMode and fsType, spelt so. The new PersistentVolume gets the defaults instead.
remedy: Spell the parameters cachingMode and fsType, or upgrade the control plane and the CSI provisioner.
match:
  type: storage/v1.StorageClass
  where:
    provisioner: kubernetes.io/azure-disk
  report: parameters.*
  which: { keyMatches: ^(cachingmode|fstype)$ }
requires:
  featureGates: { CSIMigrationAzureDisk: true }
introduced: unknown
fixed:
  - { version: 1.22.6, pr: 107429 }
  - { version: 1.23.2, pr: 107429 }
  - { version: 1.24.0, pr: 107429 }
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-disk, parameters: { cachingmode: None } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-disk, parameters: { cachingMode: None } }
