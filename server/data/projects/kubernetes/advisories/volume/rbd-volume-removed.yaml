id: rbd-volume-removed
kind: removal
area: volume
component: kubelet
severity: error
blocks: true
title: Ceph RBD volumes no longer work, as their built-in plugin is gone
hint: this volume no longer works
detail: The API still accepts the volume, but a pod that uses it never starts, and claims of a kubernetes.io/rbd class stay Pending.
remedy: 'Move to a claim that is served by the Ceph CSI driver, rbd.csi.ceph.com. Nothing migrates it for you: the PersistentVolume must be created anew. Set the old one to Retain first, or deleting its claim can delete the data.'
symptom:
  - deprecated in v1.28, non-functional in v1.31+
  - "failed to get Plugin from volumeSpec for volume: no volume plugin matched"
match:
  - type: [core/v1.Volume, core/v1.PersistentVolumeSpec]
    report: rbd
  - type: storage/v1.StorageClass
    report: provisioner
    # The external provisioner ceph.com/rbd makes volumes for the built-in plugin too.
    which: { in: [kubernetes.io/rbd, ceph.com/rbd] }
introduced:
  - { version: 1.31.0, pr: 124546 }
prs: [118552]
supersedes: [rbd-volume-deprecated]
sources:
  - https://github.com/openshift/microshift/blob/release-4.23/deps/github.com/openshift/kubernetes/pkg/api/pod/warnings.go
  - https://github.com/kubernetes-retired/external-storage/blob/005cbd7726317c8dc7c84ec110e21fa1219891e2/ceph/rbd/pkg/provision/provision.go
evidence: source
examples:
  flagged:
    - { name: data, rbd: { monitors: ["192.0.2.1:6789"], image: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], rbd: { monitors: ["192.0.2.1:6789"], image: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: kubernetes.io/rbd }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: ceph.com/rbd }
  clean:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: rbd.csi.ceph.com }
  remedied:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: rbd.csi.ceph.com, volumeHandle: data } } }
