apiVersion: apps/v1
kind: Deployment
metadata: { name: winnow-workflow }
spec:
  replicas: 2
  selector:
    matchLabels: { app: winnow-workflow }
  template:
    metadata:
      labels: { app: winnow-workflow }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9464" }
    spec:
      containers:
        - name: winnow
          image: winnow
          args: [worker, --role, workflow]
          readinessProbe:
            httpGet: { path: /ready, port: 9464 }
          resources:
            requests: { cpu: 500m, memory: 2Gi }
            limits: { memory: 4Gi }
---
apiVersion: apps/v1
kind: Deployment
metadata: { name: winnow-model }
spec:
  selector:
    matchLabels: { app: winnow-model }
  template:
    metadata:
      labels: { app: winnow-model }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9464" }
    spec:
      tolerations:
        - { key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }
      containers:
        - name: winnow
          image: winnow-cuda
          args: [worker, --role, model]
          readinessProbe:
            httpGet: { path: /ready, port: 9464 }
          resources:
            requests: { cpu: "2", memory: 16Gi }
            limits: { memory: 16Gi, nvidia.com/gpu: 1 }
---
# On a GPU of its own, training cannot slow those who label.
apiVersion: apps/v1
kind: Deployment
metadata: { name: winnow-train }
spec:
  replicas: 1
  selector:
    matchLabels: { app: winnow-train }
  template:
    metadata:
      labels: { app: winnow-train }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9464" }
    spec:
      tolerations:
        - { key: nvidia.com/gpu, operator: Exists, effect: NoSchedule }
      containers:
        - name: winnow
          image: winnow-cuda
          args: [worker, --role, train]
          readinessProbe:
            httpGet: { path: /ready, port: 9464 }
          resources:
            requests: { cpu: "2", memory: 16Gi }
            limits: { memory: 16Gi, nvidia.com/gpu: 1 }
