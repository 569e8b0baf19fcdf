"""Everything that must last, in SQLite or PostgreSQL."""

from bot.runtime.store.database import Store
from bot.runtime.store.records import Letter, Post, Records, StoredJob, Timer
from bot.runtime.store.scores import Scores
from bot.runtime.store.session import StoreUnavailableError

__all__ = [
    "Letter",
    "Post",
    "Records",
    "Scores",
    "Store",
    "StoreUnavailableError",
    "StoredJob",
    "Timer",
]
