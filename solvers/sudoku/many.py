"""Solving grids by the hundred, with little Python for each."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice, repeat

from solvers.budget import Meter
from solvers.sudoku.notation import parse
from solvers.sudoku.rules import CELLS, Grid, Verdict
from solvers.sudoku.search import check_time, search_lines
from solvers.sudoku.sweep_kernel import UNSETTLED

_GRIDS_A_SLICE = 256


def slices(
    puzzles: Iterator[str | Grid], meter: Meter, solutions_of: Callable[[Grid], tuple[Grid, ...]]
) -> Iterator[Iterable[Verdict]]:
    """What the quick kernel cannot read or settle goes to `solutions_of`, in its turn."""

    def completed(quick: Verdict, puzzle: str | Grid) -> Verdict:
        if quick.solutions != UNSETTLED:
            return quick if quick.solutions else Verdict(0, None)
        check_time(meter)
        grid = parse(puzzle) if isinstance(puzzle, str) else puzzle
        found = solutions_of(grid)
        return Verdict(len(found), grid.spell(found[0]) if found else None)

    while some := list(islice(puzzles, _GRIDS_A_SLICE)):
        check_time(meter)
        counts, solutions = search_lines(_as_lines(some))
        # A named tuple's own constructor is slow beside an easy grid.
        verdicts = map(tuple.__new__, repeat(Verdict), zip(counts, solutions, strict=True))
        yield map(completed, verdicts, some) if 0 in counts or UNSETTLED in counts else verdicts


def _as_lines(puzzles: list[str | Grid]) -> list[str]:
    """Any that cannot be a bare 9×9 grid is a line that the kernel will leave unsettled."""
    lines = [one.strip() if isinstance(one, str) else one.spelling for one in puzzles]
    return [line if len(line) == CELLS else "?" * CELLS for line in lines]
