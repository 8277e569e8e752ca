id: vsphere-inline-storage-policy-crash
kind: bug
area: volume
component: kube-controller-manager
severity: warning
title: An inline vSphere volume with a storage policy name crashes the controller manager and the kubelet
hint: crashes the kubelet and controller
detail: When it translates the volume for the CSI driver, Kubernetes reads the policy name from an object that is not there, and panics. This happens wherever vSphere CSI migration is on, which is the default from 1.25. PersistentVolumes are translated by other code and are safe.
remedy: Remove storagePolicyName, or move the disk to a PersistentVolume and a claim. Then delete any old ReplicaSet and force-delete the old pods, which keep causing the crash. Otherwise upgrade both the control plane and the nodes.
symptom: invalid memory address or nil pointer dereference in TranslateInTreeInlineVolumeToCSI
match:
  type: core/v1.Volume
  report: vsphereVolume.storagePolicyName
  which: { matches: "." }
requires:
  featureGates: { CSIMigrationvSphere: true }
introduced:
  - { version: 1.19.0, pr: 90911 }
fixed:
  - { version: 1.37.3, pr: 144312, source: "https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.37.md#v1373" }
# The note says only "inline"; the nil pointer in this file is reached through storagePolicyName.
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/blob/066868fb123317976f885b1a2a0742986ba515ae/staging/src/k8s.io/csi-translation-lib/plugins/vsphere_volume.go
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.19.0/plugins/vsphere_volume.go
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.36.0/plugins/vsphere_volume.go
examples:
  flagged: [ { name: disk, vsphereVolume: { volumePath: "[ds1] disk.vmdk", storagePolicyName: gold } } ]
  clean:
    - { name: disk, vsphereVolume: { volumePath: "[ds1] disk.vmdk" } }
    - { apiVersion: v1, kind: PersistentVolume, spec: { vsphereVolume: { volumePath: "[ds1] disk.vmdk", storagePolicyName: gold } } }
  remedied:
    - { name: disk, vsphereVolume: { volumePath: "[ds1] disk.vmdk" } }
    - { name: disk, persistentVolumeClaim: { claimName: disk } }
