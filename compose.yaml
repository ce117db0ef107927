# Two servers and a worker behind HTTPS. docs/deployment.md says how to start it.
name: vivavoz

x-vivavoz: &vivavoz
  build: .
  restart: unless-stopped
  stop_grace_period: 40s # past VIVAVOZ_DRAIN_S
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  env_file: .env # any other VIVAVOZ_* setting goes there, and so reaches all three
  environment:
    VIVAVOZ_SECRET_KEY: ${VIVAVOZ_SECRET_KEY:?see docs/deployment.md}
    VIVAVOZ_DATABASE_URL: postgresql://vivavoz:${POSTGRES_PASSWORD:?see docs/deployment.md}@postgres/vivavoz
    VIVAVOZ_REDIS_URL: redis://:${REDIS_PASSWORD:?see docs/deployment.md}@redis:6379/0
    VIVAVOZ_S3_URL: http://vivavoz:${S3_SECRET:?see docs/deployment.md}@s3:8333/recordings
    VIVAVOZ_PUBLIC_URL: https://${DOMAIN:-localhost}
    VIVAVOZ_TRUSTED_PROXIES: 172.30.77.0/24
    VIVAVOZ_WEBRTC: ${VIVAVOZ_WEBRTC:-off} # no UDP port is published, so each page would try in vain
  volumes: ["models:/models"]
  networks: [front, back]
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }
    bucket: { condition: service_completed_successfully }

services:
  server-1: *vivavoz
  server-2: *vivavoz
  worker:
    <<: *vivavoz
    command: [worker, --host, 0.0.0.0, --port, "8000"]

  proxy:
    image: caddy:2.11
    restart: unless-stopped
    ports: ["80:80", "443:443"]
    environment: { DOMAIN: "${DOMAIN:-localhost}" }
    volumes: ["./deploy/Caddyfile:/etc/caddy/Caddyfile:ro", "certificates:/data"]
    networks: [front]

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment: { POSTGRES_USER: vivavoz, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD}" }
    volumes: ["postgres:/var/lib/postgresql/data"]
    networks: [back]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, vivavoz]
      interval: 2s
      retries: 30

  redis:
    image: redis:7.2
    restart: unless-stopped
    # No snapshots: it holds what candidates did not consent to have stored.
    command: [redis-server, --save, "", --maxmemory, 1gb, --requirepass, "${REDIS_PASSWORD}"]
    environment: { REDISCLI_AUTH: "${REDIS_PASSWORD}" }
    networks: [back]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 2s
      retries: 30

  s3:
    image: chrislusf/seaweedfs:4.18
    restart: unless-stopped
    command: [server, -s3, -ip=s3, -ip.bind=0.0.0.0, -master.telemetry=false]
    environment: { AWS_ACCESS_KEY_ID: vivavoz, AWS_SECRET_ACCESS_KEY: "${S3_SECRET}" }
    volumes: ["recordings:/data"]
    networks: [back]

  bucket: # makes it, once the store is up
    build: .
    entrypoint: [python, -c]
    command:
      - |
        import boto3
        s3 = boto3.client("s3")
        if not s3.list_buckets()["Buckets"]:
            s3.create_bucket(Bucket="recordings")
    environment:
      AWS_ENDPOINT_URL: http://s3:8333
      AWS_ACCESS_KEY_ID: vivavoz
      AWS_SECRET_ACCESS_KEY: ${S3_SECRET}
      AWS_MAX_ATTEMPTS: "10"
    healthcheck: { disable: true }
    networks: [back]
    depends_on: [s3]

networks:
  front:
    ipam: { config: [{ subnet: 172.30.77.0/24 }] }
  back: { internal: true }

volumes: { models: {}, certificates: {}, postgres: {}, recordings: {} }
