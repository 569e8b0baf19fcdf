"""Updates, states, timers, jobs, and messages owed and sent."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(**kinds: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in kinds.items()]


def _create(name: str, key: str, columns: list[sa.Column[Any]], **options: Any) -> None:
    op.create_table(name, *columns, sa.PrimaryKeyConstraint(*key.split()), **options)


def upgrade() -> None:
    address = {"chat": sa.BigInteger, "kind": sa.Text, "key": sa.Text}
    _create(
        "updates",
        "position",
        [
            *_required(position=sa.Integer, received_at=sa.Double, tries=sa.Integer),
            sa.Column("id", sa.BigInteger, nullable=False, unique=True),
            sa.Column("content", sa.Text),
        ],
    )
    _create("states", "chat kind key", _required(**address, version=sa.Integer, content=sa.Text))
    _create("timers", "chat kind key name", _required(**address, name=sa.Text, due=sa.Double))
    _create(
        "jobs",
        "id",
        _required(id=sa.Integer, **address, owner=sa.BigInteger, tries=sa.Integer, content=sa.Text),
        sqlite_autoincrement=True,
    )
    _create("letters", "id", _required(id=sa.Integer, **address, content=sa.Text))
    _create(
        "posts",
        "chat kind key slot",
        _required(
            **address, slot=sa.Text, message=sa.BigInteger, has_photo=sa.Boolean, shown_at=sa.Double
        ),
    )
    for table, column in (("updates", "received_at"), ("timers", "due"), ("posts", "shown_at")):
        op.create_index(f"ix_{table}_{column}", table, [column])
