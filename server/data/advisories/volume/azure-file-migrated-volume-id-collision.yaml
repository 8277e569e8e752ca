id: azure-file-migrated-volume-id-collision
kind: bug
area: volume
component: kubelet
severity: hint
title: Migrated Azure File volumes that name the same share can be taken for one volume
detail: The CSI volume ID is built from the account and share alone. Two volumes that differ in their Secret or mount options get the same ID.
remedy: Upgrade, or use a single PersistentVolume for each share.
match:
  type: [ core/v1.AzureFilePersistentVolumeSource, core/v1.AzureFileVolumeSource ]
  report: shareName
requires:
  featureGates: { CSIMigrationAzureFile: true }
  also: another volume names the same share
introduced: unknown
fixed:
  - { version: 1.21.10, pr: 107575 }
  - { version: 1.22.7, pr: 107575 }
  - { version: 1.23.4, pr: 107575 }
  - { version: 1.24.0, pr: 107575 }
examples:
  type: core/v1.PersistentVolumeSpec
  flagged:
    - { azureFile: { secretName: storage, shareName: data } }
  clean:
    - { nfs: { server: 10.0.0.7, path: /data } }
