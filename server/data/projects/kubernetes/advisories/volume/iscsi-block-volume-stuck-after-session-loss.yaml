id: iscsi-block-volume-stuck-after-session-loss
kind: bug
area: volume
component: kubelet
severity: hint
title: A raw iSCSI volume can stay in use on its old node after the session is lost
hint: can stay stuck on its old node
detail: The kubelet gives up the detach when the device's link is gone, and fails in the same way on each retry. The node keeps reporting the volume as in use, which can keep other nodes from attaching it.
remedy: Log the node in to the target again and scan for the LUN so that the link returns, or upgrade the nodes. If targetPortal is an IPv6 address, the kubelet never finds the link, so upgrade.
symptom: failed to validate devicePath
match:
  type: core/v1.PersistentVolumeSpec
  where: { iscsi: { present: true } }
  report: volumeMode
  which: Block
requires:
  nodeOS: linux
  also: the iSCSI session ends before the pod does, or targetPortal is an IPv6 address
introduced: unknown
floor: 1.10.0
fixed:
  - { version: 1.38.0, pr: 141863, source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.38.md }
sources:
  - https://github.com/openshift/microshift/blob/8e16b12fda5b1dccc41a6de48b3e356cc7d5048b/deps/github.com/openshift/kubernetes/pkg/volume/iscsi/iscsi_util.go
  - https://github.com/open-iscsi/open-iscsi/pull/40
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], volumeMode: Block, iscsi: { targetPortal: 10.0.0.9, iqn: "iqn.2001-04.com.example:data", lun: 0 } } }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], volumeMode: Filesystem, iscsi: { targetPortal: 10.0.0.9, iqn: "iqn.2001-04.com.example:data", lun: 0 } } }
