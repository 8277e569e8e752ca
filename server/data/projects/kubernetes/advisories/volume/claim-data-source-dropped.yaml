id: claim-data-source-dropped
kind: caveat
area: volume
component: kube-apiserver
severity: error
title: The API server silently drops this dataSource, so the volume starts empty
hint: the volume starts empty
detail: 'Only two sources are kept here: a PersistentVolumeClaim with no apiGroup, and a VolumeSnapshot with the apiGroup snapshot.storage.k8s.io. Another kind with no apiGroup is refused outright in an ephemeral volume, and from 1.34 in a StatefulSet.'
remedy: Correct the apiGroup. For any other kind, use dataSourceRef (on by default from 1.24) and a volume populator. Existing claims and StatefulSets must be created anew for either; to keep what was written since, set the volume to Retain first.
symptom: must be 'PersistentVolumeClaim' when referencing the default apiGroup
match:
  type: core/v1.PersistentVolumeClaimSpec
  where: { dataSourceRef: { present: false } }
  report: dataSource
  which:
    kind: { present: true }
    not:
      anyOf:
        - { kind: PersistentVolumeClaim, not: { apiGroup: { matches: . } } }
        - { kind: VolumeSnapshot, apiGroup: snapshot.storage.k8s.io }
introduced: unknown
sources: https://github.com/kubernetes/kubernetes/blob/v1.36.2/pkg/api/persistentvolumeclaim/util.go
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: demo }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, dataSource: { kind: VolumeSnapshot, name: seed } } }
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: demo }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, dataSource: { apiGroup: backup.example.com, kind: Backup, name: seed } } }
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: demo }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, dataSource: { apiGroup: v1, kind: PersistentVolumeClaim, name: seed } } }
  clean:
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: demo }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, dataSource: { apiGroup: snapshot.storage.k8s.io, kind: VolumeSnapshot, name: seed } } }
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: demo }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, dataSource: { kind: PersistentVolumeClaim, name: seed } } }
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: demo }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, dataSourceRef: { apiGroup: backup.example.com, kind: Backup, name: seed } } }
  remedied:
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: demo }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, dataSource: { kind: PersistentVolumeClaim, name: seed } } }
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: demo }, spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } }, dataSourceRef: { apiGroup: backup.example.com, kind: Backup, name: seed } } }
