id: csi-staging-mount-left-behind
kind: bug
area: volume
component: kubelet
severity: hint
title: A CSI volume can stay mounted on the node if its driver restarts while the pod starts
hint: can stay mounted on a node
detail: If staging is cut off and the retry cannot reach the driver, the kubelet records the volume as not mounted, although the first call mounted it. When the pod is then deleted, nothing unstages the volume.
remedy: Upgrade the nodes, though the fix does not cover raw block volumes. Otherwise, cordon a node while its CSI plugin is replaced, and unmount leftover globalmount folders before the volume is used elsewhere.
match:
  - type: core/v1.CSIPersistentVolumeSource
  - type: storage/v1.StorageClass
    report: provisioner
    which: { matches: 'csi|^driver\.longhorn\.io$|^pxd\.portworx\.com$' }
  - type: core/v1.PersistentVolumeClaimSpec
    where: { storageClass().provisioner: { matches: 'csi|^driver\.longhorn\.io$|^pxd\.portworx\.com$' } }
    report: storageClassName
requires:
  also: the driver stages volumes and restarts during a mount, and the pod is deleted before it is back
introduced: unknown
# Earlier releases see that the staging path is mounted, and retry without calling the driver (#88759).
floor: 1.20.0
fixed:
  - { version: 1.36.0, pr: 135930 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/135930
  - https://github.com/kubernetes/kubernetes/issues/135929
  - https://github.com/openshift/microshift/blob/release-4.23/deps/github.com/openshift/kubernetes/pkg/volume/csi/csi_client.go
scope: cluster
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: disk.csi.example.com }
  clean:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { nfs: { server: nas, path: /export } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/no-provisioner }
    - { apiVersion: v1, kind: Pod, metadata: { name: data }, spec: { volumes: [{ name: data, emptyDir: {} }] } }
