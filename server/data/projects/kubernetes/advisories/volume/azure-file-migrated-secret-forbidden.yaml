id: azure-file-migrated-secret-forbidden
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: An Azure File volume that is provisioned under CSI migration cannot be mounted
hint: does not mount under migration
detail: The driver's provisioner sidecar, which has its own copy of the faulty code, makes a PersistentVolume that names no namespace for its Secret. The kubelet looks in default, where it is not allowed to read that Secret. The sidecar's version decides, not the cluster's.
remedy: Upgrade the driver's csi-provisioner sidecar to 2.0.5, or to 2.1.1 or later. Or use a class that names file.csi.azure.com. Either helps only new volumes.
symptom: fetching NodeStageSecretRef failed, no relationship found between node and this object
match:
  type: storage/v1.StorageClass
  report: provisioner
  which: kubernetes.io/azure-file
requires:
  featureGates: { CSIMigrationAzureFile: true }
  also: the claim is outside the default namespace, and the driver's csi-provisioner sidecar is 2.0.0 to 2.0.4, or 2.1.0
introduced:
  # Earlier releases mount no migrated share at all: see azure-file-mistranslated-for-csi.
  - { version: 1.17.6, pr: 90325 }
  - { version: 1.18.3, pr: 90324 }
  - { version: 1.19.0, pr: 90162 }
fixed:
  - { version: 1.18.16, pr: 97877 }
  - { version: 1.19.8, pr: 97877 }
  - { version: 1.20.3, pr: 97877 }
  - { version: 1.21.0, pr: 97877 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/97877
  - https://github.com/kubernetes/kubernetes/issues/96508
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.20.3/plugins/azure_file.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com }
