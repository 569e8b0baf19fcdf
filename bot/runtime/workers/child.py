"""What runs inside a worker process."""

import ctypes
import os
import pickle
import socket
import struct
import traceback
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from typing import NamedTuple

from bot.core.jobs import Job
from bot.core.tasks import UNKNOWN_FILE
from bot.core.text import sentences
from solvers import Budget, Progress
from solvers.cache import NotBuiltError, building_nothing

HEADER = struct.Struct("!Q")  # The size of the pickle that follows: a call, or its outcome.
_NOTE_BYTES = 400


@dataclass(frozen=True)
class Workload:
    """What workers do: module-level functions, and the puzzles to prepare, most wanted first."""

    perform: Callable[[Job, Budget], bytes]
    prepare: Callable[[str], None]
    puzzles: tuple[str, ...]
    build_tables: Callable[[], None] | None = None  # Slow building, for which no job waits.
    # Lets a process answer for a puzzle that is not yet compiled, if it can, and says whether.
    interpret: Callable[[str], bool] | None = None

    def needed_for(self, job: Job) -> set[str]:
        puzzles = set(self.puzzles)
        return puzzles if job.task == UNKNOWN_FILE.name else puzzles & {job.puzzle}


class SharedStatus(ctypes.Structure):
    """Memory shared with the front. It has no lock, so a killed worker cannot leave one held."""

    _fields_ = (
        ("started", ctypes.c_bool),
        ("stop", ctypes.c_bool),
        ("fraction", ctypes.c_double),
        ("note", ctypes.c_char * _NOTE_BYTES),
    )


class Started(NamedTuple):
    """A process, however it was made."""

    pid: int
    status: SharedStatus
    kill: Callable[[], object]
    wait: Callable[[], object]


class OverranError(Exception):
    """A job on trial turned out to be a long one."""


class CrashedError(Exception):
    """What a call raised, and where. Its message is left out, as it may quote the user."""


_status: SharedStatus


def framed(value: object) -> bytes:
    content = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return HEADER.pack(len(content)) + content


def serve(link: socket.socket, status: SharedStatus, niceness: int) -> None:
    """Answer calls until the link closes."""
    global _status
    _status = status
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    with link.makefile("rb") as calls, suppress(ConnectionError):
        while header := calls.read(HEADER.size):
            link.sendall(framed(_outcome_of(calls.read(*HEADER.unpack(header)))))


def load(workload: Workload, puzzle: str, may_build: bool) -> bool:
    """False if the cache lacks something."""
    with suppress(NotBuiltError), nullcontext() if may_build else building_nothing():
        workload.prepare(puzzle)
        return True
    return False


def perform(workload: Workload, job: Job, seconds: float, trial_seconds: float | None) -> bytes:
    def report(progress: Progress) -> None:
        if trial_seconds is not None and progress.fraction * seconds > trial_seconds:
            raise OverranError
        note = sentences(progress.note).plain(job.reply.language)
        _status.fraction, _status.note = progress.fraction, note.encode()[:_NOTE_BYTES]

    _status.started = True
    return workload.perform(job, Budget(seconds, report, lambda: _status.stop))


def _outcome_of(call: bytes) -> object:
    try:
        function, arguments = pickle.loads(call)
        return function(*arguments)
    except OverranError:
        return OverranError()
    except Exception as error:
        frames = "".join(traceback.format_tb(error.__traceback__))
        return CrashedError(f"{type(error).__name__}\n{frames}")
