fields:
  core/v1.Container.restartPolicy:
    gates: [SidecarContainers]
