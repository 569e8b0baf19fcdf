"""One table of results for every game, digests of recent requests, and plain names for tables.

Live games, jobs and owed messages are rewritten by `migrations/modes.py`.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

from bot.runtime.store.migrations import modes

revision = "6"
down_revision = "5"

_COLUMNS = 'chat, "user", game, mode, league, day, milliseconds, points, moves, won, helped, place'
_RESULTS = (
    """SELECT chat, "user", '', 'round', '', day, 1000 * seconds, points, 0, wins > 0, false, NULL
    FROM old_results ORDER BY id""",
    """SELECT "user", "user", 'numbers', 'daily', '', day, 1000 * seconds, 0, tries, true,
    place IS NULL, place FROM daily_results WHERE seconds IS NOT NULL""",
    """SELECT CASE chat WHEN 0 THEN "user" ELSE chat END, "user", 'slide', 'solo', league, NULL,
    milliseconds, 0, moves, true, false, NULL FROM slide_bests""",
)


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _create(name: str, key: str, *columns: sa.Column[Any]) -> None:
    op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key.split(), name=f"pk_{name}"))


def _index(table: str, *columns: str) -> None:
    for column in columns:
        op.create_index(f"ix_{table}_{column}", table, [column])


def upgrade() -> None:
    modes.bring_forward(op.get_bind())
    _bring_scores_forward()
    for old, new in {
        "letters": "owed_messages",
        "posts": "sent_messages",
        "shelves": "word_lists",
    }.items():
        op.rename_table(old, new)
    for index in ("ix_posts_message", "ix_posts_shown_at"):
        op.drop_index(index)
    op.create_index("ix_sent_messages_message", "sent_messages", ["chat", "message"])
    _index("sent_messages", "shown_at")
    wide, text, time = sa.BigInteger, sa.Text, sa.Double
    _create("look_ups", "user puzzle", *_required(user=wide, puzzle=text, at=time))
    _create(
        "wordings",
        "chat message",
        *_required(chat=wide, message=wide, digest=text, received_at=time),
    )
    _index("wordings", "received_at")


def _bring_scores_forward() -> None:
    """Totals are copied, since the rounds that they add up may have been pruned."""
    for index in ("results_chat", "results_user", "results_day", "totals_user"):
        op.drop_index(f"ix_{index}")
    for table in ("results", "totals"):
        op.rename_table(table, f"old_{table}")
    wide, count, text = sa.BigInteger, sa.Integer, sa.Text
    whose = {"chat": wide, "user": wide, "game": text}
    _create(
        "results",
        "id",
        *_required(id=wide().with_variant(count, "sqlite"), **whose, mode=text, league=text),
        *_required(milliseconds=wide, points=count, moves=count, won=sa.Boolean, helped=sa.Boolean),
        sa.Column("day", sa.Date),
        sa.Column("place", count),
    )
    tallies = _required(**whose, period=text, points=count, wins=count, rounds=count)
    _create("totals", "chat period user game", *tallies)
    for query in _RESULTS:
        op.execute(f"INSERT INTO results ({_COLUMNS}) {query}")
    copied = 'chat, period, "user", points, wins, rounds'
    op.execute(f"INSERT INTO totals ({copied}, game) SELECT {copied}, '' FROM old_totals")
    for table in (
        "old_results",
        "old_totals",
        "dailies",
        "daily_results",
        "slide_bests",
        "slide_look_ups",
    ):
        op.drop_table(table)
    _index("results", "chat", "user", "day")
    _index("totals", "user")
    op.create_index("ix_results_league", "results", ["mode", "game", "league"])
