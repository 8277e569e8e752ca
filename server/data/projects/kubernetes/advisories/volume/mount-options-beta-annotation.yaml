id: mount-options-beta-annotation
kind: deprecation
area: volume
component: kube-apiserver
severity: warning
title: The beta mount-options annotation is deprecated
hint: may stop working in a later release
detail: The field has replaced it. NFS and iSCSI volumes still read it, in preference to the field. The API server refuses it on a csi, local, fc or hostPath volume.
remedy: List each option under spec.mountOptions, and remove the annotation. For hostPath, only remove it, as any option makes the mount fail.
symptom:
  - deprecated since v1.31; use "mountOptions" attribute instead
  - may not specify mount options for this volume type
match:
  type: core/v1.PersistentVolume
  report: metadata.annotations["volume.beta.kubernetes.io/mount-options"]
introduced:
  - { version: 1.31.0, pr: 124819 }
sources: https://github.com/kubernetes/kubernetes/blob/v1.35.6/pkg/api/persistentvolume/util.go
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo, annotations: { volume.beta.kubernetes.io/mount-options: hard } }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], nfs: { server: nfs.example, path: /data } } }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], nfs: { server: nfs.example, path: /data }, mountOptions: [hard] } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], nfs: { server: nfs.example, path: /data } } }
  remedied:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], nfs: { server: nfs.example, path: /data }, mountOptions: [hard] } }
