id: zone-routing-lost-at-proxy-start
kind: bug
area: route
component: kube-proxy
severity: info
title: kube-proxy can miss its node's zone at startup and then ignore same-zone routing
hint: zone routing can stay off
detail: The Node can be delivered before the proxy listens for it, and an unchanged zone label is not announced again. That kube-proxy then spreads traffic over all zones, which costs latency and cross-zone fees but drops nothing.
remedy: Restart kube-proxy on nodes that send traffic across zones, or upgrade it.
match:
  - type: core/v1.ServiceSpec
    # PreferSameNode falls back on the zone where the node has no endpoint.
    where: { trafficDistribution: { in: [PreferClose, PreferSameZone, PreferSameNode] } }
    report: trafficDistribution
  - type: core/v1.Service
    report: metadata.annotations["service.kubernetes.io/topology-mode"]
    which: { in: [Auto, auto] }
  - type: core/v1.Service
    report: metadata.annotations["service.kubernetes.io/topology-aware-hints"]
    which: { in: [Auto, auto] }
requires:
  proxyMode: [iptables, ipvs, nftables]
  also: kube-proxy loses a race when it starts
introduced:
  # The note names no start. The code that races, NodeTopologyConfig, is in 1.34 and not in 1.33.
  - { version: 1.34.0, source: "https://github.com/openshift/microshift/blob/release-4.21/deps/github.com/openshift/kubernetes/pkg/proxy/config/config.go" }
fixed:
  # Backports were proposed for 1.36 (#143812) and 1.35 (#143813); no release with either is confirmed.
  - { version: 1.37.3, pr: 143811, source: "https://github.com/kubernetes/kubernetes/blob/master/CHANGELOG/CHANGELOG-1.37.md#v1373" }
prs: [143340]
evidence: source
sources:
  - https://github.com/openshift/microshift/blob/release-4.21/deps/github.com/openshift/kubernetes/cmd/kube-proxy/app/server.go
examples:
  flagged:
    - { trafficDistribution: PreferClose }
    - { apiVersion: v1, kind: Service, metadata: { annotations: { service.kubernetes.io/topology-mode: Auto } } }
  clean:
    - { type: ClusterIP }
    - { apiVersion: v1, kind: Service, metadata: { annotations: { service.kubernetes.io/topology-mode: Disabled } } }
