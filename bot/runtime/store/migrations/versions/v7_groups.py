"""Who is in each group's daily standings, and ratings."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    for table, figures in (("members", ()), ("ratings", ("mu", "sigma"))):
        op.create_table(
            table,
            *(sa.Column(name, sa.BigInteger, primary_key=True) for name in ("chat", "user")),
            *(sa.Column(name, sa.Double, nullable=False) for name in figures),
        )
        op.create_index(f"ix_{table}_user", table, ["user"])
