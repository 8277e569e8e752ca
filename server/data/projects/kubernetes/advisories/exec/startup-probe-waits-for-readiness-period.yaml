id: startup-probe-waits-for-readiness-period
kind: bug
area: exec
component: kubelet
severity: hint
title: A pod stays unready for up to one period of its readiness probe after its startup probe has passed
hint: readiness can come late
detail: The kubelet means to run the readiness probe at once, but does so only if that has no result yet. A failure is stored for it from the start, so it waits for its next turn.
remedy: Shorten the readiness probe's period, or upgrade the nodes.
match:
  type: core/v1.Container
  where: { readinessProbe.periodSeconds: { gt: 10 } }
  report: startupProbe
introduced:
  - { version: 1.21.0, pr: 98376 }
fixed:
  - { version: 1.22.0, pr: 101738, source: https://github.com/kubernetes/kubernetes/pull/101738 }
evidence: source
examples:
  flagged:
    - { startupProbe: { tcpSocket: { port: 80 } }, readinessProbe: { tcpSocket: { port: 80 }, periodSeconds: 60 } }
  clean:
    - { startupProbe: { tcpSocket: { port: 80 } } }
  remedied:
    - { startupProbe: { tcpSocket: { port: 80 } }, readinessProbe: { tcpSocket: { port: 80 }, periodSeconds: 2 } }
