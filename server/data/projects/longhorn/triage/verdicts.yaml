unrelated:
  [
    368, 1309, 1512, 1523, 1831, 1923, 2238, 2259, 2517, 2694, 2765, 2810, 2944, 2986, 2997, 3021, 3057, 3082, 3161,
    3289, 3304, 3599, 3629, 3655, 3715, 3726, 3786, 3975, 3995, 4014, 4080, 4176, 4305, 4519, 4773, 4826, 4900,
    4914, 4930, 4984, 4997, 5011, 5028, 5031, 5048, 5073, 5089, 5131, 5156, 5177, 5180, 5189, 5191, 5196, 5208,
    5235, 5238, 5239, 5250, 5259, 5297, 5304, 5338, 5339, 5368, 5380, 5382, 5391, 5400, 5403, 5432, 5434, 5438,
    5455, 5467, 5474, 5476, 5477, 5509, 5545, 5549, 5585, 5590, 5595, 5614, 5620, 5630, 5632, 5647, 5648, 5651,
    5653, 5655, 5672, 5693, 5713, 5723, 5738, 5741, 5791, 5842, 5844, 5845, 5846, 5854, 5862, 5866, 5868, 5869,
    5882, 5883, 5888, 5896, 5911, 5917, 5945, 5947, 5948, 5958, 5989, 6004, 6005, 6019, 6022, 6026, 6027, 6033,
    6049, 6060, 6074, 6079, 6107, 6125, 6135, 6163, 6165, 6167, 6185, 6197, 6203, 6206, 6215, 6238, 6246, 6252,
    6256, 6259, 6294, 6316, 6318, 6343, 6368, 6377, 6386, 6392, 6396, 6406, 6415, 6430, 6446, 6461, 6465, 6496,
    6504, 6506, 6508, 6514, 6528, 6530, 6531, 6544, 6560, 6563, 6578, 6581, 6597, 6604, 6608, 6647, 6666, 6682,
    6684, 6702, 6732, 6737, 6744, 6754, 6764, 6798, 6812, 6838, 6843, 6849, 6854, 6858, 6866, 6914, 6916, 6922,
    6936, 6947, 6948, 6953, 6954, 6973, 6975, 6978, 6987, 6988, 6997, 7001, 7002, 7022, 7032, 7036, 7041, 7047,
    7050, 7075, 7077, 7098, 7104, 7121, 7123, 7134, 7135, 7145, 7150, 7152, 7157, 7159, 7162, 7173, 7191, 7216,
    7222, 7224, 7234, 7241, 7242, 7244, 7245, 7250, 7253, 7265, 7275, 7277, 7279, 7283, 7290, 7291, 7293, 7309,
    7345, 7351, 7364, 7372, 7377, 7378, 7380, 7384, 7392, 7399, 7421, 7423, 7428, 7429, 7432, 7435, 7441, 7459,
    7475, 7480, 7489, 7492, 7496, 7497, 7500, 7523, 7538, 7539, 7541, 7545, 7560, 7563, 7571, 7588, 7593, 7599,
    7609, 7615, 7628, 7630, 7641, 7643, 7645, 7654, 7655, 7657, 7658, 7663, 7667, 7693, 7694, 7697, 7707, 7725,
    7728, 7729, 7738, 7743, 7744, 7746, 7760, 7761, 7776, 7783, 7784, 7785, 7797, 7812, 7829, 7831, 7847, 7848,
    7863, 7864, 7886, 7889, 7892, 7909, 7927, 7931, 7933, 7938, 7939, 7944, 7945, 7946, 7947, 7948, 7951, 7952,
    7958, 7960, 7971, 7972, 7973, 7981, 7982, 7989, 7997, 7998, 7999, 8000, 8003, 8005, 8036, 8037, 8056, 8063,
    8066, 8068, 8070, 8074, 8076, 8098, 8107, 8114, 8126, 8127, 8128, 8132, 8139, 8142, 8152, 8153, 8154, 8159,
    8161, 8162, 8165, 8173, 8178, 8181, 8182, 8215, 8217, 8220, 8224, 8234, 8235, 8236, 8237, 8248, 8266, 8273,
    8274, 8277, 8286, 8300, 8320, 8329, 8334, 8336, 8337, 8342, 8353, 8365, 8372, 8383, 8387, 8388, 8397, 8400,
    8408, 8409, 8410, 8411, 8420, 8421, 8436, 8442, 8458, 8462, 8464, 8466, 8477, 8481, 8508, 8511, 8537, 8548,
    8550, 8551, 8563, 8578, 8595, 8598, 8600, 8602, 8607, 8623, 8624, 8636, 8655, 8668, 8671, 8672, 8684, 8697,
    8699, 8700, 8711, 8713, 8720, 8721, 8722, 8726, 8729, 8735, 8744, 8746, 8772, 8784, 8793, 8803, 8810, 8820,
    8828, 8836, 8846, 8865, 8866, 8867, 8881, 8882, 8887, 8901, 8947, 8965, 8974, 8976, 8984, 8991, 8994, 8995,
    8998, 9011, 9019, 9020, 9052, 9073, 9074, 9076, 9090, 9093, 9126, 9127, 9132, 9139, 9172, 9213, 9238, 9239,
    9256, 9275, 9303, 9304, 9315, 9316, 9324, 9326, 9327, 9350, 9354, 9363, 9382, 9383, 9391, 9395, 9396, 9429,
    9439, 9482, 9487, 9495, 9498, 9506, 9517, 9532, 9552, 9558, 9563, 9569, 9580, 9584, 9598, 9599, 9616,
    9617, 9618, 9621, 9622, 9625, 9626, 9628, 9629, 9632, 9633, 9643, 9644, 9658, 9659, 9664, 9666, 9693, 9694,
    9700, 9714, 9715, 9716, 9718, 9723, 9739, 9749, 9764, 9783, 9829, 9830, 9831, 9832, 9833, 9845, 9851, 9873,
    9876, 9877, 9886, 9887, 9888, 9893, 9895, 9897, 9898, 9916, 9917, 9918, 9926, 9935, 9978, 9979, 10019, 10022,
    10023, 10037, 10041, 10044, 10046, 10047, 10054, 10055, 10064, 10067, 10068, 10073, 10080, 10082, 10086, 10089,
    10094, 10104, 10113, 10121, 10143, 10182, 10185, 10211, 10233, 10263, 10294, 10301, 10318, 10323,
    10325, 10326, 10336, 10337, 10358, 10361, 10362, 10375, 10376, 10383, 10420, 10428, 10436, 10437, 10439, 10472,
    10476, 10477, 10483, 10484, 10487, 10491, 10508, 10516, 10518, 10522, 10550, 10556, 10565, 10568, 10576, 10583,
    10592, 10598, 10599, 10617, 10632, 10639, 10644, 10648, 10653, 10654, 10676, 10681, 10685, 10691, 10692,
    10722, 10723, 10731, 10732, 10749, 10750, 10760, 10762, 10770, 10774, 10788, 10800, 10803, 10817, 10821, 10824,
    10835, 10842, 10856, 10878, 10888, 10889, 10904, 10913, 10914, 10961, 10964, 10977, 10988, 11026, 11027,
    11031, 11042, 11048, 11062, 11064, 11068, 11069, 11072, 11076, 11079, 11106, 11118, 11127, 11130, 11131, 11152,
    11159, 11162, 11165, 11168, 11169, 11170, 11179, 11180, 11193, 11196, 11212, 11213, 11219, 11223, 11225, 11229,
    11241, 11246, 11254, 11258, 11263, 11264, 11266, 11270, 11273, 11274, 11280, 11291, 11293, 11315, 11321, 11327,
    11331, 11345, 11376, 11380, 11382, 11386, 11387, 11400, 11403, 11408, 11413, 11420, 11422, 11430, 11442, 11451,
    11460, 11481, 11486, 11487, 11497, 11500, 11501, 11506, 11507, 11508, 11522, 11531, 11545, 11551, 11580, 11596,
    11604, 11612, 11614, 11635, 11654, 11656, 11704, 11706, 11710, 11722, 11726, 11729, 11743, 11744, 11754, 11759,
    11760, 11761, 11780, 11782, 11792, 11795, 11803, 11805, 11815, 11846, 11864, 11865, 11867, 11869, 11875, 11901,
    11934, 11949, 11952, 11954, 11964, 11965, 11968, 11971, 11975, 12016, 12018, 12019, 12020, 12025, 12033,
    12057, 12062, 12073, 12077, 12078, 12089, 12100, 12120, 12125, 12127, 12145, 12152, 12153, 12162, 12164,
    12187, 12192, 12213, 12219, 12222, 12224, 12225, 12233, 12234, 12237, 12240, 12247, 12268, 12270, 12273, 12296,
    12299, 12300, 12309, 12344, 12354, 12391, 12396, 12398, 12415, 12422, 12426, 12446, 12448, 12450, 12451, 12462,
    12469, 12480, 12484, 12506, 12517, 12569, 12584, 12585, 12619, 12630, 12633, 12671, 12679, 12685, 12729, 12730,
    12733, 12738, 12771, 12778, 12819, 12842, 12846, 12898, 12906, 12910, 12911, 12920, 12936, 12967, 12993, 13011,
    13012, 13018, 13048, 13054, 13071, 13072, 13085, 13088, 13099, 13115, 13116, 13124, 13137, 13160, 13170, 13194,
    13200, 13236, 13253, 13262, 13269, 13270, 13278, 13283, 13431, 13439, 13446, 13465, 13478, 13480, 13539, 13549,
    13568, 13621, 13665
  ]
