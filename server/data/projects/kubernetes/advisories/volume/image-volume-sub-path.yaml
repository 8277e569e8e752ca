id: image-volume-sub-path
kind: unavailable
area: volume
component: kube-apiserver
severity: error
title: A mount of an image volume cannot have a subPath yet
detail: The alpha version of image volumes mounts only the whole image, and validation refuses subPath and subPathExpr on it.
remedy: Mount the whole image and use the longer path inside it. If the subPath is a directory, you can instead upgrade the control plane and the nodes to 1.33, with containerd 2.2 or CRI-O 1.33. containerd 2.1 ignores the subPath and mounts the whole image.
symptom: not allowed in image volume sources
match:
  - { type: core/v1.VolumeMount, where: &image { volume().image: { present: true } }, report: subPath, which: { matches: . } }
  - { type: core/v1.VolumeMount, where: *image, report: subPathExpr, which: { matches: . } }
requires:
  featureGates: { ImageVolume: true }
introduced:
  - { version: 1.31.0, pr: 125660 }
fixed:
  - { version: 1.33.0, pr: 130135 }
sources:
  - https://github.com/kubernetes/kubernetes/blob/v1.32.13/pkg/apis/core/validation/validation.go
  - https://github.com/bottlerocket-os/bottlerocket/issues/4755
  - https://github.com/kubernetes/website/pull/56606
  - https://github.com/containerd/containerd/blob/v2.2.0/internal/cri/server/container_image_mount.go
evidence: source
examples:
  type: core/v1.PodSpec
  flagged:
    - volumes: &volumes [{ name: model, image: { reference: example.com/model } }]
      containers: [{ name: app, volumeMounts: [{ name: model, mountPath: /model, subPath: weights }] }]
    - { volumes: *volumes, containers: [{ name: app, volumeMounts: [{ name: model, mountPath: /model, subPathExpr: weights }] }] }
  clean:
    - volumes: *volumes
      containers: [{ name: app, volumeMounts: [{ name: model, mountPath: /model }] }]
  remedied:
    - { volumes: [{ name: model, image: { reference: example.com/model } }], containers: [{ name: app, volumeMounts: [{ name: model, mountPath: /model }] }] }
