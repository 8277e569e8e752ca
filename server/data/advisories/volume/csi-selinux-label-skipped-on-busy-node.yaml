id: csi-selinux-label-skipped-on-busy-node
kind: bug
area: volume
component: kubelet
severity: hint
title: A CSI volume can miss its SELinux label on a busy node
detail: The kubelet reads the mount table to learn whether the volume supports labels, and gives up if the table keeps changing. Containers are then denied access.
remedy: Upgrade the nodes, or recreate the pod.
symptom: "error checking for SELinux support: could not get consistent content of /proc/self/mountinfo after 3 attempts"
match:
  type: core/v1.PersistentVolumeSpec
  report: csi
requires:
  also: SELinux is enforcing, and many volumes are being mounted
introduced: unknown
fixed:
  - { version: 1.23.0, pr: 105934 }
examples:
  flagged:
    - { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } }
  clean:
    - { nfs: { server: 10.0.0.7, path: /data } }
