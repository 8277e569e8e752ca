id: local-policy-load-balancer-readiness-churn-again
kind: bug
area: route
component: cloud-controller-manager
severity: hint
title: A node that is briefly not ready can stay out of a Local load balancer for a long time
hint: a recovered node can stay out
detail: To repair other faults, this patch went back to reconfiguring load balancers at each change of a node's readiness. With many of them, the controller is slow to put the node back, and the pods there get no traffic meanwhile.
remedy: Upgrade the cloud controller manager (with a built-in provider, kube-controller-manager) to 1.27 or later, with StableLoadBalancerNodeSet on. A Service whose pods run on several nodes suffers less.
match:
  type: core/v1.ServiceSpec
  where: { type: LoadBalancer, loadBalancerClass: { present: false } }
  report: externalTrafficPolicy
  which: Local
requires:
  also: the cluster has many load balancers and nodes
introduced:
  - { version: 1.25.3, pr: 112807 }
  - { version: 1.26.11, pr: 121116 }
fixed:
  - { version: 1.27.0, pr: 115204 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/112807
  - https://github.com/kubernetes/cloud-provider/blob/kubernetes-1.26.11/controllers/service/controller.go
scope: cluster
examples:
  flagged: [{ type: LoadBalancer, externalTrafficPolicy: Local }]
  clean: [{ type: LoadBalancer, externalTrafficPolicy: Cluster }, { type: NodePort, externalTrafficPolicy: Local }]
