"""Copying a whole SQLite database into PostgreSQL, in one transaction."""

from pathlib import Path

from sqlalchemy import Table, func, insert, select

from bot.runtime.errors import SetupError
from bot.runtime.store.database import connected
from bot.runtime.store.schema import commits, metadata
from bot.runtime.store.session import Session

_ROWS_AT_ONCE = 200  # A row may hold a picture or a word list.


async def move(file: Path, url: str) -> dict[str, int]:
    """Returns each table's number of rows. Both are locked, so no bot can be using either."""
    tables = [table for table in metadata.sorted_tables if table is not commits]
    async with connected(file) as source, connected(url) as target:
        for table in tables:
            if await _count(target, table):
                raise SetupError("The database in DATABASE_URL is not empty, so I left it alone.")
        counts = {table.name: await _copy(table, source, target) for table in tables}
        await target.commit()
    return counts


async def _copy(table: Table, source: Session, target: Session) -> int:
    for rows in (await source.execute(select(table))).mappings().partitions(_ROWS_AT_ONCE):
        await target.execute(insert(table), [dict(row) for row in rows])
    if (serial := table.autoincrement_column) is not None:  # New rows must number on from these.
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        await target.execute(select(func.setval(sequence, func.max(serial))))
    return await _count(target, table)


async def _count(session: Session, table: Table) -> int:
    count: int = (await session.execute(select(func.count()).select_from(table))).scalar_one()
    return count
