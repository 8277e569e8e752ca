id: startup-probe-ready-late
kind: bug
area: exec
component: kubelet
severity: hint
title: A pod can stay unready for a while after its startup probe has passed
hint: readiness can come late
detail: The kubelet does not act on the result at once. Readiness waits for the next run of the readiness probe or, without one, for the pod's next sync, which can be a minute away.
remedy: Add a readiness probe with a short period, or upgrade the nodes.
match:
  type: core/v1.Container
  where:
    anyOf:
      - { readinessProbe: { present: false } }
      - { readinessProbe.periodSeconds: { gt: 10 } }
  report: startupProbe
introduced:
  - { version: 1.16.0, pr: 77807 }
fixed:
  - { version: 1.21.0, pr: 98376 }
sources:
  - https://github.com/kubernetes/kubernetes/issues/95140
  - https://github.com/kubernetes/kubernetes/issues/95436
evidence: source
examples:
  flagged:
    - { startupProbe: { tcpSocket: { port: 80 } } }
    - { startupProbe: { tcpSocket: { port: 80 } }, readinessProbe: { tcpSocket: { port: 80 }, periodSeconds: 60 } }
  clean:
    - { livenessProbe: { tcpSocket: { port: 80 } } }
  remedied:
    - { startupProbe: { tcpSocket: { port: 80 } }, readinessProbe: { tcpSocket: { port: 80 }, periodSeconds: 2 } }
