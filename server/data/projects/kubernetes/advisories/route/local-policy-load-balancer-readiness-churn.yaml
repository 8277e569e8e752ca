id: local-policy-load-balancer-readiness-churn
kind: bug
area: route
component: cloud-controller-manager
severity: hint
title: A node that is briefly not ready can stay out of a Local load balancer for a long time
hint: a recovered node can stay out
detail: Each change of readiness makes the service controller reconfigure every load balancer. With many of them, it is slow to put the node back, and the pods there get no traffic meanwhile.
remedy: Upgrade the cloud controller manager (with a built-in provider, kube-controller-manager) to 1.27 or later, as 1.25.3 and 1.26.11 undid the fix. A Service whose pods run on several nodes suffers less.
match:
  type: core/v1.ServiceSpec
  where: { type: LoadBalancer, loadBalancerClass: { present: false } }
  report: externalTrafficPolicy
  which: Local
requires:
  also: the cluster has many load balancers and nodes
introduced: unknown
floor: 1.7.0
fixed:
  - { version: 1.25.0, pr: 109706 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/issues/111539
  - https://github.com/kubernetes/cloud-provider/blob/kubernetes-1.25.0/controllers/service/controller.go
scope: cluster
examples:
  flagged: [{ type: LoadBalancer, externalTrafficPolicy: Local }]
  clean: [{ type: LoadBalancer, externalTrafficPolicy: Cluster }, { type: NodePort, externalTrafficPolicy: Local }]
