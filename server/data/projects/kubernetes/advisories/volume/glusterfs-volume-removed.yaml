id: glusterfs-volume-removed
kind: removal
area: volume
component: kubelet
severity: error
blocks: true
title: GlusterFS volumes no longer work, as their built-in plugin is gone
hint: this volume no longer works
detail: The API still accepts the volume, but a pod that uses it never starts, and claims of a class with this provisioner stay Pending.
remedy: 'Move to a claim that is served by a CSI driver, or an NFS export of the same data. Nothing migrates it for you: the PersistentVolume must be created anew. Before 1.26, set the old one to Retain first, or deleting its claim can delete the data.'
symptom:
  - deprecated in v1.25, non-functional in v1.26+
  - "failed to get Plugin from volumeSpec for volume: no volume plugin matched"
match:
  - type: [core/v1.Volume, core/v1.PersistentVolumeSpec]
    report: glusterfs
  - type: storage/v1.StorageClass
    report: provisioner
    which: kubernetes.io/glusterfs
introduced:
  - { version: 1.26.0, pr: 112015 }
prs: [111485]
supersedes: [glusterfs-volume-deprecated]
sources: https://github.com/openshift/microshift/blob/release-4.23/deps/github.com/openshift/kubernetes/pkg/api/pod/warnings.go
evidence: source
examples:
  flagged:
    - { name: data, glusterfs: { endpoints: gluster, path: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], glusterfs: { endpoints: gluster, path: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: kubernetes.io/glusterfs }
  clean:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: nfs.csi.k8s.io }
  remedied:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: nfs.csi.k8s.io, volumeHandle: data } } }
