"""The short way through `--lines`, for a line that is only a 9×9 grid and has one solution."""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from bot.locales import reader
from bot.puzzles.sudoku import messages
from solvers import sudoku
from solvers.sudoku import Grid, Outcome
from solvers.sudoku.rules import CELLS, SIDE

_BARE = re.compile(rf"[0-9.]{{{CELLS}}}")
_ROWS = re.compile(rf".{{{SIDE}}}")


def fields(lines: Sequence[str]) -> list[dict[str, object] | None]:
    return [
        {"puzzle": puzzle, "solutions": 1, "solution": solution} if solution else None
        for puzzle, solution in _solved(lines)
    ]


def texts(lines: Sequence[str]) -> list[str | None]:
    language = reader()
    return [solution and _text(puzzle, solution, language) for puzzle, solution in _solved(lines)]


def _solved(lines: Sequence[str]) -> Iterator[tuple[str, str | None]]:
    bare = list(filter(_BARE.fullmatch, lines))
    verdicts = zip(bare, sudoku.solve_many(bare), strict=True)
    only = {line: solution for line, (count, solution) in verdicts if count == 1}
    return ((line.replace("0", "."), only.get(line)) for line in lines)


def _text(puzzle: str, solution: str, language: str) -> str:
    before, between, after = _words_around(CELLS - puzzle.count("."), language)
    rows = "\n".join(_ROWS.findall(solution))
    return f"{before}{rows}{between}{puzzle}{after}"


@cache
def _words_around(givens: int, language: str) -> tuple[str, str, str]:
    """Cut from the answer to a dummy, as putting a message into words takes longer than solving."""
    puzzle, solution = Grid((1,) * givens + (0,) * (CELLS - givens)), Grid((2,) * CELLS)
    text = messages.explain(Outcome(puzzle, (solution,)), None, ()).plain(language)
    before, rest = text.split(messages.in_rows(str(solution)))
    between, after = rest.split(str(puzzle))
    return before, between, after
