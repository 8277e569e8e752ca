id: network-probes-exhaust-ports
kind: bug
area: exec
component: kubelet
severity: hint
title: Many HTTP or TCP probes on a node can use up its ports and time out
hint: many probes can use up ports
detail: Each probe opens a connection whose port and conntrack entry stay taken for a minute afterwards. On a full node with short periods, healthy containers then fail their probes. Upstream's fix sets SO_LINGER to one second, but Linux keeps the port taken all the same, so newer nodes may fare no better.
remedy: Spread the pods over more nodes.
symptom: "request canceled while waiting for connection (Client.Timeout exceeded while awaiting headers)"
match:
  type: core/v1.PodSpec
  report: containers().*.*
  which: { keyMatches: ^(httpGet|tcpSocket)$, parent(): { under: [livenessProbe, readinessProbe, startupProbe] } }
  once: true
requires:
  also: the node runs very many probes a second
introduced: unknown
floor: 1.0.0
fixed:
  - { version: 1.23.17, pr: 115143 }
  - { version: 1.24.11, pr: 115143 }
  - { version: 1.25.7, pr: 115143 }
  - { version: 1.26.2, pr: 115143 }
  - { version: 1.27.0, pr: 115143 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/115143
  - https://github.com/kubernetes/kubernetes/issues/89898
scope: cluster
evidence: source
examples:
  flagged:
    - { containers: [{ name: app, readinessProbe: { httpGet: { port: 80 } } }] }
    - { containers: [{ name: app, readinessProbe: { tcpSocket: { port: 80 } } }] }
  clean:
    - { containers: [{ name: app, readinessProbe: { exec: { command: [check] } } }] }
  remedied: elsewhere
