# The other pods exit, and are started again, until this has run.
apiVersion: batch/v1
kind: Job
metadata: { name: winnow-migrate }
spec:
  # It goes when it is done, so that the next apply can make it anew.
  ttlSecondsAfterFinished: 60
  template:
    spec:
      restartPolicy: OnFailure
      containers:
        - name: winnow
          image: winnow
          args: [up]
          env:
            - name: WINNOW_DATABASE_OWNER_URL
              valueFrom:
                secretKeyRef: { name: winnow-owner, key: url }
          resources:
            requests: { cpu: 250m, memory: 1Gi }
