id: windows-subpath-link-to-network-share
kind: security
area: volume
component: kubelet
severity: hint
cve: CVE-2026-76654
title: On Windows, a subPath that is a link to a network share can leak the node's NTLM credentials
hint: can leak NTLM credentials
detail: The kubelet follows a symbolic link at the subPath even when it leads to a UNC path, and signs in to that share. Whoever can write to the volume can collect the hash of the kubelet's account, then crack or relay it.
remedy: Upgrade the nodes, and block outbound NTLM from them too, except to the servers of their SMB volumes, such as Azure Files. Do not let untrusted workloads use subPath on Windows.
match:
  - type: core/v1.Container
    report: volumeMounts[].subPath
    which:
      matches: "."
      parent(): &writable
        anyOf:
          - volume():
              configMap: { present: false }
              secret: { present: false }
              downwardAPI: { present: false }
              projected: { present: false }
          - { name: { sameAs: "^StatefulSetSpec.volumeClaimTemplates[].metadata.name" } }
    once: true
  - type: core/v1.Container
    report: volumeMounts[].subPathExpr
    which: { parent(): *writable }
    once: true
requires:
  nodeOS: windows
  also: someone untrusted can write to the volume
introduced: unknown
floor: 1.3.0
fixed:
  # Upstream's changelogs leave this fix out; the CVE record gives the last affected patches.
  - { version: 1.34.12, source: "https://github.com/CVEProject/cvelistV5/blob/main/cves/2026/76xxx/CVE-2026-76654.json" }
  - { version: 1.35.9, source: "https://github.com/CVEProject/cvelistV5/blob/main/cves/2026/76xxx/CVE-2026-76654.json" }
  - { version: 1.36.5, source: "https://github.com/CVEProject/cvelistV5/blob/main/cves/2026/76xxx/CVE-2026-76654.json" }
  - { version: 1.37.1, source: "https://github.com/CVEProject/cvelistV5/blob/main/cves/2026/76xxx/CVE-2026-76654.json" }
prs: [142168]
sources:
  - https://github.com/aks-lts/kubernetes/blob/8b8a401a1175c12c8d4f0add77f1dfd7970f6e14/CHANGELOG/CHANGELOG-1.33.md
  - https://www.shielder.com/blog/2026/11/kubernetes-non-core-security-audit/
scope: cluster
examples:
  type: core/v1.PodSpec
  flagged:
    - containers: [{ name: app, volumeMounts: [{ name: data, mountPath: C:/data, subPath: app }] }]
      volumes: [{ name: data, emptyDir: {} }]
  clean:
    - containers: [{ name: app, volumeMounts: [{ name: data, mountPath: C:/data }] }]
      volumes: [{ name: data, emptyDir: {} }]
    - containers: [{ name: app, volumeMounts: [{ name: data, mountPath: C:/app/web.config, subPath: web.config }] }]
      volumes: [{ name: data, configMap: { name: web } }]
