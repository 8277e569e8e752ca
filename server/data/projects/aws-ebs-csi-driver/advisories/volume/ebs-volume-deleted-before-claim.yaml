id: ebs-volume-deleted-before-claim
kind: bug
area: volume
component: aws-ebs-csi-driver
severity: hint
scope: cluster
title: Deleting a PersistentVolume before its claim leaves the disk behind, though the policy is Delete
hint: can leave the disk behind
detail: The csi-provisioner sidecar passes over a volume that is already marked for deletion, unless its own HonorPVReclaimPolicy gate is on. The sidecar that comes with the driver has that gate off, or lacks it. Upgrading Kubernetes does not help.
remedy: "Delete the claim first, if the volume was provisioned dynamically, or upgrade the driver together with its sidecars and RBAC rules. Skip 1.32 to 1.34: they come with csi-provisioner 5.0.1, which can leave PersistentVolumes stuck in Terminating."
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
  also: the PersistentVolume is deleted before its claim, and csi-provisioner has HonorPVReclaimPolicy off, as in the project's manifests
introduced: unknown
floor: 0.5.0
fixed:
  - { version: 1.32.0, pr: 2069, commit: "583d93663" }
supersedes: [volume-deleted-before-claim-leaks-storage]
evidence: source
sources:
  - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/blob/v1.31.0/charts/aws-ebs-csi-driver/values.yaml
  - https://github.com/kubernetes-csi/external-provisioner/blob/v4.0.1/pkg/features/features.go
  - https://github.com/kubernetes-csi/external-provisioner/blob/v5.0.2/CHANGELOG/CHANGELOG-5.0.md
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: ebs.csi.aws.com, reclaimPolicy: Delete }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: ebs.csi.aws.com }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Delete, csi: { driver: ebs.csi.aws.com, volumeHandle: data } } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: ebs.csi.aws.com, reclaimPolicy: Retain }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Retain, csi: { driver: ebs.csi.aws.com, volumeHandle: data } } }
