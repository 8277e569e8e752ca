gates:
  # On in 1.27.0 and 1.27.1, then turned off for the rest of that branch.
  NewVolumeManagerReconstruction: { "1.27": "off", "1.28": "on", "1.30": always-on }
