id: image-volume-mount-options-ignored
kind: bug
area: volume
component: kubelet
severity: hint
title: Mount settings on an image volume are not honoured
hint: not honoured on an image volume
detail: The kubelet tells the runtime only the image and the path. It drops mountPropagation and recursiveReadOnly, and still adds its own hosts file when the image is mounted at /etc/hosts. It drops readOnly too, so containerd 2.1 refuses every mount of an image volume.
remedy: Do not mount an image at /etc/hosts, on any release. Upgrade the nodes to have the other settings passed to the runtime.
match:
  # CRI-O mounts an image read-only anyway, so readOnly is left to image-volume-refused-by-containerd.
  - { type: core/v1.VolumeMount, where: &image { volume().image: { present: true } }, report: mountPropagation, which: { not: None } }
  - { type: core/v1.VolumeMount, where: *image, report: recursiveReadOnly, which: { not: Disabled } }
  - { type: core/v1.VolumeMount, where: *image, report: mountPath, which: /etc/hosts }
requires:
  featureGates: { ImageVolume: true }
introduced:
  - { version: 1.31.0, pr: 125660 }
fixed:
  - { version: 1.32.0, pr: 126806 }
sources:
  - https://github.com/containerd/containerd/blob/v2.1.0/internal/cri/server/container_image_mount.go
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.31/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_pods.go
evidence: source
examples:
  type: core/v1.PodSpec
  flagged:
    - volumes: &volumes [ { name: model, image: { reference: example.com/model } } ]
      containers: [ { name: app, volumeMounts: [ { name: model, mountPath: /model, readOnly: true, recursiveReadOnly: Enabled } ] } ]
  clean:
    - volumes: *volumes
      containers: [ { name: app, volumeMounts: [ { name: model, mountPath: /model, readOnly: true } ] } ]
    - { apiVersion: v1, kind: Pod, metadata: { name: data }, spec: { volumes: [ { name: data, image: { reference: example.com/model } } ], containers: [ { name: app, volumeMounts: [ { name: data, mountPath: /data, readOnly: false } ] } ] } }
