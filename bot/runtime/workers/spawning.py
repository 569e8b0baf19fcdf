"""Starting processes that leave Ctrl-C to their parent, though a terminal sends it to them all."""

import signal
from multiprocessing import resource_tracker
from multiprocessing.context import SpawnContext, SpawnProcess

import pebble

pebble.CONSTS.term_timeout = 0.2  # Its default waits 3 s for a stuck worker before it kills.


class _Process(SpawnProcess):
    def start(self) -> None:
        """pebble ignores the signal only after a worker's imports. A mask holds from its birth."""
        if not hasattr(signal, "pthread_sigmask"):
            return super().start()
        resource_tracker.ensure_running()  # Starting that lifts the mask.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().start()
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


class _Context(SpawnContext):
    Process = _Process


SPAWN = _Context()
