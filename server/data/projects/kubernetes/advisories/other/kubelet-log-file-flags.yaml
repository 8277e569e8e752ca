id: kubelet-log-file-flags
kind: removal
area: other
component: kubelet
severity: error
blocks: true
title: The kubelet does not start with klog's own flags, such as --logtostderr and --log-file
hint: the kubelet does not start
detail: It no longer writes log files itself. A program that is given a flag which it does not know exits at once.
remedy: Delete these flags. To keep a log file, redirect the output, for instance with kube-log-runner.
symptom:
  - "unknown flag: --logtostderr"
  - "unknown flag: --log-dir"
  - "unknown flag: --log-file"
match:
  type: command.line/Kubelet
  where: { not: { predicate: may-be-for-rke2 } }
  report: "*"
  which:
    keyMatches: ^(?:logtostderr|log-dir|log-file|log-file-max-size|alsologtostderr|add-dir-header|log-backtrace-at|one-output|skip-headers|skip-log-headers|stderrthreshold)$
  underline: key
introduced:
  - { version: 1.26.0, pr: 112120 }
evidence: source
sources:
  - https://github.com/rancher/rke2/blob/6ce1a8019e9d0b81eb7a715edbc2b8ac12d26da0/pkg/logging/logging.go
examples:
  flagged:
    - { logtostderr: "1" }
    - { stderrthreshold: "1" }
  clean:
    - { v: "2" }
  remedied:
    - {}
