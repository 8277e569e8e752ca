id: vsphere-volume-deprecated
kind: deprecation
area: volume
component: kubelet
severity: info
title: The built-in vSphere volume plugin is deprecated
hint: may stop working in a later release
detail: Such volumes go on working, but from 1.25 they are handed by default to the CSI driver, which is not part of Kubernetes.
remedy: Install csi.vsphere.vmware.com before you upgrade to 1.25, and name it in new StorageClasses and PersistentVolumes. With a driver older than 2.7, also set csi-migration to "true" in its feature states ConfigMap.
match:
  - type: [core/v1.Volume, core/v1.PersistentVolumeSpec]
    report: vsphereVolume
  - type: storage/v1.StorageClass
    report: provisioner
    which: kubernetes.io/vsphere-volume
introduced:
  - { version: 1.19.0, pr: 90911 }
examples:
  flagged:
    - { name: data, vsphereVolume: { volumePath: "[store] data.vmdk" } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: demo }, spec: { capacity: { storage: 1Gi }, accessModes: [ReadWriteOnce], vsphereVolume: { volumePath: "[store] data.vmdk" } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: kubernetes.io/vsphere-volume }
  clean:
    - { name: data, persistentVolumeClaim: { claimName: data } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: demo }, provisioner: csi.vsphere.vmware.com }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.vsphere.vmware.com }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: csi.vsphere.vmware.com, volumeHandle: data } } }
