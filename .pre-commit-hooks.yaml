- id: kube-errata
  name: Kube Errata
  description: Reports known Kubernetes bugs and removals that affect the changed manifests.
  entry: kube-errata check
  # Not node: npm leaves out the build tools when it installs a git repository globally.
  language: system
  files: \.(ya?ml|json)$
  # One process, so that checks across files see all the changed files.
  require_serial: true
