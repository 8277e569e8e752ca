id: host-path-type-file-rejects-socket
kind: change
area: volume
component: kubelet
severity: warning
title: A hostPath of type File fails to mount when the path is a socket
detail: The kubelet used to take anything but a directory for a file. It now wants a regular file, and the pod stays in ContainerCreating.
remedy: Set the type to Socket.
match:
  type: core/v1.HostPathVolumeSource
  where: { type: { in: [ File, FileOrCreate ] }, path: { matches: \.sock$ } }
  report: type
introduced:
  - { version: 1.19.0, pr: 64829 }
edit: { action: set-value, title: Use the type Socket, to: Socket, safe: false }
sources: https://github.com/kubernetes/kubernetes/pull/64829
examples:
  flagged:
    - { path: /var/run/docker.sock, type: File }
  clean:
    - { path: /var/run/docker.sock, type: Socket }
    - { path: /etc/machine-id, type: File }
