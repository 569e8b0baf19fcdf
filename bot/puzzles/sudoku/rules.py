"""What a typed move or a key does to a grid that is being filled in."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from math import isqrt

from msgspec import Struct
from msgspec.structs import replace

from bot.core.rules import GIVE_UP, HINT, UNDO, Deal, Move, Played, Rules, Verdict
from bot.core.text import Text, say
from bot.puzzles.sudoku import keypad, notes
from bot.puzzles.sudoku.notes import Note
from solvers import IllegalError, PuzzleError, sudoku
from solvers.sudoku import Attempt, Mark
from solvers.sudoku.attempts import progress_in
from solvers.sudoku.moves import could_be_chatter, is_moves, is_only_polite, parse_moves
from solvers.sudoku.remarks import asks_for_more
from solvers.sudoku.rules import cell_name

_MOST_MOVES_KEPT, _SHORTEST_GRID = 500, 16
_NOTHING_ASKED = ("", 0)
STAGES = 3  # Of a hint: a nudge, the technique, and the move.
_attempt_of = lru_cache(1024)(sudoku.parse_attempt)  # One move reads its grids many times.


class SudokuDeal(Deal, frozen=True, kw_only=True, tag="sudoku"):
    solved: str
    notes: tuple[tuple[int, int], ...] = ()  # Pasted with it: each a cell and its mask.
    warning: Text = Text()

    @property
    def side(self) -> int:
        return isqrt(len(self.solved))

    def whole_grid(self, text: str) -> tuple[Mark, ...]:
        """The digits in `text`, if it hands in this puzzle with at least one entry."""
        if len(text) < _SHORTEST_GRID:  # Trying to read a move as a grid is slow.
            return ()
        progress = progress_in(text, _attempt_of(self.spelling).puzzle)
        if not progress or asks_for_more(text):
            return ()
        return tuple(Mark(cell, digit) for cell, digit in enumerate(progress.cells) if digit)

    def wrong_in(self, attempt: Attempt) -> tuple[int, ...]:
        return attempt.wrong(sudoku.parse(self.solved))


class Entry(Struct, frozen=True, omit_defaults=True):
    """A change to one cell: to its digit, its notes or both."""

    cell: int
    digit: int
    before: int
    player: int
    message: int | None = None  # If it was typed, so that an edit can take its place.
    notes: int = 0
    notes_before: int = 0

    @property
    def is_of_a_digit(self) -> bool:
        return self.digit != self.before


class Filling(Struct, frozen=True, tag="filling"):
    attempt: str
    moves: tuple[tuple[Entry, ...], ...] = ()  # Undo takes back all that was typed together.
    choices: dict[int, keypad.Choice] = {}  # Each player's latest, on the keypad.
    marks: bool = False
    asked: tuple[str, int] = _NOTHING_ASKED  # The latest button for help, and how often in a row.
    hints: int = 0
    notes: dict[int, int] = {}  # By cell. Bit `digit - 1` is set for each.
    undone: tuple[tuple[Entry, ...], ...] = ()  # For Redo.

    @property
    def grids(self) -> Attempt:
        return _attempt_of(self.attempt)

    def draft_of(self, player: int) -> keypad.Choice:
        choice = self.choices.get(player, ())
        return choice if len(choice) < keypad.WHOLE else ()

    def choosing(self, player: int, choice: keypad.Choice) -> "Filling":
        return replace(self, choices=self.choices | {player: choice})

    def after(self, marks: Iterable[Mark]) -> "Filling":
        return replace(self, attempt=str(self.grids.after(marks)), asked=_NOTHING_ASKED)

    def noting(self, masks: Mapping[int, int]) -> "Filling":
        return replace(self, notes={cell: it for cell, it in {**self.notes, **masks}.items() if it})


class SudokuRules(Rules[SudokuDeal, Filling]):
    deal_type, position_type = SudokuDeal, Filling
    verbs: Mapping[str, str] = {
        HINT: HINT,
        keypad.CHECK: keypad.CHECK,
        UNDO: keypad.UNDO,
        GIVE_UP: keypad.GIVE_UP,
    }
    is_on_the_buzzer = True
    help_keys = HINT, keypad.CHECK, keypad.STEPS

    def start(self, deal: SudokuDeal) -> Filling:
        return Filling(deal.spelling, notes=dict(deal.notes))

    def apply(self, deal: SudokuDeal, position: Filling, move: Move) -> Played[Filling]:
        match move.key:
            case "":
                position = _before_an_edit(position, move).choosing(move.player, ())
                marks, noted = _read(deal, move.text)
                return _judged(deal, _entered(position, marks, move, noted))
            case keypad.ALL_NOTES:
                return Played(_entered(position, (), move, notes.candidates(position.grids)))
            case keypad.REDO:
                return _judged(deal, _redone(position, move.player))
            case keypad.STEPS:
                hinted = _asking(position, HINT)
                return Played(replace(hinted, asked=(HINT, -(-hinted.asked[1] // STAGES) * STAGES)))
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
        return is_moves(text) or notes.opens_with_one(text) or bool(deal.whole_grid(text))

    def is_no_chatter(self, deal: SudokuDeal, text: str) -> bool:
        with suppress(PuzzleError):
            if notes.opens_with_one(text) and _read(deal, text):
                return True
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
        undone = tuple(move for move in position.undone if move[0].player != player)
        return replace(position, moves=moves, choices=choices, undone=undone)


def has_a_digit(move: Iterable[Entry]) -> bool:
    return any(entry.is_of_a_digit for entry in move)


def _read(deal: SudokuDeal, text: str) -> tuple[tuple[Mark, ...], list[Note]]:
    noted, rest = notes.split(text, deal.side)
    if noted:
        return parse_moves(rest, deal.side) if not is_only_polite(rest) else (), noted
    return deal.whole_grid(text) or parse_moves(text, deal.side), []


def _entered(
    position: Filling, marks: Sequence[Mark], move: Move, noted: Iterable[Note] = ()
) -> Filling:
    after = position.after(marks)
    placed = [one for one in marks if position.grids.progress.cells[one.cell] != one.digit]
    after = after.noting(notes.after(position.notes, after.grids, placed, noted))
    undone = tuple(one for one in position.undone if one[0].player != move.player)
    return replace(_recorded(position, after, move), undone=undone)


def _recorded(before: Filling, after: Filling, move: Move) -> Filling:
    """`after`, with what has changed as a move that can be undone."""
    new, old = after.grids.progress.cells, before.grids.progress.cells
    changed = {cell for cell, digit in enumerate(new) if digit != old[cell]}
    changed |= {cell for cell, _ in after.notes.items() ^ before.notes.items()}
    whose = move.player, move.message
    made = tuple(
        Entry(c, new[c], old[c], *whose, after.notes.get(c, 0), before.notes.get(c, 0))
        for c in sorted(changed)
    )
    return replace(after, moves=(*after.moves, made)[-_MOST_MOVES_KEPT:]) if made else after


def _judged(deal: SudokuDeal, position: Filling) -> Played[Filling]:
    """A full grid that is wrong is checked unasked."""
    progress = position.grids.progress
    if str(progress) == deal.solved:
        return Played(position, Verdict(moves=sum(map(has_a_digit, position.moves))))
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
    undone = (*position.undone, position.moves[theirs[-1]])
    return replace(_taken_back(position, theirs[-1]), undone=undone[-_MOST_MOVES_KEPT:])


def _redone(position: Filling, player: int) -> Filling:
    """Except in cells that someone has changed since."""
    theirs = [index for index, move in enumerate(position.undone) if move[0].player == player]
    if not theirs:
        raise IllegalError(say("You have no move to redo."))
    again, digits = position.undone[theirs[-1]], position.grids.progress.cells
    free = [one for one in again if digits[one.cell] == one.before]
    after = position.after(Mark(one.cell, one.digit) for one in free)
    after = after.noting({one.cell: one.notes for one in free})
    undone = position.undone[: theirs[-1]] + position.undone[theirs[-1] + 1 :]
    return replace(_recorded(position, after, Move(player)), undone=undone)


def _taken_back(position: Filling, index: int) -> Filling:
    """Except in cells that someone has changed since."""
    earlier, later = position.moves[:index], position.moves[index + 1 :]
    touched = {entry.cell for move in later for entry in move}
    filled = {entry.cell for move in later for entry in move if entry.is_of_a_digit}
    made = position.moves[index]
    after = position.after(Mark(one.cell, one.before) for one in made if one.cell not in filled)
    masks = {one.cell: one.notes_before for one in made if one.cell not in touched}
    return replace(after.noting(masks), moves=earlier + later)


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
    return Played(replace(position.after(marks), notes={}), gave_up=True)
