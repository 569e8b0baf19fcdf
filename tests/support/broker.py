"""A real Valkey or Redis server on a free loopback port, which a test can stop and restart."""

import asyncio
import shutil
import socket
from contextlib import asynccontextmanager, suppress
from subprocess import DEVNULL

import pytest

from tests.support.clock import eventually

PASSWORD = "open-sesame"


class Server:
    def __init__(self, program, folder):
        self._program, self._folder = program, folder
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.url = f"redis://:{PASSWORD}@127.0.0.1:{self.port}"
        self.process = None

    async def start(self):
        """It starts empty each time."""
        options = {"bind": "127.0.0.1", "port": self.port, "requirepass": PASSWORD, "save": ""}
        words = [word for name, value in options.items() for word in (f"--{name}", str(value))]
        self.process = await asyncio.create_subprocess_exec(
            self._program, *words, cwd=self._folder, stdout=DEVNULL
        )
        await eventually(self._is_listening)

    async def stop(self):
        with suppress(ProcessLookupError):
            self.process.kill()
        await self.process.wait()

    def ask(self, *command):
        from redis import Redis

        with Redis.from_url(self.url) as client:
            return client.execute_command(*command)

    def _is_listening(self):
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


@asynccontextmanager
async def running_broker(folder):
    pytest.importorskip("saq", reason="the broker extra is not installed")
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if program is None:
        pytest.skip("neither redis-server nor valkey-server is on the PATH")
    server = Server(program, folder)
    await server.start()
    try:
        yield server
    finally:
        await server.stop()
