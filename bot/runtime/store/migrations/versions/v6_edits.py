"""Digests of recent requests, and a count of each day's solvers."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.create_table(
        "wordings",
        sa.Column("chat", sa.BigInteger, primary_key=True),
        sa.Column("message", sa.BigInteger, primary_key=True),
        sa.Column("digest", sa.Text, nullable=False),
        sa.Column("received_at", sa.Double, nullable=False, index=True),
    )
    op.add_column("dailies", sa.Column("solvers", sa.Integer, nullable=False, server_default="0"))
    op.execute(
        "UPDATE dailies SET solvers = "
        "(SELECT coalesce(max(place), 0) FROM daily_results WHERE day = dailies.day)"
    )
