id: csi-nfs-volume-deleted-before-claim
kind: bug
area: volume
component: csi-driver-nfs
severity: hint
scope: cluster
title: Deleting a PersistentVolume before its claim leaves the folder behind, though the policy is Delete
hint: can leave the folder behind
detail: The csi-provisioner sidecar passes over a volume that is already marked for deletion, unless its own HonorPVReclaimPolicy gate is on. The sidecar in the driver's chart has that gate off, or lacks it. Upgrading Kubernetes does not help.
remedy: Delete the claim and let the volume follow, or upgrade the driver together with its sidecars and RBAC rules.
match:
  - type: storage/v1.StorageClass
    where:
      unless: { parameters.~onDelete: { matches: "(?i)^retain$" } }
    report: reclaimPolicy
    which: Delete
  - type: storage/v1.StorageClass
    where:
      reclaimPolicy: { present: false }
      unless: { parameters.~onDelete: { matches: "(?i)^retain$" } }
    report: provisioner
  - type: core/v1.PersistentVolumeSpec
    # Without this annotation, csi-provisioner before 3.5 deletes nothing in either order.
    where:
      $.metadata.annotations["pv.kubernetes.io/provisioned-by"]: { present: true }
    report: persistentVolumeReclaimPolicy
    which: Delete
requires:
  also: the PersistentVolume is deleted before its claim, and csi-provisioner has HonorPVReclaimPolicy off, as in the project's chart
introduced: unknown
floor: 3.0.0
fixed:
  # The chart and manifests of this release were republished with the fix, 11 days after its tag.
  - { version: 4.8.0, pr: 725, source: "https://github.com/kubernetes-csi/csi-driver-nfs/tree/da0a67645f9ae6e6ce0ebaa59c2d8f0eefdb0425/charts/v4.8.0" }
supersedes: [volume-deleted-before-claim-leaks-storage]
evidence: source
sources:
  - https://github.com/kubernetes-csi/csi-driver-nfs/tree/v4.8.0/charts/v4.8.0/csi-driver-nfs
  - https://github.com/kubernetes-csi/external-provisioner/blob/v4.0.1/pkg/features/features.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: nfs.csi.k8s.io, reclaimPolicy: Delete }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: nfs.csi.k8s.io }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data, annotations: { pv.kubernetes.io/provisioned-by: nfs.csi.k8s.io } }, spec: { persistentVolumeReclaimPolicy: Delete, csi: { driver: nfs.csi.k8s.io, volumeHandle: data } } }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Delete, csi: { driver: nfs.csi.k8s.io, volumeHandle: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: nfs.csi.k8s.io, reclaimPolicy: Retain }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Retain, csi: { driver: nfs.csi.k8s.io, volumeHandle: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: nfs.csi.k8s.io, parameters: { onDelete: retain } }
