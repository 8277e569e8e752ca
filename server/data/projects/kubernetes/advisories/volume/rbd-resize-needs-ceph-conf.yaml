id: rbd-resize-needs-ceph-conf
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: An RBD volume cannot be grown where the controller manager has no ceph.conf
hint: cannot grow without ceph.conf
detail: Without that file the rbd tool prints warnings. The plugin reads them together with the tool's JSON, which then does not parse.
remedy: Give the controller manager an /etc/ceph/ceph.conf, and before 1.17 an /etc/ceph/ceph.keyring too. Or upgrade the control plane. Either way it needs the rbd tool, even for a ceph.com/rbd class.
symptom: parse rbd info output failed
match:
  type: storage/v1.StorageClass
  where: { provisioner: { in: [kubernetes.io/rbd, ceph.com/rbd] }, allowVolumeExpansion: true }
  report: allowVolumeExpansion
requires:
  also: a claim is resized
introduced:
  # Earlier releases searched the text for the size, so warnings did no harm.
  - { version: 1.14.0, source: "https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.14.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/rbd/rbd_util.go" }
fixed:
  - { version: 1.20.0, pr: 92027 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/92027
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.19.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/rbd/rbd_util.go
  - https://github.com/openshift/microshift/blob/5aae6853ee7e2f80785096ba54731e7acfa2b5f4/vendor/k8s.io/kubernetes/pkg/volume/rbd/rbd_util.go
  - https://github.com/kubernetes/kubernetes/issues/88643
  - https://github.com/kubernetes/kubernetes/issues/75581
  - https://github.com/kubernetes-retired/external-storage/blob/005cbd7726317c8dc7c84ec110e21fa1219891e2/ceph/rbd/pkg/provision/provision.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/rbd, allowVolumeExpansion: true }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: ceph.com/rbd, allowVolumeExpansion: true }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/rbd }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.example.com, allowVolumeExpansion: true }
  remedied: elsewhere
