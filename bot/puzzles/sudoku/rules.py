"""What a typed move or a key does to a grid that is being filled in."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from math import isqrt

from msgspec import Struct
from msgspec.structs import replace

from bot.core.rules import GIVE_UP, HINT, UNDO, Deal, Move, Played, Rules, Verdict
from bot.core.text import say
from bot.puzzles.sudoku import keypad
from solvers import IllegalError, PuzzleError, sudoku
from solvers.sudoku import Attempt, Mark
from solvers.sudoku.attempts import progress_in
from solvers.sudoku.moves import could_be_chatter, is_moves, parse_moves
from solvers.sudoku.remarks import asks_for_more
from solvers.sudoku.rules import cell_name

_MOST_MOVES_KEPT = 500
_NOTHING_ASKED = ("", 0)


class SudokuDeal(Deal, frozen=True, kw_only=True, tag="sudoku"):
    solved: str

    @property
    def side(self) -> int:
        return isqrt(len(self.solved))

    def whole_grid(self, text: str) -> tuple[Mark, ...]:
        """The digits in `text`, if it hands in this puzzle with at least one entry."""
        progress = progress_in(text, sudoku.parse_attempt(self.spelling).puzzle)
        if not progress or asks_for_more(text):
            return ()
        return tuple(Mark(cell, digit) for cell, digit in enumerate(progress.cells) if digit)

    def wrong_in(self, attempt: Attempt) -> tuple[int, ...]:
        return attempt.wrong(sudoku.parse(self.solved))


class Entry(Struct, frozen=True):
    cell: int
    digit: int
    before: int
    player: int
    message: int | None = None  # If it was typed, so that an edit can take its place.


class Filling(Struct, frozen=True, tag="filling"):
    attempt: str
    moves: tuple[tuple[Entry, ...], ...] = ()  # Undo takes back all that was typed together.
    choices: dict[int, keypad.Choice] = {}  # Each player's latest, on the keypad.
    marks: bool = False
    asked: tuple[str, int] = _NOTHING_ASKED  # The latest button for help, and how often in a row.
    hints: int = 0

    @property
    def grids(self) -> Attempt:
        return sudoku.parse_attempt(self.attempt)

    def draft_of(self, player: int) -> keypad.Choice:
        choice = self.choices.get(player, ())
        return choice if len(choice) < keypad.WHOLE else ()

    def choosing(self, player: int, choice: keypad.Choice) -> "Filling":
        return replace(self, choices=self.choices | {player: choice})

    def after(self, marks: Iterable[Mark]) -> "Filling":
        return replace(self, attempt=str(self.grids.after(marks)), asked=_NOTHING_ASKED)


class SudokuRules(Rules[SudokuDeal, Filling]):
    deal_type, position_type = SudokuDeal, Filling
    verbs: Mapping[str, str] = {
        HINT: HINT,
        keypad.CHECK: keypad.CHECK,
        UNDO: keypad.UNDO,
        GIVE_UP: keypad.GIVE_UP,
    }
    is_on_the_buzzer = True
    help_keys = HINT, keypad.CHECK

    def start(self, deal: SudokuDeal) -> Filling:
        return Filling(deal.spelling)

    def apply(self, deal: SudokuDeal, position: Filling, move: Move) -> Played[Filling]:
        match move.key:
            case "":
                position = _before_an_edit(position, move).choosing(move.player, ())
                marks = deal.whole_grid(move.text) or parse_moves(move.text, deal.side)
                return _judged(deal, _entered(position, marks, move))
            case keypad.UNDO:
                return Played(_undone(position, move.player))
            case keypad.MARKS:
                return Played(replace(position, marks=not position.marks, asked=_NOTHING_ASKED))
            case keypad.PLAY_ON:
                return Played(replace(position, asked=_NOTHING_ASKED))
            case keypad.GIVE_UP | keypad.SURRENDER:
                return _given_up(deal, position, move)
            case key if key in self.help_keys:
                return Played(_asking(position, key))
        return _keyed(deal, position, move)

    def hints_taken(self, position: Filling) -> int:
        return position.hints

    def progress(self, deal: SudokuDeal, position: Filling) -> float:
        grids = position.grids
        return len(grids.entries) / grids.puzzle.cells.count(0)

    def spelled(self, deal: SudokuDeal, position: Filling) -> str:
        return position.attempt

    def is_a_try(self, deal: SudokuDeal, text: str) -> bool:
        return is_moves(text) or bool(deal.whole_grid(text))

    def is_no_chatter(self, deal: SudokuDeal, text: str) -> bool:
        with suppress(PuzzleError):
            if is_moves(text) and parse_moves(text, deal.side):
                return not could_be_chatter(text)
        return bool(deal.whole_grid(text))

    def without(self, position: Filling, player: int) -> Filling:
        """Their entries stay, but not whose they were."""
        moves = tuple(
            tuple(replace(entry, player=0) if entry.player == player else entry for entry in move)
            for move in position.moves
        )
        choices = {id_: choice for id_, choice in position.choices.items() if id_ != player}
        return replace(position, moves=moves, choices=choices)


def _entered(position: Filling, marks: Iterable[Mark], move: Move) -> Filling:
    after = position.after(marks)
    cells = enumerate(zip(after.grids.progress.cells, position.grids.progress.cells, strict=True))
    made = tuple(
        Entry(cell, new, old, move.player, move.message) for cell, (new, old) in cells if new != old
    )
    return replace(after, moves=(*after.moves, made)[-_MOST_MOVES_KEPT:]) if made else after


def _judged(deal: SudokuDeal, position: Filling) -> Played[Filling]:
    """A full grid that is wrong is checked unasked."""
    progress = position.grids.progress
    if str(progress) == deal.solved:
        return Played(position, Verdict(moves=len(position.moves)))
    return Played(position if 0 in progress.cells else _asking(position, keypad.CHECK))


def _keyed(deal: SudokuDeal, position: Filling, move: Move) -> Played[Filling]:
    earlier, side = position.draft_of(move.player), deal.side
    if (choice := keypad.chosen(earlier, move.key, side)) is None:
        raise IllegalError(keypad.toast(earlier, side))
    position, cells = position.choosing(move.player, choice), keypad.cells_of(choice, side)
    if len(cells) == 1 and (given := position.grids.puzzle.cells[cells[0]]):
        cell = cell_name(cells[0], side)
        raise IllegalError(say("{cell} is a given {n}. Choose another cell.", cell=cell, n=given))
    if len(choice) < keypad.WHOLE:
        return Played(position, is_draft=True)
    return _judged(deal, _entered(position, [Mark(cells[0], choice[-1])], move))


def _before_an_edit(position: Filling, move: Move) -> Filling:
    made = [index for index, one in enumerate(position.moves) if one[0].message == move.message]
    return _taken_back(position, made[-1]) if move.message and made else position


def _undone(position: Filling, player: int) -> Filling:
    theirs = [index for index, move in enumerate(position.moves) if move[0].player == player]
    if not theirs:
        raise IllegalError(say("You have no move to undo."))
    return _taken_back(position, theirs[-1])


def _taken_back(position: Filling, index: int) -> Filling:
    """Except in cells that someone has changed since."""
    earlier, later = position.moves[:index], position.moves[index + 1 :]
    since = {entry.cell for move in later for entry in move}
    marks = [Mark(one.cell, one.before) for one in position.moves[index] if one.cell not in since]
    return replace(position.after(marks), moves=earlier + later)


def _asking(position: Filling, key: str) -> Filling:
    times = position.asked[1] + 1 if position.asked[0] == key else 1
    return replace(
        position, asked=(key, times), hints=position.hints + (key == HINT and times == 1)
    )


def _given_up(deal: SudokuDeal, position: Filling, move: Move) -> Played[Filling]:
    if not move.by_owner:
        raise IllegalError(say("Only the person who started this game can end it."))
    if move.key == keypad.GIVE_UP:
        return Played(_asking(position, move.key))
    marks = (Mark(cell, int(digit)) for cell, digit in enumerate(deal.solved))
    return Played(position.after(marks), gave_up=True)
