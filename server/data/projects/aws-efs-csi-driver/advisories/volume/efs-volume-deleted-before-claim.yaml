id: efs-volume-deleted-before-claim
kind: bug
area: volume
component: aws-efs-csi-driver
severity: hint
scope: cluster
title: Deleting a PersistentVolume before its claim leaves the access point behind, though the policy is Delete
hint: can leave the access point behind
detail: The csi-provisioner sidecar passes over a volume that is already marked for deletion, unless its own HonorPVReclaimPolicy gate is on. The sidecar that comes with the driver has that gate off, or lacks it. Upgrading Kubernetes does not help.
remedy: "Delete the claim first, if the volume was provisioned dynamically, or upgrade the driver together with its sidecars and RBAC rules. Skip 2.0.5 to 2.0.9: they come with csi-provisioner 5.0.1, which can leave PersistentVolumes stuck in Terminating."
match:
  - type: storage/v1.StorageClass
    report: reclaimPolicy
    which: Delete
  - type: storage/v1.StorageClass
    where: { reclaimPolicy: { present: false } }
    report: provisioner
  - type: core/v1.PersistentVolumeSpec
    where: { csi.volumeHandle: { matches: ":fsap-" } }
    report: persistentVolumeReclaimPolicy
    which: Delete
requires:
  also: the PersistentVolume is deleted before its claim, and csi-provisioner has HonorPVReclaimPolicy off, as in the project's manifests
introduced: unknown
floor: 1.2.0
fixed:
  - { version: 2.0.5, pr: 1387, commit: "bd6caacf3" }
supersedes: [volume-deleted-before-claim-leaks-storage]
evidence: source
sources:
  - https://github.com/kubernetes-sigs/aws-efs-csi-driver/blob/v2.0.4/charts/aws-efs-csi-driver/values.yaml
  - https://github.com/kubernetes-csi/external-provisioner/blob/v4.0.1/pkg/features/features.go
  - https://github.com/kubernetes-csi/external-provisioner/blob/v5.0.2/CHANGELOG/CHANGELOG-5.0.md
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: efs.csi.aws.com, reclaimPolicy: Delete }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: efs.csi.aws.com }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Delete, csi: { driver: efs.csi.aws.com, volumeHandle: "fs-1::fsap-1" } } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: efs.csi.aws.com, reclaimPolicy: Retain }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Retain, csi: { driver: efs.csi.aws.com, volumeHandle: "fs-1::fsap-1" } } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Delete, csi: { driver: efs.csi.aws.com, volumeHandle: fs-1 } } }
