"""Scores, daily puzzles and each chat's preferences."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _key(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, primary_key=True, autoincrement=False)


def _counts(*names: str) -> list[sa.Column[int]]:
    return [sa.Column(name, sa.Integer, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table("players", _key("user"), sa.Column("name", sa.Text, nullable=False))
    op.create_table("preferences", _key("chat"), sa.Column("content", sa.Text, nullable=False))
    op.create_table(
        "results",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("chat", sa.BigInteger, nullable=False, index=True),
        sa.Column("user", sa.BigInteger, nullable=False, index=True),
        sa.Column("day", sa.Date, nullable=False),
        *_counts("points", "wins", "seconds"),
    )
    op.create_table(
        "totals",
        _key("chat"),
        sa.Column("period", sa.Text, primary_key=True),
        _key("user"),
        *_counts("points", "wins", "rounds"),
    )
    op.create_index("ix_totals_user", "totals", ["user"])
    op.create_table(
        "dailies",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("seed", sa.Text, nullable=False),
        sa.Column("question", sa.Text),
    )
    op.create_table(
        "daily_results",
        _key("user"),
        sa.Column("day", sa.Date, primary_key=True, index=True),
        *(sa.Column(name, sa.Integer) for name in ("seconds", "tries", "place")),
    )
