"""The contract of one game. Rules know no clock, chat or search, so every mode can use any."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, NamedTuple, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.core.text import Text
from solvers import IllegalError

HINT, UNDO, GIVE_UP = "hint", "undo", "giveup"


class Order(Struct, frozen=True, omit_defaults=True):
    """What to deal: a fresh puzzle, or else the `given` one."""

    level: str | None = None
    options: str = ""  # In the game's own words, such as a size.
    given: str = ""
    language: str = ""  # Of its words, if not the reader's.


class Play(Struct, frozen=True):
    game: str
    order: Order = Order()


class Deal(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A puzzle to play, as a worker dealt it. Each game extends it, under a tag of its own."""

    spelling: str  # As `Order.given`, it deals the same again.
    title: Text = Text()
    task: Text = Text()  # What to do, in a sentence.
    body: Text = Text()  # The puzzle, and nothing else.
    solution: Text = Text()  # A board has none, as others may be playing on.
    photo: bytes | None = None
    options: str = ""  # As `Order.options`, for another like a given one.

    def to_keep(self: "D") -> "D":
        """Without its picture, which would be stored again with every move."""
        return replace(self, photo=None)


class Move(Struct, frozen=True, tag="Move"):
    """Typed `text`, a button's `key`, or the `help` that a worker found."""

    player: int = 0
    text: str = ""
    key: str = ""
    help: str = ""
    message: int | None = None  # The one that was typed, whose edit comes as another move.
    by_owner: bool = False  # Only they can give up.


class Verdict(Struct, frozen=True, omit_defaults=True):
    """A legal answer, or a finished board. Higher `merit` wins."""

    merit: int = 0
    points: int = 10
    is_best: bool = True  # Nothing could beat it.
    moves: int = 0  # Or tries.
    answer: str = ""
    working: str = ""
    pieces: tuple[int, ...] = ()  # What the answer was made from.
    may_offend: bool = False  # It counts, but is never cheered.


STRENGTHS = ("novice", "contestant", "champion")


class Challenge(Struct, frozen=True):
    """For the computer to play, at one of its `STRENGTHS`."""

    spelling: str
    strength: int


class Effort(Struct, frozen=True, tag="Effort"):
    """What the computer will find, if anything, and when."""

    verdict: Verdict | None = None
    seconds: float = 0


class WrongGuessError(IllegalError):
    """It was a real try, so it counts where each player has only one."""


class DisputedWordError(WrongGuessError):
    """The word would count if a group's admin allowed it."""

    def __init__(self, message: Text, word: str) -> None:
        super().__init__(message)
        self.word = word


D = TypeVar("D", bound=Deal)
P = TypeVar("P", bound=Struct)  # A position: all that has been played. It needs a tag too.


class Played(NamedTuple, Generic[P]):
    position: P
    verdict: Verdict | None = None
    gave_up: bool = False
    is_draft: bool = False  # Only the mover's own half-entered keys have changed.


class Rules(ABC, Generic[D, P]):
    deal_type: type[D]
    position_type: type[P]
    verbs: Mapping[str, str] = {HINT: HINT}  # What can be said in place of a tap, and its key.
    help_keys: tuple[str, ...] = (HINT,)  # Each costs the rank in a puzzle that others have too.
    runs_to_the_bell = False  # In a race, nobody could tell that an answer is the best.
    is_on_the_buzzer = False  # Even in a match, the first right answer wins. Each has one guess.

    @abstractmethod
    def start(self, deal: D) -> P: ...

    @abstractmethod
    def apply(self, deal: D, position: P, move: Move) -> Played[P]:
        """Raises a `PuzzleError` whose message is for the player."""

    @abstractmethod
    def hints_taken(self, position: P) -> int: ...

    def asks_for_help(self, move: Move) -> bool:
        """A game whose help can be typed, as for one word, says here which text does that."""
        return move.key in self.help_keys

    def is_a_try(self, deal: D, text: str) -> bool:
        """Whether text that was sent to us is meant as a move."""
        return False

    def is_plainly_meant(self, deal: D, text: str) -> bool:
        """Stricter, for text that is neither legal nor a reply."""
        return self.is_a_try(deal, text)

    def is_no_chatter(self, deal: D, text: str) -> bool:
        """Stricter, for text that was only overheard in a group."""
        return False

    def spelled(self, deal: D, position: P) -> str:
        """The puzzle as it now stands."""
        return deal.spelling

    def progress(self, deal: D, position: P) -> float:
        """From 0 to 1, for rivals to see. It must not tell whether a move was right."""
        return 0

    def most_points(self, deal: D) -> int:
        return Verdict().points

    def last_move(self, position: P) -> Move | None:
        """What is made for a player when their time runs out."""
        return None

    def copies(self, verdict: Verdict, original: Verdict) -> bool:
        return bool(verdict.answer) and verdict.answer == original.answer

    def allowing(self, deal: D, words: tuple[str, ...]) -> D:
        """With these words legal too, where they can be played."""
        return deal

    def league(self, order: Order) -> str:
        """The name of its table of best times, if a game that is played alone has one."""
        return ""

    def without(self, position: P, player: int) -> P:
        """With no trace of someone who has asked to be forgotten."""
        return position
