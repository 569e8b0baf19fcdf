"""A worker's part in a game: dealing it, and drawing its board."""

from random import Random

from bot.core.games import Game
from bot.core.messages import Message
from bot.core.rules import Order
from bot.core.tasks import Work
from bot.core.text import Text, joined, lines, say, sentences
from bot.puzzles.common.views import level_of
from bot.puzzles.sudoku import messages, orders, phrases, picture, solving, tasks, teaching
from bot.puzzles.sudoku.asked import Asked, spell_for_a_game
from bot.puzzles.sudoku.rules import SudokuDeal, SudokuRules
from bot.puzzles.sudoku.touch import SudokuTouch
from bot.puzzles.sudoku.view import SudokuView
from solvers import IllegalError, sudoku
from solvers.sudoku import Outcome, Position
from solvers.sudoku.rules import SIDE
from solvers.sudoku.tutor import small
from solvers.sudoku.variants import hints, kind_of


def deal(order: Order, work: Work) -> SudokuDeal:
    side, kind = orders.side_of(order), orders.kind_of(order)
    given = order.given or orders.make(order.level, Random(), side, kind).spelling
    asked = Asked.parse(given)
    attempt, warning = asked.attempt, messages.only_drawn(asked.only_drawn)
    hints.check_taught(attempt.puzzle)
    outcome = sudoku.solve(attempt.puzzle, work.budget)
    if not (title := _title(outcome)) or 0 not in attempt.progress.cells:
        raise IllegalError(
            say("A game needs a 9×9 grid with one solution, and some cells left to fill.")
        )
    solved = str(outcome.solutions[0])
    return SudokuDeal(
        spelling=str(attempt),
        title=title,
        options=tasks.kind_to_deal(attempt.puzzle),
        task=say("Fill the grid, with moves such as <code>r4c2 3, r1c2 4</code>."),
        body=lines(messages.in_a_line(attempt.progress), warning),
        photo=picture.board(attempt, lettered=True),
        solved=solved,
        notes=tuple(one for one in asked.marks.items() if not attempt.progress.cells[one[0]]),
        warning=warning,
    )


def _title(outcome: Outcome) -> Text | None:
    """None if it cannot be played."""
    side = outcome.puzzle.side
    if side < SIDE and (level := small.level(outcome.puzzle)):
        return say("Sudoku {n}×{n}, {level}", n=side, level=level_of(level))
    if kind_of(outcome.puzzle) and solving.can_be_played(outcome):
        grade = solving.quick_grade(outcome)
        return joined(
            ", ", (messages.noun_for(outcome.puzzle), grade is not None and level_of(grade.level))
        )
    if grade := solving.quick_grade(outcome):
        rating = messages.rating_of(grade)
        return say("Sudoku, {level} ({rating})", level=level_of(grade.level), rating=rating)
    return None


def draw(board: tasks.Board, work: Work) -> Message:
    attempt = sudoku.parse_attempt(board.attempt)
    notes = dict(board.notes)
    if board.hint:
        own_marks = teaching.open_cells_of(notes, attempt.progress)
        hint = teaching.hint_for(attempt, board.hint, work.budget, lettered=True, marks=own_marks)
        return Message(sentences(hint.text, hint.onward and say("Tap Hint for more.")), hint.photo)
    own = Position(
        attempt.progress, tuple(notes.get(c, 0) for c in range(len(attempt.puzzle.cells)))
    )
    marks = small.position_of(attempt.progress) if board.marks else own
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
    spell_for_a_game,
    orders.take_options,
    seconds=1200,
    rival=tasks.RIVAL,
    scoring=say("10 for the first to finish"),
    phrase=phrases.DEAL,
    touch=SudokuTouch(),
    short_name=say("sudoku"),
)
