# One container, SQLite and polling. Put TELEGRAM_BOT_TOKEN and any settings in deploy/.env.
services:
  bot:
    build: ..
    restart: unless-stopped
    env_file:
      - {path: .env, required: false}
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?Copy it from @BotFather}
      PUZZLEBOT_HOST: 0.0.0.0  # No port is published, so only these containers reach it.
    volumes:
      - data:/data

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
