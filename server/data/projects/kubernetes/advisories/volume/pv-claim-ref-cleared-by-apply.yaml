id: pv-claim-ref-cleared-by-apply
kind: bug
area: volume
component: kube-apiserver
severity: info
title: Server-side apply wipes the uid that binds a volume to its claim
hint: apply wipes the claim's uid
detail: The API server treats claimRef as one value, so applying its name and namespace clears what the controller filled in. The claim then becomes Lost.
remedy: Upgrade the control plane, or leave claimRef out and set the claim's volumeName. A claim that is already Lost binds again once you remove the live volume's claimRef.
symptom: Two claims are bound to the same volume, this one is bound incorrectly
match:
  type: core/v1.PersistentVolumeSpec
  where: { claimRef.uid: { present: false } }
  report: claimRef
  which: { name: { matches: . } }
requires:
  also: the volume is applied server-side with conflicts forced, as Flux does
introduced:
  - { version: 1.22.0, pr: 100684 }
fixed:
  - { version: 1.25.0, pr: 110495 }
sources:
  - https://github.com/kubernetes/kubernetes/pull/110495
  - https://github.com/fluxcd/flux2/issues/2827
  - https://github.com/kubernetes/api/blob/v0.25.0/core/v1/types.go
evidence: source
examples:
  flagged:
    - { claimRef: { name: data, namespace: shop } }
  clean:
    - { storageClassName: manual }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { claimRef: {} } }
  remedied:
    - {}
