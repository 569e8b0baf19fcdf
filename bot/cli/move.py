"""`puzzlebot move`: copy a SQLite database into the PostgreSQL one that DATABASE_URL names."""

import asyncio
import os
from argparse import Namespace
from pathlib import Path

from bot.runtime.errors import SetupError
from bot.runtime.settings import Settings
from bot.runtime.store import StoreUnavailableError
from bot.runtime.store.moving import move


def main(arguments: Namespace) -> int:
    target = Settings.read().database
    if isinstance(target, Path):
        raise SetupError("Set DATABASE_URL to the PostgreSQL database to move into.")
    source = Path(arguments.file or Settings.read({**os.environ, "DATABASE_URL": ""}).database)
    if not source.is_file():
        raise SetupError(f"There is no database at {source}.")
    try:
        counts = asyncio.run(move(source, target))
    except StoreUnavailableError as error:
        raise SetupError(f"Nothing was moved, as the database failed: {error}.") from None
    print(f"Copied {sum(counts.values()):,} rows. {source} still has them too.")
    return 0
