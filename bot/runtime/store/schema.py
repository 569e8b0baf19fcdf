"""The tables as they are today. Each change needs a migration in `migrations/versions`."""

from typing import Any

from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, MetaData, Table, Text

metadata = MetaData()


def _address(*, primary_key: bool) -> list[Column[Any]]:
    return [
        Column(name, kind, primary_key=primary_key, nullable=False)
        for name, kind in (("chat", BigInteger()), ("kind", Text()), ("key", Text()))
    ]


# `position` keeps the order of arrival, as Telegram's ids can start again at random.
# `content` becomes null once the update is handled.
updates = Table(
    "updates",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("id", BigInteger, nullable=False, unique=True),
    Column("received_at", Double, nullable=False, index=True),
    Column("tries", Integer, nullable=False),
    Column("content", Text),
)

states = Table(
    "states",
    metadata,
    *_address(primary_key=True),
    Column("version", Integer, nullable=False),
    Column("content", Text, nullable=False),
)

timers = Table(
    "timers",
    metadata,
    *_address(primary_key=True),
    Column("name", Text, primary_key=True),
    Column("due", Double, nullable=False, index=True),
)

jobs = Table(
    "jobs",
    metadata,
    Column("id", Integer, primary_key=True),
    *_address(primary_key=False),
    Column("owner", BigInteger, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("content", Text, nullable=False),
    sqlite_autoincrement=True,  # A late result must never find a newer job under its id.
)

# Messages that are owed.
letters = Table(
    "letters",
    metadata,
    Column("id", Integer, primary_key=True),
    *_address(primary_key=False),
    Column("content", Text, nullable=False),
)

# Messages that were sent, so that they can be edited.
posts = Table(
    "posts",
    metadata,
    *_address(primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("message", BigInteger, nullable=False),
    Column("has_photo", Boolean, nullable=False),
    Column("shown_at", Double, nullable=False, index=True),
)
