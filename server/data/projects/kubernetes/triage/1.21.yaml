unrelated:
  [108335, 107639, 106961, 105614, 105407, 104840, 104328, 102601, 102340, 101892, 101253, 100537, 100265,
   100196, 100163, 100007, 100002, 100001, 99994, 99976, 99974, 99970, 99969, 99885, 99861, 99855, 99848,
   99841, 99838, 99836, 99835, 99830, 99823, 99749, 99735, 99732, 99661, 99654, 99653, 99651, 99646, 99607,
   99600, 99585, 99574, 99563, 99561, 99538, 99514, 99479, 99423, 99393, 99385, 99341, 99315, 99294, 99290,
   99264, 99236, 99225, 99221, 99212, 99163, 99158, 99127, 99115, 99050, 99045, 99032, 99006, 99001, 98999,
   98993, 98990, 98984, 98979, 98977, 98968, 98952, 98946, 98939, 98931, 98892, 98882, 98878, 98858, 98850,
   98847, 98812, 98753, 98750, 98730, 98727, 98678, 98676, 98643, 98641, 98639, 98627, 98589, 98582, 98576,
   98572, 98553, 98526, 98515, 98510, 98458, 98441, 98436, 98430, 98401, 98365, 98363, 98334, 98332, 98325,
   98312, 98301, 98269, 98261, 98259, 98257, 98252, 98250, 98243, 98205, 98203, 98201, 98200, 98169, 98158,
   98154, 98128, 98127, 98103, 98093, 98088, 98068, 98042, 98033, 98021, 98005, 98001, 97980, 97979, 97963,
   97950, 97946, 97941, 97934, 97888, 97857, 97837, 97764, 97754, 97693, 97686, 97678, 97621, 97507, 97492,
   97491, 97480, 97440, 97427, 97408, 97407, 97379, 97378, 97336, 97322, 97306, 97174, 97171, 97148, 97141,
   97093, 97033, 97029, 97011, 97006, 96987, 96973, 96963, 96878, 96876, 96873, 96751, 96745, 96691, 96675,
   96668, 96655, 96616, 96573, 96561, 96552, 96539, 96531, 96502, 96441, 96378, 95790, 95734, 95269, 95111,
   94858, 94641, 94334, 93920, 93285, 92938, 91592, 83730, 61595]
