id: azure-file-migration-panic
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: Translating an Azure File volume for CSI migration can panic
detail: The fault is in the translation library, which the control plane and the CSI driver's sidecars both use.
remedy: Upgrade the cluster and the driver's provisioner and attacher, or leave CSIMigrationAzureFile off.
match:
  - type: [ core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource ]
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/azure-file }
    report: provisioner
requires:
  featureGates: { CSIMigrationAzureFile: true }
introduced: unknown
fixed:
  - { version: 1.17.14, pr: 94853 }
  - { version: 1.18.11, pr: 94853 }
  - { version: 1.19.3, pr: 94853 }
  - { version: 1.20.0, pr: 94853 }
sources: https://github.com/kubernetes/kubernetes/pull/94904
examples:
  type: core/v1.Volume
  flagged:
    - { name: data, azureFile: { secretName: account, shareName: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureFile: { secretName: account, shareName: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file }
  clean:
    - { name: data, emptyDir: {} }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.example.com }
