id: csi-smb-volume-deleted-before-claim
kind: bug
area: volume
component: csi-driver-smb
severity: hint
scope: cluster
title: Deleting a PersistentVolume before its claim leaves the folder behind, though the policy is Delete
hint: can leave the folder behind
detail: The csi-provisioner sidecar passes over a volume that is already marked for deletion, unless its own HonorPVReclaimPolicy gate is on. The sidecar in the driver's chart has that gate off, or lacks it. Upgrading Kubernetes does not help.
remedy: Delete the claim and let the volume follow, or upgrade the driver together with its sidecars and RBAC rules.
match:
  - type: storage/v1.StorageClass
    # Without this Secret the driver removes no folder anyway.
    where:
      parameters["csi.storage.k8s.io/provisioner-secret-name"]: { present: true }
      unless: { parameters.~onDelete: { matches: "(?i)^retain$" } }
    report: reclaimPolicy
    which: Delete
  - type: storage/v1.StorageClass
    where:
      reclaimPolicy: { present: false }
      parameters["csi.storage.k8s.io/provisioner-secret-name"]: { present: true }
      unless: { parameters.~onDelete: { matches: "(?i)^retain$" } }
    report: provisioner
requires:
  also: the PersistentVolume is deleted before its claim, and csi-provisioner has HonorPVReclaimPolicy off, as in the project's chart
introduced: unknown
floor: 1.0.0
fixed:
  # The chart and manifests of this release were republished with the fix, 11 days after its tag.
  - { version: 1.15.0, pr: 813, source: "https://github.com/kubernetes-csi/csi-driver-smb/tree/362a8a586cd9a524cfb4d1ad75c487e996a90981/charts/v1.15.0" }
supersedes: [volume-deleted-before-claim-leaks-storage]
evidence: source
sources:
  - https://github.com/kubernetes-csi/csi-driver-smb/tree/v1.15.0/charts/v1.15.0/csi-driver-smb
  - https://github.com/kubernetes-csi/external-provisioner/blob/v4.0.1/pkg/features/features.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: smb.csi.k8s.io, parameters: { csi.storage.k8s.io/provisioner-secret-name: smb }, reclaimPolicy: Delete }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: smb.csi.k8s.io, parameters: { csi.storage.k8s.io/provisioner-secret-name: smb } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: smb.csi.k8s.io, parameters: { csi.storage.k8s.io/provisioner-secret-name: smb }, reclaimPolicy: Retain }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: smb.csi.k8s.io }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: smb.csi.k8s.io, parameters: { csi.storage.k8s.io/provisioner-secret-name: smb, onDelete: retain } }
