id: csi-inline-volume-ignores-fsgroup
kind: bug
area: volume
component: kubelet
severity: info
title: fsGroup is not applied to an inline CSI volume
hint: fsGroup is not applied
detail: Under the default fsGroupPolicy the kubelet looks for a PersistentVolume's access modes, and an inline volume has none. The files keep the group and mode that the driver gave them. Before 1.22 that look-up can panic instead; from 1.20 the pod then does not start.
remedy: Upgrade the nodes. From 1.20 you can instead create the CSIDriver anew with fsGroupPolicy set to File, and then recreate the pod.
symptom:
  - skipping fsGroup permission change, no access mode available
  - "recovered from panic: invalid memory address or nil pointer dereference in csiMountMgr.applyFSGroup"
match:
  type: core/v1.Volume
  where:
    ^PodSpec.securityContext.fsGroup: { present: true }
    csi.fsType: { matches: . }
    csi.readOnly: { not: true }
    unless: { csi.csiDriver().spec.fsGroupPolicy: { in: [File, None] } }
  report: csi
requires:
  nodeOS: linux
  also: the CSIDriver has the default fsGroupPolicy
introduced: unknown
floor: 1.14.0
fixed:
  - { version: 1.24.0, pr: 108662 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/108662
  - https://github.com/kubernetes/kubernetes/issues/108623
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.23/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/csi/csi_mounter.go
  - https://github.com/kubernetes/kubernetes/issues/89290
  - https://github.com/kubernetes/kubernetes/issues/102651
evidence: source
examples:
  type: core/v1.PodSpec
  flagged:
    - { containers: [ { name: app, volumeMounts: [ { name: data, mountPath: /data } ] } ], volumes: [ { name: data, csi: { driver: inline.csi.example.com, fsType: ext4 } } ], securityContext: { fsGroup: 1000 } }
  clean:
    - { containers: [ { name: app, volumeMounts: [ { name: data, mountPath: /data } ] } ], volumes: [ { name: data, csi: { driver: inline.csi.example.com, fsType: ext4 } } ] }
    - { containers: [ { name: app, volumeMounts: [ { name: data, mountPath: /data } ] } ], volumes: [ { name: data, csi: { driver: inline.csi.example.com, fsType: ext4, readOnly: true } } ], securityContext: { fsGroup: 1000 } }
    - { containers: [ { name: app, volumeMounts: [ { name: data, mountPath: /data } ] } ], volumes: [ { name: data, csi: { driver: inline.csi.example.com } } ], securityContext: { fsGroup: 1000 } }
    - { apiVersion: v1, kind: Pod, metadata: { name: data }, spec: { securityContext: { fsGroup: 2000 }, volumes: [ { name: data, csi: { driver: inline.csi.example.com, fsType: "" } } ] } }
  remedied:
    - - { apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: { name: inline.csi.example.com }, spec: { fsGroupPolicy: File } }
      - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { securityContext: { fsGroup: 1000 }, volumes: [{ name: data, csi: { driver: inline.csi.example.com, fsType: ext4 } }] } }
