apiVersion: apps/v1
kind: Deployment
metadata:
  name: reports
spec:
  selector:
    matchLabels: { app: reports }
  template:
    metadata:
      labels: { app: reports }
    spec:
      containers:
        - name: reports
          image: registry.example/reports:2.4
          volumeMounts:
            - name: settings
              mountPath: /etc/reports/app.ini
              subPath: app.ini
            - name: archive
              mountPath: /archive
      volumes:
        - name: settings
          configMap:
            name: reports
        - name: archive
          cephfs:
            monitors: ["ceph.example:6789"]
---
apiVersion: v1
kind: PersistentVolume
metadata:
  name: scratch
spec:
  capacity:
    storage: 10Gi
  accessModes: [ReadWriteOnce]
  # kube-errata: ignore pv-recycle-policy-deprecated -- goes away with this cluster
  persistentVolumeReclaimPolicy: Recycle
  hostPath:
    path: /mnt/scratch
