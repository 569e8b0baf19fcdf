"""A local Bot API that is as strict as Telegram's, and a web page that chats through it."""

from bot.playground.server import Playground, serve

__all__ = ["Playground", "serve"]
