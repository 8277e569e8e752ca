id: csi-driver-object-created-during-attach
kind: bug
area: volume
component: kubelet
severity: hint
title: A volume can wait for an attach that never comes when its CSIDriver is created late
hint: can wait for an attach for ever
detail: Until the CSIDriver object exists, Kubernetes assumes that the driver attaches. An attach begun then is not called off when attachRequired turns out to be false.
remedy: Install the CSIDriver before any pod uses the driver. If pods are stuck, remove all that use the volume, and start new ones only once those are gone.
symptom: AttachVolume.FindAttachablePluginBySpec failed for volume
match:
  type: storage/v1.CSIDriverSpec
  where:
    attachRequired: false
    # Inline volumes are never attached.
    anyOf:
      - volumeLifecycleModes: { count: { max: 0 } }
      - volumeLifecycleModes[]: Persistent
  report: attachRequired
requires:
  also: a pod uses the driver before this object exists
introduced: unknown
floor: 1.14.0
fixed:
  - { version: 1.20.0, pr: 93710 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/93710
  - https://github.com/kubernetes/kubernetes/issues/89173
  - https://github.com/openshift/microshift/blob/5aae6853ee7e2f80785096ba54731e7acfa2b5f4/vendor/k8s.io/kubernetes/pkg/controller/volume/attachdetach/populator/desired_state_of_world_populator.go
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.14.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/csi/csi_plugin.go
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.20.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/kubelet/volumemanager/populator/desired_state_of_world_populator.go
examples:
  flagged:
    - { attachRequired: false }
  clean:
    - { attachRequired: true }
    - { attachRequired: false, volumeLifecycleModes: [Ephemeral] }
  remedied: elsewhere
