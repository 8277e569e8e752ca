gates:
  RetroactiveDefaultStorageClass: { "1.25": "off", "1.26": "on", "1.29": always-on }
  StableLoadBalancerNodeSet: { "1.27": "on", "1.30": always-on }
