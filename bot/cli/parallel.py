"""Spreading a batch over processes, in order and in bounded memory."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from itertools import islice
from typing import TypeVar

import pebble

from bot.runtime.errors import SetupError
from bot.runtime.workers.spawning import SPAWN, end_with_the_parent

pebble.CONSTS.term_timeout = 0.2  # Its default waits 3 s for a stuck worker before it kills.

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_LARGEST_CHUNK = 256


def in_parallel(
    function: Callable[[_Item], _Result], items: Iterable[_Item], jobs: int
) -> Iterator[_Result]:
    return in_chunks(partial(_apply, function), items, jobs)


def in_chunks(
    function: Callable[[list[_Item]], list[_Result]], items: Iterable[_Item], jobs: int
) -> Iterator[_Result]:
    """As `in_parallel`, for a function that takes several items at once."""
    waiting = iter(items)
    pool = pebble.ProcessPool(jobs, 0, end_with_the_parent, context=SPAWN)
    pending: deque[Future[list[_Result]]] = deque()
    sent = 0
    try:
        # Chunks start small, so that even a few slow puzzles are shared out.
        while chunk := list(islice(waiting, min(1 + sent // (8 * jobs), _LARGEST_CHUNK))):
            sent += len(chunk)
            pending.append(pool.schedule(function, (chunk,)))
            if len(pending) > 4 * jobs:
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()
    except (pebble.ProcessExpired, BrokenProcessPool):
        raise SetupError("A worker was killed, perhaps for memory. Try fewer --jobs.") from None
    finally:
        pool.stop()
        pool.join()


def _apply(function: Callable[[_Item], _Result], chunk: list[_Item]) -> list[_Result]:
    return [function(item) for item in chunk]
