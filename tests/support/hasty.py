"""Workers whose first try at a count has no time, so that even a small one is spread."""

import os
from pathlib import Path

from bot.puzzles import work
from bot.puzzles.crossword import searches
from bot.runtime.workers.child import Workload


def _perform(job, budget):
    searches.SECONDS_FOR_A_FIRST_COUNT = 0
    if job.supplies.piece:
        Path(os.environ["PIECES_FOLDER"], str(job.supplies.piece[0])).touch()
    return work.perform(job, budget)


WORKLOAD = Workload(_perform, work.prepare, ("crossword",))
