id: portworx-auth-secret-not-migrated
kind: bug
area: volume
component: kubelet
severity: info
blocks: true
title: On a secured Portworx cluster, in-tree volumes that go through CSI fail or are made without an owner
hint: fails, or makes ownerless volumes
detail: The translation to CSI drops the token Secret that the StorageClass names, so the driver's requests carry no credentials. A volume that has an owner then fails to mount, unless it is publicly writable. A new volume is refused or, with Portworx's default guest access, made without an owner. A class is translated in the driver's csi-provisioner sidecar, so for new volumes the sidecar's version decides.
remedy: Upgrade the control plane, nodes and CSI sidecars (csi-provisioner to 5.3.0 or later), and copy the class's two auth-secret parameters to each of its PersistentVolumes as annotations.
match:
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/portworx-volume }
    report: parameters["openstorage.io/auth-secret-name"]
  - type: core/v1.PersistentVolume
    where: { spec.portworxVolume: { present: true } }
    report: metadata.annotations["openstorage.io/auth-secret-name"]
requires:
  featureGates: { CSIMigrationPortworx: true }
  also: Portworx's security feature is on (provisioning is affected with csi-provisioner 3.1.0 to 5.2.0, mounting with any)
introduced:
  - { version: 1.23.0, pr: 103447 }
fixed:
  - { version: 1.31.6, pr: 129675 }
  - { version: 1.32.2, pr: 129674 }
  - { version: 1.33.0, pr: 129630 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/129630
  - https://github.com/kubernetes/kubernetes/pull/129674
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.23.0/plugins/portworx.go
  - https://github.com/libopenstorage/openstorage/blob/033255168c219510ec41af08217842bcf690801b/pkg/role/sdkserviceapi.go
supersedes: [portworx-auth-secret-needs-newer-sidecars]
evidence: source
examples:
  flagged: [ { provisioner: kubernetes.io/portworx-volume, parameters: { openstorage.io/auth-secret-name: token } } ]
  clean:
    - { provisioner: kubernetes.io/portworx-volume, parameters: { repl: "2" } }
    - { provisioner: pxd.portworx.com, parameters: { openstorage.io/auth-secret-name: token } }
  remedied: elsewhere
