# Toutilix Edu on PostgreSQL and Redis, behind HTTPS. docs/stack.md says what to put in .env.
name: toutilix

x-service: &service
  restart: unless-stopped
  networks: [inside]
  logging: { driver: local } # it rotates
  security_opt: ["no-new-privileges:true"]

x-open-files: &open-files
  nofile: 262144 # a web process holds one for each student, and the proxy two

x-app: &app
  <<: *service
  build: { context: ., target: app }
  init: true
  cap_drop: [ALL]
  networks: [inside, email-and-google]
  volumes:
    - backups:/data/backups # shared, so that the workers expire what any service made
  environment:
    DATABASE_URL: postgres://toutilix@postgres/toutilix
    # Kept out of the URL, where it would need escaping.
    PGPASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    REDIS_URL: redis://redis:6379/0
    TOUTILIX_SECRET_KEY: ${TOUTILIX_SECRET_KEY:?set it in .env}
    TOUTILIX_URL: ${TOUTILIX_URL:?set it in .env}
    TOUTILIX_LISTEN: 0.0.0.0
    TOUTILIX_PROXIES: &proxy-address ${INSIDE_NETWORK:-172.30.77}.2
    # Optional: empty means unset.
    EMAIL_URL: ${EMAIL_URL:-}
    EMAIL_FROM: ${EMAIL_FROM:-}
    TOUTILIX_GOOGLE_CLIENT_ID: ${TOUTILIX_GOOGLE_CLIENT_ID:-}
    TOUTILIX_GOOGLE_SECRET: ${TOUTILIX_GOOGLE_SECRET:-}
    TOUTILIX_GOOGLE_DOMAINS: ${TOUTILIX_GOOGLE_DOMAINS:-}
    TOUTILIX_GOOGLE_ISSUER: ${TOUTILIX_GOOGLE_ISSUER:-}
    TOUTILIX_RETENTION_MONTHS: ${TOUTILIX_RETENTION_MONTHS:-}
    TOUTILIX_BACKUP_DAYS: ${TOUTILIX_BACKUP_DAYS:-}
    TOUTILIX_LOG_FORMAT: ${TOUTILIX_LOG_FORMAT:-}
    TOUTILIX_LOG_LEVEL: ${TOUTILIX_LOG_LEVEL:-}
  depends_on:
    migrate: { condition: service_completed_successfully }
    redis: { condition: service_healthy }

x-web: &web
  <<: *app
  command: [toutilix, serve, --web-only]
  ulimits: *open-files
  healthcheck:
    test: python -c "from urllib.request import urlopen; urlopen('http://127.0.0.1:$$PORT/ready/')"
    interval: 10s
    timeout: 5s
    start_period: 30s

services:
  proxy:
    <<: *service
    build: { context: ., target: proxy }
    command: [caddy, run, --config, /etc/caddy/Caddyfile, --adapter, caddyfile]
    environment:
      TOUTILIX_URL: ${TOUTILIX_URL:?set it in .env}
      TOUTILIX_TLS: ${TOUTILIX_TLS:-internal}
      TOUTILIX_WEB: web-1:8000 web-2:8000
      HTTP_PORT: 80
    # IPv4 only: Docker would relay IPv6 from its own address, and every such client would look like one.
    ports: ["0.0.0.0:80:80", "0.0.0.0:443:443"]
    networks:
      outside:
      inside: { ipv4_address: *proxy-address }
    volumes:
      - proxy:/data
      - ./certificates:/certificates:ro
    ulimits: *open-files
    depends_on:
      web-1: { condition: service_started }
      web-2: { condition: service_started }
    healthcheck:
      test: wget -q -O /dev/null http://127.0.0.1:$$HTTP_PORT/health/
      interval: 10s
      timeout: 5s

  # Named, not replicas, so that the proxy can check each. To add one, also name it in TOUTILIX_WEB.
  web-1: *web
  web-2: *web

  worker:
    <<: *app
    command: [celery, --app=toutilix_edu, --quiet, worker, --concurrency=2]
    deploy: { replicas: 2 }
    healthcheck:
      test: celery --app=toutilix_edu inspect ping --timeout=5 --destination=celery@$$(hostname)
      interval: 60s
      timeout: 20s
      start_period: 30s

  beat:
    <<: *app
    command: [celery, --app=toutilix_edu, --quiet, beat]

  migrate:
    <<: *app
    command: [toutilix, migrate]
    restart: "no"
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    <<: *service
    image: postgres:17
    # By default a failed statement is logged with its values, which may be a child's name or words.
    command: [postgres, -c, log_min_error_statement=panic, -c, log_error_verbosity=terse, -c, max_connections=200]
    shm_size: 256mb
    environment:
      POSTGRES_USER: toutilix
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, because the image's first start runs a temporary server on the Unix socket.
      # To another database, or `toutilix restore` could take it for a running server.
      test: pg_isready --host=127.0.0.1 --username=toutilix --dbname=postgres
      interval: 5s
      start_period: 30s

  redis:
    <<: *service
    image: redis:7.2
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping
      interval: 5s

networks:
  outside:
  email-and-google:
    internal: ${TOUTILIX_OFFLINE:-true} # no route out until the school sets this to false
  inside:
    internal: true # no route out, so the database and Redis can never reach another machine
    ipam:
      config:
        # Docker hands out only the upper half, so nothing else can be given the proxy's address.
        - subnet: ${INSIDE_NETWORK:-172.30.77}.0/24
          ip_range: ${INSIDE_NETWORK:-172.30.77}.128/25

volumes:
  backups:
  postgres:
  proxy:
  redis:
