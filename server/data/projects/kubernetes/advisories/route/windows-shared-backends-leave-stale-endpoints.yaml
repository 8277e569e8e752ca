id: windows-shared-backends-leave-stale-endpoints
kind: bug
area: route
component: kube-proxy
severity: hint
title: Windows nodes can keep endpoints of deleted pods
hint: Windows can keep deleted pods
detail: When several Services change in one sync, kube-proxy forgets the terminated pods of all but the last. Their remote HNS endpoints stay, and can cut off a later pod that gets the same address.
remedy: Upgrade kube-proxy on the Windows nodes, and remove the stale remote endpoints there. The fix only prevents new ones.
match:
  # Any Service is hit, but only one with Windows pods shows that the cluster has such nodes.
  type: core/v1.ServiceSpec
  where:
    clusterIP: { not: None }
    pods(): { anyOf: [{ 'nodeSelector["kubernetes.io/os"]': windows }, { os.name: windows }] }
  report: selector
requires:
  nodeOS: windows
  also: the endpoints of several Services change in one sync, as with frequent scaling
introduced:
  - { version: 1.31.0, source: https://github.com/kubernetes/kubernetes/issues/135144 }
fixed:
  - { version: 1.32.10, pr: 135172 }
  - { version: 1.33.6, pr: 135171 }
  - { version: 1.34.2, pr: 135170 }
  - { version: 1.35.0, pr: 135146 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/135146
  - https://github.com/openshift/microshift/blob/release-4.18/deps/github.com/openshift/kubernetes/pkg/proxy/winkernel/proxier.go
examples:
  flagged:
    - - &service { apiVersion: v1, kind: Service, spec: { selector: { app: web } } }
      - { apiVersion: v1, kind: Pod, metadata: { labels: { app: web } }, spec: { nodeSelector: { kubernetes.io/os: windows } } }
  clean:
    - [*service, { apiVersion: v1, kind: Pod, metadata: { labels: { app: web } }, spec: { nodeSelector: { kubernetes.io/os: linux } } }]
  remedied: elsewhere
