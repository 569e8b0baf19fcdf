"""A move on a grid that we showed. It either corrects the puzzle, or is the player's own entry."""

from dataclasses import replace

from msgspec import structs

from bot.core.messages import Button, Message, Rows, row
from bot.core.tasks import Work
from bot.core.text import Text, paragraphs, plural, say, sentences
from bot.puzzles.sudoku import checking, messages, solving, tasks
from bot.puzzles.sudoku.asked import Asked
from bot.puzzles.sudoku.tasks import Moving
from solvers import Budget, sudoku


def move(moving: Moving, work: Work) -> Message:
    shown, cells = moving.shown, {cell for cell, _ in moving.moves}
    givens = _givens(moving, work.budget)
    asked = shown.moved(moving.moves, givens)
    if moving.was_solved and givens == cells:
        answer = solving.solve(asked, work._replace(job=work.job.shown(unasked=True)))
    else:
        answer = checking.check(asked, work.on_page(1))
    if cells <= shown.theirs and not moving.reading:  # It could be nothing else.
        return answer
    text = paragraphs(_how_taken(asked, givens, cells - givens), answer.text)
    buttons = answer.buttons + _other_readings(moving, givens, work)
    return structs.replace(answer, text=text, buttons=buttons)


def _givens(moving: Moving, budget: Budget) -> set[int]:
    """The cells in which the moves correct the puzzle."""
    shown, cells = moving.shown, {cell for cell, _ in moving.moves}
    if moving.reading:
        return cells if moving.reading == tasks.AS_GIVENS else set()
    is_proofread = shown.from_photo and moving.was_solved  # That reply asks for corrections.
    if is_proofread or len(sudoku.solve(shown.attempt.puzzle, budget).solutions) != 1:
        return cells - shown.theirs
    return shown.givens_among(moving.moves)


def _how_taken(asked: Asked, givens: set[int], entries: set[int]) -> Text:
    puzzle = asked.attempt.puzzle
    entered = plural(
        "I took {cells:and} as your own entry.",
        "I took {cells:and} as your own entries.",
        len(entries),
        cells=messages.named(sorted(entries), puzzle.side),
    )
    return sentences(messages.corrected(sorted(givens), puzzle), bool(entries) and entered)


def _other_readings(moving: Moving, givens: set[int], work: Work) -> Rows:
    def other(label: Text, reading: str) -> Button | None:
        read = replace(moving, reading=reading)
        before, moves = moving.shown, moving.moves
        is_same = before.moved(moves, _givens(read, work.budget)) == before.moved(moves, givens)
        return None if is_same else work.button(label, tasks.MOVE, read, 1, here=True)

    entry = other(say("No, it is my entry"), tasks.AS_ENTRIES)
    return row(entry, other(say("No, correct the puzzle"), tasks.AS_GIVENS))
