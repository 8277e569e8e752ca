id: azure-file-share-outlives-namespace
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: An Azure File share is left behind when the namespace of its claim is deleted
hint: the share can be left behind
detail: The account key is kept in a Secret in the claim's namespace, and is gone by the time that the share is to be deleted. A fix shipped in a few patches of 1.18 to 1.20, but broke inline volumes and was reverted.
remedy: Delete claims, and wait for their volumes to go, before you delete their namespace. From 1.8, new volumes can use a class whose secretNamespace parameter names a namespace that stays.
symptom: "Failed to create deleter for volume: Couldn't get secret"
match:
  type: storage/v1.StorageClass
  where:
    reclaimPolicy: { not: Retain }
    not: { parameters.*: { keyMatches: "^[Ss]ecret[Nn]amespace$" } }
  report: provisioner
  which: kubernetes.io/azure-file
requires:
  featureGates: { CSIMigrationAzureFile: false }
  also: a namespace is deleted with a claim in it
introduced: unknown
floor: 1.7.0
fixed:
  # The changelogs list #97417 as the fix, but every branch reverted it: in 1.18.18, 1.19.10, 1.20.6 and before 1.21.0.
  # From 1.27 the migration gate is locked on, so the built-in provisioner no longer runs.
  - { version: 1.27.0, pr: 114953 }
prs: [97417]
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/97417
  - https://github.com/kubernetes/kubernetes/pull/100399
  - https://github.com/kubernetes/kubernetes/issues/99061
  - https://github.com/kubernetes-sigs/azurefile-csi-driver/issues/500
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.25.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/azure_file/azure_provision.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, parameters: { secretNamespace: storage } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, reclaimPolicy: Retain }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, parameters: { secretnamespace: files } }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, parameters: { secretNamespace: storage } }
