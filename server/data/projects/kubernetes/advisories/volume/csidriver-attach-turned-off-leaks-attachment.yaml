id: csidriver-attach-turned-off-leaks-attachment
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: Switching a CSI driver to attachRequired false can strand its VolumeAttachments
hint: can strand VolumeAttachments
detail: If the setting changes while a volume is being attached, the controller fails to record the attachment and then forgets the volume. The VolumeAttachment is never deleted.
remedy: The field cannot be edited, so the CSIDriver must be created anew. Do that while no pod of the driver is starting, and delete leftover VolumeAttachments afterwards. Or upgrade the control plane first.
symptom: "AttachVolume.MarkVolumeAsAttached failed: failed to get AttachablePlugin from volumeSpec"
match:
  type: storage/v1.CSIDriverSpec
  where:
    attachRequired: false
    # No release of these drivers had attaching on.
    unless: { $.metadata.name: { in: [nfs.csi.k8s.io, smb.csi.k8s.io, efs.csi.aws.com] } }
    anyOf:
      - volumeLifecycleModes: { count: { max: 0 } }
      - volumeLifecycleModes[]: Persistent
  report: attachRequired
requires:
  also: the driver was installed with attachRequired true before
introduced: unknown
floor: 1.14.0
fixed:
  - { version: 1.36.0, pr: 129664 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/129664
  - https://github.com/kubernetes/kubernetes/issues/129572
  - https://github.com/openshift/microshift/blob/8e16b12fda5b1dccc41a6de48b3e356cc7d5048b/vendor/k8s.io/kubernetes/pkg/volume/util/operationexecutor/operation_generator.go
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.14.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/csi/csi_plugin.go
examples:
  flagged: [{ attachRequired: false }, { attachRequired: false, volumeLifecycleModes: [Persistent] }]
  clean: [{ attachRequired: true }, { attachRequired: false, volumeLifecycleModes: [Ephemeral] }, { apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: { name: nfs.csi.k8s.io }, spec: { attachRequired: false } }]
  remedied: elsewhere
