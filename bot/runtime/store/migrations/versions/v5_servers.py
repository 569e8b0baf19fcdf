"""What a long-running server needs: wide ids, a count of commits, and an index for pruning."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"

_SERIALS = {"updates": "position", "jobs": "id", "letters": "id", "results": "id"}


def upgrade() -> None:
    commits = op.create_table("commits", sa.Column("number", sa.BigInteger, nullable=False))
    op.bulk_insert(commits, [{"number": 0}])
    op.create_index("ix_results_day", "results", ["day"])
    if op.get_bind().dialect.name == "postgresql":  # SQLite's integers are wide already.
        for table, column in _SERIALS.items():
            op.alter_column(table, column, type_=sa.BigInteger)
            op.execute(f"ALTER SEQUENCE {table}_{column}_seq AS bigint")
