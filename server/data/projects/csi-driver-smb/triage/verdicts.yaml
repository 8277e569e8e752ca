unrelated:
  [
    531, 535, 539, 546, 553, 560, 564, 565, 578, 579, 587, 588, 589, 595, 596, 598, 605, 607, 614, 618, 634, 635,
    651, 652, 654, 678, 684, 685, 689, 695, 697, 707, 711, 729, 739, 741, 745, 750, 766, 768, 769, 781, 785, 787,
    788, 790, 791, 794, 796, 797, 802, 808, 816, 824, 826, 842, 849, 857, 858, 863, 864, 867, 870, 882, 883, 886,
    888, 893, 895, 896, 897, 904, 906, 908, 910, 921, 924, 941, 945, 957, 962, 975, 980, 986, 991, 998, 1002, 1006,
    1024, 1034, 1048, 1050, 1058, 1066, 1092, 1116, 1118, 1132, 1133, 1138,
  ]
verdicts:
  569: []
  582: []
  583: { advisory: csi-smb-nested-sub-dir }
  601: { advisory: csi-smb-clone-unavailable }
  604: []
  606: { advisory: [csi-smb-kerberos-unavailable, csi-smb-kerberos-without-cruid] }
  613: [storage/v1.StorageClass.mountOptions=sec]
  676: { advisory: csi-smb-windows-shared-source-unmapped }
  682: [storage/v1.StorageClass.parameters=subDir]
  694: { advisory: csi-smb-share-deleted-unmount-stuck }
  700: []
  709: [storage/v1.StorageClass.mountOptions=sec]
  714: [storage/v1.StorageClass.mountOptions=sec]
  715: [storage/v1.StorageClass.mountOptions=sec]
  720: [core/v1.CSIPersistentVolumeSource.volumeHandle]
  722: { advisory: [csi-smb-on-delete-unavailable, csi-smb-default-on-delete-ignored] }
  743: { advisory: csi-smb-archive-nested-sub-dir }
  777: { advisory: csi-smb-archive-name-taken }
  811: []
  812: []
  813: { advisory: csi-smb-volume-deleted-before-claim }
  815: [storage/v1.StorageClass.mountOptions=sec]
  827: { advisory: csi-smb-no-such-device-unmount-stuck }
  829: { advisory: csi-smb-archive-lost-on-repeated-delete }
  831: { advisory: csi-smb-archive-lost-on-repeated-delete }
  840: { advisory: csi-smb-delete-fails-on-read-only-files }
  843: { advisory: csi-smb-delete-fails-on-read-only-files }
  848: { advisory: csi-smb-fs-group-not-writable }
  850: [storage/v1.StorageClass.parameters=subDir]
  851: { advisory: csi-smb-delete-fails-on-read-only-files }
  862: []
  881: { advisory: csi-smb-expansion-unavailable }
  884: []
  905: { advisory: csi-smb-inline-volume-unavailable }
  947: []
  961: { advisory: csi-smb-password-special-characters }
  1022: { advisory: [csi-smb-dot-dot-path-refused, csi-smb-path-traversal-on-delete, csi-smb-volume-handle-traversal, csi-smb-volume-handle-not-checked] }
  1037: { advisory: csi-smb-windows-mapping-never-removed }
  1074: { advisory: csi-smb-kerberos-shared-cruid }
  1085: { advisory: csi-smb-read-only-not-passed-to-pod }
  1136: { advisory: csi-smb-volume-handle-traversal }
