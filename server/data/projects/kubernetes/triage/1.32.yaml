verdicts:
  126920: { advisory: claim-scale-down-blocked-by-owner-admission }
  128407: { advisory: downward-file-ignores-pod-limit, fields: [] }
  126460: { advisory: host-aliases-missing-before-node-has-ip }
  130251: { advisory: websocket-idle-session-dropped, fields: [core/v1.Container.stdin, rbac/v1.PolicyRule.resources=pods/portforward] }
  130015: { advisory: azure-file-token-audience-refused, fields: [core/v1.AzureFileVolumeSource, core/v1.AzureFilePersistentVolumeSource] }
  129103: [core/v1.CSIPersistentVolumeSource]
  129083: [core/v1.CSIPersistentVolumeSource]
  128681: [rbac/v1.PolicyRule.resources=pods/portforward]
  128495: { advisory: flexvolume-unmounted-on-restart, fields: [core/v1.FlexVolumeSource, core/v1.FlexPersistentVolumeSource] }
  128396: [meta/v1.ObjectMeta.annotations=kubernetes.io/enforce-mountable-secrets]
  128342: { advisory: failed-expansion-cannot-be-lowered, fields: [core/v1.PersistentVolumeClaimSpec.resources, storage/v1.StorageClass.allowVolumeExpansion] }
  128318: [rbac/v1.PolicyRule.resources=pods/portforward]
  128247: [apps/v1.StatefulSetSpec.persistentVolumeClaimRetentionPolicy]
  128244: { advisory: read-write-once-pod-fsgroup-skipped, fields: [core/v1.PodSecurityContext.fsGroup, core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteOncePod, storage/v1.CSIDriverSpec.fsGroupPolicy] }
  128219: { advisory: claim-detached-while-device-mounted, fields: [core/v1.PersistentVolumeClaimVolumeSource] }
  128182: { advisory: load-balancer-update-crashes-controller, fields: [core/v1.ServiceSpec.type=LoadBalancer] }
  128179: { advisory: load-balancer-update-crashes-controller, fields: [core/v1.ServiceSpec.type=LoadBalancer] }
  128077: [storage/v1.CSIDriverSpec.tokenRequests, core/v1.ServiceAccountTokenProjection.audience]
  128046: [core/v1.SleepAction]
  128029: [core/v1.Container.restartPolicy]
  127981: [core/v1.PodSecurityContext.seLinuxChangePolicy, core/v1.PodSecurityContext.seLinuxOptions]
  127976: { advisory: service-sidecar-named-port, fields: [core/v1.ServicePort.targetPort, core/v1.Container.restartPolicy] }
  127919: [core/v1.PodSpec.volumes]
  127878: [core/v1.Container.restartPolicy]
  127780: { advisory: udp-conntrack-outlives-pod, fields: [core/v1.ServicePort.protocol=UDP] }
  127669: { advisory: flexvolume-unmounted-on-restart, fields: [core/v1.FlexVolumeSource, core/v1.FlexPersistentVolumeSource] }
  127598: { advisory: dual-stack-secondary-range-allocation, fields: [core/v1.ServiceSpec.ipFamilyPolicy, core/v1.ServiceSpec.ipFamilies] }
  127417: { advisory: endpoints-stale-over-1000-pods, fields: [core/v1.ServiceSpec.selector, core/v1.Endpoints] }
  127348: [core/v1.ServiceSpec.type=LoadBalancer]
  127318: { advisory: udp-flows-reset-when-proxy-restarts, fields: [core/v1.ServicePort.protocol=UDP] }
  127230: [core/v1.PodSpec.ephemeralContainers]
  127187: [core/v1.PodSpec.ephemeralContainers]
  127162: { advisory: init-container-stuck-created, fields: [core/v1.PodSpec.initContainers] }
  127094: [core/v1.SleepAction, core/v1.Lifecycle.preStop]
  126981: [core/v1.EmptyDirVolumeSource.medium, core/v1.EmptyDirVolumeSource.sizeLimit]
  126961: [core/v1.CSIPersistentVolumeSource, storage/v1.VolumeAttachment]
  126924: [core/v1.AWSElasticBlockStoreVolumeSource, core/v1.AzureDiskVolumeSource, core/v1.GCEPersistentDiskVolumeSource, core/v1.CinderPersistentVolumeSource, core/v1.CinderVolumeSource]
  126847: [core/v1.ServicePort.protocol=UDP]
  126806: { advisory: [image-volume-mount-options-ignored, image-volume-refused-by-containerd], fields: [core/v1.ImageVolumeSource] }
  126769: [core/v1.ServiceSpec.clusterIP=None]
  126733: [core/v1.ImageVolumeSource]
  126706: [core/v1.ImageVolumeSource]
  126653: [core/v1.PodSpec.initContainers]
  126600: [core/v1.PersistentVolumeClaimSpec.resources, storage/v1.StorageClass.allowVolumeExpansion]
  126545: [apps/v1.StatefulSetSpec.persistentVolumeClaimRetentionPolicy]
  126543: { advisory: init-container-stuck-created, fields: [core/v1.PodSpec.initContainers] }
  126532: { advisory: udp-blackhole-after-proxy-restart, fields: [core/v1.ServicePort.protocol=UDP] }
  125398: { advisory: pv-hostname-affinity-node-name, fields: [core/v1.PersistentVolumeSpec.nodeAffinity] }
  125070: [core/v1.CSIPersistentVolumeSource]
  124952: [core/v1.Container.restartPolicy]
  124947: [core/v1.Container.restartPolicy]
  124003: [core/v1.AWSElasticBlockStoreVolumeSource, core/v1.AzureDiskVolumeSource, core/v1.GCEPersistentDiskVolumeSource, core/v1.CinderPersistentVolumeSource, core/v1.CinderVolumeSource]
  123549: [storage/v1.VolumeAttributesClass]
  121968: [core/v1.ConfigMapVolumeSource, core/v1.SecretVolumeSource, core/v1.ProjectedVolumeSource, core/v1.DownwardAPIVolumeSource]
  121206: { advisory: startup-probe-runs-after-success, fields: [core/v1.Container.startupProbe] }
  119089: [core/v1.Container.readinessProbe]
