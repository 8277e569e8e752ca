unrelated:
  [
    701, 710, 738, 740, 743, 752, 760, 767, 771, 773, 776, 777, 792, 815, 817, 824, 825, 826, 827, 828, 829, 835, 836,
    839, 843, 845, 847, 857, 879, 890, 897, 903, 910, 913, 927, 928, 929, 930, 934, 940, 941, 942, 944, 961, 964, 965,
    966, 981, 984, 992, 1001, 1002, 1007, 1010, 1029, 1037, 1051, 1055, 1057, 1058, 1071, 1079, 1080, 1124, 1129,
    1137, 1140, 1152, 1176, 1177, 1178, 1193, 1196, 1222, 1263, 1272, 1281, 1286, 1288, 1305, 1306, 1311, 1313, 1317,
    1318, 1345, 1356, 1390, 1394, 1400, 1404, 1414, 1427, 1429, 1451, 1455, 1458, 1469, 1471, 1475, 1480, 1485, 1496,
    1508, 1510, 1512, 1513, 1516, 1524, 1526, 1531, 1535, 1536, 1552, 1562, 1569, 1578, 1579, 1580, 1584, 1594, 1599,
    1611, 1618, 1619, 1620, 1621, 1623, 1638, 1649, 1653, 1654, 1660, 1663, 1667, 1674, 1678, 1683, 1686, 1697, 1708,
    1720, 1725, 1727, 1729, 1730, 1734, 1737, 1738, 1739, 1741, 1742, 1752, 1760, 1763, 1770, 1771, 1775, 1777, 1781,
    1789, 1791, 1795, 1797, 1808, 1817, 1822, 1832, 1834, 1840, 1841, 1842, 1845, 1848, 1849, 1850, 1852, 1855, 1856,
    1866, 1870, 1873, 1874, 1880, 1883, 1885, 1889, 1893, 1899, 1902, 1903, 1906, 1911, 1917,
  ]
verdicts:
  640: { advisory: efs-sub-path-pattern-ignored }
  755: [core/v1.PersistentVolumeSpec.mountOptions]
  762: [core/v1.PersistentVolumeSpec.mountOptions]
  850: { advisory: efs-gids-reused-after-restart }
  872: { advisory: efs-fixed-ids-crash-on-failure }
  873: { advisory: efs-fixed-ids-crash-on-failure }
  951: []
  952: []
  1026: { advisory: efs-reuse-access-point-ignored }
  1027: { advisory: efs-fs-type-blocks-mount }
  1036: { advisory: efs-fs-type-blocks-mount }
  1096: []
  1101: []
  1130: []
  1135: { advisory: efs-gid-range-cut-to-1000 }
  1142: []
  1180: { advisory: efs-access-point-without-user-crashes-controller }
  1182: { advisory: efs-gids-allocated-from-top }
  1183: { advisory: efs-access-point-without-user-crashes-controller }
  1195: []
  1197: []
  1199: { advisory: efs-cross-account-gid-allocation-fails }
  1208: { advisory: [efs-gids-allocated-from-top, efs-cross-account-gid-allocation-fails] }
  1217: { advisory: efs-gids-repeat-beyond-first-page }
  1226: ["storage/v1.StorageClass.parameters=gidRangeEnd"]
  1229: { advisory: [efs-gids-repeat-beyond-first-page, efs-wide-gid-range-starts-near-end] }
  1233: { advisory: efs-reuse-needs-free-gid }
  1256: ["storage/v1.StorageClass.parameters=csi.storage.k8s.io/provisioner-secret-name"]
  1269: { advisory: efs-gid-without-uid-rejected }
  1278: { advisory: efs-gid-without-uid-rejected }
  1287: []
  1289: []
  1292: { advisory: efs-crossaccount-attribute-rejected }
  1344: []
  1363: []
  1364: { advisory: efs-proxy-zombies }
  1367: []
  1387: { advisory: efs-volume-deleted-before-claim }
  1402: []
  1415: []
  1507: { advisory: efs-static-volume-delete-fails }
  1520: []
  1532: { advisory: efs-delete-removes-mounted-file-system }
  1537: []
  1545: []
  1559: { advisory: efs-old-mounts-lose-stunnel5 }
  1561: []
  1585: { advisory: efs-old-mounts-keep-libwrap }
  1586: []
  1592: { advisory: [efs-delete-removes-mounted-file-system, efs-gid-without-uid-rejected-again] }
  1603: []
  1690: ["storage/v1.StorageClass.parameters=csi.storage.k8s.io/provisioner-secret-name"]
  1693: []
  1699: []
  1706: []
  1707: []
  1710: []
  1711: []
  1716: []
  1724: { advisory: efs-file-system-id-reference-rejected }
  1740: { advisory: efs-file-system-id-reference-rejected }
  1761: { advisory: efs-zone-affinity-ignored }
  1774: []
  1796: { advisory: [efs-malformed-id-in-volume-handle, efs-mount-option-injection] }
  1806: { advisory: efs-gid-range-cut-to-1000 }
  1809: { advisory: efs-fixed-ids-fail-on-retry }
  1810: ["storage/v1.StorageClass.parameters=fileSystemId"]
  1812: { advisory: [efs-fixed-ids-fail-on-retry, efs-gid-range-cut-to-1000] }
  1820: []
  1828: { advisory: [efs-s3-files-mode-rejected, efs-typed-volume-handle-rejected, efs-path-attribute-removed, efs-crossaccount-mount-option-rejected] }
  1844: { advisory: [efs-mount-target-not-an-address, efs-mount-option-injection] }
  1851: { advisory: [efs-mount-target-not-an-address, efs-mount-option-injection] }
  1861: { advisory: [efs-mount-target-map-rejected, efs-cross-account-mount-target-random] }
  1862: []
  1876: { advisory: efs-gid-range-cut-to-1000 }
  1912: { advisory: efs-reuse-ignores-class-limits }
  1916: { advisory: efs-enable-tagging-ignored }
  1930: { advisory: efs-delete-trusts-volume-handle }
