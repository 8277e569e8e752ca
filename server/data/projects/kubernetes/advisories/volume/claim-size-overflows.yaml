id: claim-size-overflows
kind: bug
area: volume
component: kube-controller-manager
severity: info
title: A storage request of about 8 EiB or more can overflow to the wrong size
hint: can overflow to the wrong size
detail: The in-tree provisioners convert the size to an integer without checking that it fits.
remedy: Check the unit, and request the size that you mean. An existing claim cannot be lowered, so create it anew. If it is bound, set its volume's reclaim policy to Retain first.
match:
  type: core/v1.PersistentVolumeClaimSpec
  where: { resources.requests.storage: { gt: 9E } }
  report: resources.requests.storage
requires:
  also: the class uses a built-in provisioner
introduced: unknown
floor: 1.2.0
fixed:
  - { version: 1.19.0, pr: 90907 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/90907
  - https://github.com/kubernetes/cloud-provider/blob/kubernetes-1.18.0/volume/helpers/rounding.go
examples:
  flagged:
    - { resources: { requests: { storage: 10E } } }
    - { resources: { requests: { storage: 10Ei } } }
  clean:
    - { resources: { requests: { storage: 10Gi } } }
  remedied:
    - { resources: { requests: { storage: 10Gi } } }