unrelated: [
  136637, 134617, 130332, 128932, 128764, 128683, 128646, 128640, 128634, 128623, 128601, 128560, 128556, 128533, 128517, 128432,
  128430, 128415, 128399, 128387, 128377, 128374, 128344, 128336, 128305, 128296, 128266, 128240, 128197, 128190, 128189,
  128186, 128172, 128169, 128168, 128149, 128139, 128124, 128119, 128101, 128091, 128083, 128081, 128062, 128052, 128031, 128003,
  127965, 127918, 127874, 127869, 127744, 127711, 127661, 127634, 127581, 127574, 127566, 127565, 127513, 127512, 127511, 127506,
  127497, 127489, 127483, 127464, 127447, 127421, 127404, 127402, 127378, 127360, 127341, 127327, 127326, 127279, 127277, 127266,
  127262, 127228, 127220, 127167, 127155, 127146, 127134, 127021, 127019, 127010, 127009, 126997, 126995, 126977, 126976, 126966,
  126957, 126953, 126945, 126930, 126897, 126889, 126863, 126862, 126841, 126840, 126839, 126807, 126786, 126784, 126776, 126775,
  126773, 126754, 126745, 126720, 126698, 126671, 126652, 126645, 126620, 126595, 126590, 126575, 126567, 126562, 126561, 126553,
  126533, 126529, 126512, 126503, 126488, 126435, 126359, 126347, 126343, 126336, 126318, 126287, 126096, 126022, 125995,
  125982, 125923, 125796, 125634, 125577, 125372, 125337, 125296, 125171, 125118, 124703, 124389, 124285, 124227, 124216, 122890,
  115834, 114136, CVE-2024-9042, CVE-2025-0426
  ]
