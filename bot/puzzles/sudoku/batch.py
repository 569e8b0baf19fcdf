"""A file of many puzzles, answered with a file that has a line for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from html import escape
from io import BytesIO
from typing import NamedTuple

from bot.core.values import File, Message
from solvers import Budget, LimitError, OutOfTimeError, PuzzleError, sudoku
from solvers.budget import Meter
from solvers.sudoku.collection import Collection
from solvers.sudoku.extra_rules import UnknownRuleError
from solvers.text import counted, quoted

MOST_PUZZLES = 100_000
_MOST_TITLES_NAMED = 3


class Found(NamedTuple):
    pieces: list[bytes]  # In UTF-8, since one stray emoji would make a string four times the size.
    titles: Sequence[str]
    is_all: bool


def find(text: str, budget: Budget) -> Found:
    """Spends up to half the budget, so that what it finds can be solved."""
    meter, half = Meter(budget), Meter(Budget(budget.seconds / 2))

    def check_time() -> None:
        if not (meter.allows("Reading the file.") and half.allows()):
            raise OutOfTimeError("That file takes me too long to read. Please send it in parts.")

    collection, pieces = Collection(text, check_time), list[bytes]()
    try:
        for piece in collection.puzzles():
            pieces.append(piece.encode())
            if len(pieces) > MOST_PUZZLES:
                raise LimitError(f"I solve up to {MOST_PUZZLES:,} puzzles from one file.")
    except OutOfTimeError:
        if len(pieces) < 2:
            raise
        return Found(pieces, collection.titles, is_all=False)
    return Found(pieces, collection.titles, is_all=True)


def solutions(found: Found, meter: Meter) -> Message:
    tally, file = Counter[str](), BytesIO()
    for kind, line in _answers(found.pieces, meter):
        tally[kind] += 1
        file.write(f"{line}\n".encode())
    count = f"{'' if found.is_all else 'At least '}{counted(len(found.pieces), 'puzzle')}"
    lines = [f"<b>{count}.</b> The file has a line for each, in order."]
    lines += [f"{kind}: {count:,}" for kind, count in tally.most_common()]
    if tally.total() < len(found.pieces) or not found.is_all:
        lines.append(f"Time ran out after the first {tally.total():,}. Please send the rest again.")
    if titles := ", ".join(map(quoted, found.titles[:_MOST_TITLES_NAMED])):
        more = " and others" * (len(found.titles) > _MOST_TITLES_NAMED)
        lines.append(f"Passed over as titles: {escape(titles)}{more}.")
    return Message("\n".join(lines), file=File("solutions.txt", file.getvalue()))


def _answers(pieces: list[bytes], meter: Meter) -> Iterator[tuple[str, str]]:
    for done, piece in enumerate(pieces):
        if not meter.allows(f"{done:,} of {len(pieces):,} puzzles done."):
            return
        try:
            outcome = sudoku.solve(sudoku.parse(piece.decode()), Budget(1))
        except OutOfTimeError:
            yield "Too slow to settle", "# too slow to settle"
        except UnknownRuleError as error:
            yield f"With the rule {escape(quoted(error.rule))}, which I lack", f"# {error}"
        except PuzzleError as error:
            yield "Unreadable", f"# unreadable: {error}"
        else:
            first = outcome.puzzle.spell(outcome.solutions[0]) if outcome.solutions else ""
            yield (
                ("No solution", "# no solution"),
                ("One solution", first),
                ("Several solutions", f"{first} # one of several"),
            )[len(outcome.solutions)]
