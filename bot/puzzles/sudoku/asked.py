"""What a job, a button or a subject spells: an attempt, its marks, and what a photo left open."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from bot.core.text import say
from solvers import IllegalError, sudoku
from solvers.sudoku import Attempt, Mark
from solvers.sudoku.pencil_marks import PencilMarks, marks_in
from solvers.sudoku.rules import CELLS, SIDE
from solvers.sudoku.variants import Variant
from solvers.sudoku.variants.notation import less_rules

_PHOTO = re.compile(r" photo ([\d,]*)/([\d,]*)\Z")
_MARKS = re.compile(r" marks ([\d=,]+)\Z")
_DRAWN = re.compile(r" drawn:([a-z ,]{1,99})\Z")
_AFTER = " after "
_MOST_UNDONE = 5


@dataclass(frozen=True)
class Asked:
    attempt: Attempt
    from_photo: bool = False  # So any given may have been misread.
    unread: tuple[int, ...] = ()  # Cells in which the player wrote what we could not read.
    doubtful: tuple[int, ...] = ()  # Cells that may hold a given after all.
    earlier: tuple[str, ...] = ()  # Its spellings before the last few moves, the latest first.
    marks: PencilMarks = field(default_factory=dict, hash=False)
    only_drawn: tuple[str, ...] = ()  # What its link had besides rules, for a game to warn of.

    def __str__(self) -> str:
        cells = "/".join(",".join(map(str, one)) for one in (self.unread, self.doubtful))
        now = f"{self.attempt} photo {cells}" if self.from_photo else str(self.attempt)
        now += f" drawn:{','.join(self.only_drawn)}" if self.only_drawn else ""
        marks = ",".join(f"{cell}={mask}" for cell, mask in self.marks.items())
        return _AFTER.join((f"{now} marks {marks}" if marks else now, *self.earlier))

    @classmethod
    def typed(cls, attempt: Attempt, text: str) -> "Asked":
        """`attempt`, with any pencil marks in the `text` that it was read from."""
        puzzle = attempt.puzzle
        marks = marks_in(less_rules(text)) if puzzle.side == SIDE else {}
        drawn = puzzle.only_drawn if isinstance(puzzle, Variant) else ()
        return cls(attempt, marks=marks, only_drawn=drawn)

    @classmethod
    def parse(cls, spelling: str) -> "Asked":
        now, *earlier = spelling.split(_AFTER)
        now, marks = _split_marks(now)
        now, drawn = _split_drawn(now)
        if not (found := _PHOTO.search(now)):
            return cls(
                sudoku.parse_attempt(now), earlier=tuple(earlier), marks=marks, only_drawn=drawn
            )
        unread, doubtful = (
            tuple(cell for cell in range(CELLS) if str(cell) in listed.split(","))
            for listed in found.groups()
        )
        attempt = sudoku.parse_attempt(now[: found.start()])
        return cls(attempt, True, unread, doubtful, tuple(earlier), marks, drawn)

    @property
    def theirs(self) -> set[int]:
        """The cells that are surely the player's to fill."""
        return {*self.attempt.entries, *self.unread} - set(self.doubtful)

    @property
    def for_a_game(self) -> str:
        """A game cannot ask for what was not read, so then it starts from the givens."""
        if self.unread:
            return self.attempt.puzzle.spelling
        return str(Asked(self.attempt, marks=self.marks, only_drawn=self.only_drawn))

    def at(self, attempt: Attempt) -> "Asked":
        """After a change of ours, which is not the player's to undo."""
        return self if attempt == self.attempt else replace(self, attempt=attempt, earlier=())

    def givens_among(self, moves: Sequence[Mark]) -> set[int]:
        return {cell for cell, _ in moves if self.attempt.puzzle.cells[cell]}

    def told(self, moves: Sequence[Mark]) -> "Asked":
        """After the player's entries. Only a photo's givens can be changed in this way."""
        if not self.from_photo:
            self.attempt.after(moves)  # It refuses to change a given.
        return self.moved(moves, self.givens_among(moves))

    def moved(self, moves: Sequence[Mark], givens: Collection[int]) -> "Asked":
        """The moves in the cells `givens` correct the puzzle. The rest are entries."""
        puzzle, progress = self.attempt.puzzle, self.attempt.progress
        for cell, digit in moves:
            puzzle = puzzle.with_digit(cell, digit if cell in givens else 0)
            progress = progress.with_digit(cell, digit)
        unread = tuple(cell for cell in self.unread if cell not in dict(moves))
        return self.then(replace(self, attempt=Attempt(puzzle, progress), unread=unread))

    def then(self, later: "Asked") -> "Asked":
        """`later`, from which an undo leads back to this."""
        before = str(replace(self, earlier=()))
        if before == str(replace(later, earlier=())):
            return self
        return replace(later, earlier=(before, *self.earlier)[:_MOST_UNDONE])

    def undone(self) -> "Asked":
        if not self.earlier:
            raise IllegalError(say("That Sudoku has no move for me to take back."))
        return Asked.parse(_AFTER.join(self.earlier))


def spell_for_a_game(text: str) -> str:
    """From what was typed, or from what a Play button has spelled already."""
    if _MARKS.search(text) or _DRAWN.search(text):
        return Asked.parse(text).for_a_game
    return Asked.typed(sudoku.parse_attempt(text), text).for_a_game


def _split_drawn(spelling: str) -> tuple[str, tuple[str, ...]]:
    found = _DRAWN.search(spelling)
    return (spelling[: found.start()], tuple(found[1].split(","))) if found else (spelling, ())


def _split_marks(spelling: str) -> tuple[str, PencilMarks]:
    if not (found := _MARKS.search(spelling)):
        return spelling, {}
    pairs = re.findall(r"(\d{1,2})=(\d{1,3})", found[1])
    return spelling[: found.start()], {int(c): int(mask) for c, mask in pairs if int(c) < CELLS}
