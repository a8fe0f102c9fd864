apiVersion: apps/v1
kind: Deployment
metadata: { name: winnow-server }
spec:
  replicas: 2
  selector:
    matchLabels: { app: winnow-server }
  template:
    metadata:
      labels: { app: winnow-server }
      annotations: { prometheus.io/scrape: "true", prometheus.io/port: "9464" }
    spec:
      containers:
        - name: winnow
          image: winnow
          args: [serve, --host, 0.0.0.0]
          readinessProbe:
            httpGet: { path: /api/v1/health/ready, port: 8080 }
            timeoutSeconds: 5
          startupProbe:
            httpGet: { path: /api/v1/health, port: 8080 }
            failureThreshold: 18
          livenessProbe:
            httpGet: { path: /api/v1/health, port: 8080 }
            timeoutSeconds: 5
          resources:
            requests: { cpu: 500m, memory: 2Gi }
            limits: { memory: 4Gi }
---
apiVersion: v1
kind: Service
metadata: { name: winnow }
spec:
  selector: { app: winnow-server }
  ports:
    - { name: http, port: 8080 }
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: { name: winnow }
spec:
  tls:
    - { hosts: [winnow.example.org], secretName: winnow-tls }
  rules:
    - host: winnow.example.org
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service: { name: winnow, port: { name: http } }
