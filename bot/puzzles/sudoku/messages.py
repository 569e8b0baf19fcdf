"""What the bot says about a Sudoku."""

from collections.abc import Sequence
from contextlib import suppress
from textwrap import wrap

from bot.core.text import (
    Text,
    capitalised,
    joined,
    lines,
    markup,
    paragraphs,
    plural,
    say,
    sentences,
    tagged,
)
from bot.puzzles.common.views import level_of
from solvers import PuzzleError
from solvers.sudoku import Clash, Grade, Grid, Mistake, Outcome, Step
from solvers.sudoku.remarks import unused_words
from solvers.sudoku.rules import SIDE, SYMBOLS, cell_name
from solvers.sudoku.variants import Variant, kind_of
from solvers.sudoku.variants.links import DRAWINGS
from solvers.sudoku.variants.notation import Stated, take_rules
from solvers.text import quoted

_MOST_CELLS_NAMED = 8
_MOST_CLASHES_NAMED = 5
_MOST_TECHNIQUES_NAMED = 8
_MOST_UNREAD_NAMED = 24
_MOST_WORDS_NAMED = 6
_LONGEST_SPELLING_SHOWN = 200  # A caption has little room.
_DRAWINGS = {str(name): name for name in DRAWINGS}  # A button keeps only their English.
# Translators: Kinds of Sudoku. One or more fill {kind}.
_KINDS: dict[str, Text | str] = {"killer": say("Killer"), "jigsaw": say("Jigsaw"), "x": "X"}

SEVERAL = say(
    "<b>This grid has several solutions</b>, so a given may be missing, and reasoning alone "
    "cannot finish it."
)


def explain(
    outcome: Outcome,
    grade: Grade | None,
    mistakes: Sequence[Mistake],
    *,
    hide: bool = False,
    advice: Text | None = None,
) -> Text:
    puzzle = outcome.puzzle
    if not outcome.solutions:
        blame = sentences(_blame(puzzle, mistakes), advice)
        return paragraphs(_why_none(outcome), blame, _understood(puzzle))
    rows = in_rows(puzzle.spell(outcome.solutions[0]), puzzle.side)
    solution = tagged("tg-spoiler" if hide else "pre", rows)
    return lines(
        _verdict(outcome, hide), solution, _graded(grade) if grade else None, _understood(puzzle)
    )


def not_used(text: str) -> Text:
    """The words beside a grid."""
    unused = unused_words(text)
    words = " ".join(quoted(word)[1:-1] for word in unused[:_MOST_WORDS_NAMED])
    words += " …" * (len(unused) > _MOST_WORDS_NAMED)
    return sentences(
        bool(unused) and say("I did not use “{words}”.", words=words),
        only_drawn(stated.only_drawn) if (stated := _stated(text)) else None,
    )


def _stated(text: str) -> Stated | None:
    with suppress(PuzzleError):
        return take_rules(text)
    return None


def only_drawn(marks: tuple[str, ...]) -> Text:
    warning = say(
        "The link also has {marks:and}, which are only drawn. If its setter gave them a rule, I "
        "have not used it.",
        marks=tuple(_DRAWINGS.get(mark, mark) for mark in marks),
    )
    return warning if marks else Text()


def noun_for(puzzle: Grid) -> Text:
    """Such as Killer Sudoku."""
    kind = kind_of(puzzle)
    if isinstance(puzzle, Variant) and kind == "variant":
        return say("Sudoku with {rules:and}", rules=puzzle.rules.titles)
    return say("{kind} Sudoku", kind=name_of_kind(kind)) if kind else say("Sudoku")


def name_of_kind(kind: str) -> Text:
    return sentences(*(_KINDS[word] for word in kind.split()))


def in_a_line(grid: Grid) -> Text:
    """A game's cells, to copy. A variant's are another puzzle without its rules."""
    cells, spelling = str(grid), grid.with_rules(str(grid))
    fits = cells in spelling and len(spelling) <= _LONGEST_SPELLING_SHOWN
    return lines(_rules_of(grid), tagged("code", spelling if fits else cells))


def _rules_of(grid: Grid) -> Text:
    rules = grid.rules.titles if isinstance(grid, Variant) else ()
    return say("Rules: {rules:and}.", rules=rules) if rules else Text()


def unread(cells: Sequence[int]) -> Text:
    if not cells:
        return Text()
    first, more = ", ".join(map(cell_name, cells[:_MOST_UNREAD_NAMED])), cells[_MOST_UNREAD_NAMED:]
    return say(
        "<b>I could not read {count}</b> of your photo: {cells}. Reply with what you wrote there, "
        "as in <code>{example} 5</code>, or 0 if nothing.",
        count=plural("{n} cell", "{n} cells", len(cells)),
        cells=say("{cells} and {n} more", cells=first, n=len(more)) if more else first,
        example=cell_name(cells[0]),
    )


