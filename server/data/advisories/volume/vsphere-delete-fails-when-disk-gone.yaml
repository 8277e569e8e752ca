id: vsphere-delete-fails-when-disk-gone
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: A volume whose vSphere disk file no longer exists cannot be deleted
detail: The plugin treats the missing file as a failure and keeps retrying, so the PersistentVolume stays behind.
remedy: Upgrade the control plane, or delete the PersistentVolume by hand.
match:
  type: storage/v1.StorageClass
  report: provisioner
  which: kubernetes.io/vsphere-volume
requires:
  also: the disk was removed outside Kubernetes
introduced: unknown
fixed:
  - { version: 1.22.0, pr: 92372 }
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/vsphere-volume }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: csi.vsphere.vmware.com }
