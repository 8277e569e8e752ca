id: migrated-volume-detached-while-in-use
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: A disk migrated to CSI can be detached while a pod is using it
detail: The controller wrongly records the attachment as uncertain, and then detaches the disk.
remedy: Upgrade the control plane before you turn on CSI migration.
match:
  - type: core/v1.PersistentVolumeSpec
    report: awsElasticBlockStore
  - type: core/v1.PersistentVolumeSpec
    report: gcePersistentDisk
  - type: core/v1.PersistentVolumeSpec
    report: azureDisk
  - type: core/v1.PersistentVolumeSpec
    report: cinder
  - type: core/v1.PersistentVolumeSpec
    report: vsphereVolume
requires:
  also: CSI migration is on for the plugin
introduced: unknown
fixed:
  - { version: 1.19.12, pr: 101737 }
  - { version: 1.20.8, pr: 101737 }
  - { version: 1.21.2, pr: 101737 }
  - { version: 1.22.0, pr: 101737 }
examples:
  flagged:
    - { awsElasticBlockStore: { volumeID: vol-1 } }
  clean:
    - { csi: { driver: ebs.csi.aws.com, volumeHandle: vol-1 } }
