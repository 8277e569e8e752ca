unrelated:
  [
    1130, 1131, 1132, 1134, 1136, 1140, 1141, 1142, 1144, 1150, 1151, 1155, 1160, 1172, 1175, 1176, 1178, 1179,
    1181, 1182, 1191, 1192, 1193, 1197, 1198, 1200, 1205, 1210, 1212, 1213, 1217, 1223, 1228, 1229, 1230, 1235,
    1240, 1243, 1248, 1250, 1255, 1256, 1257, 1258, 1259, 1261, 1265, 1276, 1277, 1279, 1284, 1285, 1287, 1288,
    1291, 1294, 1302, 1303, 1325, 1326, 1336, 1341, 1342, 1350, 1363, 1386, 1392, 1393, 1394, 1395, 1396, 1416,
    1449, 1451, 1452, 1461, 1464, 1468, 1471, 1472, 1473, 1493, 1500, 1501, 1511, 1512, 1513, 1519, 1520, 1529,
    1531, 1537, 1541, 1542, 1544, 1545, 1546, 1548, 1549, 1552, 1553, 1555, 1561, 1562, 1587, 1589, 1611, 1612,
    1614, 1616, 1617, 1619, 1622, 1634, 1638, 1639, 1640, 1641, 1652, 1653, 1656, 1663, 1664, 1668, 1669, 1671,
    1672, 1673, 1675, 1696, 1706, 1708, 1709, 1721, 1730, 1735, 1756, 1759, 1760, 1761, 1762, 1793, 1804, 1805,
    1807, 1809, 1812, 1813, 1814, 1815, 1817, 1818, 1821, 1822, 1835, 1841, 1855, 1856, 1857, 1858, 1874, 1875,
    1876, 1893, 1894, 1895, 1896, 1897, 1903, 1904, 1905, 1914, 1916, 1917, 1918, 1919, 1920, 1921, 1924, 1929,
    1930, 1931, 1932, 1933, 1944, 1945, 1952, 1976, 1980, 1981, 1982, 1983, 1984, 1989, 1990,
    2015, 2018, 2019, 2020, 2022, 2043, 2045, 2048, 2057, 2058, 2081, 2089, 2090, 2091, 2092, 2095, 2096, 2097,
    2099, 2101, 2103, 2105, 2106, 2107, 2108, 2109, 2110, 2112, 2115, 2116, 2117, 2118, 2119, 2144, 2145, 2146,
    2147, 2158, 2170, 2172, 2177, 2178, 2179, 2180, 2182, 2183, 2184, 2191, 2192, 2195, 2196, 2198, 2204, 2205,
    2206, 2207, 2208, 2209, 2211, 2213, 2214, 2215, 2216, 2219, 2222, 2223, 2224, 2231, 2233, 2237, 2241, 2249,
    2250, 2256, 2259, 2271, 2272, 2273, 2274, 2279, 2281, 2286, 2287, 2301, 2303, 2304, 2305, 2308, 2312, 2314,
    2315, 2321, 2335, 2336, 2337, 2338, 2341, 2346, 2359, 2360, 2361, 2362, 2363, 2364, 2365, 2374, 2375, 2376,
    2382, 2383, 2389, 2390, 2391, 2392, 2398, 2401, 2402, 2419, 2420, 2421, 2424, 2425, 2426, 2434, 2444, 2448,
    2450, 2459, 2461, 2463, 2464, 2465, 2466, 2467, 2468, 2469, 2485, 2486, 2487, 2488, 2504, 2505, 2506, 2532,
    2538, 2539, 2540, 2541, 2544, 2546, 2547, 2548, 2578, 2579, 2580, 2583, 2584, 2585, 2586, 2587, 2595, 2596,
    2598, 2604, 2605, 2609, 2623, 2624, 2646, 2647, 2648, 2649, 2650, 2651, 2660, 2661, 2662, 2663, 2673, 2674,
    2675, 2680, 2682, 2683, 2684, 2709, 2710, 2711, 2712, 2719, 2720, 2745, 2746, 2756, 2782, 2783, 2784, 2785,
    2787, 2788, 2793, 2795, 2797, 2799, 2800, 2802, 2803, 2836, 2840, 2841, 2842, 2844, 2864, 2865, 2875, 2876,
    2877, 2878, 2894, 2909, 2910, 2912, 2922, 2923, 2924, 2929, 2933, 2934, 2935, 2937, 2943, 2946, 2975, 2981,
    2983, 2984, 2987, 2988, 2991, 2992, 3001, 3007, 3009, 3022, 3027, 3028, 3033, 3034, 3035, 3050, 3051,
    3055, 3074, 3075, 3077, 3083, 3084, 3085, 3092, 3093, 3094, 3134, 3135, 3136, 3158, 3159, 3164, 3233, 3240,
    3241, 3259, 3261, 3270, 3271, 3291, 3292,
  ]
