id: exec-probe-timeout-opt-out-ignored-by-docker
kind: bug
area: exec
component: kubelet
severity: hint
title: Turning off ExecProbeTimeout does not stop slow exec probes from timing out under Docker
detail: The kubelet's Docker integration cuts the command off at timeoutSeconds whatever the gate says.
remedy: Set timeoutSeconds above the longest run of the command, or upgrade the nodes.
match:
  type: core/v1.Probe
  report: exec
requires:
  featureGates: { ExecProbeTimeout: false }
  also: the node runs Docker through dockershim
introduced:
  - { version: 1.20.0, pr: 94115 }
fixed:
  - { version: 1.20.7, pr: 101126 }
  - { version: 1.21.1, pr: 101127 }
  - { version: 1.22.0, pr: 100200 }
examples:
  flagged:
    - { exec: { command: [ check ] } }
  clean:
    - { tcpSocket: { port: 80 } }
