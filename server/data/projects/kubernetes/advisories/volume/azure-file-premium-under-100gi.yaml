id: azure-file-premium-under-100gi
kind: bug
area: volume
component: kube-controller-manager
severity: warning
title: A premium Azure File claim below 100Gi is not provisioned
hint: claims under 100Gi fail
detail: Premium shares have a minimum size of 100 GiB. The provisioner passes the smaller request on, and Azure refuses it.
remedy: Request at least 100Gi, for which a Pending claim must be created anew. Or upgrade the control plane, which then rounds the size up.
symptom: StatusCode=400, ErrorCode=InvalidHeaderValue
match:
  type: core/v1.PersistentVolumeClaimSpec
  where:
    resources.requests.storage: { lt: 100Gi }
    volumeName: { present: false }
    storageClass(): { provisioner: kubernetes.io/azure-file, parameters.~skuName: { matches: "(?i)^premium" } }
  report: resources.requests.storage
introduced:
  - { version: 1.13.0, pr: 69718 }
fixed:
  - { version: 1.21.0, pr: 99122 }
edit: { action: set-value, title: Request 100Gi, to: 100Gi, safe: false }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/99122
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.21.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/azure_file/azure_provision.go
examples:
  flagged:
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, parameters: { skuName: Premium_LRS } }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data, resources: { requests: { storage: 5Gi } } } }
  clean:
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, parameters: { skuName: Premium_LRS } }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data, resources: { requests: { storage: 100Gi } } } }
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, parameters: { skuName: Standard_LRS } }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data, resources: { requests: { storage: 5Gi } } } }
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, parameters: { skuName: Premium_LRS } }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data, volumeName: share, resources: { requests: { storage: 5Gi } } } }
  remedied:
    - - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/azure-file, parameters: { skuName: Premium_LRS } }
      - { apiVersion: v1, kind: PersistentVolumeClaim, metadata: { name: data }, spec: { storageClassName: data, resources: { requests: { storage: 100Gi } } } }
