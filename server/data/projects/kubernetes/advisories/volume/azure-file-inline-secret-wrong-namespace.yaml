id: azure-file-inline-secret-wrong-namespace
kind: bug
area: volume
component: kubelet
severity: warning
blocks: true
title: An azureFile volume looks for its Secret in the default namespace, not the pod's
hint: looks for its Secret in default
detail: A fix for deleting shares changed where the kubelet reads the account key. Pods in any other namespace fail to mount an inline volume, or a PersistentVolume without secretNamespace.
remedy: Upgrade the nodes, or use a new PersistentVolume with secretNamespace. An existing one refuses that edit; set its reclaim policy to Retain before you replace it, or deleting its claim can delete the share.
symptom: "MountVolume.SetUp failed for volume: Couldn't get secret default/"
match:
  - type: core/v1.AzureFileVolumeSource
    where: { $.metadata.namespace: { not: default } }
    report: secretName
  - type: core/v1.AzureFilePersistentVolumeSource
    where: { secretNamespace: { present: false }, parent().claimRef.namespace: { not: default } }
    report: secretName
introduced:
  - { version: 1.18.15, pr: 97417 }
  - { version: 1.19.7, pr: 97417 }
  - { version: 1.20.2, pr: 97417 }
fixed:
  - { version: 1.18.18, pr: 100397 }
  - { version: 1.19.10, pr: 100398 }
  - { version: 1.20.6, pr: 100399 }
  - { version: 1.21.0, pr: 100563 }
sources:
  - https://github.com/kubernetes/kubernetes/issues/99061
  - https://github.com/kubernetes/kubernetes/pull/100563
  - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1160
evidence: reported
examples:
  flagged:
    - { apiVersion: v1, kind: Pod, metadata: { namespace: shop }, spec: { volumes: [ { name: data, azureFile: { secretName: account, shareName: data } } ] } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureFile: { secretName: account, shareName: data } } }
  clean:
    - { apiVersion: v1, kind: Pod, metadata: { namespace: default }, spec: { volumes: [ { name: data, azureFile: { secretName: account, shareName: data } } ] } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureFile: { secretName: account, shareName: data, secretNamespace: shop } } }
  remedied:
    - - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { azureFile: { secretName: account, shareName: data, secretNamespace: shop } } }
      - { apiVersion: v1, kind: Pod, metadata: { name: app, namespace: shop }, spec: { volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] } }
