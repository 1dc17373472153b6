# Toutilix Edu on PostgreSQL and Redis. docs/running.md says what to put in .env.
name: toutilix

x-app: &app
  build: .
  init: true
  restart: unless-stopped
  environment:
    DATABASE_URL: postgres://toutilix@postgres/toutilix
    # Kept out of the URL, where it would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    REDIS_URL: redis://redis:6379/0
    TOUTILIX_SECRET_KEY: ${TOUTILIX_SECRET_KEY:?set it in .env}
    TOUTILIX_HOSTS: ${TOUTILIX_HOSTS:-}
    TOUTILIX_HTTPS: ${TOUTILIX_HTTPS:-false}
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

services:
  migrate:
    <<: *app
    command: [toutilix, migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  web:
    <<: *app
    command: [toutilix, serve, --web-only, --lan]
    ports:
      - "${PORT:-8000}:8000"
    healthcheck:
      test: python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:$$PORT/')"
      interval: 10s
      timeout: 5s
      start_period: 30s

  worker:
    <<: *app
    command: [celery, --app=toutilix_edu, worker, --concurrency=2]
    healthcheck:
      test: celery --app=toutilix_edu inspect ping --timeout=5 --destination=celery@$$(hostname)
      interval: 60s
      timeout: 20s
      start_period: 30s

  beat:
    <<: *app
    command: [celery, --app=toutilix_edu, beat]

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: toutilix
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the Unix socket.
      test: pg_isready --host=127.0.0.1 --username=toutilix
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7.2
    restart: unless-stopped
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping
      interval: 5s

volumes:
  postgres:
  redis:
