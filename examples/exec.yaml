apiVersion: v1
kind: Pod
metadata:
  name: worker
spec:
  containers:
    - name: worker
      image: registry.example/worker:1.8
      lifecycle:
        postStart:
          sleep:
            seconds: 5
      readinessProbe:
        exec:
          command: [/bin/check, --ready]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: web-terminal
rules:
  # Set upgradeTo: 1.35.0 in .kube-errata.yaml to see what becomes of this rule.
  - apiGroups: [""]
    resources: [pods, pods/exec]
    verbs: [get, list]
