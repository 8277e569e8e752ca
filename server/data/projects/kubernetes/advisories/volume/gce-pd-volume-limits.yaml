id: gce-pd-volume-limits
kind: caveat
area: volume
component: kubelet
severity: hint
title: A GCE disk must already exist, be in the node's project and zone, and has one writer
hint: tied to its zones, with one writer
detail: Kubernetes does not create a disk that is named here. Several nodes can share it only if all of them mount it read-only.
remedy: Keep the pod in the disk's zone with node affinity, and let several replicas share it only read-only; or use a claim for each replica.
match:
  type: [core/v1.Volume, core/v1.PersistentVolumeSpec]
  report: gcePersistentDisk
introduced: unknown
sources: https://github.com/kubernetes/kubernetes/blob/v1.36.2/staging/src/k8s.io/api/core/v1/types.go
scope: cluster
examples:
  flagged:
    - { name: data, gcePersistentDisk: { pdName: data } }
  clean:
    - { name: data, emptyDir: {} }
  remedied:
    - { name: data, persistentVolumeClaim: { claimName: data } }
