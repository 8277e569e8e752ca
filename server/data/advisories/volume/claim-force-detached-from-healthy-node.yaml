id: claim-force-detached-from-healthy-node
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: A volume that is slow to unmount can be detached from a healthy node
detail: Six minutes after the pod is gone, the controller detaches its volume even if a Ready node still has it mounted. That can corrupt the file system.
remedy: Upgrade the control plane. Avoid force-deleting pods whose volumes are still mounted.
match:
  type: core/v1.PodSpec
  report: volumes[].persistentVolumeClaim
  once: true
requires:
  also: the volume is attachable, and unmounting takes over six minutes
introduced: unknown
fixed:
  - { version: 1.24.9, pr: 110721 }
  - { version: 1.25.0, pr: 110721 }
examples:
  flagged:
    - { containers: [ { name: app, volumeMounts: [ { name: data, mountPath: /data } ] } ], volumes: [ { name: data, persistentVolumeClaim: { claimName: data } } ] }
  clean:
    - { containers: [ { name: app, volumeMounts: [ { name: data, mountPath: /data } ] } ], volumes: [ { name: data, emptyDir: {} } ] }
