id: migrated-volume-attachment-left-behind
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: A disk migrated to CSI can stay attached to a node that no longer needs it
detail: When the controller manager starts, it misses leftover VolumeAttachments of migrated volumes. The disk cannot move to another node.
remedy: Upgrade the control plane, or delete the stale VolumeAttachment by hand.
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
  also: CSI migration is on, and the pod goes while the controller manager is down
introduced: unknown
fixed:
  - { version: 1.19.12, pr: 102176 }
  - { version: 1.20.8, pr: 102176 }
  - { version: 1.21.2, pr: 102176 }
  - { version: 1.22.0, pr: 102176 }
examples:
  flagged:
    - { awsElasticBlockStore: { volumeID: vol-1 } }
  clean:
    - { csi: { driver: ebs.csi.aws.com, volumeHandle: vol-1 } }