verdicts:
  102586: { advisory: port-forward-crashes-kubelet, fields: [ rbac/v1.PolicyRule.resources=pods/portforward ] }
  101054: { advisory: topology-hints-ignored-by-dual-stack-proxy, fields: [ meta/v1.ObjectMeta.annotations=service.kubernetes.io/topology-aware-hints ] }
  100563: { advisory: azure-file-inline-secret-wrong-namespace, fields: [ core/v1.AzureFileVolumeSource.secretName, core/v1.AzureFileVolumeSource ] }
  100505: { advisory: ingress-resource-backend-describe-panic, fields: [ networking/v1.IngressBackend.resource ] }
  100472: [ discovery/v1.EndpointSlice ]
  100319: [ core/v1.EmptyDirVolumeSource.medium, core/v1.EmptyDirVolumeSource.sizeLimit ]
  100103: [ discovery/v1.EndpointSlice ]
  100054: [ core/v1.VsphereVirtualDiskVolumeSource ]
  99975: [ core/v1.Endpoints ]
  99870: [ discovery/v1.EndpointSlice ]
  99833: [ meta/v1.ObjectMeta.annotations=kubectl.kubernetes.io/default-container ]
  99825: { advisory: azure-ha-ports-several-ports, fields: [ meta/v1.ObjectMeta.annotations=service.beta.kubernetes.io/azure-load-balancer-enable-high-availability-ports ] }
  99795: { advisory: endpointslice-over-100-ports, fields: [ core/v1.ServiceSpec.ports, discovery/v1.EndpointSlice.ports ] }
  99794: [ discovery/v1.EndpointSlice ]
  99756: [ core/v1.Endpoints, discovery/v1.EndpointSlice ]
  99750: [ discovery/v1.EndpointSlice ]
  99746: [ discovery/v1.Endpoint.nodeName ]
  99719: [ core/v1.CinderVolumeSource, core/v1.CinderPersistentVolumeSource ]
  99662: [ discovery/v1.EndpointSlice, discovery/v1.Endpoint.zone ]
  99643: [ core/v1.Volume.ephemeral ]
  99641: [ storage/v1.CSIDriverSpec.storageCapacity, storage/v1.CSIStorageCapacity ]
  99610: [ core/v1.DownwardAPIVolumeFile.resourceFieldRef ]
  99595: { advisory: gce-internal-load-balancer-over-five-ports, fields: [ meta/v1.ObjectMeta.annotations=networking.gke.io/load-balancer-type, meta/v1.ObjectMeta.annotations=cloud.google.com/load-balancer-type ] }
  99581: [ meta/v1.ObjectMeta.annotations=kubectl.kubernetes.io/default-container ]
  99555: [ core/v1.ServiceSpec.ipFamilies, core/v1.ServiceSpec.ipFamilyPolicy, core/v1.ServiceSpec.clusterIP=None ]
  99550: { advisory: azure-file-windows-permission-denied, fields: [ core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource ] }
  99522: [ meta/v1.ObjectMeta.annotations=service.kubernetes.io/topology-aware-hints, discovery/v1.Endpoint.hints ]
  99446: { advisory: ephemeral-volume-dropped-on-update, fields: [ core/v1.Volume.ephemeral ] }
  99375: [ core/v1.Probe.terminationGracePeriodSeconds ]
  99361: [ core/v1.PersistentVolumeClaimSpec.resources, storage/v1.StorageClass.allowVolumeExpansion ]
  99345: [ discovery/v1.EndpointSlice ]
  99298: [ storage/v1.CSIDriverSpec.tokenRequests, storage/v1.CSIDriverSpec.requiresRepublish ]
  99284: [ core/v1.PodSpec.volumes ]
  99275: [networking/v1.IngressClassSpec.parameters, networking/v1.IngressClass]
  99130: [ core/v1.AWSElasticBlockStoreVolumeSource ]
  99122: { advisory: azure-file-premium-under-100gi, fields: [ core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource ] }
  99004: [ core/v1.Container.stdin ]
  98969: [ core/v1.ServiceSpec.ipFamilies, core/v1.ServiceSpec.ipFamilyPolicy ]
  98918: [ core/v1.Volume.ephemeral ]
  98830: { advisory: vsphere-subpath-windows-fails, fields: [ core/v1.VsphereVirtualDiskVolumeSource, core/v1.VolumeMount.subPath ] }
  98755: { advisory: host-port-host-ip-ignored-by-kubenet, fields: [ core/v1.ContainerPort.hostIP, core/v1.ContainerPort.hostPort ] }
  98700: [ core/v1.GCEPersistentDiskVolumeSource ]
  98546: { advisory: vsphere-diskformat-deprecated, fields: [core/v1.VsphereVirtualDiskVolumeSource, storage/v1.StorageClass.parameters] }
  98538: [ core/v1.CinderVolumeSource, core/v1.CinderPersistentVolumeSource ]
  98376: { advisory: [ startup-probe-ready-late, startup-probe-waits-for-readiness-period ], fields: [ core/v1.Container.startupProbe, core/v1.Container.readinessProbe ] }
  98311: { advisory: cinder-migrated-allowed-topologies, fields: [ core/v1.CinderVolumeSource, core/v1.CinderPersistentVolumeSource, storage/v1.StorageClass.allowedTopologies ] }
  98305: { advisory: udp-node-port-blackholed, fields: [ core/v1.ServicePort.protocol=UDP, core/v1.ServiceSpec.type=NodePort, core/v1.ServicePort.nodePort ] }
  98277: [ core/v1.ServiceSpec.loadBalancerClass ]
  98116: { advisory: endpoints-metadata-not-mirrored, fields: [ core/v1.Endpoints ] }
  98111: [ core/v1.PodSpec.ephemeralContainers ]
  97922: { advisory: glusterfs-rest-url-unfiltered, fields: [ core/v1.GlusterfsVolumeSource, core/v1.GlusterfsPersistentVolumeSource ] }
  97877: [ core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource ]
  97824: { advisory: health-check-node-port-blocked, fields: [ core/v1.ServiceSpec.healthCheckNodePort, core/v1.ServiceSpec.externalTrafficPolicy ] }
  97823: [ core/v1.GCEPersistentDiskVolumeSource ]
  97740: { advisory: gce-internal-load-balancer-address-leak, fields: [ meta/v1.ObjectMeta.annotations=networking.gke.io/load-balancer-type, meta/v1.ObjectMeta.annotations=cloud.google.com/load-balancer-type ] }
  97635: [ core/v1.ServiceSpec.type=LoadBalancer ]
  97615: [ core/v1.ConfigMap.immutable, core/v1.Secret.immutable ]
  97543: [ core/v1.ServiceSpec.type=LoadBalancer ]
  97451: { advisory: node-port-quota-blocks-other-services, fields: [ core/v1.ServiceSpec.type=NodePort, core/v1.ServiceSpec.type=LoadBalancer ] }
  97431: [ meta/v1.ObjectMeta.annotations=service.beta.kubernetes.io/aws-load-balancer-subnets ]
  97417: [ core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource ]
  97395: [ core/v1.ServiceSpec.externalIPs ]
  97366: { advisory: azure-load-balancer-auto-mode-scale-set, fields: [ meta/v1.ObjectMeta.annotations=service.beta.kubernetes.io/azure-load-balancer-mode ] }
  97216: [ networking/v1.NetworkPolicySpec.policyTypes ]
  97099: [ meta/v1.ObjectMeta.annotations=kubectl.kubernetes.io/default-container ]
  97096: { advisory: azure-mixed-protocols-annotation-removed, fields: [ meta/v1.ObjectMeta.annotations=service.beta.kubernetes.io/azure-load-balancer-mixed-protocols ] }
  97086: { advisory: data-source-ignored-by-in-tree-plugin, fields: [ core/v1.PersistentVolumeClaimSpec.dataSource ] }
  97083: { advisory: idle-stream-dropped-without-pings, fields: [ core/v1.Container.stdin, rbac/v1.PolicyRule.resources=pods/portforward ] }
  97082: { advisory: azure-file-slow-metadata, fields: [ core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource ] }
  97058: [ networking/v1.NetworkPolicyPort.endPort ]
  97013: { advisory: fc-multipath-detach-corruption, fields: [ core/v1.FCVolumeSource ] }
  96968: [ networking/v1.NetworkPolicyPeer.namespaceSelector ]
  96889: { advisory: block-volume-cleanup-symlinked-kubelet-dir, fields: [ core/v1.Container.volumeDevices, core/v1.PersistentVolumeClaimSpec.volumeMode=Block, core/v1.PersistentVolumeSpec.volumeMode=Block ] }
  96844: { advisory: nfs-unmount-hangs, fields: [ core/v1.NFSVolumeSource ] }
  96821: { advisory: aws-ebs-migrated-inline-volume-url, fields: [ core/v1.AWSElasticBlockStoreVolumeSource.volumeID, core/v1.AWSElasticBlockStoreVolumeSource ] }
  96736: [ core/v1.ServiceSpec.topologyKeys ]
  96689: { advisory: vsphere-volume-left-on-untracked-node, fields: [ core/v1.VsphereVirtualDiskVolumeSource ] }
  96673: [ core/v1.CinderVolumeSource, core/v1.CinderPersistentVolumeSource ]
  96617: { advisory: csi-dangling-attachment, fields: [ core/v1.CSIPersistentVolumeSource ] }
  96600: [ core/v1.ServiceSpec.internalTrafficPolicy ]
  96347: [ storage/v1.StorageClass.volumeBindingMode ]
  96296: { advisory: external-ips-from-pods-leave-node, fields: [ core/v1.ServiceSpec.externalIPs ] }
  96293: [ core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource ]
  96021: { advisory: csi-failed-mount-deletes-data, fields: [ core/v1.CSIPersistentVolumeSource ] }
  95667: [ core/v1.ServiceAccountTokenProjection ]
  95301: [ core/v1.PodSpec.volumes ]
  prose-5650e889: [ core/v1.ConfigMap.immutable, core/v1.Secret.immutable ]
  prose-8a8c19b2: [ storage/v1.CSIDriverSpec.storageCapacity, storage/v1.CSIStorageCapacity ]
  prose-794b5fb3: [ core/v1.Volume.ephemeral ]
  prose-7199e6cd: [ storage/v1.CSIDriverSpec.tokenRequests, storage/v1.CSIDriverSpec.requiresRepublish ]
  prose-b34f3de8: [ core/v1.PodSpec.volumes ]
  prose-aee99ff5: { advisory: topology-hints-ignored-by-dual-stack-proxy, fields: [ meta/v1.ObjectMeta.annotations=service.kubernetes.io/topology-aware-hints ] }
  CVE-2021-25737: { advisory: endpointslice-local-address-accepted, fields: [ discovery/v1.Endpoint.addresses, discovery/v1.EndpointSlice ], joins: [ 101084 ] }
