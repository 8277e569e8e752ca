id: vsphere-migrated-topology-not-translated
kind: bug
area: volume
component: kubelet
severity: info
title: The zones of a vSphere class are not translated for the CSI driver
hint: mistranslated under migration
detail: Migration leaves the built-in zone and region labels as they are. From 2.4, the driver can be set up to use topology.csi.vmware.com labels instead, and the two then do not match.
remedy: Upgrade the driver's csi-provisioner sidecar, which translates the class, to 3.2.0 or later before you turn on vSphere migration in a cluster with zones.
match:
  - type: storage/v1.StorageClass
    where:
      provisioner: kubernetes.io/vsphere-volume
    report: allowedTopologies
    # Even the fix leaves a class's region as it is.
    which: { some: { 'matchLabelExpressions[].key': { matches: 'kubernetes\.io/zone$' } } }
requires:
  featureGates: { CSIMigrationvSphere: true }
  also: the driver labels nodes with topology.csi.vmware.com/zone and its csi-provisioner is older than 3.2.0
introduced: unknown
floor: 1.19.0
fixed:
  - { version: 1.24.0, pr: 108611 }
evidence: source
sources:
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.24.0/plugins/vsphere_volume.go
  - https://github.com/kubernetes-sigs/vsphere-csi-driver/blob/v2.4.0/pkg/syncer/cnsoperator/controller/csinodetopology/csinodetopology_controller.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/vsphere-volume, allowedTopologies: [ { matchLabelExpressions: [ { key: topology.kubernetes.io/zone, values: [ a ] } ] } ] }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/vsphere-volume, allowedTopologies: [ { matchLabelExpressions: [ { key: topology.kubernetes.io/region, values: [ a ] } ] } ] }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/vsphere-volume }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: csi.vsphere.vmware.com, allowedTopologies: [ { matchLabelExpressions: [ { key: topology.kubernetes.io/zone, values: [ a ] } ] } ] }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/vsphere-volume, allowedTopologies: [] }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { vsphereVolume: { volumePath: data.vmdk }, nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: topology.kubernetes.io/zone, operator: In, values: [a] }] }] } } } }
