"""Everything that must last, in SQLite."""

from bot.runtime.store.database import Store, StoreUnavailableError
from bot.runtime.store.records import Letter, Post, Records, StoredJob

__all__ = ["Letter", "Post", "Records", "Store", "StoreUnavailableError", "StoredJob"]
