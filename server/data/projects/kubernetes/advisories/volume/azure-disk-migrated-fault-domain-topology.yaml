id: azure-disk-migrated-fault-domain-topology
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: An Azure disk class limited to numbered fault domains cannot provision after CSI migration
hint: fails to provision under migration
detail: In a region without zones, nodes carry a number as their zone, while the CSI driver reports an empty one. The translated class matches no node. The translation runs in the driver's csi-provisioner sidecar, so the sidecar's version decides, not the cluster's.
remedy: Create the class anew without allowedTopologies, zone and zones, or upgrade the driver's csi-provisioner sidecar to 3.2.0 or later.
match:
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/azure-disk, volumeBindingMode: WaitForFirstConsumer }
    report: allowedTopologies[].matchLabelExpressions[].values[]
    which: { matches: "^[0-9]+$" }
    once: true
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/azure-disk, volumeBindingMode: WaitForFirstConsumer }
    report: parameters.*
    which: { keyMatches: "^[Zz]ones?$", matches: "^[0-9]+(,[0-9]+)*$" }
requires:
  featureGates: { CSIMigrationAzureDisk: true }
  also: the driver's csi-provisioner sidecar is older than 3.2.0
introduced: unknown
floor: 1.15.0
fixed:
  - { version: 1.24.0, pr: 109154 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/109154
  - https://github.com/kubernetes/kubernetes/issues/108980
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.24.0/plugins/azure_disk.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-disk, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: [ { matchLabelExpressions: [ { key: topology.kubernetes.io/zone, values: [ "0" ] } ] } ] }
    - { provisioner: kubernetes.io/azure-disk, volumeBindingMode: WaitForFirstConsumer, parameters: { zones: "0,1" } }
  clean:
    - { provisioner: kubernetes.io/azure-disk, volumeBindingMode: Immediate, parameters: { zones: "0,1" } }
    - { provisioner: kubernetes.io/azure-disk, volumeBindingMode: WaitForFirstConsumer, parameters: { zone: westus2-1 } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-disk, volumeBindingMode: WaitForFirstConsumer, allowedTopologies: [ { matchLabelExpressions: [ { key: topology.kubernetes.io/zone, values: [ westus2-1 ] } ] } ] }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-disk, volumeBindingMode: WaitForFirstConsumer }
