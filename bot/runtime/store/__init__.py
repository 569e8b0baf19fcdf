"""Everything that must last, in SQLite or PostgreSQL."""

from bot.runtime.store.database import Store
from bot.runtime.store.records import OwedMessage, Records, SentMessage, StoredJob, Timer
from bot.runtime.store.scores import Scores
from bot.runtime.store.session import StoreUnavailableError

__all__ = [
    "OwedMessage",
    "Records",
    "Scores",
    "SentMessage",
    "Store",
    "StoreUnavailableError",
    "StoredJob",
    "Timer",
]
