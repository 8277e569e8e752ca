id: exec-command-needs-shell
kind: caveat
area: exec
component: kubelet
severity: hint
title: The command of a probe or hook runs without a shell, so this is a plain argument
hint: no shell, so a plain argument
detail: Pipes, redirections and && mean nothing unless a shell reads them as part of one script.
remedy: Write the command as [sh, -c, "the whole line"].
match:
  type: core/v1.ExecAction
  where:
    # These shells read the remaining items as one script.
    unless: { "command[]": { predicate: first-in-list, matches: '(?i)(^|[\\/])(cmd|powershell|pwsh)(\.exe)?$' } }
  report: command[]
  which: { in: ["|", "||", "&&", ">", ">>", "2>&1"] }
  once: true
introduced: unknown
sources:
  - https://github.com/kubernetes/kubernetes/blob/v1.36.2/staging/src/k8s.io/api/core/v1/types.go
  - https://github.com/microsoft/hcsshim/blob/7c9ff7f481383ff47524bade75d1b25d631b49ce/internal/cmd/cmd.go
examples:
  type: core/v1.Container
  flagged:
    - { name: app, image: app, livenessProbe: { exec: { command: [ps, "|", grep, app] } } }
    - { name: app, image: app, livenessProbe: { exec: { command: [grep, -e, app, ">", /tmp/state] } } }
    - { name: app, image: app, livenessProbe: { exec: { command: [ps, "|", grep, pwsh] } } }
  clean:
    - { name: app, image: app, livenessProbe: { exec: { command: [grep, -e, app, /tmp/state] } } }
    - { name: app, image: app, livenessProbe: { exec: { command: [cmd, /c, tasklist, "|", findstr, app] } } }
    - { name: app, image: app, livenessProbe: { exec: { command: ['C:\Windows\System32\cmd.exe', /c, echo, up, ">", state] } } }
    - { name: app, image: app, livenessProbe: { exec: { command: [PowerShell.exe, -Command, Get-Process, "|", Out-Null] } } }
  remedied:
    - { name: app, image: app, livenessProbe: { exec: { command: [sh, -c, "ps | grep app"] } } }
