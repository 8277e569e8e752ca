id: aws-ebs-migrated-iops-below-minimum
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: A small io1 EBS volume is not provisioned under CSI migration
hint: fails to provision under migration
detail: The in-tree plugin raised a total below 100 IOPS to that minimum, while the CSI driver, from 0.6, returns an error. The fix reaches a cluster through the driver's csi-provisioner sidecar, so upgrading Kubernetes alone does not help.
remedy: Create the class anew with iopsPerGB at 25, which is enough for the smallest volume. Or upgrade the EBS CSI driver to 1.0 or later, and then its csi-provisioner sidecar to 3.0.0 or later, which needs at least Kubernetes 1.20.
match:
  type: storage/v1.StorageClass
  where: { provisioner: kubernetes.io/aws-ebs, parameters.~type: io1 }
  report: parameters.~iopsPerGB
  # An io1 volume has at least 4 GiB, so 25 always reaches 100.
  which: { lt: 25 }
requires:
  featureGates: { CSIMigrationAWS: true }
  also: size times iopsPerGB is below 100, and the driver's csi-provisioner sidecar is older than 3.0.0
introduced: unknown
floor: 1.14.0
fixed:
  - { version: 1.22.0, pr: 101082 }
evidence: source
sources:
  - https://github.com/kubernetes/kubernetes/pull/101082
  - https://github.com/kubernetes/csi-translation-lib/blob/kubernetes-1.22.0/plugins/aws_ebs.go
examples:
  flagged:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/aws-ebs, parameters: { type: io1, iopsPerGB: "10" } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/aws-ebs, parameters: { type: io1, iopspergb: "10" } }
  clean:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/aws-ebs, parameters: { type: gp2 } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/aws-ebs, parameters: { type: gp2, iopsPerGB: "10" } }
  remedied:
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/aws-ebs, parameters: { type: io1, iopsPerGB: "25" } }
