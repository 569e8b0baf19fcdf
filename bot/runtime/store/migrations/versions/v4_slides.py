"""Best times at sliding puzzles, and the boards that players looked up during a game."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "slide_bests",
        sa.Column("chat", sa.BigInteger, primary_key=True),
        sa.Column("league", sa.Text, primary_key=True),
        sa.Column("user", sa.BigInteger, primary_key=True, index=True),
        sa.Column("milliseconds", sa.BigInteger, nullable=False),
        sa.Column("moves", sa.Integer, nullable=False),
    )
    op.create_table(
        "slide_look_ups",
        sa.Column("user", sa.BigInteger, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("position", sa.Text, primary_key=True),
    )
