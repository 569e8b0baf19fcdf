"""How our own time grows when the input is ten times as large."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.crossword import EIGHT_SLOTS
from benchmarks.peers import countdown_rows, crossword_rows, sliding_rows, sudoku_rows
from benchmarks.peers.inputs import Inputs, dealt
from benchmarks.peers.timing import Function, Solver, measure
from solvers import crossword, numbers, sliding
from solvers.sudoku import tutor
from solvers.words import WordList


class Growth(NamedTuple):
    title: str
    usual: float
    tenfold: float


def growth(inputs: Inputs) -> Iterator[Growth]:
    for package in numbers, tutor, sliding, crossword:
        package.prepare()
    yield from _batches(inputs)
    deals = dealt(200)
    best, larger = countdown_rows.best_solver(deals[-20:]), [f"{deal}7" for deal in deals]
    yield Growth("Target: 200 deals", _seconds(best, deals), _seconds(best, larger))
    yield from _word_lists(inputs)


def _seconds(solver: Solver, lines: Sequence[str]) -> float:
    return measure(solver, lines, 1)[1]


def _batches(inputs: Inputs) -> Iterator[Growth]:
    """The larger batch is the smaller ten times over, so that it is no harder or easier."""
    for title, solver_for, lines in (
        ("deals, best solution", countdown_rows.best_solver, inputs.deals()),
        ("deals, all solutions", countdown_rows.distinct_solver, inputs.deals()[:30]),
        ("Sudokus solved", sudoku_rows.proving_solver, inputs.sudokus("hardest")),
        ("Sudokus rated", sudoku_rows.rating_solver, inputs.rated_sudokus()[:10]),
        ("sliding boards", sliding_rows.shortest_solver, inputs.fifteens()[:10]),
    ):
        solver = solver_for(lines[:5])
        usual, tenfold = _seconds(solver, lines), _seconds(solver, lines * 10)
        yield Growth(f"Batch: {len(lines):,} {title}", usual, tenfold)


def _word_lists(inputs: Inputs) -> Iterator[Growth]:
    common = inputs.common_words()
    files = inputs.saved("usual", common), inputs.saved("tenfold", _ten_times(common))
    lists = [WordList(str(file)) for file in files]
    tiny = str(inputs.saved("tiny", common[:100]))  # The first list also indexes the built-in one.
    indexing = Function(partial(_index_afresh, inputs.scratch), WordList, warm_up=[tiny])
    title = f"List of {len(common):,} words"
    yield Growth(f"{title}: indexing", *(_seconds(indexing, [str(file)]) for file in files))
    for words in lists:
        crossword.index(words)
    for work, solver_for, lines in (
        ("10 British fills", crossword_rows.filling_solver, inputs.patterns("british")[:10]),
        ("both counts", crossword_rows.counting_solver, [str(EIGHT_SLOTS)]),
    ):
        yield Growth(f"{title}: {work}", *(_seconds(solver_for(w), lines) for w in lists))


def _index_afresh(cache: Path, words: WordList) -> int:
    """The usual cache may hold this list already. Only the timed process sees the change."""
    os.environ["PUZZLEBOT_CACHE_DIR"] = str(cache)
    return crossword.index(words)


def _ten_times(words: list[str]) -> list[str]:
    """New words are the start of one real word and the end of another, to keep English letters."""
    rng, made = Random(1), set(words)
    while len(made) < 10 * len(words):
        first, second = rng.choices(words, k=2)
        made.add(first[: len(first) // 2] + second[len(second) // 2 :])
    return sorted(made)
