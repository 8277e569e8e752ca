id: cinder-migrated-allowed-topologies
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: A Cinder class with allowedTopologies fails to provision, or ignores its zones, under CSI migration
hint: fails or ignores zones under migration
detail: The class's zone keys are not translated into the key that the Cinder CSI driver uses. With WaitForFirstConsumer and topology enabled, nothing is provisioned; otherwise the zones are ignored. The translation is a Kubernetes library that runs in the driver's csi-provisioner sidecar, so the sidecar's version decides.
remedy: Upgrade the driver's csi-provisioner sidecar to 2.1.1 or later and list zone keys only, or use a new class with the key topology.cinder.csi.openstack.org/zone. Either way, run the sidecar with --feature-gates=Topology=true.
symptom: error generating accessibility requirements
match:
  type: storage/v1.StorageClass
  where:
    provisioner: kubernetes.io/cinder
    allowedTopologies[].matchLabelExpressions[].key: { matches: 'kubernetes\.io/' }
  report: allowedTopologies
requires:
  featureGates: { CSIMigrationOpenStack: true }
  also: the driver's csi-provisioner sidecar is older than 2.1.1 (2.0.5 is enough for the failure-domain.beta zone key)
introduced: unknown
floor: 1.14.0
# The backports to 1.18.16, 1.19.8 and 1.20.3 translate only the failure-domain.beta zone key.
fixed:
  - { version: 1.21.0, pr: 98311 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/98311
  - https://github.com/kubernetes/cloud-provider-openstack/pull/1430
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.21.0/plugins/openstack_cinder.go
  - https://github.com/kubernetes-csi/external-provisioner/blob/v2.1.0/pkg/controller/topology.go
  - https://github.com/kubernetes/cloud-provider-openstack/blob/v1.20.0/pkg/csi/cinder/controllerserver.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/cinder, allowedTopologies: [{ matchLabelExpressions: [{ key: failure-domain.beta.kubernetes.io/zone, values: [nova] }] }] }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/cinder }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/cinder, allowedTopologies: [{ matchLabelExpressions: [{ key: topology.cinder.csi.openstack.org/zone, values: [nova] }] }] }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: cinder.csi.openstack.org, allowedTopologies: [{ matchLabelExpressions: [{ key: topology.cinder.csi.openstack.org/zone, values: [a] }] }] }
