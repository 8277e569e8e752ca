id: migrated-volume-detached-without-driver
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: A migrated in-tree disk can be detached while in use if its CSI driver is down
hint: can be detached while mounted
detail: On starting, the attach controller skips volumes whose driver is not registered on their node. It then takes them for unwanted and detaches them, which can corrupt their data. From 1.24.9, a mounted volume is detached only if its node is not Ready.
remedy: Upgrade the control plane, and make sure that the CSI driver runs on every node before the controller manager restarts.
symptom: is migrated on node but driver is not installed
match:
  - type: [core/v1.AWSElasticBlockStoreVolumeSource, core/v1.GCEPersistentDiskVolumeSource, core/v1.AzureDiskVolumeSource, core/v1.CinderVolumeSource, core/v1.CinderPersistentVolumeSource, core/v1.VsphereVirtualDiskVolumeSource]
  - type: storage/v1.StorageClass
    where: { provisioner: { in: [kubernetes.io/aws-ebs, kubernetes.io/gce-pd, kubernetes.io/azure-disk, kubernetes.io/cinder, kubernetes.io/vsphere-volume] } }
    report: provisioner
requires:
  also: CSI migration is on, no gate turns the in-tree plugin off, and the controller manager restarts while the driver is down
introduced:
  # Before this the check for the driver only failed an attach or detach, and hid no volume from the controller.
  - { version: 1.17.0, source: "https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.17.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go" }
fixed:
  - { version: 1.24.12, pr: 115774 }
  - { version: 1.25.8, pr: 115773 }
  - { version: 1.26.3, pr: 115772 }
  - { version: 1.27.0, pr: 115464 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/issues/115297
  - https://github.com/kubernetes/kubernetes/issues/120741
  - https://github.com/openshift/microshift/blob/36d760e0fa19cf2295a1a5fe61adcf8cd5f6203a/vendor/k8s.io/kubernetes/pkg/controller/volume/attachdetach/util/util.go
  - https://github.com/kubernetes/kubernetes/pull/83098
  - https://github.com/openshift/microshift/blob/1e38b55604a1f27ac6f11e79318962f51ac226f0/vendor/k8s.io/kubernetes/pkg/controller/volume/attachdetach/reconciler/reconciler.go
scope: cluster
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { gcePersistentDisk: { pdName: data } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: fast }, provisioner: kubernetes.io/aws-ebs }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
  remedied: elsewhere