verdicts:
  9561: { advisory: longhorn-volume-deleted-before-claim }
  13675: [storage/v1.StorageClass.parameters=dataEngine]
  13660: [storage/v1.StorageClass.parameters=dataEngine]
  13640: [core/v1.PersistentVolumeClaimSpec.dataSource]
  13612: [storage/v1.StorageClass.parameters=dataEngine]
  13574: []
  13562: [storage/v1.StorageClass.parameters=dataEngine]
  13548: []
  13542: [storage/v1.StorageClass.parameters=dataEngine]
  13538: []
  13502: [storage/v1.StorageClass.parameters=dataEngine]
  13495: [storage/v1.StorageClass.parameters=dataEngine]
  13490: [storage/v1.StorageClass.parameters=dataEngine]
  13482: []
  13475: [storage/v1.StorageClass.parameters=dataEngine]
  13425: { advisory: longhorn-job-without-concurrency-hangs }
  13424: { advisory: longhorn-job-without-concurrency-hangs }
  13415: [storage/v1.StorageClass.parameters=dataEngine]
  13413: [storage/v1.StorageClass.allowVolumeExpansion]
  13412: [storage/v1.StorageClass.allowVolumeExpansion]
  13411: [storage/v1.StorageClass.allowVolumeExpansion]
  13384: [storage/v1.StorageClass.allowVolumeExpansion]
  13383: [storage/v1.StorageClass.allowVolumeExpansion]
  13380: [storage/v1.StorageClass.parameters=dataEngine]
  13368: [storage/v1.StorageClass.allowVolumeExpansion]
  13367: [storage/v1.StorageClass.parameters=migratable]
  13365: [storage/v1.StorageClass.parameters=dataEngine]
  13357: []
  13353: [storage/v1.StorageClass.parameters=dataEngine]
  13348: []
  13337: [storage/v1.StorageClass.parameters=dataEngine]
  13336: [storage/v1.StorageClass.parameters=dataEngine]
  13332: [storage/v1.StorageClass.parameters=dataEngine]
  13320: [storage/v1.StorageClass.parameters=dataEngine]
  13310: [storage/v1.StorageClass.parameters=dataEngine]
  13299: [storage/v1.StorageClass.parameters=encrypted]
  13297: []
  13296: []
  13274: [storage/v1.StorageClass.parameters=dataEngine]
  13247: []
  13245: []
  13237: [storage/v1.StorageClass.parameters=dataEngine]
  13228: [storage/v1.StorageClass.parameters=dataEngine]
  13217: [storage/v1.StorageClass.parameters=dataEngine]
  13215: [storage/v1.StorageClass.parameters=dataEngine]
  13211: { advisory: longhorn-system-backup-job-prunes-newest }
  13209: { advisory: longhorn-system-backup-job-prunes-newest }
  13198: [storage/v1.StorageClass.parameters=dataEngine]
  13195: []
  13191: [storage/v1.StorageClass.parameters=dataEngine]
  13185: [storage/v1.StorageClass.parameters=dataEngine]
  13181: { advisory: longhorn-v2-backing-image-removed }
  13179: [storage/v1.StorageClass.parameters=dataEngine]
  13176: { advisory: longhorn-data-layout }
  13175: { advisory: longhorn-v2-encrypted-volume-smaller-than-claimed }
  13174: [storage/v1.StorageClass.parameters=dataEngine]
  13166: [storage/v1.StorageClass.parameters=dataEngine]
  13152: { advisory: longhorn-auto-balance-leaks-replicas }
  13143: []
  13133: [storage/v1.StorageClass.parameters=migratable]
  13129: []
  13114: [storage/v1.StorageClass.parameters=dataEngine]
  13113: [storage/v1.StorageClass.parameters=dataEngine]
  13101: [storage/v1.StorageClass.parameters=dataEngine]
  13087: []
  13084: [storage/v1.StorageClass.parameters=dataEngine]
  13080: []
  13076: [storage/v1.StorageClass.parameters=dataEngine]
  13074: [storage/v1.StorageClass.parameters=dataEngine]
  13062: [storage/v1.StorageClass.parameters=dataEngine]
  12986: { advisory: longhorn-shared-volume-read-only-after-failover }
  12964: []
  12952: []
  12949: []
  12945: []
  12938: [storage/v1.StorageClass.parameters=dataEngine]
  12928: { advisory: longhorn-auto-balance-rebuild-loop }
  12926: { advisory: longhorn-auto-balance-rebuild-loop }
  12924: [storage/v1.StorageClass.parameters=dataEngine]
  12921: [storage/v1.StorageClass.parameters=dataEngine]
  12918: { advisory: [longhorn-no-capacity-on-diskless-nodes, longhorn-unlisted-zone-key-leaves-claims-pending] }
  12903: [storage/v1.StorageClass.parameters=dataEngine]
  12896: []
  12856: []
  12850: []
  12830: [storage/v1.StorageClass.parameters=dataEngine]
  12807: { advisory: [longhorn-no-capacity-on-diskless-nodes, longhorn-unlisted-zone-key-leaves-claims-pending] }
  12788: []
  12786: []
  12780: [storage/v1.StorageClass.parameters=backingImage]
  12779: [storage/v1.StorageClass.parameters=backingImage]
  12768: []
  12751: [storage/v1.StorageClass.parameters=dataEngine]
  12748: [storage/v1.StorageClass.parameters=dataEngine]
  12746: [storage/v1.StorageClass.parameters=dataEngine]
  12721: []
  12714: []
  12713: []
  12711: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  12704: []
  12703: []
  12694: [storage/v1.StorageClass.allowVolumeExpansion]
  12689: { advisory: [longhorn-strict-topology, longhorn-topology-keys-need-setting, longhorn-unlisted-topology-key-leaves-claims-pending, longhorn-unlisted-zone-key-leaves-claims-pending] }
  12688: [storage/v1.StorageClass.parameters=dataEngine]
  12684: { advisory: [longhorn-strict-topology, longhorn-topology-keys-need-setting, longhorn-unlisted-topology-key-leaves-claims-pending, longhorn-unlisted-zone-key-leaves-claims-pending] }
  12681: [storage/v1.StorageClass.allowVolumeExpansion]
  12676: [storage/v1.StorageClass.parameters=dataEngine]
  12665: { advisory: longhorn-new-volumes-get-node-affinity }
  12664: [storage/v1.StorageClass.parameters=dataEngine]
  12661: []
  12656: { advisory: longhorn-new-volumes-get-node-affinity }
  12653: []
  12649: [storage/v1.StorageClass.parameters=dataEngine]
  12648: [storage/v1.StorageClass.parameters=dataEngine]
  12644: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  12641: []
  12626: [storage/v1.StorageClass.parameters=dataEngine]
  12618: []
  12615: [core/v1.PersistentVolumeClaimSpec.dataSource]
  12614: [core/v1.PersistentVolumeClaimSpec.dataSource]
  12613: []
  12606: [storage/v1.StorageClass.allowVolumeExpansion]
  12599: [storage/v1.StorageClass.parameters=dataEngine]
  12589: { advisory: longhorn-webhook-blocks-node-updates }
  12578: { advisory: longhorn-webhook-blocks-node-updates }
  12575: { advisory: longhorn-instance-manager-leaks-memory }
  12573: { advisory: longhorn-instance-manager-leaks-memory }
  12543: [storage/v1.StorageClass.parameters=dataEngine]
  12542: [storage/v1.StorageClass.parameters=dataEngine]
  12540: [storage/v1.StorageClass.parameters=dataEngine]
  12536: []
  12521: []
  12518: [core/v1.PersistentVolumeClaimSpec.dataSource]
  12515: [storage/v1.StorageClass.parameters=dataEngine]
  12512: []
  12511: []
  12510: []
  12509: [storage/v1.StorageClass.parameters=dataLocality]
  12494: []
  12489: []
  12488: [storage/v1.StorageClass.parameters=dataLocality]
  12482: [storage/v1.StorageClass.parameters=replicaAutoBalance]
  12479: []
  12476: []
  12475: []
  12472: []
  12471: []
  12465: [storage/v1.StorageClass.parameters=dataEngine]
  12444: []
  12431: []
  12416: [storage/v1.StorageClass.parameters=dataEngine]
  12413: [storage/v1.StorageClass.parameters=dataEngine]
  12412: [storage/v1.StorageClass.parameters=dataEngine]
  12407: [storage/v1.StorageClass.parameters=dataEngine]
  12406: [storage/v1.StorageClass.parameters=dataEngine]
  12404: [storage/v1.StorageClass.parameters=dataEngine]
  12382: []
  12368: { advisory: longhorn-encrypted-block-volume-not-expanded }
  12366: { advisory: longhorn-encrypted-block-volume-not-expanded }
  12359: [storage/v1.StorageClass.parameters=dataEngine]
  12357: [storage/v1.StorageClass.parameters=backingImage]
  12356: [storage/v1.StorageClass.parameters=backingImage]
  12334: { advisory: longhorn-auto-balance-waits-for-stopped-volume }
  12329: [storage/v1.StorageClass.parameters=dataEngine]
  12328: [storage/v1.StorageClass.parameters=dataEngine]
  12312: { advisory: longhorn-migration-stuck-after-replica-failure }
  12311: { advisory: longhorn-migration-stuck-after-replica-failure }
  12304: [core/v1.PersistentVolumeClaimSpec.dataSource]
  12261: { advisory: [longhorn-allowed-topologies, longhorn-custom-topology-key-leaves-claims-pending] }
  12251: { advisory: longhorn-auto-balance-ignores-anti-affinity }
  12245: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  12244: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  12231: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  12226: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  12208: { advisory: longhorn-degraded-clone-not-attached }
  12206: { advisory: longhorn-degraded-clone-not-attached }
  12200: []
  12198: []
  12195: [storage/v1.StorageClass.parameters=backingImage]
  12194: [storage/v1.StorageClass.parameters=backingImage]
  12181: [storage/v1.StorageClass.parameters=dataEngine]
  12166: { advisory: longhorn-ublk-queues }
  12134: [storage/v1.StorageClass.allowVolumeExpansion]
  12115: []
  12111: []
  12098: [storage/v1.StorageClass.parameters=dataEngine]
  12094: [storage/v1.StorageClass.parameters=backingImage]
  12088: []
  12081: []
  12048: [core/v1.PersistentVolumeClaimSpec.volumeMode=Block]
  12043: { advisory: longhorn-share-manager-memory-on-small-volume }
  12036: { advisory: longhorn-capacity-ignores-over-provisioning }
  12029: [storage/v1.StorageClass.parameters=dataEngine]
  12026: [storage/v1.StorageClass.parameters=dataEngine]
  12014: { advisory: longhorn-capacity-ignores-over-provisioning }
  12008: []
  12006: []
  12000: [storage/v1.StorageClass.parameters=dataEngine]
  11998: []
  11996: []
  11995: []
  11994: []
  11976: [storage/v1.StorageClass.parameters=dataEngine]
  11970: [storage/v1.StorageClass.parameters=dataEngine]
  11969: [storage/v1.StorageClass.parameters=dataEngine]
  11962: [storage/v1.StorageClass.parameters=dataEngine]
  11959: [storage/v1.StorageClass.parameters=dataEngine]
  11958: { advisory: longhorn-nfs-version-4-0 }
  11951: { advisory: longhorn-share-manager-crashes-manager }
  11945: [storage/v1.StorageClass.parameters=migratable]
  11942: { advisory: longhorn-share-manager-crashes-manager }
  11939: { advisory: longhorn-share-manager-crashes-manager }
  11938: { advisory: longhorn-share-manager-memory-on-small-volume }
  11926: []
  11925: []
  11918: { advisory: longhorn-no-capacity-without-data-engine }
  11910: [storage/v1.StorageClass.parameters=dataEngine]
  11907: { advisory: longhorn-nfs-version-4-0 }
  11906: { advisory: longhorn-no-capacity-without-data-engine }
  11903: [storage/v1.StorageClass.parameters=dataEngine]
  11895: []
  11886: { advisory: longhorn-v1beta1-api }
  11860: [storage/v1.StorageClass.parameters=dataEngine]
  11828: [storage/v1.StorageClass.parameters=dataEngine]
  11825: []
  11822: [storage/v1.StorageClass.parameters=dataEngine]
  11816: [storage/v1.StorageClass.parameters=dataEngine]
  11810: []
  11801: [storage/v1.StorageClass.parameters=dataEngine]
  11799: [storage/v1.StorageClass.parameters=dataEngine]
  11788: { advisory: longhorn-expansion-during-clone-corrupts }
  11778: [storage/v1.StorageClass.parameters=dataEngine]
  11774: [storage/v1.StorageClass.parameters=dataEngine]
  11772: [storage/v1.StorageClass.parameters=dataEngine]
  11767: [storage/v1.StorageClass.parameters=dataEngine]
  11762: [storage/v1.StorageClass.parameters=dataEngine]
  11758: []
  11736: { advisory: [longhorn-clone-mode, longhorn-v2-clone] }
  11730: [storage/v1.StorageClass.parameters=replicaAutoBalance]
  11698: [storage/v1.StorageClass.parameters=dataEngine]
  11695: [storage/v1.StorageClass.parameters=dataEngine]
  11692: [storage/v1.StorageClass.parameters=backingImage]
  11675: [storage/v1.StorageClass.parameters=backingImage]
  11673: [storage/v1.StorageClass.parameters=backingImage]
  11648: [storage/v1.StorageClass.parameters=backingImage]
  11639: [storage/v1.StorageClass.parameters=dataEngine]
  11624: [storage/v1.StorageClass.parameters=backingImage]
  11622: [storage/v1.StorageClass.parameters=backingImage]
  11619: [storage/v1.StorageClass.parameters=dataEngine]
  11617: [storage/v1.StorageClass.allowVolumeExpansion]
  11615: [storage/v1.StorageClass.parameters=dataEngine]
  11606: []
  11605: []
  11600: [storage/v1.StorageClass.parameters=dataEngine]
  11599: []
  11597: []
  11590: { advisory: longhorn-broken-migration-attach-loop }
  11586: { advisory: longhorn-backup-block-size }
  11584: []
  11578: [storage/v1.StorageClass.parameters=dataEngine]
  11575: []
  11570: [storage/v1.StorageClass.parameters=backingImage]
  11567: [storage/v1.StorageClass.parameters=backingImage]
  11553: [storage/v1.StorageClass.parameters=dataEngine]
  11537: [storage/v1.StorageClass.parameters=dataEngine]
  11519: [storage/v1.StorageClass.parameters=dataEngine]
  11510: { advisory: longhorn-encrypted-volume-attach-loop }
  11494: []
  11488: [storage/v1.StorageClass.parameters=backingImage]
  11484: { advisory: longhorn-expansion-during-clone-corrupts }
  11482: []
  11479: { advisory: longhorn-broken-migration-attach-loop }
  11478: []
  11461: [storage/v1.StorageClass.parameters=dataEngine]
  11455: [storage/v1.StorageClass.parameters=backingImage]
  11429: { advisory: longhorn-backup-snapshot-stale-error }
  11397: [storage/v1.StorageClass.parameters=migratable]
  11362: [storage/v1.StorageClass.parameters=backingImage]
  11361: [storage/v1.StorageClass.parameters=dataEngine]
  11351: { advisory: longhorn-backup-block-size }
  11344: []
  11341: []
  11337: []
  11336: [storage/v1.StorageClass.parameters=dataEngine]
  11333: [storage/v1.StorageClass.parameters=dataEngine]
  11332: [storage/v1.StorageClass.parameters=dataEngine]
  11330: [storage/v1.StorageClass.parameters=dataEngine]
  11324: [storage/v1.StorageClass.parameters=backingImage]
  11310: [storage/v1.StorageClass.parameters=backingImage]
  11309: [storage/v1.StorageClass.parameters=backingImage]
  11235: []
  11232: []
  11217: []
  11216: []
  11203: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  11189: { advisory: longhorn-auto-balance-ignores-anti-affinity }
  11188: [storage/v1.StorageClass.parameters=dataEngine]
  11184: { advisory: longhorn-encrypted-shared-volume-not-expanded }
  11177: []
  11164: { advisory: longhorn-migratable-workloads-restarted }
  11158: { advisory: longhorn-migratable-workloads-restarted }
  11154: []
  11150: [storage/v1.StorageClass.parameters=migratable]
  11140: { advisory: longhorn-job-crashes-with-several-volumes }
  11120: { advisory: longhorn-encrypted-shared-volume-not-expanded }
  11109: [storage/v1.StorageClass.parameters=dataEngine]
  11107: { advisory: [longhorn-mkfs-params-ignored-for-shared-volumes, longhorn-mkfs-params-break-shared-volumes] }
  11099: [storage/v1.StorageClass.parameters=dataEngine]
  11096: [storage/v1.StorageClass.parameters=dataEngine]
  11057: [storage/v1.StorageClass.parameters=backingImage]
  11056: [storage/v1.StorageClass.parameters=backingImage]
  11053: [storage/v1.StorageClass.parameters=backingImage]
  11047: [storage/v1.StorageClass.parameters=dataEngine]
  11046: [storage/v1.StorageClass.parameters=dataEngine]
  11039: { advisory: longhorn-ublk-queues }
  11036: [storage/v1.StorageClass.parameters=backingImage]
  11035: [storage/v1.StorageClass.parameters=backingImage]
  11034: [storage/v1.StorageClass.parameters=backingImage]
  11020: { advisory: longhorn-job-crashes-with-several-volumes }
  11016: { advisory: longhorn-job-crashes-with-several-volumes }
  11007: [storage/v1.StorageClass.parameters=dataLocality]
  10983: [storage/v1.StorageClass.parameters=backingImage]
  10975: { advisory: longhorn-shared-volume-denies-non-root-clone }
  10969: [storage/v1.StorageClass.parameters=dataEngine]
  10950: [storage/v1.StorageClass.parameters=dataEngine]
  10928: [storage/v1.StorageClass.parameters=dataEngine]
  10926: [storage/v1.StorageClass.parameters=dataEngine]
  10909: [storage/v1.StorageClass.parameters=dataEngine]
  10837: { advisory: longhorn-auto-balance-waits-for-stopped-volume }
  10829: [storage/v1.StorageClass.parameters=dataEngine]
  10828: [storage/v1.StorageClass.parameters=dataEngine]
  10805: [storage/v1.StorageClass.parameters=dataEngine]
  10799: [storage/v1.StorageClass.parameters=dataEngine]
  10798: [storage/v1.StorageClass.parameters=dataEngine]
  10791: [storage/v1.StorageClass.parameters=dataEngine]
  10768: [storage/v1.StorageClass.parameters=dataEngine]
  10748: [storage/v1.StorageClass.parameters=backingImage]
  10743: [storage/v1.StorageClass.parameters=dataEngine]
  10742: []
  10741: []
  10740: [storage/v1.StorageClass.parameters=backingImage]
  10735: { advisory: longhorn-frontend-parameter }
  10724: [storage/v1.StorageClass.parameters=dataEngine]
  10718: []
  10713: []
  10689: []
  10662: [storage/v1.StorageClass.parameters=dataEngine]
  10622: [storage/v1.StorageClass.parameters=dataEngine]
  10621: { advisory: longhorn-shared-volume-denies-non-root-clone }
  10618: [storage/v1.StorageClass.parameters=backingImage]
  10616: [storage/v1.StorageClass.parameters=backingImage]
  10605: [storage/v1.StorageClass.parameters=encrypted]
  10584: [storage/v1.StorageClass.parameters=encrypted]
  10563: [storage/v1.StorageClass.parameters=dataEngine]
  10551: [storage/v1.StorageClass.parameters=dataEngine]
  10549: { advisory: longhorn-snapshot-purge-during-migration }
  10527: [storage/v1.StorageClass.parameters=dataEngine]
  10520: [storage/v1.StorageClass.parameters=dataEngine]
  10512: [storage/v1.StorageClass.parameters=replicaAutoBalance]
  10510: { advisory: longhorn-backups-pile-up-without-target }
  10506: { advisory: longhorn-auto-balance-divides-by-zero }
  10504: { advisory: longhorn-auto-balance-divides-by-zero }
  10502: { advisory: longhorn-auto-balance-divides-by-zero }
  10501: { advisory: longhorn-backups-pile-up-without-target }
  10495: { advisory: longhorn-snapshot-purge-during-migration }
  10486: [storage/v1.StorageClass.parameters=dataEngine]
  10485: []
  10480: [storage/v1.StorageClass.parameters=dataEngine]
  10478: []
  10474: [storage/v1.StorageClass.parameters=dataEngine]
  10466: [storage/v1.StorageClass.parameters=backingImage]
  10464: [storage/v1.StorageClass.parameters=backingImage]
  10427: []
  10421: [storage/v1.StorageClass.parameters=dataEngine]
  10418: { advisory: [longhorn-encrypted-volume-wiped, longhorn-volume-formatted-again] }
  10417: { advisory: [longhorn-encrypted-volume-wiped, longhorn-volume-formatted-again] }
  10416: { advisory: [longhorn-encrypted-volume-wiped, longhorn-volume-formatted-again] }
  10399: [storage/v1.StorageClass.parameters=dataEngine]
  10397: [storage/v1.StorageClass.parameters=dataEngine]
  10396: [storage/v1.StorageClass.parameters=dataEngine]
  10363: [storage/v1.StorageClass.parameters=dataEngine]
  10353: [storage/v1.StorageClass.parameters=dataEngine]
  10347: [storage/v1.StorageClass.parameters=dataEngine]
  10343: [storage/v1.StorageClass.parameters=dataEngine]
  10342: [storage/v1.StorageClass.parameters=dataEngine]
  10341: [storage/v1.StorageClass.parameters=dataEngine]
  10340: [storage/v1.StorageClass.parameters=dataEngine]
  10332: []
  10331: []
  10329: []
  10319: { advisory: longhorn-backup-of-deleted-volume-crashes-plugin }
  10315: []
  10314: []
  10313: [storage/v1.StorageClass.parameters=dataEngine]
  10309: []
  10308: []
  10304: []
  10303: { advisory: longhorn-backup-of-deleted-volume-crashes-plugin }
  10293: [storage/v1.StorageClass.parameters=dataEngine]
  10269: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  10262: { advisory: longhorn-system-backup-task }
  10250: { advisory: longhorn-v1beta1-api }
  10249: { advisory: longhorn-v1beta1-api }
  10239: []
  10234: []
  10223: []
  10215: []
  10212: [storage/v1.StorageClass.parameters=dataEngine]
  10210: []
  10194: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  10191: []
  10190: []
  10181: []
  10180: []
  10173: { advisory: longhorn-backup-keeps-pod-from-moving }
  10172: { advisory: longhorn-backup-keeps-pod-from-moving }
  10171: { advisory: longhorn-backup-keeps-pod-from-moving }
  10167: [storage/v1.StorageClass.parameters=dataEngine]
  10165: []
  10157: [storage/v1.StorageClass.parameters=dataEngine]
  10140: [storage/v1.StorageClass.parameters=dataEngine]
  10139: []
  10136: [storage/v1.StorageClass.parameters=dataEngine]
  10135: [storage/v1.StorageClass.parameters=dataEngine]
  10131: [storage/v1.StorageClass.parameters=dataEngine]
  10118: [storage/v1.StorageClass.parameters=dataEngine]
  10116: [storage/v1.StorageClass.parameters=dataEngine]
  10112: [storage/v1.StorageClass.parameters=dataEngine]
  10111: [storage/v1.StorageClass.parameters=dataEngine]
  10109: { advisory: longhorn-backup-job-fails-on-pending }
  10107: [storage/v1.StorageClass.parameters=dataEngine]
  10096: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  10090: { advisory: longhorn-backup-job-fails-on-pending }
  10085: [storage/v1.StorageClass.parameters=backingImage]
  10084: { advisory: longhorn-v2-backing-image }
  10075: [storage/v1.StorageClass.parameters=dataEngine]
  10071: []
  10070: []
  10065: []
  10058: []
  10053: [storage/v1.StorageClass.parameters=dataEngine]
  10051: []
  10050: []
  10045: []
  10043: []
  10035: [storage/v1.StorageClass.parameters=dataEngine]
  10029: [storage/v1.StorageClass.parameters=dataEngine]
  10026: []
  10024: []
  10020: [storage/v1.StorageClass.parameters=backingImage]
  10013: [storage/v1.StorageClass.parameters=dataEngine]
  10008: []
  10005: []
  9998: [storage/v1.StorageClass.parameters=dataEngine]
  9985: []
  9983: [storage/v1.StorageClass.parameters=dataEngine]
  9976: [storage/v1.StorageClass.parameters=backingImage]
  9975: [storage/v1.StorageClass.parameters=backingImage]
  9965: [storage/v1.StorageClass.parameters=dataEngine]
  9962: [storage/v1.StorageClass.parameters=dataEngine]
  9959: [storage/v1.StorageClass.parameters=dataEngine]
  9954: []
  9953: [storage/v1.StorageClass.parameters=dataEngine]
  9943: [storage/v1.StorageClass.parameters=dataEngine]
  9942: [storage/v1.StorageClass.parameters=dataEngine]
  9941: [storage/v1.StorageClass.parameters=dataEngine]
  9939: []
  9938: []
  9931: { advisory: longhorn-strict-local-shared-volume-refused }
  9930: { advisory: longhorn-strict-local-shared-volume-refused }
  9923: []
  9922: [storage/v1.StorageClass.parameters=dataEngine]
  9919: [storage/v1.StorageClass.parameters=dataEngine]
  9915: [storage/v1.StorageClass.parameters=dataEngine]
  9914: [storage/v1.StorageClass.allowVolumeExpansion]
  9913: [storage/v1.StorageClass.allowVolumeExpansion]
  9902: [storage/v1.StorageClass.parameters=encrypted]
  9890: []
  9882: [storage/v1.StorageClass.parameters=backingImage]
  9874: [storage/v1.StorageClass.parameters=dataEngine]
  9871: [storage/v1.StorageClass.parameters=dataEngine]
  9856: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9855: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9854: []
  9852: [storage/v1.StorageClass.parameters=dataEngine]
  9842: [storage/v1.StorageClass.parameters=dataEngine]
  9834: [storage/v1.StorageClass.parameters=dataEngine]
  9818: [storage/v1.StorageClass.parameters=dataEngine]
  9810: []
  9809: []
  9806: [storage/v1.StorageClass.parameters=dataEngine]
  9805: [storage/v1.StorageClass.parameters=dataEngine]
  9803: []
  9802: []
  9793: []
  9792: []
  9791: []
  9785: { advisory: [longhorn-snapshot-backup-mode, longhorn-snapshot-export-type] }
  9781: []
  9752: []
  9738: { advisory: longhorn-shared-volume-online-expansion }
  9737: { advisory: longhorn-shared-volume-online-expansion }
  9736: { advisory: longhorn-shared-volume-online-expansion }
  9731: []
  9730: []
  9727: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteOncePod]
  9704: [storage/v1.StorageClass.parameters=backingImage]
  9703: [storage/v1.StorageClass.parameters=backingImage]
  9702: [storage/v1.StorageClass.parameters=backingImage]
  9655: []
  9614: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9591: [storage/v1.StorageClass.parameters=dataEngine]
  9589: []
  9581: []
  9543: []
  9542: []
  9530: []
  9515: []
  9514: []
  9488: [storage/v1.StorageClass.parameters=dataEngine]
  9474: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9472: []
  9471: []
  9469: [storage/v1.StorageClass.allowVolumeExpansion]
  9464: []
  9456: { advisory: longhorn-frontend-parameter }
  9447: { advisory: longhorn-strict-local-live-upgrade }
  9446: []
  9443: []
  9438: []
  9416: { advisory: longhorn-strict-local-live-upgrade }
  9399: []
  9389: { advisory: longhorn-strict-local-live-upgrade }
  9387: { advisory: longhorn-encrypted-volume-stale-mapping }
  9386: { advisory: longhorn-encrypted-volume-stale-mapping }
  9385: { advisory: longhorn-encrypted-volume-stale-mapping }
  9371: [storage/v1.StorageClass.parameters=dataEngine]
  9353: [storage/v1.StorageClass.parameters=backingImage]
  9341: []
  9339: []
  9336: []
  9333: []
  9332: []
  9331: []
  9330: []
  9320: [storage/v1.StorageClass.parameters=dataEngine]
  9319: [storage/v1.StorageClass.parameters=dataEngine]
  9317: [storage/v1.StorageClass.parameters=encrypted]
  9312: []
  9310: [storage/v1.StorageClass.parameters=encrypted]
  9305: []
  9295: []
  9290: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9285: []
  9283: []
  9282: []
  9281: []
  9279: []
  9277: [storage/v1.StorageClass.parameters=dataEngine]
  9273: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9272: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9270: []
  9267: []
  9252: []
  9248: []
  9223: []
  9221: []
  9211: []
  9210: []
  9205: { advisory: longhorn-encrypted-volume-smaller-than-claimed }
  9197: [storage/v1.StorageClass.parameters=dataEngine]
  9196: [storage/v1.StorageClass.parameters=dataEngine]
  9191: [storage/v1.StorageClass.parameters=dataEngine]
  9190: [storage/v1.StorageClass.parameters=dataEngine]
  9183: []
  9182: [storage/v1.StorageClass.parameters=dataEngine]
  9168: []
  9166: [storage/v1.StorageClass.parameters=dataEngine]
  9153: [storage/v1.StorageClass.parameters=encrypted]
  9141: []
  9121: [storage/v1.StorageClass.parameters=dataEngine]
  9095: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9089: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9088: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9086: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9066: [storage/v1.StorageClass.parameters=dataEngine]
  9064: [storage/v1.StorageClass.parameters=dataEngine]
  9054: [storage/v1.StorageClass.parameters=dataEngine]
  9048: { advisory: longhorn-trim-job-times-out }
  9045: [storage/v1.StorageClass.parameters=dataEngine]
  9041: [storage/v1.StorageClass.parameters=backingImage]
  9039: [storage/v1.StorageClass.parameters=migratable]
  9032: [storage/v1.StorageClass.parameters=dataEngine]
  9023: [storage/v1.StorageClass.parameters=dataEngine]
  9022: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9016: [core/v1.PersistentVolumeClaimSpec.dataSource]
  9014: []
  9008: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  9004: [storage/v1.StorageClass.parameters=dataEngine]
  9002: [storage/v1.StorageClass.parameters=encrypted]
  8999: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8979: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8977: [storage/v1.StorageClass.parameters=dataEngine]
  8967: [storage/v1.StorageClass.parameters=dataEngine]
  8952: [core/v1.PersistentVolumeClaimSpec.dataSource]
  8949: []
  8884: [storage/v1.StorageClass.parameters=encrypted]
  8877: [storage/v1.StorageClass.parameters=backingImage]
  8874: []
  8872: []
  8871: []
  8870: []
  8869: []
  8868: []
  8862: [storage/v1.StorageClass.parameters=dataEngine]
  8861: []
  8858: []
  8851: []
  8849: [storage/v1.StorageClass.parameters=backingImage]
  8844: []
  8835: [storage/v1.StorageClass.parameters=dataEngine]
  8813: [storage/v1.StorageClass.parameters=dataEngine]
  8808: [storage/v1.StorageClass.parameters=dataEngine]
  8807: [storage/v1.StorageClass.parameters=dataEngine]
  8797: { advisory: longhorn-xfs-clone-beside-source }
  8796: { advisory: longhorn-xfs-clone-beside-source }
  8786: [storage/v1.StorageClass.parameters=replicaAutoBalance]
  8780: []
  8757: [storage/v1.StorageClass.parameters=backingImage]
  8730: [storage/v1.StorageClass.parameters=dataEngine]
  8678: []
  8670: []
  8661: []
  8659: []
  8658: []
  8656: []
  8650: []
  8647: { advisory: longhorn-backup-target-name }
  8642: [storage/v1.StorageClass.parameters=dataEngine]
  8618: []
  8601: []
  8589: []
  8573: []
  8572: []
  8561: [storage/v1.StorageClass.parameters=dataLocality]
  8560: { advisory: longhorn-small-xfs-volume-refused }
  8546: [storage/v1.StorageClass.parameters=dataLocality]
  8523: { advisory: longhorn-share-manager-grows-over-weeks }
  8522: [storage/v1.StorageClass.parameters=dataLocality]
  8515: [storage/v1.StorageClass.parameters=backingImage]
  8512: []
  8496: []
  8493: []
  8488: { advisory: longhorn-small-xfs-volume-refused }
  8456: [storage/v1.StorageClass.parameters=dataEngine]
  8455: []
  8443: [storage/v1.StorageClass.parameters=dataEngine]
  8430: [storage/v1.StorageClass.parameters=dataEngine]
  8427: []
  8426: { advisory: longhorn-share-manager-leaks-memory }
  8394: { advisory: longhorn-share-manager-leaks-memory }
  8378: []
  8377: []
  8376: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8354: [storage/v1.StorageClass.parameters=dataEngine]
  8347: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8346: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8345: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8322: [storage/v1.StorageClass.parameters=backingImage]
  8321: [storage/v1.StorageClass.parameters=backingImage]
  8319: []
  8305: []
  8299: []
  8279: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8263: []
  8258: []
  8257: []
  8253: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8223: []
  8213: { advisory: longhorn-ephemeral-volume-never-mounts }
  8210: []
  8201: { advisory: longhorn-ephemeral-volume-never-mounts }
  8198: { advisory: longhorn-ephemeral-volume-never-mounts }
  8187: [storage/v1.StorageClass.parameters=dataEngine]
  8184: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8166: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  8135: []
  8134: []
  8133: [storage/v1.StorageClass.parameters=dataEngine]
  8129: [storage/v1.StorageClass.parameters=dataEngine]
  8123: { advisory: longhorn-block-volume-owned-by-root-group }
  8122: { advisory: longhorn-block-volume-owned-by-root-group }
  8116: []
  8096: []
  8094: []
  8091: []
  8088: { advisory: longhorn-block-volume-owned-by-root-group }
  8082: { advisory: longhorn-mount-errors-after-kubelet-restart }
  8081: { advisory: longhorn-mount-errors-after-kubelet-restart }
  8072: { advisory: longhorn-mount-errors-after-kubelet-restart }
  8044: []
  8043: []
  8022: { advisory: longhorn-v2-expansion }
  8015: []
  8013: []
  8012: { advisory: longhorn-block-volume-not-staged-after-reboot }
  8009: { advisory: longhorn-block-volume-not-staged-after-reboot }
  7996: []
  7995: []
  7994: []
  7987: [storage/v1.StorageClass.parameters=backingImage]
  7986: [storage/v1.StorageClass.parameters=backingImage]
  7979: []
  7956: []
  7941: { advisory: longhorn-instance-manager-deadlock }
  7937: []
  7930: [storage/v1.StorageClass.parameters=dataEngine]
  7923: [storage/v1.StorageClass.parameters=backingImage]
  7920: { advisory: longhorn-instance-manager-deadlock }
  7919: { advisory: longhorn-instance-manager-deadlock }
  7914: [storage/v1.StorageClass.parameters=backingImage]
  7906: []
  7901: []
  7899: []
  7893: [storage/v1.StorageClass.parameters=backingImage]
  7887: []
  7885: []
  7875: []
  7872: { advisory: [longhorn-share-manager-node-selector, longhorn-share-manager-tolerations] }
  7870: [storage/v1.StorageClass.parameters=migratable]
  7869: [storage/v1.StorageClass.parameters=migratable]
  7868: { advisory: longhorn-trim-during-rebuild-fails }
  7867: { advisory: longhorn-trim-during-rebuild-fails }
  7854: []
  7846: []
  7844: []
  7843: []
  7841: [storage/v1.StorageClass.allowVolumeExpansion]
  7833: [storage/v1.StorageClass.parameters=migratable]
  7822: [storage/v1.StorageClass.parameters=backingImage]
  7810: [storage/v1.StorageClass.parameters=dataEngine]
  7802: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  7801: []
  7794: { advisory: [longhorn-clone-mode, longhorn-v2-clone] }
  7791: [storage/v1.StorageClass.parameters=dataEngine]
  7789: []
  7772: []
  7768: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  7755: []
  7752: [storage/v1.StorageClass.parameters=dataEngine]
  7751: []
  7741: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  7732: []
  7723: []
  7718: [storage/v1.StorageClass.parameters=dataEngine]
  7714: []
  7703: [storage/v1.StorageClass.parameters=dataEngine]
  7701: [storage/v1.StorageClass.parameters=backingImage]
  7687: []
  7683: []
  7678: [storage/v1.StorageClass.parameters=encrypted]
  7676: []
  7675: []
  7672: [storage/v1.StorageClass.parameters=dataEngine]
  7642: []
  7640: []
  7638: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  7631: []
  7627: [storage/v1.StorageClass.parameters=dataEngine]
  7622: [storage/v1.StorageClass.parameters=dataEngine]
  7621: []
  7619: []
  7608: [storage/v1.StorageClass.parameters=dataEngine]
  7606: [storage/v1.StorageClass.parameters=dataEngine]
  7604: []
  7597: [storage/v1.StorageClass.parameters=dataEngine]
  7596: [storage/v1.StorageClass.parameters=dataEngine]
  7584: [storage/v1.StorageClass.parameters=dataEngine]
  7583: [storage/v1.StorageClass.parameters=dataEngine]
  7581: [storage/v1.StorageClass.parameters=dataEngine]
  7579: [storage/v1.StorageClass.parameters=dataEngine]
  7578: [storage/v1.StorageClass.parameters=dataEngine]
  7577: [storage/v1.StorageClass.parameters=dataEngine]
  7575: [storage/v1.StorageClass.parameters=dataEngine]
  7574: [storage/v1.StorageClass.parameters=dataEngine]
  7573: [storage/v1.StorageClass.parameters=dataEngine]
  7568: [storage/v1.StorageClass.parameters=dataEngine]
  7567: [storage/v1.StorageClass.parameters=dataEngine]
  7559: [storage/v1.StorageClass.parameters=dataEngine]
  7555: []
  7551: [storage/v1.StorageClass.parameters=dataEngine]
  7543: [storage/v1.StorageClass.parameters=backingImage]
  7536: []
  7534: [storage/v1.StorageClass.parameters=dataEngine]
  7530: [storage/v1.StorageClass.parameters=replicaAutoBalance]
  7529: [storage/v1.StorageClass.allowVolumeExpansion]
  7511: [storage/v1.StorageClass.parameters=dataEngine]
  7486: [storage/v1.StorageClass.parameters=dataEngine]
  7438: []
  7426: []
  7425: []
  7413: []
  7404: [storage/v1.StorageClass.parameters=dataEngine]
  7402: [storage/v1.StorageClass.parameters=migratable]
  7397: [storage/v1.StorageClass.parameters=backingImage]
  7396: [storage/v1.StorageClass.parameters=migratable]
  7395: [storage/v1.StorageClass.parameters=dataEngine]
  7391: []
  7386: []
  7381: [storage/v1.StorageClass.parameters=backingImage]
  7361: [storage/v1.StorageClass.parameters=dataEngine]
  7357: [storage/v1.StorageClass.parameters=dataEngine]
  7355: { advisory: longhorn-v2-encryption }
  7334: []
  7328: [storage/v1.StorageClass.parameters=migratable]
  7326: [storage/v1.StorageClass.parameters=dataEngine]
  7324: [storage/v1.StorageClass.parameters=dataEngine]
  7314: []
  7306: { advisory: longhorn-auto-balance-toward-full-nodes }
  7302: [storage/v1.StorageClass.parameters=migratable]
  7301: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  7297: [storage/v1.StorageClass.parameters=dataEngine]
  7295: [storage/v1.StorageClass.parameters=backingImage]
  7288: [storage/v1.StorageClass.parameters=backingImage]
  7269: []
  7263: [storage/v1.StorageClass.parameters=dataEngine]
  7239: [storage/v1.StorageClass.parameters=backingImage]
  7236: [storage/v1.StorageClass.parameters=backingImage]
  7199: [storage/v1.StorageClass.parameters=dataEngine]
  7190: []
  7186: { advisory: longhorn-share-manager-stuck-after-error }
  7183: { advisory: longhorn-share-manager-stuck-after-error }
  7172: []
  7165: [storage/v1.StorageClass.parameters=encrypted]
  7140: []
  7124: [storage/v1.StorageClass.parameters=dataEngine]
  7116: []
  7106: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  7103: { advisory: longhorn-trim-during-rebuild-fails }
  7095: { advisory: [longhorn-data-engine-parameter, longhorn-backend-store-driver-renamed] }
  7094: [storage/v1.StorageClass.parameters=dataEngine]
  7092: []
  7070: { advisory: longhorn-full-backup-interval }
  7066: [storage/v1.StorageClass.parameters=dataEngine]
  7062: [storage/v1.StorageClass.parameters=backingImage]
  7051: [storage/v1.StorageClass.parameters=encrypted]
  7045: { advisory: longhorn-encryption-secret-in-other-namespace }
  7040: []
  7033: { advisory: longhorn-encrypted-volume-too-small }
  7015: [storage/v1.StorageClass.parameters=dataEngine]
  7012: []
  7009: []
  6998: []
  6984: [storage/v1.StorageClass.parameters=dataEngine]
  6965: []
  6961: { advisory: longhorn-rebuild-during-migration }
  6924: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  6919: [core/v1.PersistentVolumeClaimSpec.volumeMode=Block]
  6899: [storage/v1.StorageClass.parameters=backingImage]
  6887: []
  6868: { advisory: longhorn-trim-job-times-out }
  6857: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  6841: []
  6829: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  6776: []
  6762: []
  6750: []
  6735: { advisory: longhorn-strict-local-shared-volume-refused }
  6699: []
  6671: { advisory: longhorn-auto-balance-toward-full-nodes }
  6662: []
  6660: []
  6655: { advisory: longhorn-shared-volume-hard-mount-hangs-node }
  6654: []
  6652: []
  6642: [storage/v1.StorageClass.parameters=migratable]
  6633: [storage/v1.StorageClass.allowVolumeExpansion]
  6626: []
  6615: [storage/v1.StorageClass.parameters=backingImage]
  6613: [storage/v1.StorageClass.parameters=dataEngine]
  6599: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  6552: []
  6534: { advisory: [longhorn-system-backup-task, longhorn-failed-job-reports-success-again] }
  6526: { advisory: longhorn-snapshot-image-selectors }
  6494: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  6491: []
  6481: []
  6479: []
  6450: [storage/v1.StorageClass.parameters=dataEngine]
  6443: [storage/v1.StorageClass.parameters=backingImage]
  6441: [storage/v1.StorageClass.parameters=dataEngine]
  6410: []
  6361: [storage/v1.StorageClass.parameters=dataEngine]
  6358: []
  6342: []
  6341: { advisory: longhorn-v2-backing-image }
  6328: [storage/v1.StorageClass.parameters=backingImage]
  6313: []
  6298: []
  6287: []
  6266: { advisory: longhorn-backing-image-snapshot-not-deleted }
  6264: []
  6239: []
  6229: [storage/v1.StorageClass.parameters=dataEngine]
  6217: []
  6205: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  6191: [storage/v1.StorageClass.parameters=dataEngine]
  6176: [storage/v1.StorageClass.parameters=dataEngine]
  6169: []
  6166: [storage/v1.StorageClass.parameters=dataEngine]
  6155: [storage/v1.StorageClass.parameters=dataEngine]
  6139: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  6138: [storage/v1.StorageClass.parameters=dataEngine]
  6137: [storage/v1.StorageClass.parameters=dataEngine]
  6131: []
  6129: []
  6126: [storage/v1.StorageClass.parameters=dataEngine]
  6123: [storage/v1.StorageClass.parameters=dataEngine]
  6120: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  6110: [storage/v1.StorageClass.parameters=dataEngine]
  6108: [storage/v1.StorageClass.parameters=backingImage]
  6106: [storage/v1.StorageClass.parameters=dataEngine]
  6100: []
  6086: [storage/v1.StorageClass.parameters=backingImage]
  6071: [storage/v1.StorageClass.parameters=dataEngine]
  6067: [storage/v1.StorageClass.parameters=dataEngine]
  6050: { advisory: longhorn-shared-volume-online-expansion }
  6045: []
  6021: [storage/v1.StorageClass.parameters=dataEngine]
  6001: [storage/v1.StorageClass.parameters=dataEngine]
  6000: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  5992: []
  5986: [core/v1.PersistentVolumeClaimSpec.dataSource]
  5983: []
  5971: { advisory: longhorn-auto-balance-ignores-node-selector }
  5961: { advisory: longhorn-share-manager-stays-read-only }
  5954: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  5944: [storage/v1.StorageClass.parameters=encrypted]
  5865: [storage/v1.StorageClass.parameters=dataEngine]
  5856: []
  5835: [core/v1.PersistentVolumeClaimSpec.dataSource]
  5827: [storage/v1.StorageClass.parameters=dataEngine]
  5809: []
  5801: [storage/v1.StorageClass.parameters=dataLocality]
  5778: [storage/v1.StorageClass.parameters=dataEngine]
  5762: []
  5759: [storage/v1.StorageClass.parameters=dataEngine]
  5758: [storage/v1.StorageClass.parameters=dataEngine]
  5752: []
  5751: [storage/v1.StorageClass.parameters=dataEngine]
  5744: [storage/v1.StorageClass.parameters=dataEngine]
  5740: []
  5739: [storage/v1.StorageClass.parameters=dataEngine]
  5729: []
  5712: [storage/v1.StorageClass.parameters=dataEngine]
  5711: [storage/v1.StorageClass.parameters=dataEngine]
  5709: []
  5688: []
  5684: []
  5683: [storage/v1.StorageClass.parameters=dataEngine]
  5680: []
  5662: []
  5658: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  5650: [storage/v1.StorageClass.parameters=dataEngine]
  5627: []
  5622: []
  5575: []
  5573: [storage/v1.StorageClass.parameters=dataEngine]
  5558: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  5542: []
  5537: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  5513: [storage/v1.StorageClass.allowVolumeExpansion]
  5507: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  5506: []
  5485: []
  5484: [storage/v1.StorageClass.parameters=migratable]
  5481: [storage/v1.StorageClass.parameters=backingImage]
  5464: []
  5456: { advisory: longhorn-shared-volume-server-crashes }
  5448: [storage/v1.StorageClass.parameters=dataLocality]
  5443: [storage/v1.StorageClass.parameters=backingImage]
  5421: [storage/v1.StorageClass.parameters=dataEngine]
  5420: [storage/v1.StorageClass.parameters=dataEngine]
  5419: []
  5411: { advisory: longhorn-backup-target-name }
  5406: [storage/v1.StorageClass.parameters=dataEngine]
  5358: { advisory: longhorn-replica-anti-affinity }
  5356: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  5340: []
  5312: []
  5296: { advisory: longhorn-shared-volume-unmount-hangs }
  5292: []
  5286: []
  5282: [storage/v1.StorageClass.parameters=dataEngine]
  5257: [storage/v1.StorageClass.parameters=dataLocality]
  5248: []
  5224: { advisory: longhorn-shared-volume-server-crashes }
  5218: []
  5217: [storage/v1.StorageClass.parameters=dataEngine]
  5216: [storage/v1.StorageClass.parameters=dataEngine]
  5215: { advisory: longhorn-backup-block-size }
  5209: [storage/v1.StorageClass.parameters=backingImage]
  5186: { advisory: longhorn-filesystem-trim-task }
  5183: { advisory: longhorn-shared-volume-end-grace-error }
  5171: [storage/v1.StorageClass.allowVolumeExpansion]
  5161: []
  5143: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  5085: [storage/v1.StorageClass.parameters=backingImage]
  5054: []
  5005: { advisory: longhorn-backing-image-snapshots }
  4988: []
  4979: { advisory: longhorn-backup-snapshot-not-deleted-without-target }
  4898: { advisory: [longhorn-snapshot-force-create-task, longhorn-backup-force-create-task] }
  4883: { advisory: longhorn-encrypted-block-volume-in-clear }
  4829: [storage/v1.StorageClass.parameters=encrypted]
  4827: []
  4626: []
  4255: { advisory: longhorn-failed-backup-job-reports-success }
  4188: []
  4165: [storage/v1.StorageClass.parameters=backingImage]
  4126: []
  4105: [storage/v1.StorageClass.parameters=replicaAutoBalance]
  4100: [storage/v1.StorageClass.parameters=dataEngine]
  3836: { advisory: longhorn-snapshot-cleanup-tasks }
  3823: { advisory: longhorn-replica-disk-anti-affinity }
  3809: []
  3778: [core/v1.PersistentVolumeClaimSpec.volumeMode=Block]
  3746: [storage/v1.StorageClass.parameters=backingImage]
  3708: []
  3692: []
  3682: [storage/v1.StorageClass.parameters=backingImage]
  3506: []
  3437: [storage/v1.StorageClass.parameters=backingImage]
  3403: []
  3401: [storage/v1.StorageClass.parameters=migratable]
  3207: []
  3069: []
  3063: []
  2933: [core/v1.PersistentVolumeClaimSpec.accessModes=ReadWriteMany]
  2907: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2865: { advisory: longhorn-recurring-jobs-parameter-removed }
  2856: [storage/v1.StorageClass.parameters=backingImage]
  2767: [storage/v1.StorageClass.parameters=backingImage]
  2753: []
  2747: []
  2590: []
  2187: { advisory: [longhorn-freeze-filesystem, longhorn-volume-freeze-filesystem] }
  2107: []
  2103: []
  1992: []
  1755: []
  1249: []
