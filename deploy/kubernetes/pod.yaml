# What every pod has. The kind and the name are placeholders that the patch needs.
apiVersion: apps/v1
kind: Deployment
metadata: { name: any }
spec:
  template:
    spec:
      automountServiceAccountToken: false
      # Kubernetes would set WINNOW_PORT and the like for the service.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        fsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: winnow
          envFrom:
            - configMapRef: { name: winnow }
            - secretRef: { name: winnow }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          volumeMounts:
            - { name: cache, mountPath: /var/lib/winnow }
            - { name: temporary, mountPath: /tmp }
      volumes:
        - { name: cache, emptyDir: {} }
        - { name: temporary, emptyDir: {} }
