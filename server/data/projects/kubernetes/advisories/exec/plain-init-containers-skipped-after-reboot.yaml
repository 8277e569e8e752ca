id: plain-init-containers-skipped-after-reboot
kind: bug
area: exec
component: kubelet
severity: hint
title: After a node reboot, a pod with no sidecar can skip every init container but the first
hint: a reboot can skip init containers
detail: If the old sandbox left a main container that was created but never started, the kubelet code that came with sidecars takes the new sandbox for initialised; in 1.28, one that has exited is enough, and before 1.28.2 SidecarContainers need not be on. Later patches keep pods with no sidecar off that code, until 1.33 puts them back on it.
remedy: Upgrade the nodes, though not to 1.33 through 1.36. Or drain a node before rebooting it, which does not help DaemonSet pods. Delete an affected pod so that it starts afresh.
match:
  type: core/v1.PodSpec
  where:
    # A pod that never restarts gets no new sandbox.
    restartPolicy: { not: Never }
    initContainers: { count: { min: 2 }, every: { restartPolicy: { not: Always } } }
  report: initContainers
requires:
  featureGates: { SidecarContainers: true }
  also: the node goes down while a main container is being started, or at any time in 1.28
introduced:
  - { version: 1.28.0, pr: 116429 }
# From 1.33, see init-containers-skipped-after-reboot.
fixed:
  - { version: 1.29.9, pr: 127204 }
  - { version: 1.30.5, pr: 127203 }
  - { version: 1.31.1, pr: 127202 }
  - { version: 1.32.0, pr: 127162 }
sources:
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.29.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_container.go
  - https://github.com/openshift/microshift/blob/release-4.16/vendor/k8s.io/kubernetes/pkg/kubelet/kuberuntime/kuberuntime_manager.go
scope: cluster
evidence: source
examples:
  flagged:
    - { initContainers: [{ name: fetch }, { name: migrate }] }
  clean:
    - { restartPolicy: Never, initContainers: [{ name: fetch }, { name: migrate }] }
    - { initContainers: [{ name: fetch }, { name: migrate, restartPolicy: Always }] }
    - { initContainers: [{ name: fetch }] }