def how_many_wrong(wrong: int, entries: int) -> Text:
    if not wrong:
        return plural("<b>Your entry is right.</b>", "<b>All {n} entries are right.</b>", entries)
    if entries == 1:
        return say("<b>Your entry is wrong.</b>")
    return plural(
        "<b>{n} of your {all} entries is wrong.</b>",
        "<b>{n} of your {all} entries are wrong.</b>",
        wrong,
        all=entries,
    )


def look_again(cells: Sequence[int], side: int = SIDE) -> Text:
    return say("Look again at {cells:and}.", cells=named(cells, side))


def named(cells: Sequence[int], side: int = SIDE) -> tuple[str | Text, ...]:
    first = tuple(cell_name(cell, side) for cell in cells[:_MOST_CELLS_NAMED])
    return (*first, say("{n} more", n=more)) if (more := len(cells) - len(first)) else first


def corrected(cells: Sequence[int], puzzle: Grid) -> Text:
    if not cells:
        return Text()
    return say(
        "I took {cells:and} as a correction, so the puzzle has {givens}.",
        cells=named(cells, puzzle.side),
        givens=givens(puzzle),
    )


def givens(puzzle: Grid) -> Text:
    return plural("{n} given", "{n} givens", puzzle.givens)


def digits(count: int) -> Text:
    return plural("{n} digit", "{n} digits", count)


def in_rows(cells: str, side: int = SIDE) -> str:
    return "\n".join(wrap(cells, side))


def grade_of(grade: Grade) -> Text:
    return say("Grade: {rating}, {level}.", rating=rating_of(grade), level=level_of(grade.level))


def rating_of(grade: Grade) -> Text:
    rating = markup("{rating:.1f}", rating=grade.rating)
    return rating if grade.exact else say("at least {rating}", rating=rating)


def technique_of(step: Step) -> Text:
    return capitalised(step.technique)


def lesson(steps: Sequence[Step]) -> Text:
    def line(n: int, step: Step) -> Text:
        source = "{n}. {name} ({rating:.1f}). {text}"
        return markup(source, n=n, name=technique_of(step), rating=step.rating, text=step.text)

    return lines(*(line(n, step) for n, step in enumerate(steps, 1)))


def _understood(puzzle: Grid) -> Text:
    is_lettered = puzzle.side == 16 and puzzle.symbols == SYMBOLS
    rules, spelling = _rules_of(puzzle), puzzle.spelling
    return lines(
        is_lettered and say("A to G stand for 10 to 16."),
        rules,
        say("The puzzle has {givens}.", givens=givens(puzzle))
        if rules and len(spelling) > _LONGEST_SPELLING_SHOWN
        else say("Puzzle, with {givens}: <code>{it}</code>", givens=givens(puzzle), it=spelling),
    )


def _graded(grade: Grade) -> Text:
    hardest = joined(", ", grade.techniques[-_MOST_TECHNIQUES_NAMED:])
    takes = say("It takes: {techniques}.", techniques=hardest)
    if len(grade.techniques) > _MOST_TECHNIQUES_NAMED:
        takes = say("It takes among others: {techniques}.", techniques=hardest)
    return sentences(tagged("b", grade_of(grade)), grade.exact and takes)


def _verdict(outcome: Outcome, hide: bool) -> Text:
    if outcome.differences:
        return say(
            "<b>This grid has several solutions</b>, so a clue may be missing. "
            "Two of them differ at {cells:and}. Here is one:",
            cells=named(outcome.differences, outcome.puzzle.side),
        )
    if 0 not in outcome.puzzle.cells:
        return say("<b>Already solved</b>, and every digit is right.")
    if hide:
        return say("<b>Solved.</b> This is the only solution, hidden until you tap it:")
    return say("<b>Solved.</b> This is the only solution:")


def _why_none(outcome: Outcome) -> Text:
    if not outcome.clashes:
        return say(
            "<b>This grid has no solution.</b> No two givens clash, but every way of going on "
            "breaks a rule. One of them may be mistyped."
        )
    more = len(outcome.clashes) - _MOST_CLASHES_NAMED
    return lines(
        say("<b>The givens clash</b>, so there is no solution."),
        *(_clash(outcome.puzzle, one) for one in outcome.clashes[:_MOST_CLASHES_NAMED]),
        more > 0 and say("The picture marks {n} more.", n=more),
    )


def _clash(puzzle: Grid, clash: Clash) -> Text:
    digit, cells = puzzle.symbols[clash.digit], named(clash.cells, puzzle.side)
    fault = say("{unit} has {digit} at {cells:and}.", unit=clash.unit, digit=digit, cells=cells)
    return capitalised(fault)


def _blame(puzzle: Grid, mistakes: Sequence[Mistake]) -> Text:
    if not mistakes:
        return Text()
    first, *rest = (mistake.cell for mistake in mistakes)
    digit, cell = puzzle.symbols[puzzle.cells[first]], cell_name(first, puzzle.side)
    return sentences(
        say("The likeliest mistake is the {digit} at <b>{cell}</b>.", digit=digit, cell=cell),
        bool(rest)
        and say("If that is right, look at {cells:and}.", cells=named(rest, puzzle.side)),
    )
