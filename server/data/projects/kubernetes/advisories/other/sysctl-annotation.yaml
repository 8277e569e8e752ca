id: sysctl-annotation
kind: removal
area: other
component: kube-apiserver
severity: warning
title: The sysctl annotations have no effect
detail: The pod runs with the kernel settings unchanged.
remedy: List the settings under securityContext.sysctls. An unsafe one must also be in the kubelet's --allowed-unsafe-sysctls flag or, from 1.16, its allowedUnsafeSysctls setting, or the node refuses the pod.
symptom: non-functional in v1.11+; use the "sysctls" field instead
match:
  type: [core/v1.Pod, core/v1.PodTemplateSpec]
  report: metadata.annotations.*
  which: { keyMatches: ^security\.alpha\.kubernetes\.io/(unsafe-)?sysctls$ }
introduced:
  - { version: 1.11.0, pr: 63717 }
sources: https://github.com/kubernetes/kubernetes/blob/v1.36.3/pkg/api/pod/warnings.go
evidence: source
examples:
  flagged:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo, annotations: { security.alpha.kubernetes.io/sysctls: kernel.shm_rmid_forced=1 } }, spec: { containers: [{ name: app, image: app }] } }
    - { apiVersion: v1, kind: Pod, metadata: { name: demo, annotations: { security.alpha.kubernetes.io/unsafe-sysctls: kernel.shm_rmid_forced=1 } }, spec: { containers: [{ name: app, image: app }] } }
  clean:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], securityContext: { sysctls: [{ name: kernel.shm_rmid_forced, value: "1" }] } } }
    - { apiVersion: v1, kind: Pod, metadata: { name: demo, annotations: { example.com/sysctls: kernel.shm_rmid_forced=1 } }, spec: { containers: [{ name: app, image: app }] } }
  remedied:
    - { apiVersion: v1, kind: Pod, metadata: { name: demo }, spec: { containers: [{ name: app, image: app }], securityContext: { sysctls: [{ name: kernel.shm_rmid_forced, value: "1" }] } } }
