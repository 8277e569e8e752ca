id: same-claim-in-two-volumes
kind: bug
area: volume
component: kubelet
severity: warning
title: A pod that names one claim in two volumes never leaves ContainerCreating
hint: never leaves ContainerCreating
detail: The kubelet mounts the claim once and remembers only one of the volume names for it. It waits for the other for good, often with no event to say why.
remedy: Declare the claim as one volume and mount that volume twice, keeping any subPath as it is. Or upgrade the nodes.
symptom: "Unable to attach or mount volumes: unmounted volumes=[...]: timed out waiting for the condition"
match:
  type: core/v1.Volume
  where:
    duplicates: persistentVolumeClaim.claimName
    # The kubelet passes over a volume that no container uses. A pod with no mounts at all has yet to be given them.
    unless:
      ^PodSpec.containers().volumeMounts: { present: true }
      not: { ^PodSpec.containers().volumeDevices: { present: true } }
      anyOf:
        - not: { mounts(): { present: true } }
        # sameAs leaves this volume out.
        - ^PodSpec.volumes:
            count:
              max: 0
              where: { persistentVolumeClaim.claimName: { sameAs: persistentVolumeClaim.claimName }, mounts(): { present: true } }
  report: persistentVolumeClaim.claimName
introduced: unknown
floor: 1.3.0
fixed:
  - { version: 1.35.0, pr: 122140 }
sources:
  - https://github.com/kubernetes/kubernetes/issues/127004
  - https://github.com/kubernetes/kubernetes/issues/132921
  - https://github.com/kubernetes/kubernetes/pull/122140
  - https://github.com/openshift/microshift/blob/release-4.21/deps/github.com/openshift/kubernetes/pkg/kubelet/volumemanager/volume_manager.go
evidence: source
examples:
  type: core/v1.PodSpec
  flagged:
    - volumes: [{ name: a, persistentVolumeClaim: { claimName: files } }, { name: b, persistentVolumeClaim: { claimName: files } }]
    - volumes: [{ name: a, persistentVolumeClaim: { claimName: files } }, { name: b, persistentVolumeClaim: { claimName: files } }]
      containers: [{ name: app, volumeMounts: [{ name: a, mountPath: /a }, { name: b, mountPath: /b }] }]
    - volumes: [{ name: a, persistentVolumeClaim: { claimName: files } }, { name: b, persistentVolumeClaim: { claimName: files } }]
      containers: [{ name: app, volumeDevices: [{ name: a, devicePath: /dev/a }, { name: b, devicePath: /dev/b }] }]
    - volumes: [{ name: a, persistentVolumeClaim: { claimName: files } }, { name: b, persistentVolumeClaim: { claimName: files } }]
      containers: [{ name: app, image: app }]
  clean:
    - volumes: [{ name: a, persistentVolumeClaim: { claimName: files } }, { name: b, persistentVolumeClaim: { claimName: cache } }]
    - volumes: [{ name: a, persistentVolumeClaim: { claimName: files } }, { name: b, persistentVolumeClaim: { claimName: files } }]
      containers: [{ name: app, volumeMounts: [{ name: a, mountPath: /a }] }]
    - volumes: [{ name: a, persistentVolumeClaim: { claimName: files } }, { name: b, persistentVolumeClaim: { claimName: files } }]
      containers: [{ name: app, volumeMounts: [{ name: b, mountPath: /b }] }]
  remedied:
    - volumes: [{ name: a, persistentVolumeClaim: { claimName: files } }]
      containers: [{ name: app, volumeMounts: [{ name: a, mountPath: /a, subPath: a }, { name: a, mountPath: /b, subPath: b }] }]
