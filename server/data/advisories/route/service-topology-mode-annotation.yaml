id: service-topology-mode-annotation
kind: deprecation
area: route
component: kube-controller-manager
severity: info
title: The topology-mode annotation is deprecated
detail: The annotation still works and no removal is announced, but it will stay in beta. spec.trafficDistribution is its stable successor.
remedy: Set spec.trafficDistribution and remove the annotation. The field keeps traffic in its zone whatever each zone's capacity, so spread the pods evenly.
match:
  type: core/v1.Service
  report: metadata.annotations["service.kubernetes.io/topology-mode"]
introduced:
  - { version: 1.33.0, pr: 130742 }
examples:
  flagged: [{ metadata: { annotations: { service.kubernetes.io/topology-mode: Auto } } }]
  clean: [{ spec: { trafficDistribution: PreferClose } }]
