apiVersion: v1
kind: PersistentVolume
metadata:
  name: archive
spec:
  capacity:
    storage: 500Gi
  accessModes: [ReadWriteMany]
  nfs:
    server: fd00::7
    path: /exports/archive
