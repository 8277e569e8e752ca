id: startup-probe-rerun-on-kubelet-restart
kind: bug
area: exec
component: kubelet
severity: hint
title: A kubelet restart runs the startup probe again, and the pod is unready until it passes
detail: The kubelet forgets that a running container had started. The pod leaves its Services until the probe succeeds once more, and a probe that holds only while the program starts gets the container killed.
remedy: Upgrade the nodes. Until then, drain a node before restarting its kubelet, and use a startup check that keeps passing, with a short initial delay.
match:
  type: core/v1.PodSpec
  report: containers().startupProbe
  once: true
requires:
  also: the kubelet restarts
introduced: unknown
fixed:
  - { version: 1.35.0, pr: 134746 }
sources:
  - https://github.com/kubernetes/kubernetes/issues/118245
  - https://github.com/kubernetes/kubernetes/issues/133579
examples:
  flagged: [{ containers: [{ name: app, startupProbe: { tcpSocket: { port: 80 } } }] }]
  clean: [{ containers: [{ name: app, livenessProbe: { tcpSocket: { port: 80 } } }] }]
