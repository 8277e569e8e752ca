id: iscsi-stale-luns
kind: bug
area: volume
component: kubelet
severity: hint
title: Detached iSCSI LUNs linger on the node and can cause I/O errors
hint: stale LUNs can cause I/O errors
detail: Logging in finds every LUN of the target, and the kubelet never deletes the devices of those it does not use; before 1.12 it deletes none. Devices for LUNs that are gone pile up, slow block operations down and, very rarely, corrupt data.
remedy: Upgrade the nodes, whose open-iscsi must support node.session.scan. Until then, and for raw block volumes even afterwards, delete a LUN's SCSI devices from each node before you remove or reuse it on the target.
match:
  type: [ core/v1.ISCSIVolumeSource, core/v1.ISCSIPersistentVolumeSource ]
introduced: unknown
floor: 1.0.0
fixed:
  - { version: 1.19.0, pr: 90985, source: "https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.19.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/iscsi/iscsi_util.go" }
prs: [63176]
sources:
  - https://github.com/kubernetes/kubernetes/pull/90985
  - https://github.com/kubernetes/kubernetes/issues/90982
  - https://github.com/kubernetes/kubernetes/pull/137914
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.12/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/iscsi/iscsi_util.go
evidence: source
examples:
  type: core/v1.Volume
  flagged:
    - { name: data, iscsi: { targetPortal: 10.0.0.9, iqn: iqn.2001-04.com.example:data, lun: 0 } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { iscsi: { targetPortal: 10.0.0.9, iqn: iqn.2001-04.com.example:data, lun: 0 } } }
  clean:
    - { name: data, emptyDir: {} }
