# Two shards on one PostgreSQL. Set DISCORD_TOKEN and POSTGRES_PASSWORD in .env, then: docker compose up -d
x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
  DATABASE_URL: postgresql://opend6:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/opend6
  HISTORY_DAYS: ${HISTORY_DAYS:-90}
  IDLE_DAYS: ${IDLE_DAYS:-}
  LOG_LEVEL: ${LOG_LEVEL:-INFO}
  SHARD_COUNT: "2"

x-shard: &shard
  build: .
  restart: unless-stopped
  depends_on:
    postgres:
      condition: service_healthy

services:
  shard-0:
    <<: *shard
    environment:
      <<: *settings
      SHARD_IDS: "0"

  shard-1:
    <<: *shard
    environment:
      <<: *settings
      SHARD_IDS: "1"

  postgres:
    image: postgres:15
    restart: unless-stopped
    environment:
      POSTGRES_USER: opend6
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=opend6]
      interval: 5s
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  postgres:
