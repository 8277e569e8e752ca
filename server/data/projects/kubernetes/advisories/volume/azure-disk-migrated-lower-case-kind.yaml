id: azure-disk-migrated-lower-case-kind
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: "A migrated Azure disk class with kind: managed in lower case fails to provision"
hint: fails to provision under migration
detail: The value is copied as it stands into the new PersistentVolume, where only Managed is valid. The translation runs in the driver's csi-provisioner sidecar, so upgrading Kubernetes alone does not mend it.
remedy: Write Managed with a capital letter, or upgrade the driver to 1.5.0 or its csi-provisioner sidecar to 3.0.0 or later. An existing class must be created anew to change a parameter.
match:
  type: storage/v1.StorageClass
  where:
    provisioner: kubernetes.io/azure-disk
  report: parameters.kind
  which: managed
requires:
  featureGates: { CSIMigrationAzureDisk: true }
  also: the driver is 1.0 to 1.4 and its csi-provisioner is 1.5.0 to 2.2.2
introduced: unknown
floor: 1.16.0
# The changelogs omit the backport: its release is from the tags of csi-translation-lib.
fixed:
  - { version: 1.22.0, pr: 103968, source: "https://github.com/kubernetes/kubernetes/pull/103968" }
  - { version: 1.23.0, pr: 103439 }
edit: { action: set-value, to: Managed, title: Write Managed, safe: true }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/103439
  - https://github.com/kubernetes/kubernetes/issues/103433
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.21.0/plugins/azure_disk.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-disk, parameters: { kind: managed } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-disk, parameters: { kind: Managed } }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-disk, parameters: { kind: Managed } }
