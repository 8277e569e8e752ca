unrelated:
  [
    1467, 1479, 1484, 1488, 1496, 1504, 1505, 1510, 1525, 1570, 1588, 1593, 1594, 1596, 1598, 1599, 1601, 1602, 1612,
    1614, 1619, 1624, 1630, 1634, 1636, 1670, 1676, 1689, 1695, 1707, 1714, 1716, 1722, 1732, 1736, 1739, 1743, 1745,
    1751, 1753, 1758, 1764, 1767, 1777, 1778, 1794, 1804, 1805, 1806, 1811, 1812, 1816, 1819, 1827, 1835, 1838, 1840,
    1845, 1855, 1856, 1857, 1865, 1867, 1877, 1888, 1897, 1902, 1907, 1910, 1912, 1914, 1915, 1923, 1932, 1933, 1947,
    1948, 1953, 1956, 1958, 1959, 1963, 1965, 1971, 1984, 1985, 1991, 1995, 1997, 2000, 2010, 2011, 2012, 2013, 2014,
    2015, 2016, 2017, 2021, 2022, 2023, 2024, 2025, 2028, 2029, 2035, 2038, 2039, 2048, 2049, 2052, 2057, 2059, 2061,
    2078, 2079, 2081, 2083, 2084, 2085, 2088, 2114, 2116, 2117, 2118, 2123, 2132, 2134, 2135, 2138, 2141, 2143,
    2149, 2150, 2159, 2161, 2163, 2168, 2174, 2191, 2193, 2196, 2197, 2204, 2205, 2208, 2212, 2213, 2216, 2217, 2219,
    2222, 2223, 2230, 2239, 2243, 2248, 2254, 2256, 2268, 2275, 2280, 2286, 2304, 2325, 2341, 2342, 2343, 2349, 2355,
    2357, 2361, 2363, 2367, 2372, 2374, 2375, 2376, 2381, 2382, 2384, 2385, 2389, 2390, 2398, 2399, 2405, 2406, 2409,
    2410, 2411, 2414, 2416, 2418, 2425, 2427, 2429, 2430, 2431, 2432, 2445, 2459, 2460, 2471, 2478, 2479, 2484, 2487,
    2489, 2494, 2499, 2504, 2505, 2517, 2519, 2529, 2538, 2539, 2544, 2550, 2557, 2558, 2562, 2565, 2581, 2591, 2594,
    2601, 2616, 2627, 2628, 2632, 2638, 2641, 2654, 2661, 2672, 2673, 2679, 2683, 2684, 2704, 2707, 2720, 2721, 2722,
    2723, 2737, 2757, 2759, 2760, 2763, 2775, 2776, 2778, 2779, 2786, 2800, 2804, 2806, 2809, 2816, 2819, 2821, 2822,
    2823, 2824, 2826, 2827, 2831, 2832, 2853, 2858, 2867, 2879, 2884, 2887, 2889, 2898, 2907, 2911, 2914, 2920, 2933,
    2940, 2947, 2949, 2952, 2961, 2968, 2969, 2970, 2984, 2988, 2989,
  ]
