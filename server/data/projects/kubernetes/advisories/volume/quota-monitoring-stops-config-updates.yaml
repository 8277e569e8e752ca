id: quota-monitoring-stops-config-updates
kind: bug
area: volume
component: kubelet
severity: hint
title: With filesystem quota monitoring on, ConfigMap volumes stop getting updates
hint: can stop getting updates
detail: The kubelet draws a new ID for the pod each time it sets the quota, and then refuses the directory as belonging to another. The refresh fails before any file is written. The gate is on by default in 1.25.0 alone.
remedy: Turn LocalStorageCapacityIsolationFSQuotaMonitoring off, or upgrade the nodes. A pod with an ephemeral-storage limit needs 1.28, as a second check still refuses its quota until then. A new pod gets the current content.
symptom: requesting quota on existing directory but different pod
match:
  - type: core/v1.PodSpec
    report: volumes[].configMap
    once: true
requires:
  nodeOS: linux
  featureGates: { LocalStorageCapacityIsolationFSQuotaMonitoring: true }
  also: the kubelet's filesystem has project quotas
introduced:
  - { version: 1.24.0, source: "https://github.com/kubernetes/kubernetes/pull/116793" }
fixed:
  - { version: 1.24.13, pr: 116795 }
  - { version: 1.25.9, pr: 116794 }
  - { version: 1.26.4, pr: 116793 }
  - { version: 1.27.0, pr: 112624 }
prs: [ 115314 ]
sources:
  - https://github.com/kubernetes/kubernetes/issues/115309
  - https://github.com/kubernetes/kubernetes/pull/115314
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.27/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/util/fsquota/quota_linux.go
scope: cluster
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [ { name: settings, configMap: { name: settings } } ] } }
  clean:
    - { apiVersion: v1, kind: Pod, metadata: { name: app }, spec: { volumes: [ { name: settings, emptyDir: {} } ] } }
  remedied: elsewhere
