unrelated:
  [
    358, 360, 365, 371, 375, 377, 383, 385, 391, 393, 399, 405, 409, 413, 419, 422, 437, 441, 442, 450, 451, 453,
    458, 473, 480, 481, 483, 487, 495, 499, 500, 512, 516, 528, 538, 539, 542, 553, 556, 583, 585, 590, 609, 613,
    629, 637, 639, 641, 645, 688, 689, 693, 695, 697, 708, 728, 734, 738, 759, 761, 765, 766, 769, 770, 778, 779,
    780, 796, 797, 802, 804, 807, 812, 816, 818, 820, 821, 823, 826, 834, 842, 847, 860, 862, 895, 901, 903, 905,
    920, 932, 967, 977, 992, 1000, 1011, 1012, 1020, 1022, 1023, 1024, 1026, 1049, 1076, 1085, 1094, 1096, 1101,
    1102, 1103, 1104, 1105, 1107, 1129, 1151, 1156, 1176, 1178,
  ]
verdicts:
  370: [core/v1.CSIVolumeSource.driver]
  388: { advisory: csi-nfs-mount-permissions-zero }
  394: []
  412: { advisory: csi-nfs-nested-sub-dir }
  426: { advisory: csi-nfs-clone-unavailable }
  430: { advisory: csi-nfs-snapshot-unavailable }
  432: { advisory: csi-nfs-on-delete-unavailable }
  440: []
  461: { advisory: csi-nfs-snapshot-share-path-doubled }
  462: { advisory: csi-nfs-snapshot-unknown-parameter }
  490: []
  521: []
  530: { advisory: csi-nfs-on-delete-archive-unavailable }
  558: []
  574: []
  576: []
  602: { advisory: csi-nfs-archive-nested-sub-dir }
  628: []
  669: [storage/v1.StorageClass.mountOptions]
  673: { advisory: csi-nfs-archive-name-taken }
  685: []
  701: [storage/v1.StorageClass.mountOptions]
  718: []
  719: []
  720: []
  725: { advisory: csi-nfs-volume-deleted-before-claim }
  729: { advisory: csi-nfs-archive-lost-on-repeated-delete }
  735: { advisory: csi-nfs-archive-lost-on-repeated-delete }
  750: { advisory: [csi-nfs-archive-lost-on-repeated-delete, csi-nfs-archive-name-taken-again] }
  754: { advisory: csi-nfs-archive-lost-on-repeated-delete }
  792: []
  808: { advisory: csi-nfs-restore-loses-owners }
  811: { advisory: csi-nfs-expansion-unavailable }
  840: []
  859: { advisory: csi-nfs-default-on-delete-ignored }
  878: { advisory: csi-nfs-delete-removes-parent-dir }
  879: { advisory: csi-nfs-snapshot-mount-options-unavailable }
  907: []
  911: { advisory: csi-nfs-snapshot-secret-mount-options }
  1041: { advisory: [csi-nfs-dot-dot-path-refused, csi-nfs-path-traversal-on-delete, csi-nfs-volume-handle-not-checked] }
  1089: { advisory: csi-nfs-dot-dot-path-refused }
  1109: []
  1110: { advisory: csi-nfs-mount-permissions-special-bits }
  1120: { advisory: csi-nfs-restore-loses-timestamps }
  1159: { advisory: csi-nfs-snapshot-class-overrides-source }
  1181: { advisory: csi-nfs-volume-handle-uuid-traversal }
