id: vsphere-csi-volume-deleted-before-claim
kind: bug
area: volume
component: vsphere-csi-driver
severity: hint
scope: cluster
title: Deleting a PersistentVolume before its claim leaves the disk behind, though the policy is Delete
hint: can leave the disk behind
detail: The csi-provisioner sidecar passes over a volume that is already marked for deletion, unless its own HonorPVReclaimPolicy gate is on. The sidecar that comes with the driver has that gate off, or lacks it. Upgrading Kubernetes does not help.
remedy: Delete the claim first, if the volume was provisioned dynamically. Or, with csi-provisioner 3.5.0 or later (driver 3.1.0), add HonorPVReclaimPolicy=true to the --feature-gates of that container.
match:
  - type: storage/v1.StorageClass
    report: reclaimPolicy
    which: Delete
  - type: storage/v1.StorageClass
    where: { reclaimPolicy: { present: false } }
    report: provisioner
  - type: core/v1.PersistentVolumeSpec
    report: persistentVolumeReclaimPolicy
    which: Delete
requires:
  also: the PersistentVolume is deleted before its claim, and csi-provisioner has HonorPVReclaimPolicy off, as in the project's manifest for plain Kubernetes
introduced: unknown
floor: 2.0.0
evidence: source
sources:
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/v3.7.3/manifests/vanilla/vsphere-csi-driver.yaml
  - https://github.com/kubernetes-csi/external-provisioner/blob/v4.0.1/pkg/features/features.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.vsphere.vmware.com, reclaimPolicy: Delete }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.vsphere.vmware.com }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Delete, csi: { driver: csi.vsphere.vmware.com, volumeHandle: data } } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.vsphere.vmware.com, reclaimPolicy: Retain }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Retain, csi: { driver: csi.vsphere.vmware.com, volumeHandle: data } } }
  remedied: elsewhere
