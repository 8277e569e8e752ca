id: azure-file-migrated-secret-namespace-unset
kind: bug
area: volume
component: kubelet
severity: warning
title: A migrated Azure File volume without secretNamespace looks for its Secret in the default namespace
hint: looks for its Secret in default
detail: The built-in plugin read the Secret from the pod's namespace. After CSI migration the mount fails unless default has a copy that the kubelet may read, which the Node authorizer does not allow for this volume.
remedy: Upgrade, or create the PersistentVolume anew with secretNamespace (set its reclaim policy to Retain first).
symptom: "kubernetes.io/csi: failed to find the secret"
match:
  type: core/v1.PersistentVolumeSpec
  where:
    azureFile.secretNamespace: { present: false }
    claimRef.namespace: { not: default }
  report: azureFile
requires:
  featureGates: { CSIMigrationAzureFile: true }
  also: the claim is outside the default namespace
introduced:
  - { version: 1.17.6, pr: 90325 }
  - { version: 1.18.3, pr: 90324 }
  - { version: 1.19.0, pr: 90162 }
fixed:
  - { version: 1.21.13, pr: 108000 }
  - { version: 1.22.10, pr: 108000 }
  - { version: 1.23.7, pr: 108000 }
  - { version: 1.24.0, pr: 108000 }
sources:
  - https://github.com/kubernetes/kubernetes/issues/96508
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.17.6/plugins/azure_file.go
  - https://github.com/kubernetes/kubernetes/pull/108000
  - https://github.com/Azure/AKS/issues/2871
evidence: source
examples:
  flagged:
    - { azureFile: { secretName: storage, shareName: data } }
  clean:
    - { azureFile: { secretName: storage, shareName: data, secretNamespace: shop } }
    - { azureFile: { secretName: storage, shareName: data }, claimRef: { name: data, namespace: default } }
  remedied:
    - { azureFile: { secretName: storage, shareName: data, secretNamespace: shop } }
