id: fixed-node-port-collides-across-api-servers
kind: bug
area: route
component: kube-apiserver
severity: hint
title: A free nodePort can be refused as allocated when there are several API servers
detail: A fault in port allocation makes ports that are set by hand collide in a highly available control plane.
remedy: Try again, let Kubernetes choose the port, or upgrade the control plane.
match:
  type: core/v1.ServiceSpec
  report: ports[].nodePort
  which: { gt: 0 }
  once: true
requires:
  also: the control plane has several API servers
introduced: unknown
fixed:
  - { version: 1.19.0, pr: 89937 }
examples:
  flagged:
    - { type: NodePort, ports: [ { port: 80, nodePort: 30080 } ] }
  clean:
    - { type: NodePort, ports: [ { port: 80 } ] }
