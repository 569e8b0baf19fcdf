"""Starting processes that leave Ctrl-C to their parent, though a terminal sends it to them all."""

import multiprocessing
import os
import socket
import threading
from multiprocessing import resource_tracker
from multiprocessing.context import SpawnContext, SpawnProcess

from bot.runtime.interrupts import kept_from_children, without_errors_shown
from bot.runtime.workers import child
from bot.runtime.workers.child import Started


class _Process(SpawnProcess):
    def start(self) -> None:
        if os.name == "posix":
            resource_tracker.ensure_running()  # Starting that would lift the mask.
        with kept_from_children():
            super().start()


class _BatchProcess(_Process):
    """Its errors come back with its results. It would only add one for a parent that has left."""

    def start(self) -> None:
        with without_errors_shown():
            super().start()


class _Context(SpawnContext):
    Process = _BatchProcess


SPAWN = _Context()


def spawn(link: socket.socket, niceness: int) -> Started:
    """A fresh interpreter, which shares nothing."""
    status = SPAWN.RawValue(child.SharedStatus)
    process = _Process(target=_serve, args=(link, status, niceness), daemon=True)
    process.start()
    return Started(process.pid or 0, status, process.kill, process.join)


def end_with_the_parent() -> None:
    """Even after `kill -9`, which gives the parent no chance to stop its workers."""
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _serve(link: socket.socket, status: child.SharedStatus, niceness: int) -> None:
    end_with_the_parent()
    child.serve(link, status, niceness)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
