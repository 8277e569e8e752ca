id: azure-file-share-name-upper-case
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: Azure File provisioning fails when the cluster's name has a capital letter
hint: capitals in a cluster's name fail
detail: The generated share name starts with the name of the cluster, and Azure allows only lower case.
remedy: Upgrade the control plane.
match:
  type: storage/v1.StorageClass
  where:
    not: { parameters.*: { keyMatches: "^[Ss]hare[Nn]ame$" } }
  report: provisioner
  which: kubernetes.io/azure-file
requires:
  also: the cluster's name has a capital letter
introduced: unknown
floor: 1.7.0
fixed:
  - { version: 1.19.11, pr: 100731 }
  - { version: 1.20.7, pr: 100731 }
  - { version: 1.21.1, pr: 100731 }
  - { version: 1.22.0, pr: 100731 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/100731
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.20.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/azure_file/azure_provision.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-file }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: kubernetes.io/azure-file, parameters: { shareName: data } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: disks }, provisioner: file.csi.azure.com }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, parameters: { sharename: files } }
