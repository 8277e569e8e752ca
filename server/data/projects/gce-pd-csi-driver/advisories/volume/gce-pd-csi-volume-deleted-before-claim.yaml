id: gce-pd-csi-volume-deleted-before-claim
kind: bug
area: volume
component: gce-pd-csi-driver
severity: hint
scope: cluster
title: Deleting a PersistentVolume before its claim leaves the disk behind, though the policy is Delete
hint: can leave the disk behind
detail: The csi-provisioner sidecar passes over a volume that is already marked for deletion, unless its own HonorPVReclaimPolicy gate is on. The sidecar that comes with the driver has that gate off, or lacks it. Upgrading Kubernetes does not help.
remedy: Delete the claim and let the volume follow, or upgrade the driver together with its sidecars and RBAC rules.
match:
  - type: storage/v1.StorageClass
    report: reclaimPolicy
    which: Delete
  - type: storage/v1.StorageClass
    where: { reclaimPolicy: { present: false } }
    report: provisioner
  - type: core/v1.PersistentVolumeSpec
    # Without this annotation, csi-provisioner before 3.5 deletes nothing in either order.
    where:
      $.metadata.annotations["pv.kubernetes.io/provisioned-by"]: { present: true }
    report: persistentVolumeReclaimPolicy
    which: Delete
requires:
  also: the PersistentVolume is deleted before its claim, and csi-provisioner has HonorPVReclaimPolicy off, as in the project's manifests
introduced: unknown
floor: 1.0.0
fixed:
  - { version: 1.15.0, pr: 1801, commit: "230545f45" }
supersedes: [volume-deleted-before-claim-leaks-storage]
evidence: source
sources:
  - https://github.com/kubernetes-sigs/gcp-compute-persistent-disk-csi-driver/tree/v1.14.6/deploy/kubernetes/images/stable-master
  - https://github.com/kubernetes-csi/external-provisioner/blob/v4.0.1/pkg/features/features.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: pd.csi.storage.gke.io, reclaimPolicy: Delete }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: pd.csi.storage.gke.io }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data, annotations: { pv.kubernetes.io/provisioned-by: pd.csi.storage.gke.io } }, spec: { persistentVolumeReclaimPolicy: Delete, csi: { driver: pd.csi.storage.gke.io, volumeHandle: data } } }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Delete, csi: { driver: pd.csi.storage.gke.io, volumeHandle: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: pd.csi.storage.gke.io, reclaimPolicy: Retain }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { persistentVolumeReclaimPolicy: Retain, csi: { driver: pd.csi.storage.gke.io, volumeHandle: data } } }
