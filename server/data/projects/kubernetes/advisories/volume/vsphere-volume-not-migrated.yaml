id: vsphere-volume-not-migrated
kind: bug
area: volume
component: kubelet
severity: warning
blocks: true
title: Pods with an in-tree vSphere volume never start
hint: the pod never starts
detail: Removing the migration's feature gate also took vSphere off the list of migrated plugins, so these volumes are not handed to the CSI driver, and nothing attaches or mounts them.
remedy: Upgrade the control plane and nodes, or use volumes of the csi.vsphere.vmware.com driver. A class or PersistentVolume must be created anew for that; set the volume's reclaim policy to Retain first.
match:
  - type: core/v1.VsphereVirtualDiskVolumeSource
  - { type: storage/v1.StorageClass, report: provisioner, which: kubernetes.io/vsphere-volume }
introduced:
  - { version: 1.29.0, pr: 121291, source: https://github.com/kubernetes/kubernetes/issues/122340 }
fixed:
  - { version: 1.29.1, pr: 122341 }
  - { version: 1.30.0, pr: 122341 }
prs: [122344]
sources:
  - https://github.com/kubernetes/kubernetes/issues/122340
  - https://github.com/kubernetes/kubernetes/pull/122344
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.29.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/csi/csi_plugin.go
evidence: source
examples:
  type: core/v1.PersistentVolumeSpec
  flagged: [{ vsphereVolume: { volumePath: data.vmdk } }]
  clean: [{ csi: { driver: csi.vsphere.vmware.com, volumeHandle: data } }]
  remedied:
    - { csi: { driver: csi.vsphere.vmware.com, volumeHandle: data } }
