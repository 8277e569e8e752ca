id: vsphere-needs-csi-driver
kind: change
area: volume
component: kube-controller-manager
severity: info
blocks: true
title: vSphere volumes work only where the csi.vsphere.vmware.com driver is installed
hint: works only with its CSI driver
detail: CSI migration is on, so Kubernetes hands every operation on this volume type to that driver. Without it, claims stay Pending and pods wait for their volume.
remedy: Make sure that csi.vsphere.vmware.com is installed and that vSphere is at 7.0u2 or later. With a driver older than 2.7, set csi-migration to "true" in its feature states ConfigMap. Name the driver in new StorageClasses and PersistentVolumes.
match:
  - type: [core/v1.Volume, core/v1.PersistentVolumeSpec]
    report: vsphereVolume
  - type: storage/v1.StorageClass
    report: provisioner
    which: kubernetes.io/vsphere-volume
requires:
  featureGates: { CSIMigrationvSphere: true }
introduced:
  - { version: 1.25.0, pr: 103523 }
prs: [111255]
evidence: source
sources:
  - https://github.com/openshift/microshift/blob/release-4.12/vendor/k8s.io/kubernetes/pkg/features/kube_features.go
supersedes: [vsphere-volume-deprecated]
examples:
  flagged:
    - { name: data, vsphereVolume: { volumePath: "[store] data.vmdk" } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], vsphereVolume: { volumePath: "[store] data.vmdk" } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: kubernetes.io/vsphere-volume }
  clean:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: csi.vsphere.vmware.com }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: csi.vsphere.vmware.com }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], csi: { driver: csi.vsphere.vmware.com, volumeHandle: data } } }
