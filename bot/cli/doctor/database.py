"""The database is only read: it is never made, migrated or locked."""

import os
import sqlite3
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from bot.cli.doctor.folders import obstacle_in
from bot.runtime.findings import Finding, failure, fine, warning
from bot.runtime.store.session import revisions

_SUBJECT = "Database"
_TO_RESTORE = "Stop the bot, and run `puzzlebot restore FILE` with your latest backup."
_TO_WRITE = "Mend that as the bot's own user, or set PUZZLEBOT_DATA_DIR to another folder."
_SECONDS_TO_ANSWER = 10
_MAY_WRITE = """
    SELECT current_setting('transaction_read_only') = 'off' AND coalesce(
        has_table_privilege(to_regclass('updates'), 'INSERT'),
        has_schema_privilege(current_schema(), 'CREATE')
    )
"""


async def check_database(database: Path | str) -> Finding:
    return _sqlite(database) if isinstance(database, Path) else await _postgres(database)


def _sqlite(file: Path) -> Finding:
    if obstacle := obstacle_in(file.parent):
        return failure(_SUBJECT, obstacle, _TO_WRITE)
    if not file.exists():
        return fine(_SUBJECT, f"{file} will be made at the first start.")
    if not (file.is_file() and os.access(file, os.R_OK | os.W_OK)):
        return failure(_SUBJECT, f"{file} is not a file that this user can write to.", _TO_WRITE)
    try:
        return _by_schema(str(file), _revision_of(file.resolve()))
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_BUSY:
            return failure(
                _SUBJECT, f"{file} is locked.", "Close the other program that has it open."
            )
        return failure(_SUBJECT, f"{file} cannot be used: {error}.", _TO_RESTORE)


def _revision_of(file: Path) -> str | None:
    # Even a reader would make a log where there is none, and leave it behind as its own.
    mode = "mode=ro" if Path(f"{file}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{file.as_uri()}?{mode}", uri=True)) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise sqlite3.DatabaseError("it is damaged")
        if not connection.execute("PRAGMA table_info(alembic_version)").fetchall():
            return None
        (revision,) = connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()
        return revision and str(revision)


async def _postgres(url: str) -> Finding:
    if not find_spec("asyncpg"):
        return failure(_SUBJECT, "PostgreSQL needs an extra.", 'pip install "puzzlebot[postgres]"')
    import asyncpg

    try:
        may_write, revision = await _ask_postgres(url)
    except (OSError, ValueError, asyncpg.PostgresError, asyncpg.InterfaceError) as error:
        # A ValueError quotes the part that it could not read, which may be of the password.
        cause = "the address cannot be read" if isinstance(error, ValueError) else str(error)
        remedy = (
            "Check that the server runs, and the host, user, password and name in DATABASE_URL."
        )
        return failure(_SUBJECT, f"PostgreSQL cannot be used: {cause or 'it timed out'}.", remedy)
    if not may_write:
        remedy = "Connect to the primary, not a standby, and make this user the database's owner."
        return failure(_SUBJECT, "PostgreSQL does not let this user write.", remedy)
    return _by_schema("The PostgreSQL database", revision)


async def _ask_postgres(url: str) -> tuple[bool, str | None]:
    import asyncpg

    seconds = _SECONDS_TO_ANSWER
    connection = await asyncpg.connect(url, timeout=seconds, command_timeout=seconds)
    try:
        may_write = await connection.fetchval(_MAY_WRITE)
        if not (may_write and await connection.fetchval("SELECT to_regclass('alembic_version')")):
            return may_write, None
        return may_write, await connection.fetchval("SELECT version_num FROM alembic_version")
    finally:
        await connection.close()


def _by_schema(name: str, revision: str | None) -> Finding:
    latest, *earlier = revisions()
    if revision is None:
        return fine(_SUBJECT, f"{name} will get its tables at the first start.")
    if revision == latest:
        return fine(_SUBJECT, f"{name} is up to date, and can be read and written.")
    if revision in earlier:
        detail = f"{name} is from an older release. The next start upgrades it, with no way back."
        return warning(_SUBJECT, detail, "Back it up first, with `puzzlebot backup` or pg_dump.")
    remedy = "Upgrade puzzlebot, or restore a backup that this release made."
    return failure(_SUBJECT, f"{name} is from a newer release of puzzlebot.", remedy)
