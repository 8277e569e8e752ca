id: kubectl-debug-panic-several-containers
kind: bug
area: exec
component: kubectl
severity: hint
title: kubectl debug crashes on a pod with several init or ephemeral containers
detail: It panics while it collects the names of the pod's containers.
remedy: Upgrade kubectl.
match:
  - type: core/v1.PodSpec
    where: { initContainers: { count: { min: 2 } } }
    report: initContainers
  - type: core/v1.PodSpec
    where: { ephemeralContainers: { count: { min: 2 } } }
    report: ephemeralContainers
introduced:
  - { version: 1.19.0, pr: 90094 }
fixed:
  - { version: 1.19.2, pr: 94580 }
  - { version: 1.20.0, pr: 94580 }
examples:
  flagged:
    - { initContainers: [ { name: a, image: busybox }, { name: b, image: busybox } ] }
  clean:
    - { initContainers: [ { name: a, image: busybox } ] }
