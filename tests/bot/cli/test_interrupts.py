"""Ctrl-C, sent to the whole process group as a terminal does, at moments that the tests choose."""

import asyncio
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from bot.cli import main
from bot.cli.progress import report_warming_up
from bot.runtime.version import version
from bot.runtime.workers.interface import Status
from tests.support.process import COMMAND

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs process groups")

ROOT = Path(__file__).parents[3]
# Every Python process loads this as it starts, and so do the workers.
AT_AN_IMPORT = """
import os, signal, sys

def watch(event, details):
    is_a_worker = "--multiprocessing-fork" in sys.orig_argv or "template" in sys.orig_argv[-1]
    if event == "import" and (details[0], is_a_worker) == {moment!r}:
        if not os.path.exists("pressed"):
            open("pressed", "w").close()
            os.killpg(0, signal.SIGINT)

sys.addaudithook(watch)
"""
AWKWARD = """
import ctypes, os, signal, sys, threading
from bot.runtime.interrupts import run_quietly, stopping_by

def press():
    signal.raise_signal(signal.SIGINT)

def in_a_callback():
    ctypes.CFUNCTYPE(None)(press)()
    print("carried on")

def as_another_error():
    try:
        press()
    except KeyboardInterrupt as error:
        raise ImportError from error

def twice():
    with stopping_by(lambda: None):
        press()
        press()
    print("carried on")

sys.exit(run_quietly(globals()[sys.argv[1]], status=130))
"""


def in_its_own_group(command, folder, **environment):
    done = subprocess.run(
        command,
        cwd=folder,
        env=os.environ | {"PYTHONPATH": f"{folder}:{ROOT}"} | environment,
        input="1 2 target 3\n" * 2000,
        capture_output=True,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    return done.returncode, done.stdout, done.stderr


@pytest.mark.parametrize(
    ("command", "moment", "status"),
    [
        ("prepare", ("argparse", False), 130),
        ("prepare", ("numba", False), 130),
        ("solve numbers --lines --jobs 2", ("pebble", True), 130),
        ("run", ("argparse", False), 0),
        ("run", ("msgspec", True), 0),
    ],
)
def test_during_imports(tmp_path, command, moment, status):
    (tmp_path / "sitecustomize.py").write_text(AT_AN_IMPORT.format(moment=moment))
    ended, _, errors = in_its_own_group([*COMMAND, *command.split()], tmp_path, PUZZLEBOT_PORT="0")
    assert (ended, errors, (tmp_path / "pressed").exists()) == (status, "", True)


@pytest.mark.parametrize("way", ["in_a_callback", "as_another_error", "twice"])
def test_where_an_exception_is_not_enough(tmp_path, way):
    assert in_its_own_group([sys.executable, "-c", AWKWARD, way], tmp_path) == (130, "", "")


def test_an_install_that_is_stopped_is_quiet_and_not_taken_for_done(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(AT_AN_IMPORT.format(moment=("sysconfig", False)))
    (tmp_path / ".venv").mkdir()
    for name in ("unfinished", "half-a-package"):
        (tmp_path / ".venv" / name).touch()
    command = sys.executable, "-I", ROOT / "scripts/install.py"
    status, output, errors = in_its_own_group(command, tmp_path, PIP_NO_INDEX="1")
    assert (status, errors, "[1/3]" in output, "Stopped" in output) == (0, "", True, True)
    assert [file.name for file in (tmp_path / ".venv").iterdir()] == ["unfinished"]


async def test_a_slow_start_is_explained(clock, caplog):
    class Workers:
        def status(self):
            return Status(ready=clock.now() >= ready_at, waiting=0)

    caplog.set_level("INFO", "bot")
    for seconds, lines in ((1, 0), (6, 2)):
        ready_at = clock.now() + seconds
        await clock.run_until(asyncio.create_task(report_warming_up(Workers(), clock)).done)
        assert len(caplog.messages) == lines
    assert caplog.messages[-1] == "The solvers are ready, after 6 s"


def test_the_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"puzzlebot {version()}\n" and version()[0].isdigit()
