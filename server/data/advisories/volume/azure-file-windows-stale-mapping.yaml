id: azure-file-windows-stale-mapping
kind: bug
area: volume
component: kubelet
severity: hint
title: An Azure File share cannot be mounted again on a Windows node after its key changes
detail: The kubelet tests the existing SMB mapping and gives up when access is denied, instead of replacing the mapping.
remedy: Upgrade the Windows nodes, or remove the old mapping with Remove-SmbGlobalMapping.
symptom: "Test-Path : Access is denied"
match:
  - type: [ core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource ]
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/azure-file }
    report: provisioner
requires:
  nodeOS: windows
  also: the storage account key is rotated
introduced: unknown
fixed:
  - { version: 1.20.0, pr: 95583 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/95583
  - https://github.com/kubernetes/utils/pull/184
withdrawn: No release has this bug. The test of the mapping came after 1.19, which always replaces the mapping, and was repaired before 1.20.0.
examples:
  type: core/v1.Volume
  flagged:
    - { name: data, azureFile: { secretName: account, shareName: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureFile: { secretName: account, shareName: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file }
  clean:
    - { name: data, emptyDir: {} }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.example.com }
