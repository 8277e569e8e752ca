id: azure-file-mistranslated-for-csi
kind: bug
area: volume
component: kubelet
severity: info
title: Azure File volumes are mistranslated under CSI migration
hint: mistranslated under migration
detail: The translation has several faults. Among them, it asks for a Secret named after the share, and takes the name of the real Secret for that of the storage account.
remedy: Leave CSIMigrationAzureFile off until the control plane, the nodes, the driver and its sidecars are all upgraded. The fix is in csi-provisioner 2.0.0, but take 2.1.1 or later, which mends two more faults.
symptom: "spec.attacher: Required value"
match:
  - type: [ core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource ]
  - { type: storage/v1.StorageClass, report: provisioner, which: kubernetes.io/azure-file }
requires:
  featureGates: { CSIMigrationAzureFile: true }
  also: it is a volume, or a class whose csi-provisioner sidecar is older than 2.0.0
introduced: unknown
floor: 1.15.0
fixed:
  - { version: 1.17.6, pr: 90325 }
  - { version: 1.18.3, pr: 90324 }
  - { version: 1.19.0, pr: 90162 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/90162
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.17.0/plugins/azure_file.go
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: Pod, metadata: { name: data }, spec: { volumes: [ { name: data, azureFile: { secretName: login, shareName: data } } ] } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureFile: { secretName: login, shareName: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: file.csi.azure.com }
  remedied: elsewhere
