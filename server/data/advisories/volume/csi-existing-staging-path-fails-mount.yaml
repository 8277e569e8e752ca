id: csi-existing-staging-path-fails-mount
kind: bug
area: volume
component: kubelet
severity: hint
title: A CSI volume can fail to mount when a broken mount is left at its path
detail: The kubelet tries to create the staging directory, fails because something is already there, and stops before it calls the driver that could repair it.
remedy: Unmount the leftover path on the node, or upgrade the nodes.
symptom: attacher.MountDevice failed to create dir
match:
  - type: core/v1.CSIPersistentVolumeSource
  - type: core/v1.PersistentVolumeClaimSpec
    where: { storageClass().provisioner: { matches: csi } }
    report: storageClassName
requires:
  also: an earlier mount of the volume on that node has gone bad
introduced: unknown
fixed:
  - { version: 1.29.0, pr: 119735 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/119735
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { nfs: { server: files, path: /data } } }
