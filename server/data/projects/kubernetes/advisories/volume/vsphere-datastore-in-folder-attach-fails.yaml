id: vsphere-datastore-in-folder-attach-fails
kind: bug
area: volume
component: kube-controller-manager
severity: warning
blocks: true
title: A vSphere disk cannot be attached when its datastore is in a folder or cluster
hint: the disk cannot be attached
detail: The provider fails to work out the canonical path of the disk, and gives up on the attach. A disk in a directory named by a UUID, as provisioned on vSAN, is not affected.
remedy: Upgrade the control plane, or keep the disk on a top-level datastore. A class or PersistentVolume must be created anew to name another datastore; set the volume's reclaim policy to Retain first.
symptom: "failed to get path from dummy request: ServerFaultCode: Invalid datastore path"
match:
  - type: core/v1.VsphereVirtualDiskVolumeSource
    report: volumePath
    # The path is looked up only for a disk in a directory whose name is not a UUID.
    which: { matches: '^\[[^\]]*/[^\]]*\]\s*(?![0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}/)[^/\s][^/]*/' }
  - type: storage/v1.StorageClass
    where:
      provisioner: kubernetes.io/vsphere-volume
    report: parameters.*
    which: { matches: /, keyMatches: "^[Dd]ata[Ss]tore$" }
introduced:
  - { version: 1.20.0, pr: 95447 }
fixed:
  - { version: 1.20.9, pr: 102999 }
  - { version: 1.21.3, pr: 102969 }
  - { version: 1.22.0, pr: 102892 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/102892
  - https://github.com/kubernetes/kubernetes/issues/102891
  - https://github.com/kubernetes/legacy-cloud-providers/blob/kubernetes-1.22.0/vsphere/vsphere.go
examples:
  flagged:
    - { volumePath: "[cluster/store] vols/data.vmdk" }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/vsphere-volume, parameters: { datastore: cluster/store } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/vsphere-volume, parameters: { Datastore: cluster/store } }
  clean:
    - { volumePath: "[cluster/store] data.vmdk" }
    - { volumePath: "[cluster/store] 5f3a9c5e-1a2b-3c4d-5e6f-0a1b2c3d4e5f/data.vmdk" }
    - { volumePath: "[store] vols/data.vmdk" }
  remedied:
    - { volumePath: "[store] vols/data.vmdk" }
