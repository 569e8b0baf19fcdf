"""Letting a server end in good order."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from bot.runtime.interrupts import stopping_by


def stopped_by_signals(stop: Callable[[], object]) -> AbstractContextManager[None]:
    """SIGTERM or Ctrl-C calls `stop`, on the running loop."""
    loop = asyncio.get_running_loop()
    with suppress(NotImplementedError):  # Windows has no such signal handlers.
        loop.add_signal_handler(signal.SIGTERM, stop)
    return stopping_by(lambda: loop.call_soon_threadsafe(stop))
