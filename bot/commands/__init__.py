"""Races, leaderboards, the daily puzzle and settings: the requests that need to read the store."""

from bot.commands.context import Context
from bot.commands.dispatch import dispatch

__all__ = ["Context", "dispatch"]
