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

# Messages that are owed.
letters = Table(
    "letters",
    metadata,
    Column("id", _SERIAL, primary_key=True),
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
    Column("subject", Text),
    Index("ix_posts_message", "chat", "message"),
)

# Puzzles that are too long for a button, by a hash that is not.
spellings = Table(
    "spellings",
    metadata,
    Column("key", Text, primary_key=True),
    Column("content", Text, nullable=False),
    Column("shown_at", Double, nullable=False, index=True),
)

shelves = Table(
    "shelves",
    metadata,
    Column("user", BigInteger, primary_key=True, autoincrement=False),
    Column("size", Integer, nullable=False),
    Column("content", LargeBinary, nullable=False),
)

# Only those who have played a ranked round.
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

# A row for each player in each settled round.
results = Table(
    "results",
    metadata,
    Column("id", _SERIAL, primary_key=True),
    *(Column(name, BigInteger, nullable=False, index=True) for name in ("chat", "user")),
    Column("day", Date, nullable=False, index=True),
    *(Column(name, Integer, nullable=False) for name in ("points", "wins", "seconds")),
)

# The sums of `results`, for each week, each month and all time.
totals = Table(
    "totals",
    metadata,
    Column("chat", BigInteger, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("user", BigInteger, primary_key=True, index=True),
    *(Column(name, Integer, nullable=False) for name in ("points", "wins", "rounds")),
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Date, primary_key=True),
    Column("seed", Text, nullable=False),
    Column("question", Text),
    Column("solvers", Integer, nullable=False, server_default="0"),  # Forgotten ones included.
)

# With no `seconds`, it was looked up and is not yet solved. With no `place`, it is unranked.
daily_results = Table(
    "daily_results",
    metadata,
    Column("user", BigInteger, primary_key=True),
    Column("day", Date, primary_key=True, index=True),
    *(Column(name, Integer) for name in ("seconds", "tries", "place")),
)

# Each player's best at each size and level: in a group's scrambles, and under chat 0 in any game.
slide_bests = Table(
    "slide_bests",
    metadata,
    Column("chat", BigInteger, primary_key=True),
    Column("league", Text, primary_key=True),
    Column("user", BigInteger, primary_key=True, index=True),
    Column("milliseconds", BigInteger, nullable=False),
    Column("moves", Integer, nullable=False),
)

# Boards that someone sent to the solver while the game with this key was open.
slide_look_ups = Table(
    "slide_look_ups",
    metadata,
    Column("user", BigInteger, primary_key=True),
    Column("game", Text, primary_key=True),
    Column("position", Text, primary_key=True),
)

# One row: the number of the last commit to PostgreSQL. See `on_postgres`.
commits = Table("commits", metadata, Column("number", BigInteger, nullable=False))
