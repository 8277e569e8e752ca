id: admission-plugin-security-context-deny-gate-off
kind: change
area: other
component: kube-apiserver
severity: error
blocks: true
title: The API server does not start with the admission plugin SecurityContextDeny, unless its feature gate is on
hint: the API server does not start
detail: The plugin was put behind a gate of the same name, which is off by default. Both are gone from 1.30.
remedy: Take the plugin off the list. To keep pods restricted, label namespaces for Pod Security admission, best before the upgrade.
symptom: SecurityContextDeny admission controller is an alpha feature, planned to be removed
match:
  type: command.line/KubeAPIServer
  where:
    unless: { feature-gates.SecurityContextDeny: { matches: "(?i)^(?:t|true|1)$" } }
  report: "*"
  which:
    keyMatches: ^(?:enable-admission-plugins|admission-control)$
    matches: \bSecurityContextDeny\b
requires:
  also: no other file turns the SecurityContextDeny gate on
introduced:
  - { version: 1.27.0, pr: 115879 }
sources: https://github.com/kubernetes/kubernetes/blob/v1.29.0/plugin/pkg/admission/securitycontext/scdeny/admission.go
evidence: source
examples:
  flagged:
    - { enable-admission-plugins: "NodeRestriction,SecurityContextDeny" }
  clean:
    - { enable-admission-plugins: NodeRestriction }
    - { enable-admission-plugins: "NodeRestriction,SecurityContextDeny", feature-gates: { SecurityContextDeny: true } }
    - { disable-admission-plugins: SecurityContextDeny }
  remedied:
    - { enable-admission-plugins: NodeRestriction }
