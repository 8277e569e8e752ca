id: image-volume-refused-by-containerd
kind: bug
area: volume
component: kubelet
severity: info
title: containerd refuses an image volume, because the kubelet does not mark its mount read-only
hint: containerd refuses the mount
detail: "The kubelet never passes readOnly for an image volume, even if the mount has readOnly: true. containerd demands it, so the container is not created."
remedy: Upgrade the nodes to 1.32, or copy the files into an emptyDir with an init container.
symptom: readonly must be true while mount image
match:
  type: core/v1.Volume
  report: image
requires:
  featureGates: { ImageVolume: true }
  also: the node runs containerd 2.1 or later
introduced:
  - { version: 1.31.0, pr: 125660 }
fixed:
  - { version: 1.32.0, pr: 126806 }
sources:
  - https://github.com/containerd/containerd/blob/v2.1.0/internal/cri/server/container_image_mount.go
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.31/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/kubelet/kubelet_pods.go
evidence: source
examples:
  flagged:
    - { name: data, image: { reference: registry.example.com/data:1 } }
  clean:
    - { name: data, emptyDir: {} }
  remedied:
    - { name: data, emptyDir: {} }
