"""A file of many puzzles, answered with a file that has a line for each."""

from collections import Counter
from collections.abc import Sequence
from io import BytesIO
from typing import NamedTuple

from bot.core.messages import File, Message
from bot.core.text import Text, lines, markup, plural, say
from solvers import Budget, LimitError, OutOfTimeError, PuzzleError, sudoku, wording
from solvers.budget import Meter
from solvers.sudoku.collection import Collection
from solvers.sudoku.extra_rules import UnknownRuleError
from solvers.text import quoted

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
        if not (meter.allows(wording.say("Reading the file.")) and half.allows()):
            raise OutOfTimeError(
                say("That file takes me too long to read. Please send it in parts.")
            )

    collection, pieces = Collection(text, check_time), list[bytes]()
    try:
        for piece in collection.puzzles():
            pieces.append(piece.encode())
            if len(pieces) > MOST_PUZZLES:
                raise LimitError(
                    plural(
                        "I solve up to {n:,} puzzle from one file.",
                        "I solve up to {n:,} puzzles from one file.",
                        MOST_PUZZLES,
                    )
                )
    except OutOfTimeError:
        if len(pieces) < 2:
            raise
        return Found(pieces, collection.titles, is_all=False)
    return Found(pieces, collection.titles, is_all=True)


def solutions(found: Found, meter: Meter) -> Message:
    tally, file = Counter[Text](), BytesIO()
    for done, piece in enumerate(found.pieces):
        note = wording.plural(
            "{done:,} of {n:,} puzzle done.",
            "{done:,} of {n:,} puzzles done.",
            len(found.pieces),
            done=done,
        )
        if not meter.allows(note):
            break
        kind, line = _answer(piece.decode())
        tally[kind] += 1
        file.write(f"{line}\n".encode())
    return Message(_report(found, tally), file=File("solutions.txt", file.getvalue()))


def _answer(text: str) -> tuple[Text, str]:
    """How it is counted, and its line of the file, which is for programs to read too."""
    try:
        outcome = sudoku.solve(sudoku.parse(text), Budget(1))
    except OutOfTimeError:
        return say("Too slow to settle"), "# too slow to settle"
    except UnknownRuleError as error:
        return say("With the rule {rule}, which I lack", rule=quoted(error.rule)), f"# {error}"
    except PuzzleError as error:
        return say("Unreadable"), f"# unreadable: {error}"
    if not outcome.solutions:
        return say("No solution"), "# no solution"
    first = outcome.puzzle.spell(outcome.solutions[0])
    if len(outcome.solutions) > 1:
        return say("Several solutions"), f"{first} # one of several"
    return say("One solution"), first


def _report(found: Found, tally: Counter[Text]) -> Text:
    count, done = plural("{n} puzzle", "{n} puzzles", len(found.pieces)), tally.total()
    count = count if found.is_all else say("At least {count}", count=count)
    cut_short = say("Time ran out after the first {n:,}. Please send the rest again.", n=done)
    return lines(
        say("<b>{count}.</b> The file has a line for each, in order.", count=count),
        *(markup("{kind}: {n:,}", kind=kind, n=n) for kind, n in tally.most_common()),
        (done < len(found.pieces) or not found.is_all) and cut_short,
        _passed_over(found.titles),
    )


def _passed_over(titles: Sequence[str]) -> Text:
    first = ", ".join(map(quoted, titles[:_MOST_TITLES_NAMED]))
    if len(titles) > _MOST_TITLES_NAMED:
        return say("Passed over as titles: {titles} and others.", titles=first)
    return say("Passed over as titles: {titles}.", titles=first) if titles else Text()
