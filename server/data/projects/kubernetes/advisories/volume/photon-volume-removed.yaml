id: photon-volume-removed
kind: removal
area: volume
component: kubelet
severity: error
title: Photon volumes no longer work, as their built-in plugin is gone
hint: this volume no longer works
detail: The API still accepts the volume, but a pod that uses it never starts, and claims of a class with this provisioner stay Pending.
remedy: 'Move to a claim that is served by a CSI driver. Nothing migrates it for you: the PersistentVolume must be created anew. Before 1.16, set the old one to Retain first, or deleting its claim can delete the data.'
symptom:
  - deprecated in v1.11, non-functional in v1.16+
  - "failed to get Plugin from volumeSpec for volume: no volume plugin matched"
match:
  - type: [core/v1.Volume, core/v1.PersistentVolumeSpec]
    report: photonPersistentDisk
  - type: storage/v1.StorageClass
    report: provisioner
    which: kubernetes.io/photon-pd
introduced:
  - { version: 1.16.0, pr: 72178 }
supersedes: [photon-volume-deprecated]
sources: https://github.com/openshift/microshift/blob/release-4.23/deps/github.com/openshift/kubernetes/pkg/api/pod/warnings.go
evidence: source
examples:
  flagged:
    - { name: data, photonPersistentDisk: { pdID: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], photonPersistentDisk: { pdID: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: kubernetes.io/photon-pd }
  clean:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: csi.example.com }
  remedied:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: csi.example.com, volumeHandle: data } } }
