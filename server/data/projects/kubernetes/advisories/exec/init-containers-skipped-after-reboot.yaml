id: init-containers-skipped-after-reboot
kind: bug
area: exec
component: kubelet
severity: hint
title: After a node reboot, a pod can skip every init container but the first
hint: a reboot can skip init containers
detail: If the old sandbox left a main container that was created but never started, the kubelet takes the new sandbox for initialised. It runs the first init container, and then only the sidecars and the main ones.
remedy: Upgrade the nodes, or drain a node before rebooting it, which does not help DaemonSet pods. Delete an affected pod so that it starts afresh.
match:
  type: core/v1.PodSpec
  where:
    # A pod that never restarts gets no new sandbox.
    restartPolicy: { not: Never }
    # That path gives every item the same value, so all but the first are duplicates.
    initContainers: { some: { restartPolicy: { not: Always }, duplicates: "parent().initContainers[].name" } }
  report: initContainers
requires:
  also: the node goes down while a main container is being started
introduced:
  - { version: 1.33.0, source: "https://github.com/kubernetes/kubernetes/blob/v1.33.0/pkg/kubelet/kuberuntime/kuberuntime_manager.go" }
fixed:
  - { version: 1.37.0, pr: 138514 }
supersedes: [sidecar-pod-skips-init-after-reboot]
sources:
  - https://github.com/kubernetes/kubernetes/pull/138514
  - https://github.com/kubernetes/kubernetes/issues/140309
scope: cluster
evidence: source
examples:
  flagged:
    - { initContainers: [{ name: fetch }, { name: migrate }] }
  clean:
    - { restartPolicy: Never, initContainers: [{ name: fetch }, { name: migrate }] }
    - { initContainers: [{ name: fetch }, { name: migrate, restartPolicy: Always }] }
    - { initContainers: [{ name: fetch }] }
