# One container, SQLite and polling. Set TELEGRAM_BOT_TOKEN in the environment, or in deploy/.env.
services:
  bot:
    build: ..
    restart: unless-stopped
    environment:
      TELEGRAM_BOT_TOKEN: ${TELEGRAM_BOT_TOKEN:?Copy it from @BotFather}
    volumes:
      - data:/data

volumes:
  data:
