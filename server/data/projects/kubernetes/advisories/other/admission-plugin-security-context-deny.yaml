id: admission-plugin-security-context-deny
kind: removal
area: other
component: kube-apiserver
severity: error
blocks: true
title: The API server does not start with the admission plugin SecurityContextDeny
hint: the API server does not start
detail: The plugin was deleted, and the API server refuses a list that names one which it does not know.
remedy: Take the plugin off the list. To keep pods restricted, label namespaces for Pod Security admission, best before the upgrade.
symptom: enable-admission-plugins plugin "SecurityContextDeny" is unknown
match:
  type: command.line/KubeAPIServer
  report: "*"
  which:
    keyMatches: ^(?:(?:en|dis)able-admission-plugins|admission-control)$
    matches: \bSecurityContextDeny\b
introduced:
  - { version: 1.30.0, pr: 122612 }
sources: https://github.com/kubernetes/kubernetes/blob/v1.30.1/pkg/kubeapiserver/options/plugins.go
supersedes: admission-plugin-security-context-deny-gate-off
evidence: source
examples:
  flagged:
    - { enable-admission-plugins: "NodeRestriction,SecurityContextDeny" }
    - { disable-admission-plugins: SecurityContextDeny }
    - { admission-control: "NodeRestriction,SecurityContextDeny" }
  clean:
    - { enable-admission-plugins: NodeRestriction }
