# Change a version and watch the findings change with it.
kubernetesVersion: 1.32.2
gatewayApiVersion: 1.2.1
gatewayApiChannel: standard
proxyMode: nftables

overrides:
  - files: ["legacy/**"]
    kubernetesVersion: 1.21.4
