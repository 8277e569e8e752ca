id: flexvolume-deprecated
kind: deprecation
area: volume
component: kubelet
severity: info
title: FlexVolume is deprecated
hint: may stop working in a later release
detail: It still works where its driver is on the node, and no release is set for its removal.
remedy: Move to a CSI driver for the same storage. An existing PersistentVolume and its claim must be created anew for that. Set the old volume to Retain first, or deleting its claim can delete the data.
match:
  type: [core/v1.Volume, core/v1.PersistentVolumeSpec]
  report: flexVolume
introduced:
  - { version: 1.23.0, source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.23.md }
examples:
  flagged:
    - { name: data, flexVolume: { driver: example/nfs } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], flexVolume: { driver: example/nfs } } }
  clean:
    - { name: data, persistentVolumeClaim: { claimName: data } }
  remedied:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: nfs.csi.k8s.io, volumeHandle: data } } }
