id: aws-ebs-attach-polling-throttled
kind: bug
area: volume
component: kube-controller-manager
severity: hint
title: Attaching or detaching many EBS volumes can exhaust the AWS API rate limit
hint: can exhaust the cloud's API limit
detail: The controller polls DescribeVolumes often while it waits for each operation. With many at once, AWS throttles the account and all of them slow down.
remedy: Upgrade the control plane, or move fewer pods with volumes at a time.
match:
  - type: core/v1.AWSElasticBlockStoreVolumeSource
  - type: storage/v1.StorageClass
    where: { provisioner: kubernetes.io/aws-ebs }
    report: provisioner
introduced: unknown
floor: 1.10.0
fixed:
  - { version: 1.16.10, pr: 89894 }
  - { version: 1.17.0, pr: 84181 }
evidence: source
sources:
  - https://github.com/kubernetes/legacy-cloud-providers/blob/kubernetes-1.17.0/aws/aws.go
scope: cluster
examples:
  type: core/v1.Volume
  flagged:
    - { name: data, awsElasticBlockStore: { volumeID: vol-0a1b2c } }
    - { apiVersion: v1, kind: PersistentVolume, metadata: { name: data }, spec: { awsElasticBlockStore: { volumeID: vol-0a1b2c } } }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: kubernetes.io/aws-ebs }
  clean:
    - { name: data, emptyDir: {} }
    - { apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: { name: data }, provisioner: csi.example.com }
  remedied: elsewhere
