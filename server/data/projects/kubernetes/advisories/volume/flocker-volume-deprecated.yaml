id: flocker-volume-deprecated
kind: deprecation
area: volume
component: kubelet
severity: warning
title: The built-in Flocker volume plugin is deprecated
hint: may stop working in a later release
detail: It works until 1.25. From then on the API still accepts the volume, but no node can mount it.
remedy: 'Move to a claim that is served by a CSI driver. Nothing migrates it for you: the PersistentVolume must be created anew. Set the old one to Retain first, or deleting its claim can delete the data.'
symptom:
  - deprecated in v1.22, support removal is planned in v1.26
  - deprecated in v1.22, non-functional in v1.25+
match:
  - type: [core/v1.Volume, core/v1.PersistentVolumeSpec]
    report: flocker
  - type: storage/v1.StorageClass
    report: provisioner
    which: kubernetes.io/flocker
introduced:
  - { version: 1.22.0, pr: 101773 }
sources: https://github.com/openshift/microshift/blob/release-4.23/deps/github.com/openshift/kubernetes/pkg/api/pod/warnings.go
evidence: source
examples:
  flagged:
    - { name: data, flocker: { datasetName: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], flocker: { datasetName: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: kubernetes.io/flocker }
  clean:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: csi.example.com }
  remedied:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: csi.example.com, volumeHandle: data } } }
