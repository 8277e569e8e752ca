id: portworx-auth-secret-needs-newer-sidecars
kind: caveat
area: volume
component: kube-controller-manager
severity: hint
title: On a secured Portworx cluster, older CSI sidecars send no token to create or resize in-tree volumes
hint: no token with older CSI sidecars
detail: The driver's sidecars translate in-tree classes and volumes themselves, so upgrading Kubernetes does not help. csi-provisioner before 5.3.0 sends no token from the Secret that the class names, and csi-resizer before 1.14.0 sends none from the Secret that the volume's annotations name. A new volume is then refused or, with Portworx's default guest access, made without an owner.
remedy: Make sure that the Portworx CSI driver runs with csi-provisioner 5.3.0 or later and csi-resizer 1.14.0 or later. To be mounted or resized, each PersistentVolume, even a new one, also needs both auth-secret annotations, name and namespace.
match:
  - type: storage/v1.StorageClass
    where:
      provisioner: kubernetes.io/portworx-volume
      # An older sidecar reads this parameter as it stands.
      unless: { 'parameters["csi.storage.k8s.io/provisioner-secret-name"]': { present: true } }
    report: parameters["openstorage.io/auth-secret-name"]
  - type: core/v1.PersistentVolume
    where: { spec.portworxVolume: { present: true } }
    report: metadata.annotations["openstorage.io/auth-secret-name"]
requires:
  featureGates: { CSIMigrationPortworx: true }
  also: Portworx's security feature is on, and csi-provisioner is older than 5.3.0 (for new volumes) or csi-resizer is older than 1.14.0 (for resizing)
introduced: unknown
floor: 1.23.0
sources:
  - https://github.com/kubernetes-csi/external-provisioner/blob/v5.3.0/CHANGELOG/CHANGELOG-5.3.md
  - https://github.com/kubernetes-csi/external-resizer/blob/v1.14.0/vendor/k8s.io/csi-translation-lib/plugins/portworx.go
  - https://github.com/libopenstorage/openstorage/blob/033255168c219510ec41af08217842bcf690801b/pkg/role/sdkserviceapi.go
evidence: source
examples:
  flagged:
    - { provisioner: kubernetes.io/portworx-volume, parameters: { openstorage.io/auth-secret-name: token } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data, annotations: { openstorage.io/auth-secret-name: token } }, spec: { portworxVolume: { volumeID: data } } }
  clean:
    - { provisioner: kubernetes.io/portworx-volume, parameters: { repl: "2" } }
    - { provisioner: pxd.portworx.com, parameters: { openstorage.io/auth-secret-name: token } }
    - { provisioner: kubernetes.io/portworx-volume, parameters: { openstorage.io/auth-secret-name: token, csi.storage.k8s.io/provisioner-secret-name: token } }
  remedied: elsewhere
