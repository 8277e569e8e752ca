id: csi-selinux-label-skipped-after-driver-failure
kind: bug
area: volume
component: kubelet
severity: hint
title: A CSI volume can miss its SELinux label after its driver fails
detail: When the mount succeeds only on a later attempt, the kubelet can skip relabelling, and containers are denied access to the files.
remedy: Upgrade the nodes, or recreate the pod once the driver is healthy.
match:
  type: core/v1.PersistentVolumeSpec
  report: csi
requires:
  also: SELinux is enforcing, and the driver failed during the mount
introduced: unknown
fixed:
  - { version: 1.20.14, pr: 106554 }
  - { version: 1.21.8, pr: 106553 }
  - { version: 1.22.0, pr: 103154 }
examples:
  flagged:
    - { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } }
  clean:
    - { nfs: { server: 10.0.0.7, path: /data } }
