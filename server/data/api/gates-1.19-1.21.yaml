gates:
  EndpointSlice: { "1.16": "off", "1.18": "on", "1.21": always-on }
