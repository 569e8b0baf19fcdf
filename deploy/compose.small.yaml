# One container, SQLite and polling. Put TELEGRAM_BOT_TOKEN and any settings in deploy/.env.
services:
  bot:
    build: ..
    restart: unless-stopped
    env_file:
      - {path: .env, required: false}
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?Copy it from @BotFather}
    volumes:
      - data:/data

volumes:
  data:
