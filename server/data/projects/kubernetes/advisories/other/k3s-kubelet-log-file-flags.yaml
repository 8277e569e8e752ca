id: k3s-kubelet-log-file-flags
kind: removal
area: other
component: kubelet
severity: info
blocks: true
title: On k3s, the kubelet does not start with klog's own flags, such as --logtostderr and --log-file
hint: on k3s, the kubelet does not start
detail: The kubelet no longer writes log files itself, and exits on a flag that it does not know. RKE2, whose configuration has the same keys, handles these flags for it from 1.26.2.
remedy: On k3s, delete these flags. On RKE2 1.26.2 or later they can stay.
match:
  type: command.line/Kubelet
  where: { predicate: may-be-for-rke2 }
  report: "*"
  which:
    keyMatches: ^(?:logtostderr|log-dir|log-file|log-file-max-size|alsologtostderr|add-dir-header|log-backtrace-at|one-output|skip-headers|skip-log-headers|stderrthreshold)$
  underline: key
requires:
  also: the node runs k3s, or RKE2 before 1.26.2
introduced:
  - { version: 1.26.0, pr: 112120 }
evidence: source
sources:
  - https://github.com/rancher/rke2/blob/6ce1a8019e9d0b81eb7a715edbc2b8ac12d26da0/pkg/logging/logging.go
examples:
  flagged:
    - { apiVersion: provisioning.cattle.io/v1, kind: Cluster, metadata: { name: edge }, spec: { rkeConfig: { machineGlobalConfig: { kubelet-arg: [logtostderr=false] } } } }
  clean:
    - { apiVersion: provisioning.cattle.io/v1, kind: Cluster, metadata: { name: edge }, spec: { rkeConfig: { machineGlobalConfig: { kubelet-arg: [v=2] } } } }
  remedied:
    - { apiVersion: provisioning.cattle.io/v1, kind: Cluster, metadata: { name: edge }, spec: { rkeConfig: { machineGlobalConfig: { kubelet-arg: [] } } } }
