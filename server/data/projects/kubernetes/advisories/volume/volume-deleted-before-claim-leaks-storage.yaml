id: volume-deleted-before-claim-leaks-storage
hint: can leave the disk behind
kind: bug
area: volume
component: kube-controller-manager
severity: hint
sources:
  - https://github.com/openshift/microshift/blob/release-4.17/vendor/k8s.io/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
scope: cluster
title: Deleting a PersistentVolume before its claim leaves the storage behind, though the policy is Delete
detail: A volume that is already marked for deletion is passed over when its claim goes. The object disappears, and nothing asks the provisioner to remove the disk.
remedy: Delete the claim first, if the volume was provisioned dynamically, or upgrade the control plane. A CSI driver also needs csi-provisioner 5.0.2 or later, with permission to patch PersistentVolumes.
match:
  - type: storage/v1.StorageClass
    where: { provisioner: &provisions { not: kubernetes.io/no-provisioner } }
    report: reclaimPolicy
    which: Delete
  - type: storage/v1.StorageClass
    where: { reclaimPolicy: { present: false } }
    report: provisioner
    which: *provisions
  - type: core/v1.PersistentVolumeSpec
    where: { local: { present: false }, hostPath: { present: false }, nfs: { present: false } }
    report: persistentVolumeReclaimPolicy
    which: Delete
requires:
  featureGates: { HonorPVReclaimPolicy: false }
  also: the PersistentVolume is deleted before its claim and, for a CSI driver, its csi-provisioner has HonorPVReclaimPolicy off, as is the default before 5.0.0
introduced: unknown
floor: 1.10.0
fixed:
  - { version: 1.31.0, pr: 124842 }
supersedes: [vsphere-csi-volume-deleted-before-claim]
evidence: source
examples:
  flagged: [{ apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: disk.csi.example.com, reclaimPolicy: Delete }]
  clean: [{ apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: disk.csi.example.com, reclaimPolicy: Retain }]
