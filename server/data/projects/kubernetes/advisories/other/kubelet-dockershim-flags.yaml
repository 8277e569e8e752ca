id: kubelet-dockershim-flags
kind: removal
area: other
component: kubelet
severity: error
blocks: true
title: The kubelet does not start with the flags of dockershim, such as --network-plugin
hint: the kubelet does not start
detail: They set up Docker and its networking, which the kubelet no longer drives itself. A program that is given a flag which it does not know exits at once.
remedy: Delete these flags, and set CNI's folders in the container runtime's configuration. A node on Docker also needs a CRI runtime, such as containerd or cri-dockerd, named in --container-runtime-endpoint, and must drop --container-runtime=docker.
symptom:
  - "unknown flag: --network-plugin"
  - "unknown flag: --network-plugin-mtu"
  - "unknown flag: --cni-bin-dir"
match:
  type: command.line/Kubelet
  report: "*"
  which:
    keyMatches: ^(?:network-plugin|network-plugin-mtu|cni-bin-dir|cni-conf-dir|cni-cache-dir|docker-endpoint|image-pull-progress-deadline|experimental-dockershim-root-directory|non-masquerade-cidr)$
  underline: key
introduced:
  - { version: 1.24.0, pr: 106907 }
prs: [107096]
evidence: source
examples:
  flagged:
    - { network-plugin: "1" }
    - { experimental-dockershim-root-directory: "1" }
    - { non-masquerade-cidr: 0.0.0.0/0 }
  clean:
    - { v: "2" }
  remedied:
    - {}
