id: ipvs-node-address-in-service-hides-node
kind: bug
area: route
component: kube-proxy
severity: hint
title: In IPVS mode, giving a Service a node's own address stops the other nodes from reaching that node there
hint: other nodes cannot reach that node
detail: Every other node adds the address to its kube-ipvs0 interface and treats it as its own. What they and their pods send to that address's other ports, such as the kubelet's, never gets to the node that has it.
remedy: If a node has this address, take it off the Service and use a node port.
match:
  - { type: core/v1.ServiceSpec, where: { externalIPs: { count: { min: 1 } } }, report: externalIPs }
  - { type: core/v1.ServiceSpec, where: { type: LoadBalancer }, report: loadBalancerIP, which: { format: ip } }
requires:
  proxyMode: ipvs
  also: the address belongs to a node
introduced: unknown
# The code of 1.11 binds external and load balancer IPs; that of 1.10 does not.
floor: 1.11.0
scope: cluster
evidence: source
sources:
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-1.3.0/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/proxy/ipvs/proxier.go
  - https://github.com/openshift/microshift/blob/c34d4940c50f19a3185075b152904cec572efc15/deps/github.com/openshift/kubernetes/pkg/proxy/ipvs/proxier.go
examples:
  flagged: [{ externalIPs: [192.0.2.10] }, { type: LoadBalancer, loadBalancerIP: 192.0.2.10 }]
  clean: [{ type: NodePort }, { type: LoadBalancer }]
  remedied:
    - { type: NodePort }
