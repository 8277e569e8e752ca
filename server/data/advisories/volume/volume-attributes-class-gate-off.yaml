id: volume-attributes-class-gate-off
kind: unavailable
area: volume
component: kube-apiserver
severity: error
title: VolumeAttributesClass is not served while its gate is off
detail: Before it became stable, the kind needed both the VolumeAttributesClass gate and its API version to be turned on.
remedy: Upgrade and use storage.k8s.io/v1, or turn both on and declare the gate under featureGates.
match:
  type: storage/v1.VolumeAttributesClass
  report: apiVersion
  which: { matches: alpha|beta }
requires:
  featureGates: { VolumeAttributesClass: false }
introduced:
  - { version: 1.31.0, pr: 126145 }
fixed:
  - { version: 1.34.0, pr: 131549 }
supersedes: [api-version-off-by-default]
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1beta1, kind: VolumeAttributesClass, metadata: { name: demo }, driverName: csi.example.com, parameters: { iops: "500" } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: VolumeAttributesClass, metadata: { name: demo }, driverName: csi.example.com, parameters: { iops: "500" } }
