# A webhook, PostgreSQL, and workers behind Valkey. Your own HTTPS proxy must pass the webhook's
# path, and no other, to 127.0.0.1:8080. Put the three variables below, and any other
# settings, in deploy/.env.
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
      - 127.0.0.1:8080:8080
    depends_on:
      database:
        condition: service_healthy

  worker:
    build: ..
    command: worker
    restart: unless-stopped
    environment:
      PUZZLEBOT_BROKER_URL: redis://broker:6379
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

volumes:
  data:
  database:
