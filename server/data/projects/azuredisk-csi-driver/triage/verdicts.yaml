unrelated:
  [
    1620, 1629, 1634, 1636, 1641, 1643, 1652, 1661, 1662, 1665, 1668, 1669, 1676, 1684, 1685, 1703, 1704, 1707,
    1716, 1719, 1720, 1722, 1723, 1725, 1727, 1733, 1736, 1745, 1748, 1749, 1755, 1758, 1774, 1778, 1783, 1788,
    1789, 1803, 1805, 1806, 1811, 1814, 1816, 1818, 1821, 1824, 1827, 1828, 1829, 1832, 1836, 1837, 1843, 1845,
    1846, 1849, 1850, 1851, 1853, 1856, 1861, 1864, 1866, 1875, 1876, 1884, 1885, 1888, 1892, 1901, 1902, 1903,
    1904, 1906, 1907, 1912, 1916, 1917, 1919, 1926, 1935, 1940, 1945, 1955, 1957, 1959, 1961, 1965, 1966, 1967,
    1968, 1973, 1974, 1975, 1977, 2014, 2023, 2029, 2030, 2033, 2035, 2038, 2039, 2040, 2042, 2044, 2046, 2051,
    2052, 2058, 2060, 2061, 2070, 2081, 2083, 2084, 2086, 2090, 2095, 2106, 2107, 2114, 2116, 2123, 2124, 2126,
    2128, 2131, 2145, 2148, 2149, 2150, 2152, 2154, 2155, 2161, 2164, 2167, 2173, 2174, 2178, 2186, 2188, 2189,
    2213, 2217, 2230, 2252, 2257, 2258, 2259, 2261, 2266, 2272, 2279, 2280, 2281, 2282, 2288, 2309, 2311, 2315,
    2316, 2317, 2318, 2319, 2324, 2331, 2332, 2354, 2355, 2358, 2360, 2362, 2363, 2364, 2371, 2372, 2373, 2374,
    2375, 2376, 2377, 2383, 2393, 2394, 2399, 2422, 2423, 2424, 2425, 2446, 2456, 2457, 2458, 2459, 2472, 2474,
    2475, 2476, 2480, 2487, 2488, 2489, 2490, 2491, 2498, 2499, 2500, 2501, 2507, 2508, 2510, 2511, 2512, 2513,
    2514, 2515, 2516, 2519, 2520, 2521, 2522, 2523, 2524, 2525, 2526, 2527, 2529, 2530, 2531, 2532, 2536, 2538,
    2539, 2540, 2541, 2545, 2546, 2547, 2548, 2549, 2550, 2560, 2565, 2566, 2567, 2579, 2590, 2599, 2600, 2601,
    2611, 2612, 2613, 2614, 2615, 2619, 2629, 2630, 2631, 2632, 2633, 2634, 2637, 2644, 2645, 2646, 2647, 2648,
    2649, 2650, 2652, 2658, 2660, 2663, 2665, 2666, 2667, 2668, 2673, 2674, 2675, 2676, 2677, 2678, 2680, 2681,
    2682, 2683, 2684, 2685, 2687, 2688, 2689, 2705, 2706, 2707, 2708, 2710, 2712, 2714, 2718, 2721, 2722, 2730,
    2731, 2732, 2735, 2736, 2737, 2738, 2742, 2743, 2744, 2752, 2753, 2763, 2764, 2765, 2773, 2789, 2792, 2800,
    2801, 2802, 2803, 2819, 2821, 2822, 2823, 2834, 2837, 2838, 2839, 2846, 2859, 2862, 2864, 2866, 2867, 2868,
    2871, 2878, 2879, 2880, 2881, 2882, 2884, 2885, 2900, 2901, 2902, 2904, 2905, 2906, 2907, 2909, 2922, 2923,
    2925, 2926, 2927, 2928, 2929, 2931, 2932, 2936, 2937, 2945, 2946, 2947, 2948, 2949, 2950, 2951, 2952, 2954,
    2955, 2957, 2976, 2977, 2978, 2981, 2982, 2985, 2986, 2987, 2988, 2989, 3011, 3012, 3014, 3015, 3016, 3021,
    3023, 3025, 3026, 3034, 3035, 3044, 3050, 3053, 3054, 3055, 3056, 3058, 3059, 3060, 3062, 3063, 3064, 3065,
    3074, 3076, 3078, 3079, 3081, 3087, 3088, 3090, 3092, 3093, 3094, 3097, 3098, 3106, 3107, 3108, 3109, 3110,
    3114, 3115, 3122, 3123, 3124, 3125, 3126, 3129, 3130, 3131, 3142, 3143, 3145, 3146, 3147, 3148, 3150, 3154,
    3155, 3163, 3164, 3165, 3166, 3169, 3171, 3172, 3180, 3181, 3182, 3183, 3184, 3185, 3186, 3187, 3188, 3213,
    3214, 3215, 3216, 3222, 3223, 3226, 3232, 3233, 3247, 3250, 3251, 3252, 3253, 3255, 3258, 3259, 3260, 3261,
    3262, 3269, 3271, 3272, 3314, 3315, 3316, 3317, 3319, 3339, 3340, 3341, 3342, 3345, 3346, 3352, 3358, 3362,
    3363, 3370, 3371, 3372, 3386, 3388, 3389, 3402, 3409, 3417, 3419, 3420, 3430, 3431, 3432, 3458, 3459, 3461,
    3465, 3475, 3508, 3516, 3517, 3534, 3535, 3554, 3555, 3558, 3559, 3573, 3574, 3585, 3586, 3589, 3590, 3592,
    3594, 3598, 3602, 3628, 3629, 3638, 3639, 3666, 3682, 3688, 3690, 3695, 3696, 3699, 3732,
  ]
