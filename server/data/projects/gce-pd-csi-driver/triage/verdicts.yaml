unrelated: [4, 1040, 1052, 1067, 1068, 1069, 1072, 1073, 1075, 1077, 1078, 1080, 1081, 1084, 1085, 1090, 1105, 1111, 1113, 1115, 1121, 1124, 1126, 1127, 1134, 1135, 1136, 1138, 1139, 1142, 1143, 1144, 1145, 1151, 1152, 1154, 1155, 1164, 1165, 1216, 1218, 1225, 1226, 1227, 1230, 1231, 1232, 1233, 1237, 1252, 1255, 1256, 1260, 1261, 1262, 1267, 1268, 1269, 1272, 1274, 1285, 1287, 1292, 1295, 1296, 1297, 1321, 1322, 1326, 1338, 1340, 1369, 1370, 1371, 1373, 1379, 1380, 1381, 1384, 1385, 1386, 1387, 1389, 1390, 1403, 1406, 1407, 1408, 1409, 1411, 1415, 1426, 1427, 1449, 1474, 1475, 1476, 1477, 1478, 1514, 1515, 1516, 1517, 1518, 1519, 1527, 1534, 1559, 1560, 1573, 1579, 1586, 1606, 1609, 1610, 1614, 1615, 1617, 1619, 1656, 1664, 1667, 1670, 1672, 1673, 1674, 1695, 1708, 1710, 1720, 1721, 1724, 1725, 1730, 1761, 1762, 1789, 1790, 1806, 1813, 1817, 1829, 1832, 1833, 1834, 1839, 1840, 1841, 1846, 1847, 1848, 1850, 1870, 1871, 1872, 1876, 1878, 1879, 1880, 1881, 1886, 1889, 1893, 1897, 1911, 1914, 1938, 1947, 1952, 1953, 2017, 2045, 2050, 2052, 2053, 2068, 2069, 2070, 2074, 2081, 2082, 2084, 2118, 2137, 2140, 2141, 2150, 2170, 2175, 2181, 2184, 2185, 2186, 2189, 2193, 2198, 2204, 2206, 2218, 2220, 2222, 2223, 2227, 2257, 2259, 2271, 2274, 2277, 2279, 2291, 2294, 2306, 2316, 2320, 2325, 2366, 2369]
verdicts:
  972: { advisory: gce-pd-csi-larger-restore-keeps-filesystem-size }
  1066: { advisory: gce-pd-csi-image-snapshot-labels-dropped }
  1079: { advisory: gce-pd-csi-provisioned-iops-rejected }
  1092: []
  1098: []
  1101: { advisory: [gce-pd-csi-provisioned-throughput-rejected, gce-pd-csi-class-throughput-without-unit] }
  1109: { advisory: gce-pd-csi-unspecified-zone-deleted-disk-stuck }
  1128: { advisory: gce-pd-csi-provisioned-iops-rejected }
  1150: { advisory: gce-pd-csi-clone-placed-in-wrong-zone }
  1169: []
  1173: { advisory: gce-pd-csi-claim-name-not-a-valid-label }
  1174: { advisory: gce-pd-csi-claim-name-not-a-valid-label }
  1177: { advisory: gce-pd-csi-xfs-tools-missing-libraries }
  1178: { advisory: gce-pd-csi-xfs-tools-missing-libraries }
  1196: { advisory: gce-pd-csi-xfs-tools-missing-libraries }
  1197: { advisory: gce-pd-csi-xfs-tools-missing-libraries }
  1204: { advisory: gce-pd-csi-xfs-tools-missing-libraries }
  1207: { advisory: gce-pd-csi-xfs-tools-missing-libraries }
  1208: { advisory: gce-pd-csi-xfs-tools-missing-libraries }
  1209: { advisory: gce-pd-csi-xfs-tools-missing-libraries }
  1210: { advisory: gce-pd-csi-xfs-tools-missing-libraries }
  1212: [storage/v1.StorageClass.parameters=type]
  1215: { advisory: gce-pd-csi-read-only-volume-resized-on-mount }
  1219: []
  1221: [storage/v1.StorageClass.parameters=type]
  1222: [storage/v1.StorageClass.parameters=type]
  1223: [storage/v1.StorageClass.parameters=type]
  1224: [storage/v1.StorageClass.parameters=type]
  1235: []
  1240: { advisory: gce-pd-csi-clone-placed-in-wrong-zone }
  1241: { advisory: [gce-pd-csi-provisioned-iops-rejected, gce-pd-csi-provisioned-throughput-rejected, gce-pd-csi-class-throughput-without-unit] }
  1243: { advisory: [gce-pd-csi-provisioned-iops-rejected, gce-pd-csi-clone-placed-in-wrong-zone] }
  1244: { advisory: [gce-pd-csi-clone-placed-in-wrong-zone, gce-pd-csi-unspecified-zone-deleted-disk-stuck] }
  1254: { advisory: [gce-pd-csi-availability-class-rejected, gce-pd-csi-hard-failover-on-zonal-disk] }
  1257: { advisory: [gce-pd-csi-availability-class-rejected, gce-pd-csi-hard-failover-on-zonal-disk] }
  1278: { advisory: gce-pd-csi-zonal-disk-iops-dropped }
  1279: []
  1280: []
  1282: { advisory: gce-pd-csi-zonal-disk-iops-dropped }
  1283: { advisory: gce-pd-csi-zonal-disk-iops-dropped }
  1284: { advisory: gce-pd-csi-zonal-disk-iops-dropped }
  1291: { advisory: [gce-pd-csi-confidential-storage-rejected, gce-pd-csi-confidential-storage-without-key] }
  1294: []
  1298: []
  1304: []
  1305: { advisory: [gce-pd-csi-provisioned-throughput-rejected, gce-pd-csi-class-throughput-without-unit, gce-pd-csi-unspecified-zone-deleted-disk-stuck] }
  1307: []
  1308: []
  1311: []
  1312: []
  1313: []
  1315: { advisory: [gce-pd-csi-confidential-storage-rejected, gce-pd-csi-confidential-storage-without-key] }
  1318: { advisory: [gce-pd-csi-confidential-storage-rejected, gce-pd-csi-confidential-storage-without-key] }
  1327: []
  1352: []
  1377: { advisory: [gce-pd-csi-resource-tags-rejected, gce-pd-csi-snapshot-resource-tags-rejected] }
  1467: []
  1468: []
  1469: []
  1485: []
  1487: []
  1488: []
  1524: { advisory: gce-pd-csi-storage-pools-rejected }
  1526: { advisory: [gce-pd-csi-storage-pools-rejected, gce-pd-csi-clone-into-storage-pool] }
  1532: [storage/v1.StorageClass.parameters=replication-type]
  1542: [storage/v1.StorageClass.parameters=replication-type]
  1545: []
  1558: []
  1563: { advisory: gce-pd-csi-storage-pools-rejected }
  1580: []
  1581: []
  1593: { advisory: gce-pd-csi-multi-zone-handle-unsupported }
  1600: []
  1601: []
  1602: []
  1603: []
  1604: []
  1616: { advisory: gce-pd-csi-multi-zone-handle-unsupported }
  1620: []
  1622: []
  1626: []
  1627: { advisory: gce-pd-csi-read-ahead-mount-option-rejected }
  1630: []
  1631: { advisory: gce-pd-csi-read-ahead-mount-option-rejected }
  1633: { advisory: gce-pd-csi-nvme-link-repair-finds-no-devices }
  1634: { advisory: gce-pd-csi-nvme-link-repair-finds-no-devices }
  1647: { advisory: gce-pd-csi-nvme-link-repair-finds-no-devices }
  1658: []
  1666: [storage/v1.StorageClass.parameters=storage-pools]
  1669: [storage/v1.StorageClass.parameters=storage-pools]
  1689: []
  1696: []
  1718: { advisory: gce-pd-csi-multi-zone-volume-cannot-expand }
  1731: { advisory: gce-pd-csi-nvme-link-repair-finds-no-devices }
  1733: { advisory: gce-pd-csi-multi-zone-provisioning-rejected }
  1760: { advisory: gce-pd-csi-nvme-tool-missing-library }
  1765: { advisory: gce-pd-csi-nvme-tool-missing-library }
  1772: { advisory: gce-pd-csi-nvme-tool-missing-library }
  1774: { advisory: gce-pd-csi-nvme-tool-missing-library }
  1775: { advisory: gce-pd-csi-nvme-tool-missing-library }
  1801: { advisory: [gce-pd-csi-attributes-class-unsupported, gce-pd-csi-volume-deleted-before-claim] }
  1805: []
  1845: []
  1857: []
  1875: { advisory: [gce-pd-csi-attributes-class-throughput-unit-misread, gce-pd-csi-attributes-class-throughput-without-unit] }
  1883: []
  1884: []
  1885: []
  1892: { advisory: [gce-pd-csi-attributes-class-throughput-unit-misread, gce-pd-csi-attributes-class-throughput-without-unit] }
  1895: []
  1896: { advisory: gce-pd-csi-negative-throughput-refused }
  1898: []
  1910: []
  1915: { advisory: [gce-pd-csi-high-availability-hyperdisk-unsupported, gce-pd-csi-read-only-high-availability-hyperdisk] }
  1918: { advisory: gce-pd-csi-unstage-waits-for-busy-device }
  1919: { advisory: [gce-pd-csi-access-mode-parameter-rejected, gce-pd-csi-hyperdisk-multi-writer-unsupported] }
  1932: { advisory: gce-pd-csi-data-cache-rejected }
  1945: { advisory: [gce-pd-csi-access-mode-parameter-ignored, gce-pd-csi-hyperdisk-multi-writer-unsupported, gce-pd-csi-shared-extreme-or-throughput-hyperdisk] }
  1946: [storage/v1.StorageClass.parameters=data-cache-size]
  1948: [storage/v1.StorageClass.parameters=data-cache-size]
  1950: [storage/v1.StorageClass.parameters=data-cache-size]
  1954: [storage/v1.StorageClass.parameters=data-cache-size]
  1960: [storage/v1.StorageClass.parameters=data-cache-size]
  1966: [storage/v1.StorageClass.parameters=data-cache-size]
  1969: [storage/v1.StorageClass.parameters=data-cache-size]
  1975: { advisory: gce-pd-csi-empty-read-only-hyperdisk-ml-rejected }
  1983: [storage/v1.StorageClass.parameters=use-allowed-disk-topology]
  1989: { advisory: gce-pd-csi-regional-hyperdisk-performance-dropped }
  1990: []
  1992: { advisory: gce-pd-csi-regional-hyperdisk-performance-dropped }
  1993: [storage/v1.StorageClass.parameters=data-cache-size]
  1994: [storage/v1.StorageClass.parameters=data-cache-size]
  1995: []
  1998: []
  2001: { advisory: gce-pd-csi-btrfs-unsupported }
  2004: []
  2006: [storage/v1.StorageClass.parameters=data-cache-size]
  2007: { advisory: gce-pd-csi-large-data-cache-too-many-chunks }
  2008: [storage/v1.StorageClass.parameters=data-cache-size]
  2010: [storage/v1.StorageClass.parameters=data-cache-size]
  2011: [storage/v1.StorageClass.parameters=data-cache-size]
  2012: { advisory: gce-pd-csi-large-data-cache-too-many-chunks }
  2019: { advisory: gce-pd-csi-hyperdisk-attach-limit-too-high }
  2020: []
  2021: { advisory: gce-pd-csi-hyperdisk-attach-limit-too-high }
  2028: [storage/v1.StorageClass.parameters=data-cache-size]
  2029: [storage/v1.StorageClass.parameters=data-cache-size]
  2036: { advisory: gce-pd-csi-empty-read-only-hyperdisk-ml-rejected }
  2037: { advisory: gce-pd-csi-large-data-cache-too-many-chunks }
  2039: { advisory: gce-pd-csi-large-data-cache-too-many-chunks }
  2054: { advisory: [gce-pd-csi-small-hyperdisk-expansion-fails, gce-pd-csi-hyperdisk-expansion-below-minimum-performance] }
  2057: { advisory: gce-pd-csi-hyperdisk-attach-limit-too-high }
  2060: { advisory: gce-pd-csi-hyperdisk-attach-limit-too-high }
  2061: { advisory: [gce-pd-csi-small-hyperdisk-expansion-fails, gce-pd-csi-hyperdisk-expansion-below-minimum-performance] }
  2064: { advisory: gce-pd-csi-hyperdisk-attach-limit-too-high }
  2067: { advisory: gce-pd-csi-hyperdisk-attach-limit-too-high }
  2072: []
  2085: []
  2089: { advisory: gce-pd-csi-allowed-disk-topology-rejected }
  2091: { advisory: gce-pd-csi-btrfs-reclaim-threshold-mount-option-rejected }
  2092: []
  2094: []
  2096: { advisory: gce-pd-csi-suffixed-machine-type-not-registered }
  2098: { advisory: gce-pd-csi-suffixed-machine-type-not-registered }
  2099: { advisory: gce-pd-csi-suffixed-machine-type-not-registered }
  2100: { advisory: gce-pd-csi-suffixed-machine-type-not-registered }
  2106: { advisory: [gce-pd-csi-data-cache-rejected, gce-pd-csi-negative-throughput-refused] }
  2108: []
  2112: []
  2114: { advisory: gce-pd-csi-windows-nvme-hyperdisk-not-found }
  2116: { advisory: gce-pd-csi-multi-writer-hyperdisk-snapshot-refused }
  2117: { advisory: gce-pd-csi-snapshot-region-two-digits-rejected }
  2120: { advisory: gce-pd-csi-hyperdisk-attach-limit-too-high }
  2122: { advisory: gce-pd-csi-windows-nvme-hyperdisk-not-found }
  2127: { advisory: gce-pd-csi-hyperdisk-attach-limit-too-high }
  2129: { advisory: gce-pd-csi-hyperdisk-attach-limit-too-high }
  2133: { advisory: gce-pd-csi-windows-nvme-hyperdisk-not-found }
  2135: []
  2138: []
  2144: []
  2149: { advisory: gce-pd-csi-nvme-tool-missing-library }
  2156: { advisory: gce-pd-csi-btrfs-read-ahead-mount-option-rejected }
  2162: []
  2164: { advisory: gce-pd-csi-btrfs-dynamic-reclaim-mount-option-rejected }
  2176: { advisory: gce-pd-csi-data-cache-largest-chunk-size }
  2177: { advisory: gce-pd-csi-data-cache-largest-chunk-size }
  2178: []
  2180: { advisory: gce-pd-csi-snapshot-region-two-digits-rejected }
  2199: [storage/v1.StorageClass.parameters=use-allowed-disk-topology]
  2201: []
  2207: { advisory: gce-pd-csi-unspecified-zone-duplicate-name-stuck }
  2208: []
  2213: []
  2214: { advisory: gce-pd-csi-unspecified-zone-duplicate-name-stuck }
  2216: []
  2224: []
  2225: []
  2229: { advisory: gce-pd-csi-disk-size-check-fails-every-mount }
  2233: { advisory: gce-pd-csi-disk-size-check-fails-every-mount }
  2234: { advisory: [gce-pd-csi-dynamic-type-drops-performance, gce-pd-csi-dynamic-type-drops-hard-failover] }
  2235: { advisory: [gce-pd-csi-dynamic-disk-type-rejected, gce-pd-csi-dynamic-type-drops-performance, gce-pd-csi-dynamic-type-drops-hard-failover] }
  2236: []
  2238: { advisory: gce-pd-csi-operation-wait-panics }
  2239: []
  2248: { advisory: gce-pd-csi-btrfs-tuning-blkid-fails }
  2251: { advisory: gce-pd-csi-btrfs-tuning-blkid-fails }
  2252: { advisory: gce-pd-csi-btrfs-tuning-blkid-fails }
  2260: { advisory: gce-pd-csi-unspecified-zone-duplicate-name-stuck }
  2268: []
  2285: { advisory: gce-pd-csi-storage-pools-more-zones-than-topology }
  2296: []
  2305: { advisory: gce-pd-csi-storage-pool-in-other-project }
  2309: []
  2312: []
  2314: []
  2332: []
  2362: { advisory: gce-pd-csi-data-cache-stale-group-after-preemption }
  2364: { advisory: gce-pd-csi-hyperdisk-create-retry-incompatible }
  2367: { advisory: gce-pd-csi-n4d-n4a-attach-limit-too-high }
