"""A worker's part in a game: dealing it, and finding a way home for its hints."""

from random import Random

from bot.core.scrambles import Scrambled
from bot.core.values import Job, Order
from bot.modes.slide import Way
from bot.puzzles.slide.solving import search
from solvers import Budget, IllegalError, sliding

_SECONDS = 0.25  # Within a job's trial, so a player never queues behind long searches.


def deal(job: Job, budget: Budget) -> Scrambled:
    """Its spelling is a size."""
    order = job.order or Order()
    size = sliding.parse_size(job.spelling)
    board, distance, exact = sliding.scramble(order.level, Random(order.seed), *size)
    if exact:
        return Scrambled(board, order.level, distance, distance)
    found = search(board, budget, _SECONDS)
    return Scrambled(board, order.level, len(found.moves), max(found.lower_bound, distance))


def given(job: Job, budget: Budget) -> Scrambled:
    found = search(sliding.parse(job.spelling), budget, _SECONDS)
    if not found.moves:
        raise IllegalError("A game needs a board that can be solved, and is not solved yet.")
    return Scrambled(found.board, None, len(found.moves), found.lower_bound)


def way(job: Job, budget: Budget) -> Way:
    found = search(sliding.parse(job.spelling), budget, _SECONDS)
    return Way(found.moves, found.optimal)
