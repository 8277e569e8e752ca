id: volume-attributes-class-gate-off
kind: unavailable
area: volume
component: kube-apiserver
severity: error
title: VolumeAttributesClass is off by default, and cannot be used until the cluster turns it on
hint: not served unless turned on
detail: Before it became stable, the kind was served only with its API version in --runtime-config, and claims could name it only with the VolumeAttributesClass gate on.
remedy: Upgrade and use storage.k8s.io/v1, with at least csi-provisioner v6 and csi-resizer v2. Or turn both on and declare the gate under featureGates; that takes older sidecars, and they and the controller manager need the gate too.
match:
  type: storage/v1.VolumeAttributesClass
  report: apiVersion
  which: { matches: alpha|beta }
requires:
  featureGates: { VolumeAttributesClass: false }
introduced:
  - { version: 1.29.0, source: https://github.com/kubernetes/kubernetes/blob/v1.29.0/pkg/registry/storage/rest/storage_storage.go }
fixed:
  - { version: 1.34.0, pr: 131549 }
supersedes: [api-version-off-by-default]
prs: [126145]
evidence: source
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1beta1, kind: VolumeAttributesClass, metadata: { name: demo }, driverName: csi.example.com, parameters: { iops: "500" } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: VolumeAttributesClass, metadata: { name: demo }, driverName: csi.example.com, parameters: { iops: "500" } }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: VolumeAttributesClass, metadata: { name: demo }, driverName: csi.example.com, parameters: { iops: "500" } }
