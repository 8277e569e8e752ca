id: external-ips-traffic-policy-rejected
kind: bug
area: route
component: kube-apiserver
severity: error
title: A ClusterIP Service with externalIPs is rejected if it sets externalTrafficPolicy
hint: rejected on a ClusterIP Service
detail: Validation allows the policy only on NodePort and LoadBalancer Services, though external IPs take outside traffic too.
remedy: Make the Service a NodePort, remove externalTrafficPolicy, or upgrade the control plane and kube-proxy. Before 1.29, kube-proxy ignores Local on a ClusterIP Service.
symptom:
  - may only be set when `type` is 'NodePort' or 'LoadBalancer'
  - ExternalTrafficPolicy can only be set on NodePort and LoadBalancer service
match:
  - type: core/v1.ServiceSpec
    where:
      type: { not: { in: [NodePort, LoadBalancer, ExternalName] } }
      externalIPs: { count: { min: 1 } }
    report: externalTrafficPolicy
    which: { matches: . }
introduced: unknown
floor: 1.7.0
fixed:
  - { version: 1.29.0, pr: 119150 }
sources: https://github.com/kubernetes/kubernetes/blob/v1.28.3/pkg/apis/core/validation/validation.go
evidence: source
examples:
  flagged:
    - { externalIPs: [192.0.2.7], externalTrafficPolicy: Local }
    - { externalIPs: [192.0.2.7], externalTrafficPolicy: Cluster }
  clean:
    - { externalIPs: [192.0.2.7] }
    - { type: NodePort, externalIPs: [192.0.2.7], externalTrafficPolicy: Local }
    - { externalIPs: [192.0.2.7], externalTrafficPolicy: "" }
  remedied:
    - { externalIPs: [192.0.2.7] }
    - { type: NodePort, externalIPs: [192.0.2.7], externalTrafficPolicy: Local }
