# Puts the model worker on GPU 0: docker compose -f compose.yaml -f compose.gpu.yaml up
services:
  model:
    image: winnow-cuda
    build:
      context: ../..
      dockerfile: deploy/Dockerfile
      target: cuda
      args: { PROFILES: "release,cuda" }
    deploy:
      resources:
        reservations:
          devices:
            - { driver: nvidia, device_ids: ["0"], capabilities: [gpu] }
