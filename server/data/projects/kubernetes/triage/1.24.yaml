unrelated: [
  119837, 119387, 118800, 118557, 114339, 113956, 113459, 112963, 112482, 112083, 110920, 110853,
  110634, 109487, 109436, 109271, 109241, 109178, 109104, 109060, 109059, 109031, 109029, 109024,
  108995, 108994, 108992, 108987, 108930, 108889, 108847, 108831, 108820, 108817, 108782, 108769,
  108758, 108752, 108748, 108717, 108701, 108648, 108628, 108617, 108616, 108531, 108505, 108493,
  108441, 108437, 108366, 108350, 108309, 108290, 108278, 108253, 108224, 108154, 108146, 108138,
  108136, 108129, 108107, 108092, 108062, 108059, 108053, 108052, 108045, 108038, 108032, 108027,
  108004, 107997, 107986, 107967, 107904, 107900, 107880, 107859, 107845, 107806, 107763, 107750,
  107725, 107695, 107674, 107607, 107565, 107559, 107552, 107527, 107476, 107439, 107432, 107410,
  107402, 107395, 107384, 107363, 107337, 107317, 107295, 107221, 107201, 107180, 107178, 107152,
  107142, 107141, 107116, 107105, 107103, 107096, 107094, 107056, 107044, 107013, 107009, 107006,
  107003, 106978, 106973, 106954, 106949, 106932, 106912, 106907, 106901, 106891, 106882, 106860,
  106850, 106838, 106824, 106739, 106725, 106721, 106715, 106648, 106600, 106581, 106570, 106453,
  106366, 106179, 106164, 106109, 105964, 105585, 105566, 105360, 105297, 105164, 104837, 104774,
  104736, 104732, 104620, 104244, 103516, 103061, 102265, 101719, 101218, 101028, 99758, 99556,
  99441, 97966, 95400, 82162, prose-52c8ceab, prose-8c863621, prose-3cfe472f,
  ]
