# How each advisory of the API server shows in a server's answer. `npm run dry-run` reads this; see docs/evidence.md.

# Refusals
container-restart-policy-gate-off: { refuses: "restartPolicy: (Forbidden|Unsupported value)|unknown field", drops: "(initC|c)ontainers.restartPolicy" }
cronjob-zone-in-schedule-rejected: { refuses: cannot use TZ or CRON_TZ }
cronjob-zone-in-schedule-unparsed: { refuses: Expected exactly 5 fields }
csi-secret-name-too-long:
  refuses: "(csi|SecretRef).name: Invalid value"
  except:
    flagged[2]: The class is accepted, and the volumes that are made from it are refused.
dual-stack-service-without-policy: { refuses: "ipFamilyPolicy: Invalid value" }
endpointslice-ipv6-not-canonical: { refuses: must be in canonical form }
endpointslice-local-address-rejected: { refuses: &local "may not be (in the l|unspecified)" }
endpointslice-over-100-ports:
  refuses: must have at most 100 items
  gates: [EndpointSlice]
  except:
    flagged[0]: The Service is accepted, and the slice that is made for it is refused.
ephemeral-volume-as-block-device-rejected: { refuses: can only use volume source type, gates: [GenericEphemeralVolume] }
external-ips-traffic-policy-rejected: { refuses: "externalTrafficPolicy: Invalid value" }
gce-pd-writable-in-replicated-workload: { refuses: GCE PD can only be mounted on multiple machines }
image-volume-restricted-pod-security: { refuses: restricted volume type, gates: [ImageVolume], podSecurity: restricted }
image-volume-sub-path: { refuses: not allowed in image volume sources, gates: [ImageVolume] }
ingress-class-set-twice-rejected: { refuses: can not be set when the class field is also set }
ingress-class-values-differ: { refuses: must match `ingressClassName`|can not be set when the class field }
ingress-path-type-missing: { refuses: pathType must be specified }
ingress-tls-secret-name-invalid:
  refuses: "secretName: Invalid value"
  except:
    clean[1]: A placeholder is filled in before it is applied.
ingress-wildcard-host-invalid-path: { refuses: pathType must be specified|must be an absolute path }
load-balancer-mixed-protocols-rejected: { refuses: more than 1 protocol|with mix protocols }
load-balancer-port-10250-rejected: { refuses: may not expose port 10250 }
networkpolicy-status-removed: { refuses: unknown field "status" }
probe-grace-period-below-one: { refuses: must be greater than 0, gates: [ProbeTerminationGracePeriod] }
probe-host-violates-pod-security:
  refuses: probe or lifecycle host
  podSecurity: baseline
  except:
    clean[1]: The level refuses a pod on the host network anyway.
service-name-starts-with-digit: { refuses: DNS-1035 label }
statefulset-incomplete-claim-template: { refuses: "(accessModes|resources\\[storage\\]): Required value" }
statefulset-invalid-pod-template: { refuses: "template\\.spec.*: Invalid value" }
statefulset-mount-without-volume: { refuses: "name: Not found" }
statefulset-service-name-not-dns-label: { refuses: "serviceName: Invalid value" }
topology-annotations-disagree: { refuses: must match annotations }
volume-devices-in-user-namespace: { refuses: when `hostUsers` is false }
api-version-off-by-default: { refuses: not served }
validating-policy-beta-off-by-default: { refuses: not served }

# Refusals of an update
post-start-sleep-pod-stuck: { refuses: dropped the connection, update: { metadata: { labels: { edited: "yes" } } } }
pv-beta-affinity-immutable:
  refuses: field is immutable
  update: { spec: { nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions: [{ key: topology.kubernetes.io/zone, operator: In, values: [a] }] }] } } } }
service-empty-cluster-ip-update-rejected: { refuses: field is immutable|primary clusterIP can not be unset, update: again }

# Refusals of a flag
admission-plugin-persistent-volume-label: { refuses: '"PersistentVolumeLabel" is unknown' }
admission-plugin-pod-security-policy: { refuses: '"PodSecurityPolicy" is unknown' }
admission-plugin-security-context-deny: { refuses: '"SecurityContextDeny" is unknown' }
api-server-cloud-provider-flags: { refuses: unknown flag }
api-server-log-file-flags: { refuses: unknown flag }
api-server-service-account-audiences-flag: { refuses: unknown flag }

# What is stored
claim-data-source-dropped: { drops: dataSource }
endpointslice-deprecated-topology-dropped: { drops: deprecatedTopology }
endpointslice-local-address-accepted: { accepts: *local }
host-network-template-keeps-host-port:
  adds: hostPort
  except:
    clean[2]: A Pod is meant to get the hostPort.
networkpolicy-egress-implies-ingress: { adds: policyTypes }
session-affinity-config-dropped: { drops: sessionAffinityConfig }
statefulset-max-unavailable-dropped:
  drops: maxUnavailable
  except:
    clean[1]: A value of 1 is dropped too, but pods are replaced one at a time anyway.

# Warnings
ambiguous-cidr: { warns: CIDR value .* is ambiguous|non-standard CIDR value, since: 1.33.0 }
ambiguous-ip-address: { warns: non-standard IP address, since: 1.33.0 }
apparmor-annotation-deprecated: { warns: use the "appArmorProfile" field }
beta-platform-label-in-selector: { warns: deprecated since v1.14, since: 1.22.0 }
beta-platform-label-in-term: { warns: deprecated since v1.14, since: 1.22.0, later: { "flagged[1]": 1.25.0, "flagged[2]": 1.25.0 } }
beta-topology-label-in-selector: { warns: deprecated since v1.17, since: 1.22.0 }
beta-topology-label-in-term:
  warns: deprecated since v1.17
  since: 1.22.0
  later: { "flagged[1]": 1.25.0, "flagged[2]": 1.25.0 }
  except:
    flagged[4]: The server does not look at the key of a pod affinity, which depends on the label all the same.
