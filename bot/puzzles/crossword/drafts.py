"""A grid with all that its setter has asked of it. Buttons and replies carry one, as a spelling."""

import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from msgspec import Struct, json
from msgspec.structs import replace

from bot.core.text import Text, say, sentences, verbatim
from bot.locales import ENGLISH, spoken
from bot.puzzles.common.languages import request_for
from solvers import IllegalError, NotationError
from solvers.crossword import Grid, Options
from solvers.crossword.rules import OPEN, Cell, in_letters, label_of
from solvers.words.alphabets import A_TO_Z, Alphabet

STEPS_TO_UNDO = 10
BY_HAND = "hand"  # In place of a list's mark, for a fill that the setter sent.


class Draft(Struct, frozen=True, omit_defaults=True):
    """Grids are spelled as rows with `/` between them."""

    grid: str
    fill: str = ""  # The one last shown.
    required: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    kept: tuple[tuple[str, str], ...] = ()  # The name of a slot, and its word.
    min_score: int | None = None
    repeats: bool = False
    seed: int = 0
    slot: str = ""  # The one whose words are being listed.
    note: str = ""  # What the library assumed in reading the grid.
    file: str = ""  # Telegram's id for the file that has the clues, which we never store.
    filled_from: str = ""  # The mark of the word list behind `fill`. Ours has none.
    level: str | None = None  # What was asked for, if we built the grid around its kept words.
    clues: tuple[tuple[str, str, str], ...] = ()  # A slot's name, its word, and the setter's clue.
    suggests: bool | None = None  # Whether we write the other clues, if the setter has said.
    title: str = ""
    author: str = ""
    language: str = ENGLISH
    alphabet: str = A_TO_Z  # That of the list behind `fill`.
    past: tuple["Draft", ...] = ()  # Oldest first, each with no grid or past of its own.

    @property
    def puzzle(self) -> Grid:
        """What is to be filled: the grid, with the kept words written in."""
        grid = grid_of(self.grid)
        slots, letters = {slot.name: slot for slot in grid.slots}, dict[Cell, str]()
        for name, word in self.kept:
            cells = (slots.get(name) or grid.slot(name)).cells
            held = "".join(letters.get(cell, grid[cell]) for cell in cells)
            _check_fit(word, name, held)
            letters.update(zip(cells, word, strict=True))
        return grid.with_cells(letters)

    @property
    def shown(self) -> Grid:
        return grid_of(self.fill) if self.fill else self.puzzle

    @property
    def noted(self) -> Text:
        return verbatim(self.note)

    @property
    def unsaid(self) -> Text:
        """The note, unless it was shown with a fill already."""
        return Text() if self.fill else self.noted

    @property
    def options(self) -> Options:
        return Options(self.repeats, self.required, self.banned, (), self.min_score, self.seed)

    @property
    def steering(self) -> list[str]:
        """As it would be typed."""
        placed = [f"{short(name)} {word}" for name, word in self.kept]
        return [*self._lists, *placed, *self._limits]

    @property
    def rules(self) -> str:
        """The steering that would hold in any grid."""
        language = [request_for(self.language)] * (self.language != spoken())
        return "; ".join([*self._lists, *self._limits, *language])

    @property
    def letters(self) -> str:
        """Those that the setter has put in."""
        return "".join([self.grid, *self.required, *dict(self.kept).values()])

    @property
    def _lists(self) -> list[str]:
        lists = {"with": self.required, "ban": self.banned}
        return [f"{verb} {' '.join(words)}" for verb, words in lists.items() if words]

    @property
    def _limits(self) -> list[str]:
        least = [f"min {self.min_score}"] * (self.min_score is not None)
        return least + ["allow repeats"] * self.repeats

    @property
    def standing_clues(self) -> dict[str, str]:
        """By slot. A clue goes where its word does, and waits while that is out of the grid."""
        by_word = {word: clue for _, word, clue in self.clues}
        exact = {(slot, word): clue for slot, word, clue in self.clues}
        words = self.shown.words.items()
        return {name: exact.get((name, it), by_word[it]) for name, it in words if it in by_word}

    def in_letters(self, alphabet: Alphabet) -> "Draft":
        """As a word list spells. Until one is opened, we cannot tell an accent from a letter."""
        options, grid = self.options.in_letters(alphabet), grid_of(self.grid).in_letters(alphabet)
        return replace(
            self,
            grid=str(grid),
            fill="" if alphabet.strays(self.fill) else self.fill,
            required=options.required,
            banned=options.banned,
            kept=tuple((slot, in_letters(word, alphabet)) for slot, word in self.kept),
            alphabet=alphabet.letters,
        )

    def next(self) -> "Draft":
        """One to change, which can be undone. A full grid becomes a fill of its own pattern."""
        draft = replace(self, slot="", note="")
        if OPEN not in self.grid:
            blank = str(grid_of(self.grid).keeping(()))
            draft = replace(draft, grid=blank, fill=self.grid, filled_from=BY_HAND)
        past = (*self.past, replace(draft, past=(), file="", grid=""))
        return replace(draft, past=past[-STEPS_TO_UNDO:])

    def undone(self) -> "Draft":
        if not self.past:
            raise IllegalError(say("There is nothing to undo."))
        return replace(self.past[-1], grid=self.grid, file=self.file, past=self.past[:-1])

    def spelling(self) -> str:
        return urlsafe_b64encode(zlib.compress(json.encode(self, enc_hook=str))).decode()


def new(grid: Grid, file: str = "") -> Draft:
    """In the reader's language, as its note is."""
    return Draft(str(grid), note=sentences(grid.note).plain(), file=file, language=spoken())


def _check_fit(word: str, slot: str, held: str) -> None:
    named = {"word": word, "slot": label_of(slot), "held": gapped(held)}
    if len(word) != len(held):
        raise IllegalError(
            say("{slot} takes {n} letters, and {word} has {m}.", n=len(held), m=len(word), **named)
        )
    if any(old not in (OPEN, new) for old, new in zip(held, word, strict=True)):
        raise IllegalError(say("{word} does not fit {slot}, which is {held}.", **named))


def read(spelling: str) -> Draft:
    try:
        draft = json.decode(zlib.decompress(urlsafe_b64decode(spelling)), type=Draft)
    except (ValueError, zlib.error) as error:
        raise NotationError(say("I no longer have that grid. Please send it again.")) from error
    if draft.shown.slots != draft.puzzle.slots:
        raise NotationError(say("That fill belongs to another grid."))
    return draft


def grid_of(spelling: str) -> Grid:
    return Grid(tuple(spelling.split("/")))


def short(slot_name: str) -> str:
    number, _, direction = slot_name.partition(" ")
    return number + direction[0]


def gapped(pattern: str) -> str:
    return pattern.replace(OPEN, "?")