verdicts:
  112498: { advisory: subpath-on-automounted-directory, fields: [core/v1.VolumeMount.subPath] }
  111428: [core/v1.ServiceSpec.type=LoadBalancer]
  110732: [discovery/v1.EndpointSlice]
  109931: { advisory: azure-load-balancer-keeps-unready-nodes, fields: [core/v1.ServiceSpec.type=LoadBalancer] }
  109213: [core/v1.ServiceSpec.type=LoadBalancer, core/v1.ServicePort.protocol]
  109205: [core/v1.PersistentVolumeSpec.persistentVolumeReclaimPolicy, storage/v1.StorageClass.reclaimPolicy]
  109154: { advisory: azure-disk-migrated-fault-domain-topology, fields: [core/v1.AzureDiskVolumeSource, storage/v1.StorageClass.provisioner=kubernetes.io/azure-disk] }
  109089: [core/v1.VsphereVirtualDiskVolumeSource]
  109035: [core/v1.PersistentVolumeSpec.persistentVolumeReclaimPolicy, storage/v1.StorageClass.reclaimPolicy]
  108929: [core/v1.PersistentVolumeClaimSpec.resources, storage/v1.StorageClass.allowVolumeExpansion]
  108747: [meta/v1.ObjectMeta.annotations=service.kubernetes.io/topology-aware-hints]
  108736: [core/v1.PersistentVolumeClaimSpec.dataSourceRef, core/v1.PersistentVolumeClaimSpec.dataSource]
  108693: { advisory: rwx-claim-expanded-on-one-node, fields: [core/v1.PersistentVolumeClaimSpec.resources, storage/v1.StorageClass.allowVolumeExpansion, core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany] }
  108691: [core/v1.ServiceSpec.internalTrafficPolicy, core/v1.ServiceSpec.externalTrafficPolicy]
  108662: { advisory: csi-inline-volume-ignores-fsgroup, fields: [core/v1.CSIVolumeSource, core/v1.PodSecurityContext.fsGroup] }
  108614: [core/v1.PersistentVolumeClaimSpec.resources, storage/v1.StorageClass.allowVolumeExpansion]
  108611: { advisory: vsphere-migrated-topology-not-translated, fields: [core/v1.VsphereVirtualDiskVolumeSource] }
  108561: [core/v1.PersistentVolumeClaimSpec.resources, storage/v1.StorageClass.allowVolumeExpansion]
  108522: [core/v1.Probe.grpc]
  108506: [networking/v1.IngressSpec.defaultBackend]
  108496: [core/v1.ServicePort.nodePort, core/v1.ServiceSpec.type=NodePort]
  108486: [core/v1.PersistentVolumeClaimVolumeSource]
  108450: [discovery/v1.EndpointSlice, core/v1.Endpoints]
  108445: [storage/v1.CSIDriverSpec.storageCapacity, storage/v1.CSIStorageCapacity]
  108400: [core/v1.PersistentVolumeSpec.persistentVolumeReclaimPolicy, storage/v1.StorageClass.reclaimPolicy]
  108198: { advisory: local-policy-endpoints-lose-node-name, fields: [core/v1.ServiceSpec.externalTrafficPolicy, discovery/v1.Endpoint.nodeName] }
  108167: [core/v1.PersistentVolumeClaimVolumeSource, core/v1.CSIPersistentVolumeSource]
  108149: [meta/v1.ObjectMeta.annotations=service.kubernetes.io/topology-aware-hints]
  108078: [discovery/v1.EndpointSlice, core/v1.Endpoints]
  108020: { advisory: service-tolerate-unready-annotation, fields: [core/v1.ServiceSpec.publishNotReadyAddresses, meta/v1.ObjectMeta.annotations=service.alpha.kubernetes.io/tolerate-unready-endpoints] }
  108000: { advisory: azure-file-migrated-secret-namespace-unset, fields: [core/v1.AzureFilePersistentVolumeSource, core/v1.AzureFilePersistentVolumeSource.secretNamespace] }
  107981: { advisory: azure-udp-load-balancer-needless-updates, fields: [core/v1.ServiceSpec.type=LoadBalancer, core/v1.ServicePort.protocol=UDP] }
  107979: [core/v1.ServiceSpec.loadBalancerClass]
  107963: [networking/v1.NetworkPolicy]
  107921: [networking/v1.IngressSpec.ingressClassName]
  107847: [core/v1.ServiceSpec.clusterIPs]
  107789: [core/v1.PersistentVolumeClaimVolumeSource, core/v1.CSIPersistentVolumeSource]
  107686: [core/v1.PersistentVolumeClaimSpec.resources, storage/v1.StorageClass.allowVolumeExpansion]
  107684: [core/v1.ServiceSpec.type=NodePort]
  107681: [core/v1.AzureDiskVolumeSource]
  107631: [core/v1.ServiceSpec.type=LoadBalancer]
  107575: { advisory: azure-file-migrated-volume-id-collision, fields: [core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource] }
  107554: [core/v1.RBDVolumeSource, core/v1.RBDPersistentVolumeSource]
  107462: [core/v1.CinderVolumeSource, core/v1.CinderPersistentVolumeSource]
  107429: { advisory: azure-disk-migrated-lower-case-parameter, fields: [core/v1.AzureDiskVolumeSource, storage/v1.StorageClass.provisioner=kubernetes.io/azure-disk] }
  107413: [core/v1.ServicePort.nodePort, core/v1.ServiceSpec.type=NodePort]
  107406: { advisory: azure-disk-delete-fails-when-gone, fields: [core/v1.AzureDiskVolumeSource, storage/v1.StorageClass.provisioner=kubernetes.io/azure-disk] }
  107235: [core/v1.ServiceSpec.loadBalancerIP]
  107091: [discovery/v1.EndpointSlice]
  107065: [core/v1.CSIPersistentVolumeSource]
  107027: [core/v1.ServiceSpec.allocateLoadBalancerNodePorts]
  107025: { advisory: csi-driver-name-prefix-blocks-detach, fields: [core/v1.CSIPersistentVolumeSource.driver] }
  106878: [core/v1.RBDVolumeSource, core/v1.RBDPersistentVolumeSource]
  106853: [core/v1.PersistentVolumeClaimVolumeSource]
  106792: [core/v1.ServiceSpec.clusterIP]
  97081: { advisory: ipvs-internal-local-falls-back-to-other-nodes }
  106497: { advisory: [internal-local-policy-limits-external-traffic, internal-local-policy-ignored-with-external-local], fields: [core/v1.ServiceSpec.internalTrafficPolicy, core/v1.ServiceSpec.externalTrafficPolicy] }
  105954: [core/v1.ServiceAccountTokenProjection]
  105632: [core/v1.Container.stdin]
  105070: [core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource]
  104846: [core/v1.ServiceSpec.internalTrafficPolicy, core/v1.ServiceSpec.type=ExternalName]
  99287: [core/v1.ServiceSpec.healthCheckNodePort, core/v1.ServiceSpec.externalTrafficPolicy=Local]
  prose-8b3fadf4: [storage/v1.CSIDriverSpec.storageCapacity, core/v1.PersistentVolumeClaimSpec.resources, storage/v1.StorageClass.allowVolumeExpansion]
  prose-2bbe9671: [core/v1.AzureDiskVolumeSource, core/v1.CinderVolumeSource, core/v1.CinderPersistentVolumeSource]
  prose-70830bc7: [core/v1.Probe.grpc]
  prose-bd477adc: [core/v1.ServiceSpec.clusterIP]
