id: sidecar-startup-probe-not-retried
kind: bug
area: exec
component: kubelet
severity: warning
title: A pod that never restarts can hang in Init after a sidecar with a startup probe fails once
detail: The kubelet stops the sidecar's startup probe when its first container exits, as the pod's restartPolicy is Never. The sidecar is restarted but never counts as started, so the main containers wait for good.
remedy: Upgrade the nodes, or set the pod's restartPolicy to OnFailure.
symptom: main container stuck in PodInitializing after a sidecar restart
match:
  type: core/v1.Container
  where:
    under: initContainers
    restartPolicy: Always
    ^PodSpec.restartPolicy: Never
  report: startupProbe
requires:
  also: the sidecar fails on its first start
introduced: unknown
fixed:
  - { version: 1.33.6, pr: 134801 }
  - { version: 1.34.2, pr: 134800 }
  - { version: 1.35.0, pr: 133072 }
sources: https://github.com/kubernetes/kubernetes/issues/132826
examples:
  type: core/v1.PodSpec
  flagged:
    - restartPolicy: Never
      initContainers: [{ name: agent, restartPolicy: Always, startupProbe: { tcpSocket: { port: 80 } } }]
  clean:
    - restartPolicy: OnFailure
      initContainers: [{ name: agent, restartPolicy: Always, startupProbe: { tcpSocket: { port: 80 } } }]
    - restartPolicy: Never
      initContainers: [{ name: agent, restartPolicy: Always }]
