id: startup-probe-bypassed-after-restart
kind: bug
area: exec
component: kubelet
severity: info
title: A restarted container can face its liveness probe before its startup probe has passed
hint: can be skipped on a restart
detail: The kubelet copies the started mark from the container that was replaced. If the new one is running before its own startup probe is tracked, it counts as started until the startup probe's next period, and a slow starter can be killed again.
remedy: Give the liveness probe an initialDelaySeconds above the startup probe's periodSeconds, or upgrade the nodes.
match:
  type: core/v1.Container
  # A kill needs the liveness probe's initialDelaySeconds + (failureThreshold - 1) * periodSeconds to fit in one
  # startup period. Conditions cannot add, so these are common timings for which it does.
  where:
    livenessProbe: { present: true }
    livenessProbe.failureThreshold: { not: { gt: 3 } }
    anyOf:
      - startupProbe.periodSeconds: { not: { lt: 10 } }
        livenessProbe: { failureThreshold: 1, initialDelaySeconds: { not: { gt: 10 } } }
      - startupProbe.periodSeconds: { not: { lt: 10 } }
        livenessProbe: { periodSeconds: { lt: 6 }, initialDelaySeconds: { not: { gt: 0 } } }
      - startupProbe.periodSeconds: { gt: 19 }
        livenessProbe: { periodSeconds: { not: { gt: 10 } }, initialDelaySeconds: { not: { gt: 0 } } }
      - startupProbe.periodSeconds: { gt: 29 }
        livenessProbe: { periodSeconds: { not: { gt: 10 } }, initialDelaySeconds: { not: { gt: 10 } } }
      - startupProbe.periodSeconds: { gt: 59 }
        livenessProbe: { periodSeconds: { not: { gt: 10 } }, initialDelaySeconds: { not: { gt: 40 } } }
    # Three probes that span exactly one startup period do not fit in it.
    not:
      livenessProbe.failureThreshold: { not: { lt: 3 } }
      anyOf:
        - { startupProbe.periodSeconds: { not: { gt: 10 } }, livenessProbe.periodSeconds: 5 }
        - { startupProbe.periodSeconds: 20, livenessProbe.periodSeconds: { not: { lt: 10 } } }
  report: startupProbe
requires:
  featureGates: { ChangeContainerStatusOnKubeletRestart: false }
  also: the container is restarted without a back-off, as after its first failed liveness probe
introduced:
  - { version: 1.35.0, pr: 134746 }
fixed:
  - { version: 1.38.0, pr: 141342, source: https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.38.md }
sources:
  - https://github.com/kubernetes/kubernetes/issues/141155
  - https://github.com/kubernetes/kubernetes/pull/141179
  - https://github.com/kubernetes/kubernetes/pull/141342
  - https://github.com/openshift/microshift/blob/8e16b12fda5b1dccc41a6de48b3e356cc7d5048b/deps/github.com/openshift/kubernetes/pkg/kubelet/kubelet_pods.go
evidence: source
scope: cluster
examples:
  flagged:
    - { name: app, startupProbe: { tcpSocket: { port: 80 } }, livenessProbe: { tcpSocket: { port: 80 }, failureThreshold: 1 } }
    - { name: app, startupProbe: { tcpSocket: { port: 80 } }, livenessProbe: { tcpSocket: { port: 80 }, periodSeconds: 5, failureThreshold: 2 } }
    - { name: app, startupProbe: { tcpSocket: { port: 80 }, periodSeconds: 30 }, livenessProbe: { tcpSocket: { port: 80 } } }
    - { name: app, startupProbe: { tcpSocket: { port: 80 }, periodSeconds: 30 }, livenessProbe: { tcpSocket: { port: 80 }, initialDelaySeconds: 10 } }
    - { name: app, startupProbe: { tcpSocket: { port: 80 }, periodSeconds: 60 }, livenessProbe: { tcpSocket: { port: 80 }, initialDelaySeconds: 30 } }
  clean:
    - { name: app, startupProbe: { tcpSocket: { port: 80 } }, livenessProbe: { tcpSocket: { port: 80 }, periodSeconds: 5 } }
    - { name: app, startupProbe: { tcpSocket: { port: 80 }, periodSeconds: 20 }, livenessProbe: { tcpSocket: { port: 80 } } }
    - { name: app, startupProbe: { tcpSocket: { port: 80 } }, livenessProbe: { tcpSocket: { port: 80 } } }
    - { name: app, startupProbe: { tcpSocket: { port: 80 }, periodSeconds: 10 }, livenessProbe: { tcpSocket: { port: 80 }, initialDelaySeconds: 20 } }
    - { name: app, startupProbe: { tcpSocket: { port: 80 } } }
    - { name: app, livenessProbe: { tcpSocket: { port: 80 } } }
  remedied:
    - { name: app, startupProbe: { tcpSocket: { port: 80 } }, livenessProbe: { tcpSocket: { port: 80 }, failureThreshold: 1, initialDelaySeconds: 11 } }
    - { name: app, startupProbe: { tcpSocket: { port: 80 }, periodSeconds: 60 }, livenessProbe: { tcpSocket: { port: 80 }, initialDelaySeconds: 61 } }
