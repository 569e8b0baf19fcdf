"""Everything that must last, in SQLite or PostgreSQL."""

from bot.runtime.store.database import Store
from bot.runtime.store.records import OwedMessage, Records, StoredJob, Timer
from bot.runtime.store.sent import SentMessage
from bot.runtime.store.session import StoreUnavailableError

__all__ = [
    "OwedMessage",
    "Records",
    "SentMessage",
    "Store",
    "StoreUnavailableError",
    "StoredJob",
    "Timer",
]
