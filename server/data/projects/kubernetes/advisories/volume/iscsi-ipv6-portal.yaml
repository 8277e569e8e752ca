id: iscsi-ipv6-portal
kind: bug
area: volume
component: kubelet
severity: warning
title: An iSCSI volume cannot be mounted when its portal is an IPv6 address
hint: fails to mount over IPv6
detail: The kubelet looks for the disk by the address in brackets. The node lists the address without them, so the disk is never found through that portal. One IPv4 portal is enough for the mount to succeed.
remedy: Upgrade the nodes, and give the portal its port, since none is added to an IPv6 address. Or reach the target through an IPv4 portal. A PersistentVolume must be created anew to change its portal; set its reclaim policy to Retain first.
symptom:
  - failed to get any path for iscsi disk
  - Could not get SCSI host number for portal after logging in
match:
  - type: [ core/v1.ISCSIVolumeSource, core/v1.ISCSIPersistentVolumeSource ]
    where: { portals: { every: &ipv6 { matches: "^\\[.*:.*\\]" } } }
    report: targetPortal
    which: *ipv6
introduced: unknown
floor: 1.0.0
fixed:
  - { version: 1.25.0, pr: 110688 }
sources:
  - https://github.com/kubernetes/kubernetes/issues/110687
  - https://github.com/kubernetes/autoscaler/blob/cluster-autoscaler-release-1.24/cluster-autoscaler/vendor/k8s.io/kubernetes/pkg/volume/iscsi/iscsi_util.go
evidence: source
examples:
  flagged:
    - { targetPortal: "[fd00::9]:3260" }
    - { targetPortal: "[fd00::9]:3260", portals: [ "[fd00::a]:3260" ] }
  clean:
    - { targetPortal: 10.0.0.9, portals: [ "[fd00::9]:3260" ] }
    - { targetPortal: "[fd00::9]:3260", portals: [ 10.0.0.9 ] }
    - { targetPortal: 10.0.0.9:3260 }
  remedied:
    - { targetPortal: "10.0.0.9:3260" }
