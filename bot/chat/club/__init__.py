"""Races, leaderboards, the daily puzzle and settings: the requests that need to read the store."""

from bot.chat.club.desk import Desk
from bot.chat.club.dispatch import dispatch

__all__ = ["Desk", "dispatch"]