verdicts:
  1: []
  1452: { advisory: ebs-block-size-rejected }
  1463: []
  1470: []
  1518: []
  1523: { advisory: ebs-xfs-block-size-fails }
  1526: []
  1542: []
  1546: []
  1548: { advisory: ebs-snapshot-name-tag-overwritten }
  1554: { advisory: ebs-fast-snapshot-restore-rejected }
  1558: ["storage/v1.StorageClass.parameters=tagSpecification_1"]
  1561: []
  1573: []
  1584: { advisory: ebs-throughput-needs-explicit-type }
  1590: { advisory: ebs-io1-needs-iops-per-gb }
  1597: []
  1600: { advisory: ebs-modify-annotations-ignored }
  1605: []
  1621: []
  1626: []
  1661: { advisory: ebs-inode-parameters-rejected }
  1667: { advisory: ebs-throughput-annotation-needs-type }
  1675: []
  1699: []
  1706: { advisory: ebs-ext4-bigalloc-rejected }
  1710: []
  1715: []
  1731: { advisory: ebs-xfs-features-too-new-for-kernel }
  1741: { advisory: [ebs-throughput-annotation-needs-type-again, ebs-unchanged-volume-modified] }
  1742: []
  1744: { advisory: [ebs-throughput-annotation-needs-type-again, ebs-unchanged-volume-modified] }
  1770: { advisory: ebs-format-size-with-unit-rejected }
  1776: []
  1782: ["storage/v1.StorageClass.parameters=kmsKeyId"]
  1799: { advisory: ebs-multi-attach-rejected }
  1832: []
  1833: [storage/v1.StorageClass.allowVolumeExpansion]
  1843: []
  1847: []
  1850: []
  1859: []
  1860: []
  1861: []
  1878: []
  1879: { advisory: [ebs-gp3-iops-below-minimum, ebs-gp3-iops-per-gb-below-minimum] }
  1883: { advisory: [ebs-gp3-iops-below-minimum, ebs-gp3-iops-per-gb-below-minimum] }
  1889: []
  1895: []
  1898: []
  1919: []
  1931: { advisory: ebs-standard-zone-key-not-reported }
  1941: { advisory: [ebs-attributes-class-unsupported, ebs-type-annotation-ignored, ebs-volume-type-key-deprecated] }
  1949: []
  1950: [storage/v1.StorageClass.allowedTopologies]
  1960: [storage/v1.VolumeAttributesClass.parameters]
  1961: []
  1966: []
  1969: []
  2005: []
  2007: []
  2009: ["storage/v1.StorageClass.parameters=kmsKeyId"]
  2037: []
  2065: []
  2069: { advisory: ebs-volume-deleted-before-claim }
  2075: ["storage/v1.StorageClass.parameters=kmsKeyId"]
  2082: { advisory: ebs-attributes-class-tags-ignored }
  2086: [storage/v1.StorageClass.allowedTopologies]
  2089: ["storage/v1.StorageClass.parameters=tagSpecification_1"]
  2093: [storage/v1.VolumeAttributesClass.parameters]
  2103: { advisory: ebs-unknown-attributes-class-key }
  2108: []
  2115: []
  2121: { advisory: ebs-xfs-features-too-new-for-kernel }
  2130: { advisory: ebs-outpost-snapshot-rejected }
  2166: []
  2181: []
  2183: []
  2247: { advisory: ebs-ext2-removed }
  2253: []
  2303: []
  2334: []
  2353: []
  2438: []
  2463: { advisory: ebs-initialization-rate-rejected }
  2467: []
  2470: { advisory: [ebs-attributes-class-tags-skipped-on-create, ebs-tag-deletion-rejected-on-create] }
  2475: { advisory: [ebs-io2-ratio-capped, ebs-io2-fixed-iops-ratio-capped] }
  2492: []
  2500: []
  2507: []
  2511: [storage/v1.StorageClass.allowVolumeExpansion]
  2545: []
  2564: { advisory: [ebs-io2-iops-capped-without-block-express, ebs-block-express-deprecated, ebs-io2-iops-per-gb-capped-without-block-express] }
  2568: { advisory: ebs-block-attach-until-initialized-rejected }
  2580: []
  2588: []
  2590: []
  2613: { advisory: ebs-zone-id-topology-ignored }
  2620: []
  2621: []
  2635: { advisory: [ebs-iops-increase-on-modify-rejected, ebs-attributes-class-iops-per-gb-rejected, ebs-iops-per-gb-rejected-on-create] }
  2636: [storage/v1.VolumeAttributesClass.parameters]
  2655: { advisory: ebs-volume-name-tag-overwritten }
  2660: []
  2682: { advisory: [ebs-gp3-iops-capped, ebs-gp3-iops-per-gb-capped, ebs-attributes-class-gp3-iops-capped-on-create] }
  2690: { advisory: ebs-xfs-nrext64-cannot-be-turned-off }
  2692: { advisory: ebs-xfs-nrext64-cannot-be-turned-off }
  2693: { advisory: ebs-xfs-nrext64-cannot-be-turned-off }
  2699: []
  2711: []
  2716: { advisory: ebs-clone-rejected }
  2726: { advisory: ebs-node-local-volume-rejected }
  2729: { advisory: [ebs-throughput-dropped, ebs-iops-on-type-without-iops, ebs-throughput-on-type-without-throughput] }
  2730: { advisory: [ebs-throughput-dropped, ebs-iops-on-type-without-iops, ebs-throughput-on-type-without-throughput] }
  2732: { advisory: ebs-throughput-dropped }
  2733: { advisory: [ebs-throughput-dropped, ebs-iops-on-type-without-iops, ebs-throughput-on-type-without-throughput] }
  2749: []
  2752: []
  2753: []
  2754: []
  2755: []
  2781: { advisory: ebs-modified-gp3-iops-capped }
  2797: { advisory: ebs-snapshot-lock-rejected }
  2803: [core/v1.PersistentVolumeClaimSpec.dataSource]
  2817: []
  2820: { advisory: ebs-ext4-encryption-rejected }
  2833: []
  2835: []
  2847: []
  2881: { advisory: ebs-windows-resize-misses-new-size }
  2899: ["storage/v1.StorageClass.parameters=tagSpecification_1"]
  2908: []
  2916: []
  2919: { advisory: ebs-reserved-tag-deleted }
  2922: []
  2931: { advisory: ebs-clone-with-kms-key-panics }
  2932: { advisory: [ebs-driver-tag-prefix-rejected, ebs-cluster-tag-deleted] }
  2954: { advisory: [ebs-reserved-tag-applied-despite-warning, ebs-reserved-snapshot-tag-applied-despite-warning] }
