"""`puzzlebot` as its own process."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager, suppress
from subprocess import PIPE, STDOUT

import psutil

COMMAND = sys.executable, "-m", "bot"


@asynccontextmanager
async def puzzlebot_run(command=COMMAND, **environment):
    process = await asyncio.create_subprocess_exec(
        *command, "run", env={**os.environ, **environment}, stdout=PIPE, stderr=STDOUT
    )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.terminate()
        await process.communicate()


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
