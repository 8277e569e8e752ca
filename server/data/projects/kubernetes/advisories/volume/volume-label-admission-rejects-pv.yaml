id: volume-label-admission-rejects-pv
kind: bug
area: volume
component: kube-apiserver
severity: info
title: The PersistentVolumeLabel admission plugin refuses in-tree Azure Disk and vSphere volumes
hint: an admission plugin refuses it
detail: The plugin still asks the Azure and vSphere cloud providers for zone labels, though both were removed from the API server.
remedy: Take PersistentVolumeLabel out of --enable-admission-plugins, or upgrade the control plane. From 1.31 the API server does not start with it listed.
symptom: unable to build Azure cloud provider for AzureDisk
match:
  - { type: core/v1.PersistentVolumeSpec, report: azureDisk }
  - { type: core/v1.PersistentVolumeSpec, report: vsphereVolume }
  - { type: storage/v1.StorageClass, report: provisioner, which: { in: [kubernetes.io/azure-disk, kubernetes.io/vsphere-volume] } }
requires:
  also: the PersistentVolumeLabel admission plugin is enabled
introduced:
  - { version: 1.30.0, pr: 122857 }
fixed:
  - { version: 1.30.1, pr: 124794 }
  - { version: 1.31.0, pr: 124505 }
sources:
  - https://github.com/kubernetes/kubernetes/issues/124504
  - https://github.com/kubernetes/kubernetes/pull/124794
evidence: reported
examples:
  flagged: [{ azureDisk: { kind: Managed, diskName: data, diskURI: /subscriptions/s/resourceGroups/g/providers/Microsoft.Compute/disks/data } }, { vsphereVolume: { volumePath: data.vmdk } }]
  clean: [{ csi: { driver: disk.csi.azure.com, volumeHandle: /disks/data } }]
