# PostgreSQL, Temporal, KEDA and an ingress controller are yours to run. See docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: winnow
resources: [migrate.yaml, server.yaml, workers.yaml, scaling.yaml]

images:
  - { name: winnow, newName: registry.example.org/winnow, newTag: 0.1.0 }
  - { name: winnow-cuda, newName: registry.example.org/winnow-cuda, newTag: 0.1.0 }

configMapGenerator:
  - name: winnow
    literals:
      - WINNOW_PUBLIC_URL=https://winnow.example.org
      - WINNOW_TEMPORAL_ADDRESS=temporal-frontend.temporal.svc:7233

patches:
  - path: pod.yaml
    target: { kind: Deployment|Job }
