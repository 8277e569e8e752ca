# Notes on the flags and configuration of Kubernetes' own programs, and the other urgent notes that a file can show.
verdicts:
  139870: { advisory: kubelet-cadvisor-flags }
  139837: { advisory: rbac-node-logs-show-configuration }
  138645: { advisory: kubeadm-gate-node-local-cri-socket }
  138002: { advisory: controller-manager-service-syncs-flag }
  136483: { advisory: rule-uses-old-metric-of-bookmarks }
  136423: { advisory: kubeadm-flexvolume-flag }
  136399: { advisory: rule-uses-old-metric-of-volume-errors }
  136016: { advisory: [kubeadm-configuration-v1beta3, kubeadm-gate-public-keys-ecdsa] }
  135773: { advisory: kubeadm-gate-control-plane-kubelet-local-mode }
  134947: { advisory: rbac-claim-status-without-subresource }
  134781: { advisory: kubeadm-gate-wait-for-all-control-plane-components }
  134744: { advisory: [kubelet-cgroup-v1-refused, kubelet-cgroup-v1-allowed] }
  134539: { advisory: kube-proxy-ipvs-mode }
  134298: { advisory: [kubelet-cgroup-v1-refused, kubelet-cgroup-v1-allowed] }
  133779: { advisory: kubelet-pod-infra-image-flag }
  131845: { advisory: rule-selects-old-metric-label }
  130401: { advisory: kube-proxy-nftables-old-kernel }
  130162: { advisory: api-server-cloud-provider-flags }
  130161: { advisory: kubelet-cloud-config-flag }
  129589: { advisory: kubeadm-gate-etcd-learner-mode }
  126620: { advisory: kubelet-resize-state-unreadable }
  126336: { advisory: kubelet-run-once }
  126293: { advisory: kube-proxy-port-range-flag }
  126108: { advisory: resize-failure-status-renamed }
  124948: { advisory: controller-manager-autoscaler-delay-flags }
  124715: { advisory: kubeadm-gate-upgrade-addons-before-control-plane }
  124519: { advisory: [kubelet-cloud-provider-removed, controller-manager-cloud-provider-removed] }
  124505: { advisory: admission-plugin-persistent-volume-label }
  124017: { advisory: controller-manager-volume-host-flags }
  124003: { advisory: [scheduler-volume-limit-plugins, scheduler-volume-limit-plugins-multi-point] }
  122937: { advisory: kubelet-azure-vsphere-provider }
  122857: { advisory: kubelet-azure-vsphere-provider }
  122745: { advisory: kubelet-unlimited-swap }
  122612: { advisory: admission-plugin-security-context-deny }
  115879: { advisory: admission-plugin-security-context-deny-gate-off }
  122384: { advisory: kubelet-register-schedulable-flag }
  122363: { advisory: kubelet-iptables-bit-flags }
  122082: { advisory: kubelet-keep-terminated-volumes-flag }
  119994: { advisory: scheduler-configuration-v1beta3 }
  119130: { advisory: scheduler-lock-object-flags }
  118303: { advisory: rbd-migration-gate-deprecated }
  117649: { advisory: scheduler-configuration-v1beta2 }
  117503: { advisory: [kubelet-cloud-provider-disabled, controller-manager-cloud-provider-disabled] }
  117119: { advisory: kubelet-event-rate-zero }
  116015: { advisory: kubelet-master-service-namespace-flag }
  115840: { advisory: controller-manager-eviction-flags }
  115838: { advisory: [kubelet-aws-provider, controller-manager-aws-provider] }
  114540: { advisory: kubeadm-configuration-v1beta2 }
  114017: { advisory: kubelet-container-runtime-flag }
  113448: { advisory: kubeadm-gate-unversioned-kubelet-config-map }
  112133: { advisory: kube-proxy-userspace-mode }
  112120: { advisory: [kubelet-log-file-flags, k3s-kubelet-log-file-flags, kube-proxy-log-file-flags, api-server-log-file-flags, controller-manager-log-file-flags, scheduler-log-file-flags] }
  109798: { advisory: admission-plugin-pod-security-policy }
  109388: { advisory: kubelet-kernel-memcg-flag }
  108624: { advisory: api-server-service-account-audiences-flag }
  108476: { advisory: controller-manager-signing-duration-flag }
  106907: { advisory: kubelet-dockershim-flags }
  107096: { advisory: kubelet-dockershim-flags }
  67782: { advisory: [kubelet-openstack-provider, controller-manager-openstack-provider] }
  97252: { advisory: kubelet-container-runtime-docker }
