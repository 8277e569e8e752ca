id: claim-beta-class-gets-default-class
kind: bug
area: volume
component: kube-controller-manager
severity: warning
title: A claim that names its class only in the beta annotation is not provisioned where another class is the default
hint: the claim stays Pending
detail: The controller looks at storageClassName alone, and tries to fill in the default class. The API server refuses one that differs from the annotation, so each sync ends in an error before provisioning starts.
remedy: Upgrade the control plane, or name the same class in spec.storageClassName. An existing StatefulSet's claim templates cannot be changed, so set it on each Pending claim there.
symptom: "can't update PersistentVolumeClaim: spec: Forbidden: spec is immutable after creation"
match:
  - type: [core/v1.PersistentVolumeClaim, core/v1.PersistentVolumeClaimTemplate]
    where: { spec.storageClassName: { present: false }, spec.volumeName: { present: false } }
    report: metadata.annotations["volume.beta.kubernetes.io/storage-class"]
    which: { matches: . }
requires:
  featureGates: { RetroactiveDefaultStorageClass: true }
  also: another StorageClass is the default, and no volume matches the claim yet
introduced:
  - { version: 1.25.0, pr: 111467 }
fixed:
  - { version: 1.25.8, pr: 116089 }
  - { version: 1.26.3, pr: 116089 }
  - { version: 1.27.0, pr: 116089 }
prs: [116198, 116199]
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/issues/116028
  - https://github.com/openshift/microshift/blob/68353eed1fc8ff52fc3f3702f855afc4ea199fd9/vendor/k8s.io/kubernetes/pkg/controller/volume/persistentvolume/pv_controller.go
  - https://github.com/openshift/microshift/blob/68353eed1fc8ff52fc3f3702f855afc4ea199fd9/vendor/k8s.io/kubernetes/pkg/apis/core/validation/validation.go
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data, annotations: { volume.beta.kubernetes.io/storage-class: fast } }, spec: { accessModes: [ReadWriteOnce] } }
  clean:
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data, annotations: { volume.beta.kubernetes.io/storage-class: "" } }, spec: { accessModes: [ReadWriteOnce] } }
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { accessModes: [ReadWriteOnce], storageClassName: fast } }
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data, annotations: { volume.beta.kubernetes.io/storage-class: fast } }, spec: { accessModes: [ReadWriteOnce], storageClassName: fast } }
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data, annotations: { volume.beta.kubernetes.io/storage-class: fast } }, spec: { accessModes: [ReadWriteOnce], volumeName: data } }
  remedied:
    - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { accessModes: [ReadWriteOnce], storageClassName: fast } }
