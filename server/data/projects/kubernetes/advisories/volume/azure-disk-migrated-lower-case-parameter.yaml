id: azure-disk-migrated-lower-case-parameter
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: A migrated Azure disk loses a caching mode whose key is written in lower case
hint: the caching mode is lost
detail: The translation back to an azureDisk volume looks only for cachingMode, spelt so. The new PersistentVolume gets the default instead. The translation runs in the driver's csi-provisioner sidecar, so the sidecar's version decides, not the cluster's.
remedy: Create the class anew with the parameter spelt cachingMode, or upgrade the driver's csi-provisioner sidecar to 3.2.0 or later. Existing volumes keep ReadWrite.
match:
  type: storage/v1.StorageClass
  where: { provisioner: kubernetes.io/azure-disk }
  report: parameters.*
  # ReadWrite is the default that the volume gets anyway.
  which: { keyMatches: "^(cachingmode|Caching[Mm]ode)$", not: ReadWrite }
requires:
  featureGates: { CSIMigrationAzureDisk: true }
  also: the driver's csi-provisioner sidecar is older than 3.2.0
introduced: unknown
floor: 1.15.0
fixed:
  - { version: 1.22.6, pr: 107429 }
  - { version: 1.23.2, pr: 107429 }
  - { version: 1.24.0, pr: 107429 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/107429
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.24.0/plugins/azure_disk.go
examples:
  flagged:
    - { provisioner: kubernetes.io/azure-disk, parameters: { cachingmode: None } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk, parameters: { CachingMode: None } }
  clean:
    - { provisioner: kubernetes.io/azure-disk, parameters: { cachingMode: None } }
    - { provisioner: disk.csi.azure.com, parameters: { cachingmode: None } }
    - { provisioner: kubernetes.io/azure-disk, parameters: { cachingmode: ReadWrite } }
  remedied:
    - { provisioner: kubernetes.io/azure-disk, parameters: { cachingMode: None } }