verdicts:
  1109: { advisory: azurefile-new-account-lacks-tier }
  1143: { advisory: azurefile-private-endpoint-second-vnet-link }
  1146: []
  1156: { advisory: azurefile-account-match-ignores-encryption }
  1158: []
  1161: { advisory: [azurefile-account-match-ignores-tier, azurefile-account-match-ignores-retention] }
  1166: []
  1174: { advisory: azurefile-enable-multichannel-unavailable }
  1188: []
  1225: { advisory: azurefile-select-random-matching-account-unavailable }
  1236: []
  1244: { advisory: azurefile-actimeo-overrides-acregmax }
  1245: [storage/v1.StorageClass.mountOptions]
  1249: [storage/v1.StorageClass.mountOptions]
  1251: { advisory: azurefile-actimeo-overrides-acregmax }
  1252: { advisory: azurefile-actimeo-overrides-acregmax }
  1253: { advisory: azurefile-actimeo-overrides-acregmax }
  1267: [storage/v1.StorageClass.mountOptions]
  1268: [storage/v1.StorageClass.mountOptions]
  1269: [storage/v1.StorageClass.mountOptions]
  1270: [storage/v1.StorageClass.mountOptions]
  1278: { advisory: azurefile-clone-unavailable }
  1295: { advisory: [azurefile-get-latest-account-key-unavailable, azurefile-volume-latest-account-key-ignored] }
  1309: [storage/v1.StorageClass.parameters=selectRandomMatchingAccount]
  1310: [storage/v1.StorageClass.parameters=selectRandomMatchingAccount]
  1311: [storage/v1.StorageClass.parameters=selectRandomMatchingAccount]
  1312: []
  1313: { advisory: [azurefile-get-latest-account-key-unavailable, azurefile-volume-latest-account-key-ignored] }
  1314: []
  1318: []
  1319: []
  1320: []
  1321: []
  1323: []
  1337: []
  1344: []
  1345: []
  1346: []
  1347: []
  1348: []
  1349: []
  1354: []
  1362: { advisory: azurefile-account-quota-unavailable }
  1364: { advisory: azurefile-account-quota-unavailable }
  1365: { advisory: azurefile-account-quota-unavailable }
  1366: { advisory: azurefile-account-quota-unavailable }
  1368: { advisory: azurefile-account-quota-unavailable }
  1371: []
  1391: { advisory: azurefile-premium-account-without-sku }
  1409: []
  1411: []
  1412: []
  1413: []
  1414: []
  1418: []
  1420: []
  1421: []
  1422: []
  1423: []
  1426: [storage/v1.StorageClass.parameters=selectRandomMatchingAccount]
  1427: { advisory: azurefile-volume-deleted-before-claim }
  1429: [storage/v1.StorageClass.parameters=networkEndpointType]
  1430: [storage/v1.StorageClass.parameters=selectRandomMatchingAccount]
  1432: [storage/v1.StorageClass.parameters=networkEndpointType]
  1438: []
  1439: []
  1441: []
  1442: []
  1462: { advisory: azurefile-clone-unavailable }
  1465: { advisory: azurefile-clone-unavailable }
  1466: { advisory: azurefile-snapshot-restore-unavailable }
  1475: []
  1479: { advisory: azurefile-premium-account-without-sku }
  1505: { advisory: azurefile-nfs-global-service-endpoint }
  1506: { advisory: azurefile-nfs-global-service-endpoint }
  1507: { advisory: azurefile-nfs-global-service-endpoint }
  1509: { advisory: azurefile-nfs-global-service-endpoint }
  1510: { advisory: azurefile-snapshot-size-fixed-at-100gi }
  1514: { advisory: azurefile-snapshot-size-fixed-at-100gi }
  1515: { advisory: azurefile-snapshot-size-fixed-at-100gi }
  1526: { advisory: azurefile-nfs-global-service-endpoint }
  1564: { advisory: azurefile-account-quota-not-applied }
  1566: { advisory: azurefile-volume-client-id-unavailable }
  1568: { advisory: azurefile-share-deleted-unmount-stuck }
  1577: { advisory: azurefile-account-quota-not-applied }
  1585: { advisory: azurefile-share-deleted-unmount-stuck }
  1590: { advisory: azurefile-share-deleted-unmount-stuck }
  1592: [storage/v1.StorageClass.mountOptions]
  1593: { advisory: azurefile-share-deleted-unmount-stuck }
  1594: [storage/v1.StorageClass.mountOptions]
  1595: [storage/v1.StorageClass.mountOptions]
  1642: [core/v1.CSIPersistentVolumeSource.volumeHandle]
  1643: [core/v1.CSIPersistentVolumeSource.volumeHandle]
  1644: [core/v1.CSIPersistentVolumeSource.volumeHandle]
  1647: { advisory: azurefile-volume-client-id-unavailable }
  1648: [storage/v1.StorageClass.parameters=mountPermissions]
  1649: [storage/v1.StorageClass.parameters=mountPermissions]
  1650: [storage/v1.StorageClass.parameters=mountPermissions]
  1654: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1677: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1686: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1694: { advisory: azurefile-match-tags-compared-backwards }
  1710: []
  1712: []
  1714: []
  1716: { advisory: azurefile-account-quota-not-applied }
  1717: { advisory: azurefile-match-tags-compared-backwards }
  1722: [storage/v1.StorageClass.parameters=clientID]
  1723: { advisory: azurefile-subnet-list-unavailable }
  1724: { advisory: azurefile-subnet-list-unavailable }
  1725: { advisory: azurefile-subnet-list-unavailable }
  1729: []
  1731: []
  1732: []
  1744: { advisory: azurefile-nfs-share-in-smb-account }
  1745: { advisory: azurefile-nfs-standard-sku }
  1746: { advisory: azurefile-nfs-share-in-smb-account }
  1747: { advisory: azurefile-nfs-standard-sku }
  1748: { advisory: azurefile-nfs-standard-sku }
  1751: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1758: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1765: []
  1766: [storage/v1.StorageClass.parameters=networkEndpointType]
  1767: [storage/v1.StorageClass.parameters=networkEndpointType]
  1770: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1771: []
  1773: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1777: { advisory: azurefile-service-account-token-logged }
  1778: { advisory: azurefile-service-account-token-logged }
  1779: { advisory: azurefile-service-account-token-logged }
  1783: []
  1784: []
  1785: []
  1795: []
  1800: []
  1801: []
  1802: []
  1823: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1825: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1832: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1833: { advisory: azurefile-snapshot-restore-unavailable }
  1834: [core/v1.PersistentVolumeClaimSpec.dataSource]
  1842: { advisory: azurefile-nfs-share-in-smb-account }
  1846: []
  1847: []
  1848: []
  1849: []
  1853: []
  1854: []
  1934: []
  1936: []
  1937: []
  1938: []
  1940: []
  1941: []
  1942: []
  1943: []
  1960: { advisory: azurefile-data-plane-snapshot-time }
  1965: { advisory: azurefile-data-plane-snapshot-time }
  1966: { advisory: azurefile-data-plane-snapshot-time }
  1967: { advisory: azurefile-data-plane-snapshot-time }
  1969: { advisory: [azurefile-tag-value-delimiter-unavailable, azurefile-tag-value-with-equals-sign] }
  1970: { advisory: [azurefile-tag-value-delimiter-unavailable, azurefile-tag-value-with-equals-sign] }
  1971: []
  1972: { advisory: azurefile-allow-shared-key-access-unavailable }
  1973: [storage/v1.StorageClass.parameters=enableMultichannel]
  1974: { advisory: azurefile-allow-shared-key-access-unavailable }
  1977: { advisory: azurefile-token-logged-at-mount }
  1978: { advisory: azurefile-token-logged-at-mount }
  1979: { advisory: azurefile-token-logged-at-mount }
  2003: { advisory: azurefile-clone-to-another-account }
  2006: { advisory: azurefile-allow-shared-key-access-unavailable }
  2007: { advisory: azurefile-allow-shared-key-access-unavailable }
  2012: []
  2013: []
  2014: []
  2023: { advisory: azurefile-private-endpoint-vnet-resource-group }
  2024: { advisory: azurefile-private-endpoint-vnet-resource-group }
  2025: { advisory: azurefile-clone-to-another-account }
  2026: { advisory: azurefile-nfs-other-node-subnets }
  2027: { advisory: azurefile-subnet-list-keeps-last }
  2028: { advisory: azurefile-subnet-list-keeps-last }
  2029: { advisory: azurefile-subnet-list-keeps-last }
  2030: { advisory: azurefile-subnet-list-keeps-last }
  2031: { advisory: azurefile-read-only-many-writable }
  2032: { advisory: azurefile-read-only-many-writable }
  2033: { advisory: azurefile-clone-to-another-account }
  2034: { advisory: azurefile-nfs-other-node-subnets }
  2035: { advisory: azurefile-nfs-other-node-subnets }
  2036: { advisory: azurefile-subnet-list-account-match }
  2037: { advisory: azurefile-subnet-list-account-match }
  2040: { advisory: azurefile-snapshot-size-defaults-to-100gi }
  2041: { advisory: azurefile-snapshot-size-defaults-to-100gi }
  2042: { advisory: azurefile-snapshot-size-defaults-to-100gi }
  2044: { advisory: azurefile-snapshot-size-defaults-to-100gi }
  2059: { advisory: azurefile-no-such-device-unmount-stuck }
  2060: { advisory: azurefile-no-such-device-unmount-stuck }
  2063: { advisory: azurefile-no-such-device-unmount-stuck }
  2064: { advisory: azurefile-no-such-device-unmount-stuck }
  2065: [storage/v1.StorageClass.parameters=networkEndpointType]
  2066: [storage/v1.StorageClass.parameters=networkEndpointType]
  2084: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2086: [storage/v1.StorageClass.parameters=networkEndpointType]
  2087: [storage/v1.StorageClass.parameters=networkEndpointType]
  2088: { advisory: [azurefile-subnet-list-account-match, azurefile-private-endpoint-vnet-resource-group] }
  2142: { advisory: azurefile-v2-sku-unavailable }
  2153: []
  2161: []
  2162: []
  2185: []
  2186: { advisory: azurefile-tag-value-delimiter-unavailable }
  2187: { advisory: azurefile-tag-value-delimiter-unavailable }
  2188: []
  2189: []
  2197: []
  2199: []
  2200: []
  2201: []
  2217: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2218: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2220: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2221: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2225: []
  2226: { advisory: azurefile-copy-retry-share-exists }
  2227: { advisory: azurefile-copy-retry-share-exists }
  2228: { advisory: azurefile-copy-retry-share-exists }
  2229: { advisory: azurefile-copy-retry-share-exists }
  2230: []
  2232: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2234: []
  2236: []
  2239: []
  2240: []
  2242: []
  2244: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2245: []
  2246: []
  2247: []
  2251: []
  2252: []
  2253: []
  2254: []
  2257: []
  2289: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2290: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2316: []
  2317: []
  2318: []
  2319: []
  2320: { advisory: azurefile-data-plane-oauth-unavailable }
  2331: []
  2332: []
  2351: []
  2354: []
  2355: []
  2385: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2386: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2388: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2394: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2396: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2397: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2400: []
  2403: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2404: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2405: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2406: []
  2409: []
  2413: []
  2414: []
  2415: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2416: { advisory: azurefile-v2-sku-unavailable }
  2431: { advisory: azurefile-expand-below-share-size }
  2432: { advisory: azurefile-expand-below-share-size }
  2433: { advisory: azurefile-expand-below-share-size }
  2435: { advisory: azurefile-expand-below-share-size }
  2490: { advisory: azurefile-endpoint-suffix-ignored-with-secret }
  2491: { advisory: azurefile-endpoint-suffix-ignored-with-secret }
  2509: { advisory: azurefile-data-plane-oauth-unavailable }
  2515: { advisory: azurefile-cross-subscription-snapshot-delete }
  2516: []
  2517: []
  2518: { advisory: azurefile-encrypt-in-transit-unavailable }
  2519: []
  2520: []
  2550: [storage/v1.StorageClass.parameters=encryptInTransit]
  2551: { advisory: azurefile-cross-subscription-snapshot-delete }
  2552: { advisory: azurefile-vnet-link-name-unavailable }
  2553: { advisory: azurefile-vnet-link-name-unavailable }
  2562: { advisory: azurefile-snapshot-delete-removes-share }
  2563: { advisory: azurefile-snapshot-delete-removes-share }
  2572: [storage/v1.StorageClass.parameters=encryptInTransit]
  2574: [storage/v1.StorageClass.parameters=encryptInTransit]
  2575: [storage/v1.StorageClass.parameters=encryptInTransit]
  2576: [storage/v1.StorageClass.parameters=encryptInTransit]
  2577: []
  2581: []
  2582: []
  2599: []
  2600: { advisory: azurefile-nfs-chmod-clears-setgid }
  2601: []
  2616: { advisory: azurefile-encrypt-in-transit-option-unavailable }
  2618: { advisory: azurefile-encrypt-in-transit-option-unavailable }
  2620: [storage/v1.StorageClass.parameters=encryptInTransit]
  2622: [storage/v1.StorageClass.parameters=encryptInTransit]
  2631: { advisory: azurefile-nfs-chmod-clears-setgid }
  2637: { advisory: azurefile-private-endpoint-resets-subnet-policies }
  2638: { advisory: azurefile-private-endpoint-resets-subnet-policies }
  2652: { advisory: azurefile-mount-with-managed-identity-unavailable }
  2653: { advisory: azurefile-nfs-clone-or-restore-unavailable }
  2666: { advisory: azurefile-class-client-id-unavailable }
  2667: { advisory: azurefile-class-client-id-unavailable }
  2668: { advisory: azurefile-class-client-id-unavailable }
  2671: { advisory: azurefile-provisioned-iops-unavailable }
  2672: { advisory: azurefile-provisioned-iops-unavailable }
  2679: { advisory: azurefile-confidential-container-label-unavailable }
  2681: { advisory: azurefile-confidential-container-label-unavailable }
  2687: []
  2688: []
  2689: []
  2690: []
  2691: []
  2695: { advisory: azurefile-confidential-container-label-unavailable }
  2696: []
  2699: { advisory: azurefile-create-folder-if-not-exist-unavailable }
  2713: { advisory: azurefile-nfs-clone-or-restore-unavailable }
  2718: { advisory: azurefile-create-folder-if-not-exist-unavailable }
  2733: []
  2736: []
  2737: []
  2749: []
  2750: []
  2751: []
  2757: { advisory: [azurefile-premium-account-without-sku-mid-size, azurefile-premium-v2-rounded-to-100gi] }
  2761: { advisory: [azurefile-premium-account-without-sku-mid-size, azurefile-premium-v2-rounded-to-100gi] }
  2762: { advisory: [azurefile-premium-account-without-sku-mid-size, azurefile-premium-v2-rounded-to-100gi] }
  2768: [storage/v1.StorageClass.parameters=skuName]
  2769: [storage/v1.StorageClass.parameters=skuName]
  2794: [storage/v1.StorageClass.parameters=mountWithManagedIdentity]
  2796: [storage/v1.StorageClass.parameters=mountWithManagedIdentity]
  2804: { advisory: azurefile-managed-identity-account-lacks-oauth }
  2805: { advisory: azurefile-managed-identity-account-lacks-oauth }
  2812: { advisory: azurefile-account-without-sku-panic }
  2813: { advisory: azurefile-account-without-sku-panic }
  2814: { advisory: azurefile-account-without-sku-panic }
  2815: { advisory: azurefile-account-without-sku-panic }
  2816: []
  2818: []
  2846: { advisory: azurefile-secret-name-forces-data-plane }
  2852: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2853: { advisory: azurefile-rounded-share-wrong-capacity }
  2857: { advisory: azurefile-secret-name-forces-data-plane }
  2858: { advisory: azurefile-secret-name-forces-data-plane }
  2859: { advisory: azurefile-secret-name-forces-data-plane }
  2860: { advisory: azurefile-rounded-share-wrong-capacity }
  2861: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2862: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2863: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2893: [storage/v1.StorageClass.parameters=encryptInTransit]
  2902: { advisory: [azurefile-mount-with-workload-identity-token-unavailable, azurefile-class-tenant-id-unavailable, azurefile-republish-unmounts-inline-or-identity-volume] }
  2903: { advisory: azurefile-upper-case-subscription-id }
  2904: { advisory: azurefile-upper-case-subscription-id }
  2905: { advisory: azurefile-upper-case-subscription-id }
  2906: { advisory: azurefile-upper-case-subscription-id }
  2907: [storage/v1.StorageClass.parameters=encryptInTransit]
  2908: [storage/v1.StorageClass.parameters=encryptInTransit]
  2911: { advisory: [azurefile-encrypted-mount-blocks-others, azurefile-encrypt-option-mount-blocks-others] }
  2913: { advisory: azurefile-encrypted-mount-blocks-others }
  2916: { advisory: azurefile-encrypted-mount-blocks-others }
  2917: { advisory: azurefile-encrypted-mount-blocks-others }
  2920: { advisory: azurefile-encrypted-mount-blocks-others }
  2921: { advisory: azurefile-encrypted-mount-blocks-others }
  2940: []
  2942: []
  2959: []
  2980: [storage/v1.StorageClass.parameters=encryptInTransit]
  2996: { advisory: azurefile-private-endpoint-overrides-enabled-policies }
  3016: [storage/v1.StorageClass.parameters=mountWithManagedIdentity]
  3017: [storage/v1.StorageClass.parameters=mountWithManagedIdentity]
  3021: [storage/v1.StorageClass.parameters=mountWithManagedIdentity]
  3043: { advisory: azurefile-standard-v2-under-32gi }
  3044: { advisory: azurefile-standard-v2-under-32gi }
  3056: { advisory: azurefile-nfs-create-folder-without-key }
  3057: [storage/v1.StorageClass.parameters=shareName]
  3060: { advisory: azurefile-folder-name-placeholder-unavailable }
  3062: { advisory: azurefile-folder-name-placeholder-unavailable }
  3069: { advisory: azurefile-allow-cross-tenant-replication-unavailable }
  3078: { advisory: azurefile-folder-name-invalid }
  3080: { advisory: azurefile-folder-name-leading-slash }
  3086: { advisory: azurefile-private-dns-zone-resource-group-unavailable }
  3108: { advisory: azurefile-attributes-class-unavailable }
  3115: { advisory: azurefile-identity-share-in-plain-account }
  3116: { advisory: [azurefile-account-cache-ignores-settings, azurefile-account-cache-ignores-tags] }
  3122: [storage/v1.StorageClass.parameters=mountWithWorkloadIdentityToken]
  3126: { advisory: azurefile-identity-class-stores-key }
  3137: { advisory: azurefile-inline-managed-identity-refused }
  3145: { advisory: azurefile-folder-name-leading-slash }
  3163: { advisory: azurefile-inline-managed-identity-refused }
  3166: { advisory: azurefile-mount-with-oauth-token-unavailable }
  3167: [storage/v1.StorageClass.parameters=encryptInTransit]
  3175: { advisory: [azurefile-account-cache-ignores-settings, azurefile-identity-class-stores-key] }
  3179: { advisory: [azurefile-identity-share-in-plain-account, azurefile-private-endpoint-overrides-enabled-policies] }
  3192: { advisory: azurefile-folder-name-root-refused }
  3214: { advisory: azurefile-republish-unmounts-stale-volume }
  3215: [storage/v1.StorageClass.parameters=mountWithWorkloadIdentityToken]
  3236: [core/v1.CSIPersistentVolumeSource.volumeHandle]
  3243: { advisory: azurefile-workload-token-sovereign-cloud }
  3254: { advisory: azurefile-failed-copy-leaves-share }
  3262: { advisory: azurefile-identity-mount-private-link }
  3264: { advisory: azurefile-short-handle-snapshot }
  3279: { advisory: azurefile-client-id-lists-keys-on-republish }
  3305: { advisory: [azurefile-inline-nfs-or-vhd-refused, azurefile-inline-path-in-share-name] }
  3306: { advisory: [azurefile-smb-service-endpoint-unavailable, azurefile-unknown-network-endpoint-type] }
  3308: { advisory: [azurefile-inline-nfs-or-vhd-refused, azurefile-inline-path-in-share-name] }
  3315: { advisory: azurefile-full-named-account-retries }
  3316: { advisory: azurefile-full-named-account-retries }
  3319: { advisory: azurefile-workload-token-file-shared }
