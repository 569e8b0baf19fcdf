"""Ctrl-C ends a command without a traceback, whatever it was doing.

A `KeyboardInterrupt` alone does not: a compiled import turns it into another error, a callback from
LLVM prints it and carries on, and a worker that is still starting gets one of its own.
"""

import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

_SECONDS_TO_TIDY_UP = 2

_stop: Callable[[], object] | None = None
_status = 130
_has_come = False


def run_quietly(command: Callable[[], int], *, status: int) -> int:
    """The first Ctrl-C unwinds `command`, and gives `status`. A second ends it on the spot."""
    global _status
    _status = status
    # This reaches the process that frees what we leave. It would report doing so.
    sys.warnoptions.append("ignore:resource_tracker:UserWarning")
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:  # As for a script's background job.
        return command()
    try:
        signal.signal(signal.SIGINT, _interrupt)
        try:
            result = command()
        finally:
            signal.signal(signal.SIGINT, _end)
    except BaseException:
        if not _has_come:
            raise
    return status if _has_come else result


@contextmanager
def stopping_by(stop: Callable[[], object]) -> Iterator[None]:
    """Within this, the first Ctrl-C only calls `stop`, which may take as long as it needs."""
    global _stop
    _stop = stop
    try:
        yield
    finally:
        _stop = None


@contextmanager
def kept_from_children() -> Iterator[None]:
    """A process started within this never gets Ctrl-C: a mask holds from its birth."""
    if not hasattr(signal, "pthread_sigmask"):
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@contextmanager
def without_errors_shown() -> Iterator[None]:
    """A process started within this has no standard error."""
    shown = os.dup(2)
    try:
        _hide_errors()
        yield
    finally:
        if not _has_come:
            os.dup2(shown, 2)
        os.close(shown)


def _hide_errors() -> None:
    os.dup2(nowhere := os.open(os.devnull, os.O_WRONLY), 2)
    os.close(nowhere)


def _interrupt(*_: object) -> None:
    global _has_come
    _has_come = True
    signal.signal(signal.SIGINT, _end)
    if _stop:
        _stop()
        return
    _hide_errors()
    sys.unraisablehook = _end
    deadline = threading.Timer(_SECONDS_TO_TIDY_UP, _end)
    deadline.daemon = True
    deadline.start()
    raise KeyboardInterrupt


def _end(*_: object) -> NoReturn:
    with suppress(Exception):  # It may be half imported, or never have been.
        for worker in sys.modules["multiprocessing"].active_children():
            worker.kill()
    os._exit(_status)
