"""A worker's part in a game: dealing it, and drawing its board."""

from random import Random

from bot.core.games import Game
from bot.core.messages import Message
from bot.core.rules import Order
from bot.core.tasks import Work
from bot.core.text import Text, say, sentences, tagged
from bot.puzzles.common.views import level_of
from bot.puzzles.sudoku import messages, phrases, picture, solving, tasks, teaching
from bot.puzzles.sudoku.rules import SudokuDeal, SudokuRules
from bot.puzzles.sudoku.view import SudokuView
from solvers import IllegalError, sudoku


def deal(order: Order, work: Work) -> SudokuDeal:
    attempt = sudoku.parse_attempt(order.given or str(sudoku.generate(order.level, Random())))
    outcome = sudoku.solve(attempt.puzzle, work.budget)
    grade = solving.quick_grade(outcome)
    if grade is None or 0 not in attempt.progress.cells:
        raise IllegalError(
            say("A game needs a 9×9 grid with one solution, and some cells left to fill.")
        )
    level, rating = level_of(grade.level), messages.rating_of(grade)
    solved = str(outcome.solutions[0])
    return SudokuDeal(
        spelling=str(attempt),
        title=say("Sudoku, {level} ({rating})", level=level, rating=rating),
        task=say("Fill the grid, with moves such as <code>r4c7 5, r1c2 9</code>."),
        body=tagged("code", str(attempt.progress)),
        solution=say("The solution:\n<pre>{rows}</pre>", rows=messages.in_rows(solved)),
        solved=solved,
    )


def draw(board: tasks.Board, work: Work) -> Message:
    attempt = sudoku.parse_attempt(board.attempt)
    if board.hint:
        hint = teaching.hint_for(attempt, board.hint, work.budget, lettered=True)
        return Message(sentences(hint.text, hint.onward and say("Tap Hint for more.")), hint.photo)
    marks = sudoku.position_of(attempt.progress) if board.marks else None
    photo = picture.board(attempt, lit=board.lit, wrong=board.wrong, marks=marks, lettered=True)
    return Message(Text(), photo)


GAME = Game(
    tasks.NAME,
    say("Sudoku"),
    "S",
    SudokuRules(),
    SudokuView(),
    tasks.DEAL,
    sudoku.LEVELS,
    lambda text: str(sudoku.parse_attempt(text)),
    daily=Order("medium"),
    phrase=phrases.DEAL,
)
