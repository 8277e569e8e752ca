id: csi-attach-slow-at-scale
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: CSI volumes attach slowly in a cluster that has many of them
detail: The controller asks the API server about each VolumeAttachment instead of reading a cache, and its own rate limit then holds up new attaches.
remedy: Upgrade the control plane, or lengthen --attach-detach-reconcile-sync-period.
match:
  type: core/v1.CSIPersistentVolumeSource
requires:
  also: many volumes are attached
introduced: unknown
fixed:
  - { version: 1.17.8, pr: 91307 }
  - { version: 1.18.5, pr: 91307 }
  - { version: 1.19.0, pr: 91307 }
examples:
  type: core/v1.PersistentVolumeSpec
  flagged:
    - { csi: { driver: csi.example.com, volumeHandle: a } }
  clean:
    - { nfs: { server: 10.0.0.7, path: /data } }
