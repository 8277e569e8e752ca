id: azure-disk-migrated-allowed-topologies
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: The zones of an Azure Disk class are mistranslated under CSI migration
hint: mistranslated under migration
detail: The class's topology is not converted into the form that the Azure Disk CSI driver expects. The translation runs in the driver's csi-provisioner sidecar, so the sidecar's version decides, not the cluster's. The first fix, in 1.19, covers only the failure-domain.beta zone key.
remedy: Use a class that names disk.csi.azure.com and the key topology.disk.csi.azure.com/zone. If the class restricts only zones, you can instead upgrade the driver's csi-provisioner sidecar to 2.1.1 or later.
match:
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/azure-disk }
    report: allowedTopologies
    which: { some: { 'matchLabelExpressions[].key': { matches: 'kubernetes\.io/zone$' } } }
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/azure-disk }
    report: parameters.*
    which: { keyMatches: "^[Zz]ones?$" }
requires:
  featureGates: { CSIMigrationAzureDisk: true }
  also: the driver's csi-provisioner sidecar is older than 2.0.0, or older than 2.1.1 for the key topology.kubernetes.io/zone
introduced: unknown
floor: 1.15.0
fixed:
  - { version: 1.21.0, pr: 97823 }
prs: [ 91196 ]
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/91196
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.19.0/plugins/azure_disk.go
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.21.0/plugins/in_tree_volume.go
examples:
  flagged:
    - { provisioner: kubernetes.io/azure-disk, parameters: { zone: westeurope-1 } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk, allowedTopologies: [ { matchLabelExpressions: [ { key: failure-domain.beta.kubernetes.io/zone, values: [ a ] } ] } ] }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk, allowedTopologies: [{ matchLabelExpressions: [{ key: kubernetes.io/os, values: [linux] }] }] }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk, allowedTopologies: [] }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-disk, allowedTopologies: [{ matchLabelExpressions: [{ key: topology.disk.csi.azure.com/zone, values: [a] }] }] }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: disk.csi.azure.com, allowedTopologies: [{ matchLabelExpressions: [{ key: topology.disk.csi.azure.com/zone, values: [a] }] }] }
