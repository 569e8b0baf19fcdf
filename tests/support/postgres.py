"""A real PostgreSQL server of our own, on loopback, which a test can stop and start."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg
import sqlalchemy as sa


def _programs():
    found = shutil.which("pg_ctl") or max(
        Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None
    )
    return found and Path(found).resolve().parent


PROGRAMS = _programs()
MISSING = "no PostgreSQL server is installed (pg_ctl)"
_USER = "nobody" if os.geteuid() == 0 else None  # It refuses to run as root.


class Postgres:
    def __init__(self, folder, *, durable):
        self._folder, self._durable, self._numbers = folder, durable, count()
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._run("initdb", "-D", "data", "-U", "puzzlebot", "-A", "trust", "-E", "UTF8", "-N")

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k '' {'' if self._durable else '-F'}"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", mode)

    def new_database(self):
        name = f"test{next(self._numbers)}"
        self.psql(self.url_of("postgres"), f"CREATE DATABASE {name}")
        return self.url_of(name)

    def copy_of(self, url):
        """In place of the last copy. It is far quicker than migrating."""
        with psycopg.connect(self.url_of("postgres"), autocommit=True) as server:
            server.execute("DROP DATABASE IF EXISTS copied WITH (FORCE)")
            server.execute(f"CREATE DATABASE copied TEMPLATE {url.rpartition('/')[2]}")
        return self.url_of("copied")

    def url_of(self, name):
        return f"postgresql://puzzlebot@127.0.0.1:{self.port}/{name}"

    def psql(self, url, statement):
        return self._run("psql", "-XAtq", url, "-c", statement).strip()

    def _run(self, program, *arguments):
        command = [PROGRAMS / program, *arguments]
        done = subprocess.run(command, cwd=self._folder, user=_USER, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout


def connection_to(url):
    with_a_driver = sa.make_url(url).set(drivername="postgresql+psycopg")
    return sa.create_engine(with_a_driver, poolclass=sa.NullPool).connect()


@contextmanager
def running_postgres(*, durable=False):
    with tempfile.TemporaryDirectory(prefix="puzzlebot-pg-") as folder:
        if _USER:
            shutil.chown(folder, _USER)
        server = Postgres(folder, durable=durable)
        server.start()
        try:
            yield server
        finally:
            server.stop()
