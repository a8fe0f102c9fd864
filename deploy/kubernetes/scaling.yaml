# A model worker takes 64 steps at once, so steps wait only when every worker is full.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: { name: winnow-model }
spec:
  scaleTargetRef: { name: winnow-model }
  # One stays, so that nobody who labels waits for a model to load.
  minReplicaCount: 1
  maxReplicaCount: 4
  advanced:
    horizontalPodAutoscalerConfig:
      behavior:
        # An empty queue does not mean idle workers, so they go one at a time.
        scaleDown:
          stabilizationWindowSeconds: 600
          policies:
            - { type: Pods, value: 1, periodSeconds: 300 }
  triggers:
    - type: temporal
      metadata:
        endpointFromEnv: WINNOW_TEMPORAL_ADDRESS
        namespace: default
        taskQueue: winnow-model
        queueTypes: activity
        targetQueueSize: "16"
