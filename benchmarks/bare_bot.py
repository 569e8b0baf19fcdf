"""The peer for `benchmarks.bot`: python-telegram-bot as it comes, solving and storing nothing."""

import os
from io import BytesIO

from PIL import Image
from telegram import Update
from telegram.ext import Application, MessageHandler


def main() -> None:
    Image.new("P", (960, 960)).save(blank := BytesIO(), "PNG")

    async def reply(update: Update, _: object) -> None:
        if update.message:
            await update.message.reply_photo(blank.getvalue(), "a fixed reply")

    builder = Application.builder().token(os.environ["TELEGRAM_BOT_TOKEN"])
    application = builder.base_url(f"{os.environ['TELEGRAM_API_URL']}/bot").build()
    application.add_handler(MessageHandler(None, reply))
    application.run_polling()


if __name__ == "__main__":
    main()
