# Winnow for a team on one machine. Run ./configure HOST first; see docs/deployment.md.
name: winnow

x-winnow: &winnow
  image: winnow
  pull_policy: never
  restart: unless-stopped
  stop_grace_period: 30s
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  environment: &settings
    WINNOW_DATABASE_URL: postgresql://winnow:${APPLICATION_PASSWORD:?run ./configure}@postgres:5432/winnow
    WINNOW_TEMPORAL_ADDRESS: temporal:7233
    WINNOW_PUBLIC_URL: https://${WINNOW_HOST:?run ./configure}
    WINNOW_SESSION_MODEL:
    WINNOW_SUMMARY_MODEL:
    WINNOW_SERVER_API_KEY:
    WINNOW_SERVER_CONTEXT:
    HF_TOKEN:
  volumes: [models:/var/lib/winnow]
  depends_on:
    migrate: { condition: service_completed_successfully }
    temporal-namespace: { condition: service_completed_successfully }

x-temporal-tools: &temporal-tools
  image: temporalio/admin-tools:1.31.0
  restart: on-failure:5
  volumes: [./temporal-setup:/temporal-setup:ro]
  entrypoint: [/bin/sh, /temporal-setup]

services:
  postgres:
    image: postgres:18
    restart: unless-stopped
    shm_size: 256m
    # Statements and the details of errors can quote users' text.
    command:
      - --max_connections=300
      - --log_error_verbosity=terse
      - --log_min_error_statement=panic
    environment:
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run ./configure}
      OWNER_PASSWORD: ${OWNER_PASSWORD:?run ./configure}
      TEMPORAL_PASSWORD: ${TEMPORAL_PASSWORD:?run ./configure}
    volumes:
      - postgres:/var/lib/postgresql
      - ./databases.sql:/docker-entrypoint-initdb.d/databases.sql:ro
    healthcheck:
      # By TCP, which the server that runs databases.sql does not offer.
      test: [CMD, pg_isready, --host=127.0.0.1]
      interval: 2s
      retries: 60

  temporal-schema:
    <<: *temporal-tools
    command: [schema]
    environment:
      SQL_PASSWORD: ${TEMPORAL_PASSWORD:?run ./configure}
    depends_on:
      postgres: { condition: service_healthy }

  temporal:
    image: temporalio/server:1.31.0
    restart: unless-stopped
    environment:
      DB: postgres12
      DB_PORT: 5432
      POSTGRES_SEEDS: postgres
      POSTGRES_USER: temporal
      POSTGRES_PWD: ${TEMPORAL_PASSWORD:?run ./configure}
      BIND_ON_IP: 0.0.0.0
      DYNAMIC_CONFIG_FILE_PATH: /etc/temporal/winnow.yaml
      TEMPORAL_VERSION_CHECK_DISABLED: 1
    volumes: [./temporal.yaml:/etc/temporal/winnow.yaml:ro]
    depends_on:
      temporal-schema: { condition: service_completed_successfully }

  temporal-namespace:
    <<: *temporal-tools
    command: [namespace]
    environment:
      TEMPORAL_ADDRESS: temporal:7233
    depends_on: [temporal]

  # The one service with the owner's password. Backups run in it too.
  migrate:
    <<: *winnow
    build: { context: ../.., dockerfile: deploy/Dockerfile, target: cpu }
    command: [up]
    restart: "no"
    healthcheck: { disable: true }
    environment:
      <<: *settings
      WINNOW_DATABASE_OWNER_URL: postgresql://winnow_owner:${OWNER_PASSWORD:?run ./configure}@postgres:5432/winnow
    depends_on:
      postgres: { condition: service_healthy }

  server:
    <<: *winnow
    command: [serve, --host, 0.0.0.0]
    mem_limit: 4g

  workflow:
    <<: *winnow
    command: [worker, --role, workflow]
    mem_limit: 4g

  model:
    <<: *winnow
    command: [worker, --role, model]

  train:
    <<: *winnow
    command: [worker, --role, train]
    # Training takes only the time that labeling leaves.
    cpu_shares: 2
    # It has a checkpoint, so it is the first to go when memory runs out.
    oom_score_adj: 500

  proxy:
    image: caddy:2.10
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment:
      WINNOW_HOST: ${WINNOW_HOST:?run ./configure}
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    depends_on: [server]

volumes:
  postgres:
  models:
  certificates:
