id: csi-dangling-attachment
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: A CSI volume can stay attached to a node after its pod is gone
detail: If the pod is deleted while the controller manager is down or restarting, the controller can lose track of the VolumeAttachment and never detach it.
remedy: Upgrade the control plane. To recover, delete the stale VolumeAttachment.
match:
  type: core/v1.CSIPersistentVolumeSource
introduced: unknown
fixed:
  - { version: 1.18.16, pr: 96617 }
  - { version: 1.19.8, pr: 96617 }
  - { version: 1.20.3, pr: 96617 }
  - { version: 1.21.0, pr: 96617 }
examples:
  type: core/v1.PersistentVolumeSpec
  flagged:
    - { csi: { driver: csi.example.com, volumeHandle: a } }
  clean:
    - { nfs: { server: 10.0.0.7, path: /data } }
