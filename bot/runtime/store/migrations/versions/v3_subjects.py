"""The puzzles behind messages and their buttons, and what users have us keep."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def upgrade() -> None:
    op.add_column("posts", sa.Column("subject", sa.Text))
    op.create_index("ix_posts_message", "posts", ["chat", "message"])
    op.create_table(
        "spellings",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("content", sa.Text, nullable=False),
        sa.Column("shown_at", sa.Double, nullable=False, index=True),
    )
    op.create_table(
        "shelves",
        sa.Column("user", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