critical-pod-annotation: { warns: non-functional in v1.16, since: 1.22.0 }
cronjob-zone-in-schedule: { warns: not officially supported }
duplicate-container-port: { warns: (duplicate|overlapping|ambiguous) port definition, since: 1.28.0 }
duplicate-env-name:
  warns: hides previous definition|duplicate name
  since: 1.22.0
  except:
    clean[1]: Older servers also warn of a variable that extends itself, which loses no value.
duplicate-host-alias: { warns: duplicate ip, since: 1.22.0 }
duplicate-owner-reference: { warns: contains duplicate entries, since: 1.20.0 }
duplicate-port-name: { warns: duplicate port name, since: 1.33.0 }
duplicate-pull-secret: { warns: duplicate name, since: 1.22.0 }
empty-pull-secret-name: { warns: invalid empty name, since: 1.22.0 }
endpointslice-fqdn-deprecated: { warns: FQDN endpoints are deprecated }
enforce-mountable-secrets-annotation: { warns: deprecated in v1.32 }
external-name-service-ignores-ips: { warns: externalIPs is ignored when, since: 1.28.0 }
external-name-without-type: { warns: externalName is ignored when, since: 1.28.0 }
fractional-memory-size: { warns: fractional byte value, since: 1.22.0 }
fractional-storage-size: { warns: fractional byte value, since: 1.26.0 }
headless-service-false-affinity-warning:
  warns: SessionAffinity is ignored
  except:
    clean[1]: Here the warning is true.
headless-service-ignored-field:
  warns: is ignored for headless services
  since: 1.34.0
  except:
    clean[0]: &false 1.34.0 warns falsely, which has an advisory of its own.
    remedied[0]: *false
host-ip-without-host-port: { warns: hostIP set without hostPort, since: 1.28.0 }
indexed-job-too-large: { warns: might not be able to track completedIndexes, since: 1.28.0 }
ingress-class-annotation: { warns: ingress.class" is deprecated, since: 1.27.0 }
invalid-preferred-label-value: { warns: "is invalid, a valid label", since: 1.33.0 }
master-node-label-in-selector: { warns: control-plane" instead, since: 1.31.0 }
master-node-label-in-term: { warns: control-plane" instead, since: 1.31.0 }
missing-label-selector: { warns: a null labelSelector, since: 1.28.0 }
mount-options-beta-annotation: { warns: use "mountOptions" }
negative-grace-period:
  warns: will be treated as 1
  since: 1.27.0
  except:
    flagged[0]: A Pod is stored with 1 in its place, and only a template draws the warning.
node-external-id: { warns: "externalID: this field is deprecated" }
non-canonical-ip-address: { warns: RFC 5952 }
non-canonical-service-address: { warns: RFC 5952 }
obsolete-node-label: { warns: deprecated|no longer, since: 1.31.0 }
projected-source-empty: { warns: has no sources provided, since: 1.32.0 }
pv-recycle-policy-deprecated: { warns: Recycle reclaim policy is deprecated }
quota-requests-above-limits: { warns: should be less than, since: 1.35.0 }
resource-slice-driver-upper-case: { warns: should be lowercase, since: 1.35.0 }
seccomp-annotation-deprecated: { warns: use the "seccompProfile" field, since: 1.22.0, later: { "flagged[0]": 1.27.0, "flagged[1]": 1.27.0 } }
seccomp-annotation-ignored:
  warns: non-functional in v1.27
  except:
    clean[0]: &harmless The server warns of any such annotation, but this one loses no confinement.
    clean[1]: *harmless
    clean[2]: *harmless
    clean[3]: *harmless
service-topology-hints-annotation: { warns: topology-aware-hints is deprecated }
statefulset-negative-history-limit: { warns: retains all historical revisions, since: 1.33.0 }
storage-class-beta-annotation: { warns: use "storageClassName" }
sysctl-annotation: { warns: non-functional in v1.11, since: 1.22.0 }
tls-secret-without-pem: { warns: "failed to find (any|certificate|PEM block)", since: 1.27.0 }
volume-overlapping-paths: { warns: overlapping paths, since: 1.32.0 }
workload-name-not-dns-label: { warns: a DNS label is recommended, since: 1.27.0 }

# These begin after the newest server that we run, so only their clean side is seen.
admission-name-reserved: { warns: reserved }
ambiguous-cidr-rejected: { refuses: must not have (bits set|leading 0s)|IPv4-mapped }
ambiguous-ip-rejected: { refuses: must not have leading 0s|IPv4-mapped }
csidriver-tokens-in-volume-context: { warns: serviceAccountTokenInSecrets is unset }
image-volume-template-without-reference: { refuses: "image.reference: Required value", gates: [ImageVolume] }
init-container-resize-restart-rejected: { refuses: for non-sidecar initContainers }
service-external-ips-deprecated: { warns: externalIPs is deprecated }
service-prefer-close-deprecated: { warns: '"PreferClose" is deprecated' }

# No dry run shows these. Nor does one show any advisory that is not listed here, but its examples must still be valid.
volume-attributes-class-gate-off: { unseen: the beta version stays off after the stable one has come }
service-cidr-ipv6-64-out-of-range:
  unseen: only a stored Service gets an address, and that at random
  except:
    flagged[1]: Without the faulty allocator, the server refuses to start with so large a range.
admission-plugin-security-context-deny-gate-off:
  unseen: the plugin starts only after the flags have been checked
  except:
    clean[1]: A server that lacks the gate refuses its name.
