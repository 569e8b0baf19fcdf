"""The bot as its own process, in either set-up, with the servers that it needs."""

import asyncio
import os
import socket
import sqlite3
import sys
import tempfile
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing, suppress
from importlib import import_module
from pathlib import Path
from subprocess import DEVNULL
from typing import Any

import aiohttp
import psutil

from bot.playground import Playground, serve
from bot.runtime.clock import Clock


class Program:
    """`puzzlebot` with some arguments. With LOAD_LOG=1 its log is shown."""

    def __init__(self, command: str, environment: dict[str, str]) -> None:
        self._command, self._environment = command, environment

    async def start(self) -> None:
        log = None if os.environ.get("LOAD_LOG") else DEVNULL
        self._process = await asyncio.create_subprocess_exec(
            sys.executable, "-m", "bot", self._command, env=self._environment, stderr=log
        )
        self.process = psutil.Process(self._process.pid)

    async def stop(self, *, kill: bool = False) -> None:
        with suppress(ProcessLookupError):
            self._process.kill() if kill else self._process.terminate()
        await self._process.wait()

    def workers(self) -> list[psutil.Process]:
        """With their template."""
        return self.process.children(recursive=True)

    def megabytes(self) -> tuple[float, float]:
        """The PSS of the front process, and of its workers."""
        front, *rest = (one.memory_full_info().pss / 1e6 for one in (self.process, *self.workers()))
        return front, sum(rest)


class Rig:
    def __init__(self, server: Playground, folder: Path, settings: dict[str, str]) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        self.server, self.file, self.url = (
            server,
            folder / "puzzlebot.sqlite3",
            f"http://127.0.0.1:{port}",
        )
        self.environment = {k: v for k, v in os.environ.items() if k != "DATABASE_URL"} | {
            "TELEGRAM_BOT_TOKEN": server.token,
            "TELEGRAM_API_URL": server.url,
            "PUZZLEBOT_DATA_DIR": str(folder),
            "PUZZLEBOT_PORT": str(port),
            "PUZZLEBOT_PACING": "off",
            **settings,
        }
        self.bot, self.remote = (
            Program("run", self.environment),
            Program("worker", self.environment),
        )
        self.postgres: Any = None
        self.broker: Any = None

    async def until_healthy(self) -> None:
        async with asyncio.timeout(300), aiohttp.ClientSession() as session:
            while True:
                with suppress(aiohttp.ClientError):
                    async with session.get(f"{self.url}/healthz") as reply:
                        if reply.ok:
                            return
                await asyncio.sleep(0.2)

    async def until_idle(self) -> None:
        """Until every worker has loaded everything, and the tables are built."""
        await self.until_healthy()
        quiet = 0
        while quiet < 2:
            before = self.cpu_seconds()
            await asyncio.sleep(1)
            quiet = quiet + 1 if abs(self.cpu_seconds() - before) < 0.1 else 0

    def cpu_seconds(self) -> float:
        total = 0.0
        for process in (self.bot.process, *self.bot.workers()):
            with suppress(psutil.Error):
                total += sum(process.cpu_times()[:2])
        return total

    def number(self, query: str) -> int:
        if self.postgres:
            return int(self.postgres.psql(self.environment["DATABASE_URL"], query) or 0)
        with closing(sqlite3.connect(self.file)) as database:
            return int(database.execute(query).fetchone()[0] or 0)


@asynccontextmanager
async def rigged(*, large: bool = False, **settings: str) -> AsyncIterator[Rig]:
    """The small set-up is SQLite and polling. The large has PostgreSQL, a webhook and a broker."""
    async with AsyncExitStack() as stack:
        server = await stack.enter_async_context(serve(Clock(), 0, flood_limits=False))
        rig = Rig(server, Path(stack.enter_context(tempfile.TemporaryDirectory())), settings)
        if large:
            postgres, broker = (import_module(f"tests.support.{n}") for n in ("postgres", "broker"))
            rig.postgres = stack.enter_context(postgres.running_postgres(durable=True))
            rig.broker = await stack.enter_async_context(broker.running_broker(rig.file.parent))
            rig.environment.update(
                DATABASE_URL=rig.postgres.new_database(),
                PUZZLEBOT_BROKER_URL=rig.broker.url,
                PUZZLEBOT_WEBHOOK_URL=f"{rig.url}/telegram",
                PUZZLEBOT_WORKERS="1",
            )
        for program in (rig.bot, rig.remote)[: 1 + large]:
            await program.start()
            stack.push_async_callback(program.stop)
        await rig.until_idle()
        yield rig
