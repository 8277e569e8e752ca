id: migrated-volume-detached-while-in-use
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: A disk migrated to CSI can be detached while a pod is using it
hint: can be detached while mounted
detail: On starting, the controller looks for leftover attachments, and knows a migrated disk by its in-tree name. It takes the disk for unwanted and detaches it, which can lose data.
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
  - type: storage/v1.StorageClass
    report: provisioner
    which: { matches: ^kubernetes\.io/(aws-ebs|gce-pd|azure-disk|cinder|vsphere-volume)$ }
requires:
  also: CSI migration is on, no gate turns the in-tree plugin off, and the controller manager restarts
introduced:
  - { version: 1.18.16, pr: 96617 }
  - { version: 1.19.8, pr: 96617 }
  - { version: 1.20.3, pr: 96617 }
  - { version: 1.21.0, pr: 96617 }
fixed:
  - { version: 1.19.12, pr: 101737 }
  - { version: 1.20.8, pr: 101737 }
  - { version: 1.21.2, pr: 101737 }
  - { version: 1.22.0, pr: 101737 }
prs: [101802, 101804, 101805]
sources:
  - https://github.com/kubernetes/kubernetes/pull/101423
  - https://github.com/kubernetes/kubernetes/pull/101737
  - https://github.com/kubernetes/kubernetes/issues/102097
  - https://github.com/openshift/microshift/blob/645684934d5a63154949362888b62bda2d0425a0/vendor/k8s.io/kubernetes/pkg/controller/volume/attachdetach/attach_detach_controller.go
scope: cluster
examples:
  flagged:
    - { awsElasticBlockStore: { volumeID: vol-1 } }
  clean:
    - { csi: { driver: ebs.csi.aws.com, volumeHandle: vol-1 } }
