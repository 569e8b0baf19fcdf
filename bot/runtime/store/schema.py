"""The tables as they are today. Each change needs a migration in `migrations/versions`."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    Double,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()

_SERIAL = BigInteger().with_variant(Integer, "sqlite")  # SQLite numbers only its own INTEGER.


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
    Column("position", _SERIAL, primary_key=True),
    Column("id", BigInteger, nullable=False, unique=True),
    Column("received_at", Double, nullable=False, index=True),
    Column("tries", Integer, nullable=False),
    Column("content", Text),
)

wordings = Table(
    "wordings",
    metadata,
    Column("chat", BigInteger, primary_key=True),
    Column("message", BigInteger, primary_key=True),
    Column("digest", Text, nullable=False),
    Column("received_at", Double, nullable=False, index=True),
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
    Column("id", _SERIAL, primary_key=True),
    *_address(primary_key=False),
    Column("owner", BigInteger, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("content", Text, nullable=False),
    sqlite_autoincrement=True,  # A late result must never find a newer job under its id.
)

owed = Table(
    "owed_messages",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    *_address(primary_key=False),
    Column("content", Text, nullable=False),
)

sent = Table(
    "sent_messages",
    metadata,
    *_address(primary_key=True),
    Column("slot", Text, primary_key=True),
    Column("message", BigInteger, nullable=False),
    Column("has_photo", Boolean, nullable=False),
    Column("shown_at", Double, nullable=False, index=True),
    Column("subject", Text),
    Index("ix_sent_messages_message", "chat", "message"),
)

# Puzzles that are too long for a button, by a hash that is not.
spellings = Table(
    "spellings",
    metadata,
    Column("key", Text, primary_key=True),
    Column("content", Text, nullable=False),
    Column("shown_at", Double, nullable=False, index=True),
)

word_lists = Table(
    "word_lists",
    metadata,
    Column("user", BigInteger, primary_key=True, autoincrement=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

# Only those who have a score or a time, or are in a group's standings.
players = Table(
    "players",
    metadata,
    Column("user", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, nullable=False),
)

preferences = Table(
    "preferences",
    metadata,
    Column("chat", BigInteger, primary_key=True, autoincrement=False),
    Column("content", Text, nullable=False),
)

# A `Result`. With no `day`, it is a best time from before days were kept.
results = Table(
    "results",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    *(Column(name, BigInteger, nullable=False, index=True) for name in ("chat", "user")),
    *(Column(name, Text, nullable=False) for name in ("game", "mode", "league")),
    Column("day", Date, index=True),
    Column("milliseconds", BigInteger, nullable=False),
    *(Column(name, Integer, nullable=False) for name in ("points", "moves")),
    *(Column(name, Boolean, nullable=False) for name in ("won", "helped")),
    Column("place", Integer),  # Among a day's solvers, if it was ranked.
    Index("ix_results_league", "mode", "game", "league"),
)

# The sums of rounds, for each week, each month and all time. The oldest name no game.
totals = Table(
    "totals",
    metadata,
    Column("chat", BigInteger, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("user", BigInteger, primary_key=True, index=True),
    Column("game", Text, primary_key=True),
    *(Column(name, Integer, nullable=False) for name in ("points", "wins", "rounds")),
)

# Those whose dailies show in a group's standings.
members = Table(
    "members",
    metadata,
    Column("chat", BigInteger, primary_key=True),
    Column("user", BigInteger, primary_key=True, index=True),
)

ratings = Table(
    "ratings",
    metadata,
    Column("chat", BigInteger, primary_key=True),
    Column("user", BigInteger, primary_key=True, index=True),
    *(Column(name, Double, nullable=False) for name in ("mu", "sigma")),
)

look_ups = Table(
    "look_ups",
    metadata,
    Column("user", BigInteger, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    Column("at", Double, nullable=False),
)

# Each move from a touch board, by a hash of its sender, game and id, so that it is made only once.
moves = Table(
    "moves",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("refusal", Text),
    Column("at", Double, nullable=False, index=True),
)

# A `KeepEnding`. Each id in `players` has a space on either side.
endings = Table(
    "endings",
    metadata,
    Column("name", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    *(Column(name, Text, nullable=False) for name in ("state", "text", "players")),
    Column("at", Double, nullable=False, index=True),
)

# One row: the number of the last commit to PostgreSQL. See `on_postgres`.
commits = Table("commits", metadata, Column("number", BigInteger, nullable=False))
