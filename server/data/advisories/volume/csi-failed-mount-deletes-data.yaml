id: csi-failed-mount-deletes-data
kind: bug
area: volume
component: kubelet
severity: hint
title: A failed CSI mount can delete the data on the volume
detail: When the kubelet cannot write its own record of the volume, it cleans up by removing the directory recursively. If the volume is already mounted there, its files go too.
remedy: Upgrade the nodes, and keep the kubelet's disk from filling up.
match:
  type: core/v1.CSIPersistentVolumeSource
requires:
  also: the kubelet cannot write its volume data file
introduced: unknown
fixed:
  - { version: 1.18.17, pr: 96021 }
  - { version: 1.19.9, pr: 96021 }
  - { version: 1.20.5, pr: 96021 }
  - { version: 1.21.0, pr: 96021 }
examples:
  type: core/v1.PersistentVolumeSpec
  flagged:
    - { csi: { driver: csi.example.com, volumeHandle: a } }
  clean:
    - { nfs: { server: 10.0.0.7, path: /data } }