verdicts:
  1621: []
  1622: []
  1632: []
  1639: []
  1686: []
  1699: []
  1714: { advisory: azuredisk-data-access-auth-mode-unavailable }
  1728: { advisory: azuredisk-second-expansion-fails }
  1743: { advisory: azuredisk-second-expansion-fails }
  1746: { advisory: azuredisk-data-access-auth-mode-unavailable }
  1782: []
  1790: { advisory: [azuredisk-premium-v2-default-caching, azuredisk-premium-v2-caching-refused] }
  1791: { advisory: azuredisk-cross-region-snapshot-unavailable }
  1794: { advisory: [azuredisk-premium-v2-default-caching, azuredisk-premium-v2-caching-refused] }
  1795: { advisory: [azuredisk-premium-v2-default-caching, azuredisk-premium-v2-caching-refused] }
  1835: { advisory: azuredisk-public-network-access-unavailable }
  1844: { advisory: azuredisk-cross-region-snapshot-unavailable }
  1855: { advisory: azuredisk-enable-performance-plus-unavailable }
  1859: { advisory: azuredisk-class-incremental-refused }
  1872: { advisory: azuredisk-attach-disk-initial-delay-unavailable }
  1873: { advisory: [azuredisk-attach-disk-initial-delay-unavailable, azuredisk-class-incremental-refused] }
  1894: { advisory: azuredisk-performance-plus-ignored }
  1895: { advisory: azuredisk-performance-plus-ignored }
  1909: { advisory: azuredisk-windows-clone-stays-offline }
  1914: { advisory: azuredisk-windows-clone-stays-offline }
  1938: [snapshot.storage.k8s.io/VolumeSnapshotClass.parameters=location]
  1939: []
  1941: [snapshot.storage.k8s.io/VolumeSnapshotClass.parameters=location]
  1942: []
  1950: { advisory: azuredisk-performance-plus-small-claim }
  1953: { advisory: azuredisk-snapshot-ready-too-early }
  1956: { advisory: azuredisk-volume-deleted-before-claim }
  1979: []
  1980: { advisory: azuredisk-snapshot-ready-too-early }
  1981: [storage/v1.StorageClass.parameters=location]
  1982: []
  1983: []
  1984: { advisory: azuredisk-snapshot-ready-too-early }
  1986: { advisory: azuredisk-performance-plus-small-claim }
  1987: { advisory: azuredisk-performance-plus-small-claim }
  1988: [storage/v1.StorageClass.parameters=location]
  1989: [storage/v1.StorageClass.parameters=location]
  1990: [storage/v1.StorageClass.parameters=location]
  1993: []
  2089: []
  2093: []
  2096: []
  2097: []
  2104: []
  2117: []
  2121: { advisory: azuredisk-async-attach-ignored }
  2171: [storage/v1.StorageClass.parameters=skuName]
  2172: [storage/v1.StorageClass.parameters=skuName]
  2202: []
  2204: []
  2205: []
  2208: []
  2210: []
  2211: []
  2216: []
  2223: { advisory: azuredisk-clone-in-another-zone }
  2225: { advisory: azuredisk-clone-in-another-zone }
  2233: []
  2236: []
  2237: []
  2239: []
  2240: []
  2241: []
  2242: []
  2246: { advisory: [azuredisk-tag-key-with-slash, azuredisk-tag-value-slash-replaced] }
  2247: { advisory: [azuredisk-tag-key-with-slash, azuredisk-tag-value-slash-replaced] }
  2248: { advisory: [azuredisk-tag-key-with-slash, azuredisk-tag-value-slash-replaced] }
  2249: []
  2256: []
  2260: []
  2262: []
  2263: []
  2267: []
  2270: []
  2271: []
  2273: []
  2274: []
  2275: []
  2276: []
  2287: []
  2289: []
  2290: []
  2291: []
  2298: []
  2299: []
  2300: []
  2344: { advisory: azuredisk-attributes-class-unavailable }
  2366: []
  2367: []
  2368: []
  2369: []
  2384: []
  2385: []
  2388: { advisory: [azuredisk-tag-value-delimiter-unavailable, azuredisk-tag-value-with-equals-sign] }
  2396: { advisory: [azuredisk-tag-value-delimiter-unavailable, azuredisk-tag-value-with-equals-sign] }
  2397: { advisory: [azuredisk-tag-value-delimiter-unavailable, azuredisk-tag-value-with-equals-sign] }
  2404: []
  2405: []
  2411: { advisory: azuredisk-attributes-class-unavailable }
  2429: []
  2434: []
  2435: []
  2439: []
  2440: []
  2441: []
  2450: []
  2451: []
  2453: []
  2454: []
  2461: []
  2468: []
  2469: []
  2503: { advisory: azuredisk-windows-larger-clone-fails }
  2504: { advisory: azuredisk-windows-larger-clone-fails }
  2505: { advisory: azuredisk-windows-larger-clone-fails }
  2506: { advisory: azuredisk-windows-larger-clone-fails }
  2561: [snapshot.storage.k8s.io/VolumeSnapshotClass.parameters=tags]
  2562: [snapshot.storage.k8s.io/VolumeSnapshotClass.parameters=tags]
  2564: [snapshot.storage.k8s.io/VolumeSnapshotClass.parameters=tags]
  2569: { advisory: azuredisk-converted-premium-v2-caching }
  2571: { advisory: azuredisk-converted-premium-v2-caching }
  2572: { advisory: azuredisk-converted-premium-v2-caching }
  2578: []
  2580: []
  2581: []
  2585: { advisory: azuredisk-xfs-too-new-for-kernel }
  2586: { advisory: azuredisk-xfs-too-new-for-kernel }
  2587: { advisory: azuredisk-xfs-too-new-for-kernel }
  2616: []
  2617: []
  2621: []
  2622: []
  2623: []
  2624: { advisory: azuredisk-tag-value-delimiter-unavailable }
  2626: { advisory: azuredisk-tag-value-delimiter-unavailable }
  2627: { advisory: azuredisk-tag-value-delimiter-unavailable }
  2628: { advisory: azuredisk-tag-value-delimiter-unavailable }
  2655: [storage/v1.StorageClass.parameters=location]
  2656: [storage/v1.StorageClass.parameters=location]
  2671: []
  2686: []
  2691: []
  2692: []
  2693: []
  2695: []
  2696: []
  2699: []
  2700: []
  2701: []
  2702: []
  2703: []
  2704: []
  2711: []
  2733: { advisory: azuredisk-windows-larger-restore-not-grown }
  2734: { advisory: azuredisk-windows-larger-restore-not-grown }
  2739: []
  2741: []
  2751: { advisory: azuredisk-direct-mount-unavailable }
  2754: { advisory: azuredisk-windows-larger-restore-not-grown }
  2755: { advisory: azuredisk-direct-mount-unavailable }
  2756: { advisory: azuredisk-direct-mount-unavailable }
  2757: { advisory: azuredisk-direct-mount-unavailable }
  2766: { advisory: azuredisk-direct-mount-unavailable }
  2768: { advisory: azuredisk-direct-mount-unavailable }
  2769: { advisory: azuredisk-direct-mount-unavailable }
  2770: { advisory: azuredisk-direct-mount-unavailable }
  2771: []
  2783: []
  2784: []
  2785: []
  2786: []
  2812: []
  2815: []
  2831: []
  2857: []
  2861: []
  2863: []
  2865: { advisory: azuredisk-expansion-leaves-stale-node-cache }
  2870: { advisory: azuredisk-expansion-leaves-stale-node-cache }
  2883: []
  2889: []
  2890: []
  2894: []
  2895: []
  2896: []
  2911: []
  2913: { advisory: azuredisk-attributes-class-ignored-at-creation }
  2916: []
  2917: []
  2934: []
  2935: []
  2938: []
  2939: []
  2941: []
  2942: []
  2943: []
  2992: []
  2993: []
  2994: []
  2995: []
  3017: []
  3018: []
  3022: []
  3024: []
  3038: []
  3039: []
  3040: []
  3041: []
  3047: []
  3048: []
  3073: []
  3075: []
  3077: []
  3091: []
  3095: []
  3096: []
  3141: []
  3149: { advisory: azuredisk-source-id-letter-case }
  3151: { advisory: azuredisk-source-id-letter-case }
  3152: { advisory: azuredisk-source-id-letter-case }
  3159: []
  3160: { advisory: azuredisk-xfs-v4-format }
  3174: { advisory: azuredisk-disk-name-placeholder-unavailable }
  3175: { advisory: azuredisk-xfs-v4-format }
  3176: { advisory: azuredisk-xfs-v4-format }
  3177: { advisory: azuredisk-xfs-v4-format }
  3189: { advisory: azuredisk-disk-name-placeholder-unavailable }
  3190: { advisory: azuredisk-disk-name-placeholder-unavailable }
  3191: { advisory: azuredisk-disk-name-placeholder-unavailable }
  3205: []
  3211: []
  3212: []
  3225: { advisory: azuredisk-network-access-denied-by-default }
  3227: [storage/v1.StorageClass.parameters=skuName]
  3230: { advisory: azuredisk-network-access-denied-by-default }
  3256: { advisory: azuredisk-tag-placeholder-unavailable }
  3257: { advisory: azuredisk-tag-placeholder-unavailable }
  3263: [storage/v1.StorageClass.parameters=skuName]
  3264: [storage/v1.StorageClass.parameters=skuName]
  3268: []
  3277: { advisory: azuredisk-tag-key-with-dot }
  3286: [storage/v1.StorageClass.parameters=skuName]
  3294: []
  3303: []
  3304: [storage/v1.StorageClass.parameters=skuName]
  3305: []
  3306: []
  3309: { advisory: azuredisk-zrs-fourth-zone }
  3310: { advisory: azuredisk-zrs-fourth-zone }
  3311: { advisory: azuredisk-zrs-fourth-zone }
  3312: { advisory: azuredisk-zrs-fourth-zone }
  3334: []
  3335: []
  3344: [storage/v1.StorageClass.parameters=skuName]
  3355: [storage/v1.StorageClass.allowVolumeExpansion]
  3361: [storage/v1.StorageClass.allowVolumeExpansion]
  3379: { advisory: azuredisk-restore-smaller-than-snapshot-disk }
  3384: [storage/v1.StorageClass.parameters=skuName]
  3385: [storage/v1.VolumeAttributesClass.parameters]
  3387: [storage/v1.VolumeAttributesClass.parameters]
  3395: { advisory: azuredisk-restore-smaller-than-snapshot-disk }
  3401: { advisory: azuredisk-restore-smaller-than-snapshot-disk }
  3411: [storage/v1.StorageClass.parameters=cachingMode]
  3414: [storage/v1.StorageClass.parameters=cachingMode]
  3428: [storage/v1.StorageClass.parameters=networkAccessPolicy]
  3429: [storage/v1.StorageClass.parameters=networkAccessPolicy]
  3440: { advisory: azuredisk-snapshot-network-access-unavailable }
  3442: { advisory: azuredisk-snapshot-network-access-unavailable }
  3449: [storage/v1.StorageClass.parameters=networkAccessPolicy]
  3452: [storage/v1.StorageClass.parameters=networkAccessPolicy]
  3453: [storage/v1.StorageClass.parameters=networkAccessPolicy]
  3462: []
  3474: { advisory: azuredisk-expansion-not-retried }
  3476: { advisory: azuredisk-expansion-not-retried }
  3481: []
  3495: [storage/v1.VolumeAttributesClass.parameters]
  3496: [storage/v1.VolumeAttributesClass.parameters]
  3500: []
  3507: { advisory: azuredisk-instant-access-duration-minutes-unavailable }
  3510: { advisory: azuredisk-instant-access-duration-minutes-unavailable }
  3547: { advisory: azuredisk-shared-disk-detach-waits }
  3556: { advisory: azuredisk-shared-disk-detach-waits }
  3566: []
  3568: { advisory: azuredisk-shared-disk-detach-waits }
  3636: []
  3660: []
  3663: []
  3712: []
  3715: []
  3733: { advisory: azuredisk-damaged-file-system-reformatted }
  3743: { advisory: azuredisk-damaged-file-system-reformatted }
