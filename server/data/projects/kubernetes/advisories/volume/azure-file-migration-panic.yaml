id: azure-file-migration-panic
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: Provisioning an Azure File volume under CSI migration can panic
hint: provisioning can panic
detail: The translation of the new volume records its resource group in an annotation, and fails when the volume has no annotations yet. The driver's provisioner sidecar runs its own copy of this code, so the sidecar's version decides, and upgrading the cluster alone does not help.
remedy: Upgrade the driver's csi-provisioner sidecar to 2.0.5, or to 2.1.1 or later. Or leave CSIMigrationAzureFile off.
match:
  type: storage/v1.StorageClass
  where: { provisioner: kubernetes.io/azure-file }
  report: provisioner
requires:
  featureGates: { CSIMigrationAzureFile: true }
  also: the driver's csi-provisioner sidecar is 2.0.0 to 2.0.3
# 1.17 and 1.18 got the annotation and its fix in the same patch.
introduced:
  - { version: 1.19.0, source: https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.19.0/plugins/azure_file.go }
fixed:
  - { version: 1.19.3, pr: 94853 }
  - { version: 1.20.0, pr: 94853 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/94904
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.19.3/plugins/azure_file.go
examples:
  flagged:
    - { provisioner: kubernetes.io/azure-file }
  clean:
    - { provisioner: csi.example.com }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureFile: { secretName: account, shareName: data } } }
  remedied: elsewhere
