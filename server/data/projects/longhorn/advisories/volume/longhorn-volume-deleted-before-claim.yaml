id: longhorn-volume-deleted-before-claim
kind: bug
area: volume
component: longhorn
severity: hint
scope: cluster
title: Deleting a PersistentVolume before its claim leaves the Longhorn volume behind, though the policy is Delete
hint: can leave the Longhorn volume behind
detail: The csi-provisioner sidecar passes over a volume that is already marked for deletion, unless its own HonorPVReclaimPolicy gate is on. The sidecar that comes with the driver has that gate off, or lacks it. Upgrading Kubernetes does not help.
remedy: Delete the claim first, if the volume was provisioned dynamically, or upgrade Longhorn together with its CSI sidecar images.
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
floor: 0.8.1
fixed:
  - { version: 1.8.0, pr: 9561, commit: "118d3e1f0" }
supersedes: [volume-deleted-before-claim-leaks-storage]
evidence: source
sources:
  - https://github.com/longhorn/longhorn/blob/v1.7.3/chart/values.yaml
  - https://github.com/kubernetes-csi/external-provisioner/blob/v4.0.1/pkg/features/features.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: driver.longhorn.io, reclaimPolicy: Delete }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: driver.longhorn.io }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Delete, csi: { driver: driver.longhorn.io, volumeHandle: data } } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: driver.longhorn.io, reclaimPolicy: Retain }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Retain, csi: { driver: driver.longhorn.io, volumeHandle: data } } }
