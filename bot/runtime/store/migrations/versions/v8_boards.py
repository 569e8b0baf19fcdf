"""The moves that touch boards have sent, and how games ended."""

import sqlalchemy as sa
from alembic import op

revision = "8"
down_revision = "7"


def upgrade() -> None:
    op.create_table(
        "moves",
        sa.Column("digest", sa.Text, primary_key=True),
        sa.Column("refusal", sa.Text),
        sa.Column("at", sa.Double, nullable=False),
    )
    op.create_table(
        "endings",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("state", "text", "players")),
        sa.Column("at", sa.Double, nullable=False),
    )
    for table in ("moves", "endings"):
        op.create_index(f"ix_{table}_at", table, ["at"])
