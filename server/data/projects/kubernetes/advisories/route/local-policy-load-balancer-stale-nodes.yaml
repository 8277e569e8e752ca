id: local-policy-load-balancer-stale-nodes
kind: bug
area: route
component: cloud-controller-manager
severity: warning
blocks: true
title: A load balancer with the Local traffic policy stops following node changes
hint: node changes can be missed
detail: The service controller skips updates for these Services when nodes come and go. After the nodes are replaced, the load balancer can list only machines that no longer exist.
remedy: Upgrade the cloud controller manager (with a built-in provider, kube-controller-manager) before you replace or scale nodes. Or use the Cluster policy until then, which hides the client's address from the pods.
match:
  type: core/v1.ServiceSpec
  where:
    type: LoadBalancer
    loadBalancerClass: { present: false }
  report: externalTrafficPolicy
  which: Local
requires:
  also: a cloud provider's service controller manages the load balancer
introduced:
  - { version: 1.25.0, pr: 109706 }
fixed:
  - { version: 1.25.3, pr: 112807 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/issues/112793
  - https://github.com/kubernetes/kubernetes/pull/112807
  - https://github.com/kubernetes/cloud-provider/blob/kubernetes-1.25.0/controllers/service/controller.go
examples:
  flagged:
    - { type: LoadBalancer, externalTrafficPolicy: Local }
  clean:
    - { type: LoadBalancer, externalTrafficPolicy: Local, loadBalancerClass: example.com/lb }
    - { type: LoadBalancer, externalTrafficPolicy: Cluster }
    - { type: NodePort, externalTrafficPolicy: Local }
  remedied:
    - { type: LoadBalancer, externalTrafficPolicy: Cluster }
