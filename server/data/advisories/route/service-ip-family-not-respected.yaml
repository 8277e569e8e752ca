id: service-ip-family-not-respected
kind: bug
area: route
component: kube-apiserver
severity: info
title: A Service can get a cluster IP of another family than its ipFamily
detail: The API server does not always allocate from the range that the field asks for.
remedy: Check the address after you create the Service, set clusterIP yourself, or upgrade the control plane.
match:
  type: core/v1.ServiceSpec
  where: { ipFamily: IPv6, clusterIP: { present: false } }
  report: ipFamily
requires:
  featureGates: { IPv6DualStack: true }
introduced:
  - { version: 1.16.0, pr: 79386 }
fixed:
  - { version: 1.19.0, pr: 89612 }
examples:
  flagged:
    - { ipFamily: IPv6 }
  clean:
    - { type: ClusterIP }
