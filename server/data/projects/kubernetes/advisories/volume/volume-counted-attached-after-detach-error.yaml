id: volume-counted-attached-after-detach-error
hint: a new pod can fail to start
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: After a failed detach, a new pod can be handed a volume that is still being detached
detail: The controller goes back to counting the volume as attached, while the CSI attacher keeps trying to detach it. A pod that lands on the same node then waits in ContainerCreating, and can be stuck there if the controller manager has restarted.
remedy: Upgrade the control plane. To recover, scale the workload to zero, wait for its VolumeAttachment to go, and scale it up again.
symptom: "MountVolume.WaitForAttach failed for volume: volume attachment is being deleted"
match:
  # These drivers ship a CSIDriver that turns attaching off, which is seldom in view.
  - type: core/v1.CSIPersistentVolumeSource
    where:
      unless: &unattachedVolume
        anyOf:
          - csiDriver().spec.attachRequired: false
          - driver: &unattachedDrivers { in: [nfs.csi.k8s.io, smb.csi.k8s.io, efs.csi.aws.com] }
  - type: core/v1.PodSpec
    report: volumes[].*
    which:
      keyMatches: ^(persistentVolumeClaim|ephemeral)$
      unless:
        anyOf:
          - claim().spec: &unattachedClaim
              anyOf:
                - storageClass().csiDriver().spec.attachRequired: false
                - storageClass().provisioner: *unattachedDrivers
                - persistentVolume().spec.csi: *unattachedVolume
                - persistentVolume().spec.*: { keyMatches: ^(nfs|hostPath|local)$ }
          - volumeClaimTemplate.spec: *unattachedClaim
    once: true
  - type: apps/v1.StatefulSetSpec
    where:
      volumeClaimTemplates: { count: { min: 1 } }
      unless: { volumeClaimTemplates: { every: { spec: *unattachedClaim } } }
    report: volumeClaimTemplates
  - type: core/v1.PersistentVolumeClaimSpec
    where:
      storageClass().provisioner: { matches: csi }
      ^StatefulSetSpec: { present: false }
      unless: *unattachedClaim
    report: storageClassName
requires:
  also: the volume needs attaching, and a detach fails or times out
introduced: unknown
floor: 1.9.0
fixed:
  - { version: 1.26.10, pr: 120595 }
  - { version: 1.27.7, pr: 120595 }
  - { version: 1.28.3, pr: 120595 }
  - { version: 1.29.0, pr: 120595 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/120595
  - https://github.com/kubernetes/kubernetes/issues/120571
  - https://github.com/longhorn/longhorn/issues/4188
  - https://github.com/openshift/microshift/blob/36d760e0fa19cf2295a1a5fe61adcf8cd5f6203a/vendor/k8s.io/kubernetes/pkg/controller/volume/attachdetach/reconciler/reconciler.go
scope: cluster
examples:
  flagged:
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
    - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] } }
    - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [{ name: data, ephemeral: { volumeClaimTemplate: { spec: { accessModes: [ReadWriteOnce] } } } }] } }
    - - { apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: { name: disk.csi.example.com }, spec: { attachRequired: true } }
      - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: disk.csi.example.com }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data } }
      - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] } }
  clean:
    - - { apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: { name: disk.csi.example.com }, spec: { attachRequired: false } }
      - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
      - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: disk.csi.example.com }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data } }
      - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] } }
      - { apiVersion: apps/v1, kind: StatefulSet, metadata: { name: db }, spec: { volumeClaimTemplates: [{ spec: { storageClassName: data } }] } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { nfs: { server: files, path: /data } } }
    - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [{ name: data, emptyDir: {} }] } }
    - - { apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: { name: disk.csi.example.com }, spec: { attachRequired: false } }
      - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: disk.csi.example.com }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data } }
      - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] } }
    - - { apiVersion: storage.k8s.io/v1, kind: CSIDriver, metadata: { name: disk.csi.example.com }, spec: { attachRequired: false } }
      - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: disk.csi.example.com, volumeHandle: vol-1 } } }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { volumeName: data } }
      - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] } }
    - - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { nfs: { server: nas, path: /export } } }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { volumeName: data } }
      - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [{ name: data, persistentVolumeClaim: { claimName: data } }] } }
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: nfs.csi.k8s.io }
      - { apiVersion: apps/v1, kind: StatefulSet, metadata: { name: db }, spec: { volumeClaimTemplates: [{ spec: { storageClassName: data } }] } }
      - { apiVersion: v1, kind: Pod, metadata: { name: job }, spec: { volumes: [{ name: data, ephemeral: { volumeClaimTemplate: { spec: { storageClassName: data } } } }] } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { csi: { driver: nfs.csi.k8s.io, volumeHandle: vol-1 } } }
