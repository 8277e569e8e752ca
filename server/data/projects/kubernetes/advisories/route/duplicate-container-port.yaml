id: duplicate-container-port
kind: caveat
area: route
component: kube-apiserver
severity: warning
title: The pod already declares this port and protocol
hint: clashes with an earlier port
detail: The containers of a pod share their ports, so only one can listen on it. Within one container, client-side apply and patch merge ports by number and can drop or mix up the two entries, and server-side apply refuses the manifest.
remedy: Declare the port once, and update an existing workload with kubectl replace, as client-side apply would drop both. To publish it twice, give each entry its own name and hostPort, which server-side apply still refuses within one container.
symptom:
  - duplicate port definition with
  - overlapping port definition with
  - dangerously ambiguous port definition with
  - "failed to create typed patch object: ports: duplicate entries for key"
match:
  type: core/v1.ContainerPort
  where: { predicate: repeats-earlier-port }
  report: containerPort
introduced: unknown
prs: [113245]
sources: https://github.com/kubernetes/kubernetes/blob/v1.36.3/pkg/api/pod/warnings.go
evidence: source
examples:
  type: core/v1.PodSpec
  flagged:
    - { containers: [{ name: a, image: a, ports: [{ containerPort: 80 }] }, { name: b, image: b, ports: [{ containerPort: 80 }] }] }
    - { containers: [{ name: a, image: a, ports: [{ containerPort: 80 }] }, { name: b, image: b, ports: [{ containerPort: 80, protocol: TCP, hostPort: 80 }] }] }
    - { containers: [{ name: a, image: a, ports: [{ containerPort: 80, hostPort: 80 }] }, { name: b, image: b, ports: [{ containerPort: 80, hostPort: 80, hostIP: 192.0.2.1 }] }] }
    - { containers: [{ name: a, image: a, ports: [{ name: web, containerPort: 80 }, { name: metrics, containerPort: 80 }] }] }
  clean:
    - { containers: [{ name: a, image: a, ports: [{ containerPort: 80 }] }, { name: b, image: b, ports: [{ containerPort: 80, protocol: UDP }] }] }
    - { containers: [{ name: a, image: a, ports: [{ containerPort: 80, hostPort: 80 }] }, { name: b, image: b, ports: [{ containerPort: 80, hostPort: 8080 }] }] }
    - { containers: [{ name: a, image: a, ports: [{ containerPort: 80, hostPort: 80, hostIP: 192.0.2.1 }] }, { name: b, image: b, ports: [{ containerPort: 80, hostPort: 80, hostIP: 192.0.2.2 }] }] }
  remedied:
    - { containers: [{ name: a, image: a }, { name: b, image: b, ports: [{ containerPort: 80 }] }] }
    - { containers: [{ name: a, image: a, ports: [{ containerPort: 80, hostPort: 80 }] }, { name: b, image: b, ports: [{ containerPort: 80, hostPort: 8080 }] }] }
