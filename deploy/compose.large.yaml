# A webhook, PostgreSQL, and workers behind Valkey. Use Caddy, below, or have your own HTTPS proxy
# pass only the webhook's path and /app/ to PUZZLEBOT_PORT (8080) of 127.0.0.1.
# Put the three variables that are required below, and any other settings, in deploy/.env.
services:
  bot:
    build: ..
    restart: unless-stopped
    env_file:
      - {path: .env, required: false}
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?Copy it from @BotFather}
      PUZZLEBOT_WEBHOOK_URL: ${PUZZLEBOT_WEBHOOK_URL:?Such as https://example.com/telegram}
      PUZZLEBOT_HOST: 0.0.0.0
      PUZZLEBOT_BROKER_URL: redis://broker:6379
      DATABASE_URL: postgresql://puzzlebot@database/puzzlebot
      PGPASSWORD: ${POSTGRES_PASSWORD:?Choose one}
    volumes:
      - data:/data  # The small set-up's, so that `run --rm bot move` finds its database.
    ports:
      - 127.0.0.1:${PUZZLEBOT_PORT:-8080}:${PUZZLEBOT_PORT:-8080}
    depends_on:
      database:
        condition: service_healthy

  worker:
    build: ..
    command: worker
    restart: unless-stopped
    cpus: ${WORKER_CPUS:-1}
    mem_limit: ${WORKER_MEMORY:-1g}
    env_file:
      - {path: .env, required: false}
    environment:
      PUZZLEBOT_BROKER_URL: redis://broker:6379
      PUZZLEBOT_WORKERS: ""  # So that each sizes itself to the two limits above.
      TELEGRAM_BOT_TOKEN: ""  # A worker needs neither secret.
      POSTGRES_PASSWORD: ""
    volumes:
      - data:/data:ro  # For a PUZZLEBOT_WORDS kept there, as its list must be the bot's.
    healthcheck:
      disable: true

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: puzzlebot
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Choose one}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=puzzlebot]
      interval: 5s
    volumes:
      - database:/var/lib/postgresql/data

  # It holds nothing that must last. Only these containers can reach it: to admit workers from
  # other machines, publish its port and give it a password.
  broker:
    image: valkey/valkey:8
    command: [valkey-server, --save, "", --appendonly, "no"]
    restart: unless-stopped

  # With `--profile https`: a certificate for PUZZLEBOT_APP_URL, and the way to the touch boards.
  caddy:
    image: caddy:2
    profiles: [https]
    restart: unless-stopped
    environment:
      PUZZLEBOT_APP_URL: ${PUZZLEBOT_APP_URL:-}
      PUZZLEBOT_PORT: ${PUZZLEBOT_PORT:-8080}
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  certificates:
  data:
  database:
