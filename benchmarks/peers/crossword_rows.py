"""The races at filling a crossword grid and counting its fills."""

import re
import resource
import shlex
import subprocess
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.crossword import EIGHT_SLOTS, SECONDS, checker, cpu_budget, words_of
from benchmarks.peers.entries import Entries
from benchmarks.peers.inputs import Inputs
from benchmarks.peers.race import Peer, Row
from benchmarks.peers.registries import from_debian
from benchmarks.peers.timing import Answer, Function
from solvers import crossword
from solvers.crossword import Grid, Options, Outcome
from solvers.words import WordList

_IMPOSSIBLE = "impossible"


def filling_solver(words: WordList) -> Function:
    def show(outcome: Outcome) -> Answer:
        return str(outcome.fill) if outcome.fill else _IMPOSSIBLE if outcome.blame else None

    return Function(
        lambda grid: crossword.solve(grid, cpu_budget(), words=words), crossword.parse, show
    )


def counting_solver(words: WordList) -> Function:
    """It counts with repeats and without."""

    def both(grid: Grid) -> list[int]:
        ways = Options(repeats=True), Options(repeats=False)
        return [crossword.count(grid, words=words, options=way).at_least for way in ways]

    return Function(both, crossword.parse)


def filling(inputs: Inputs, _entries: Entries) -> Iterator[Row]:
    crossword.prepare()
    known = words_of(WordList())

    def agree(pattern: str, *answers: str) -> bool:
        filled = (checker.is_fill(pattern, answer, known) for answer in answers)
        return set(answers) == {_IMPOSSIBLE} if _IMPOSSIBLE in answers else all(filled)

    peer = Peer("Qxw", _qxw(inputs.saved("built-in", sorted(known))), 24, batches=24)
    patterns, ours = inputs.patterns("american"), filling_solver(WordList())
    title = "Crossword, American fill"
    yield Row(title, 20, patterns, ours, agree, [peer], at_the_median=True, must_answer_more=True)


def counting(inputs: Inputs, _entries: Entries) -> Iterator[Row]:
    crossword.prepare()
    listed = inputs.common_words()
    crossword.index(words := WordList(str(inputs.saved("common", listed))))
    plain = Function(lambda grid: [checker.plain_count(grid, listed, r) for r in (True, False)])
    grids, peer = [str(EIGHT_SLOTS)] * 4, Peer("plain Python", plain, 4)
    ours = counting_solver(words)
    yield Row("Crossword, both counts", 10, grids, ours, lambda _, mine, its: mine == its, [peer])


def _qxw(words: Path) -> Function | None:
    """Its time includes loading the list, which it cannot keep from one grid to the next."""
    program = from_debian("qxw", "usr/games/qxw")
    if not program:
        return None
    command = [*shlex.split(program), "-b", "-d", str(words)]
    return Function(partial(_run_qxw, command), crossword.parse, lambda answer: answer)


def _run_qxw(command: list[str], grid: Grid) -> Answer:
    """Its deck has a line for each slot, naming the cells."""
    limit = partial(resource.setrlimit, resource.RLIMIT_CPU, (int(SECONDS), int(SECONDS)))
    with tempfile.NamedTemporaryFile("w", suffix=".qxd") as deck:
        for slot in grid.slots:
            print(*(f"r{row}c{column}" for row, column in slot.cells), file=deck, flush=True)
        done = subprocess.run(
            [*command, deck.name], capture_output=True, text=True, preexec_fn=limit, check=False
        )
    if done.returncode < 0:
        return None
    words = re.findall(r"^W\d+ (\w+)", done.stdout, re.MULTILINE)
    return _filled(grid, words) if words else _IMPOSSIBLE


def _filled(grid: Grid, words: list[str]) -> str:
    rows = [list(row) for row in str(grid).split("/")]
    for slot, word in zip(grid.slots, words, strict=True):
        for (row, column), letter in zip(slot.cells, word.upper(), strict=True):
            rows[row][column] = letter
    return "/".join(map("".join, rows))
