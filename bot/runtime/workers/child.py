"""What runs inside a worker process."""

import ctypes
import multiprocessing
import os
import threading
import traceback
from collections.abc import Callable
from dataclasses import dataclass

from bot.core.jobs import Job
from bot.core.text import sentences
from solvers import Budget, Progress

_NOTE_BYTES = 400


@dataclass(frozen=True)
class Workload:
    """What workers do: module-level functions, and the puzzles to prepare, most wanted first."""

    perform: Callable[[Job, Budget], bytes]
    prepare: Callable[[str], None]
    puzzles: tuple[str, ...]
    build_tables: Callable[[], None] | None = None  # Slow building, for which no job waits.


class SharedStatus(ctypes.Structure):
    """Memory shared with the parent. It has no lock, so a killed worker cannot leave one held."""

    _fields_ = (
        ("pid", ctypes.c_int),
        ("started", ctypes.c_bool),
        ("stop", ctypes.c_bool),
        ("fraction", ctypes.c_double),
        ("note", ctypes.c_char * _NOTE_BYTES),
    )


class OverranError(Exception):
    """A job on trial turned out to be a long one."""


class CrashedError(Exception):
    """What a job raised, and where. Its message is left out, as it may quote the user."""


_status: SharedStatus


def start(status: SharedStatus, niceness: int) -> None:
    global _status
    _status, status.pid = status, os.getpid()
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    end_with_the_parent()


def end_with_the_parent() -> None:
    """Even after `kill -9`, which gives the parent no chance to stop its workers."""
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def perform(workload: Workload, job: Job, seconds: float, trial_seconds: float | None) -> bytes:
    def report(progress: Progress) -> None:
        if trial_seconds is not None and progress.fraction * seconds > trial_seconds:
            raise OverranError
        note = sentences(progress.note).plain(job.reply.language)
        _status.fraction, _status.note = progress.fraction, note.encode()[:_NOTE_BYTES]

    _status.started = True
    try:
        return workload.perform(job, Budget(seconds, report, lambda: _status.stop))
    except OverranError:
        raise
    except Exception as error:
        frames = "".join(traceback.format_tb(error.__traceback__))
        raise CrashedError(f"{type(error).__name__}\n{frames}") from None


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
