id: flexvolume-kubeadm-plugin-folder
kind: change
area: volume
component: kubeadm
severity: hint
blocks: true
title: kubeadm no longer gives the controller manager access to FlexVolume drivers
hint: kubeadm no longer mounts drivers
detail: kubeadm used to mount the host's driver folder into the controller manager's pod. Without it, a driver that attaches volumes from the control plane is not found.
remedy: Move to a CSI driver. Otherwise, before upgrading, add the folder with kubeadm's extraVolumes, set --flex-volume-plugin-dir, and use a controller manager image that can run the driver.
match:
  type: [core/v1.FlexVolumeSource, core/v1.FlexPersistentVolumeSource]
  report: driver
requires:
  also: kubeadm manages the control plane, and the driver is called there
introduced:
  - { version: 1.36.0, pr: 136423 }
examples:
  type: core/v1.Volume
  flagged: [{ name: data, flexVolume: { driver: example/disk } }]
  clean: [{ name: data, csi: { driver: disk.example.com } }]
  remedied:
    - { name: data, csi: { driver: disk.example.com } }
