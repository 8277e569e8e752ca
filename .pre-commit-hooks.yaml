- id: kube-errata
  name: Kube Errata
  description: Reports known Kubernetes bugs and removals that affect the changed manifests.
  entry: kube-errata check
  language: node
  files: \.(ya?ml|json)$
  # One process, so that checks across files see all the changed files.
  require_serial: true
