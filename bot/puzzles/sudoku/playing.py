"""A worker's part in a game: dealing it, and drawing its board."""

from random import Random

from msgspec import json

from bot.core.values import Job, Message, Order
from bot.modes.sudoku import Dealt, View
from bot.puzzles.sudoku import messages, picture, solving, teaching
from solvers import Budget, IllegalError, sudoku
from solvers.sudoku import Attempt


def deal(job: Job, budget: Budget) -> Dealt:
    if job.spelling:
        attempt = sudoku.parse_attempt(job.spelling)
    else:
        order = job.order or Order()
        puzzle = sudoku.generate(order.level, Random(order.seed))
        attempt = Attempt(puzzle, puzzle)
    outcome = sudoku.solve(attempt.puzzle, budget)
    grade = solving.quick_grade(outcome)
    if grade is None or 0 not in attempt.progress.cells:
        raise IllegalError(
            "A game needs a 9×9 grid with one solution, and some cells left to fill."
        )
    title = f"Sudoku, {grade.level} ({messages.rating_of(grade)})"
    return Dealt(str(attempt), str(outcome.solutions[0]), title)


def board(job: Job, budget: Budget) -> Message:
    wanted = json.decode(job.spelling, type=View)
    attempt = sudoku.parse_attempt(wanted.attempt)
    if wanted.hint:
        hint = teaching.hint_for(attempt, wanted.hint, budget, lettered=True)
        return Message(hint.html + " Tap Hint for more." * bool(hint.onward), hint.photo)
    marks = sudoku.position_of(attempt.progress) if wanted.marks else None
    photo = picture.board(attempt, lit=wanted.lit, wrong=wanted.wrong, marks=marks, lettered=True)
    return Message("", photo)
