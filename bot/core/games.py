"""A game: its rules, its deals, and how it looks in a chat."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic, Literal, NamedTuple, TypeAlias

from msgspec import Struct

from bot.core.actions import Action
from bot.core.addresses import Origin, Player
from bot.core.jobs import Job, Upload
from bot.core.messages import Message, Rows, Subject
from bot.core.phrases import LEVELS, Phrase
from bot.core.rules import GIVE_UP, Challenge, D, Deal, Move, Order, P, Rules, Verdict
from bot.core.tasks import Task
from bot.core.text import Text, markup, say, sentences
from bot.core.touch import TouchView

PAUSE, RESUME, CLOSE, REOPEN = "pause", "resume", "close", "reopen"
LEAVE = "leave"  # A touch board has been put away, so the chat is what its player sees.

Ending: TypeAlias = Literal["", "solved", "given up"]
Keys: TypeAlias = Iterable[Iterable[tuple[Text | str, str]]]  # Rows of a label and its key.


def buttons_for(keys: Keys, action: Callable[[str], Action]) -> Rows:
    return tuple(tuple(action(key).button(label) for label, key in row) for row in keys)


class Scene(NamedTuple, Generic[D, P]):
    """A solo game as it stands."""

    deal: D
    position: P
    origin: Origin
    players: Mapping[int, Player]
    seconds: float
    is_paused: bool
    ending: Ending
    buttons: Callable[[Keys], Rows]


class ChatView(ABC, Generic[D, P]):
    has_board = True  # Its message changes with each move. Otherwise each answer gets a reply.
    is_personal = False  # It takes too many taps to share, so a group's members each get a board.
    can_pause = False

    def work(self, scene: Scene[D, P]) -> Job | None:
        """What `show` must wait for. It answers with a `Message`, or a `Move` to make first."""
        return None

    @abstractmethod
    def show(self, scene: Scene[D, P], drawn: Message) -> Message: ...

    def remark(self, deal: D, position: P, move: Move) -> Text:
        """For whoever has just made a move that brought no verdict."""
        return Text()

    def summary(self, deal: D, verdict: Verdict) -> Text:
        return say("solved")

    def keypad(self, deal: D) -> Keys:
        """The buttons under a round, which each player presses unseen."""
        return ()

    def par(self, deal: D, moves: Iterable[int]) -> Text:
        """What to measure players' moves against."""
        return Text()

    def other_leagues(self, order: Order) -> Iterable[Iterable[tuple[Text | str, Order]]]:
        return ()


class Picker(NamedTuple):
    """How a player picks a round's tiles. Their picks so far are a string of keys."""

    question: Text
    keys: Mapping[str, Text | str]
    taps: int
    options: Callable[[str], str]  # From any picks to `Order.options`. Raises if they are illegal.


@dataclass(frozen=True)
class Game:
    name: str  # Also the command that deals it.
    noun: Text
    letter: str  # Stands for a round of it, in the plan of a match.
    rules: Rules[Any, Any]
    view: ChatView[Any, Any]
    deal: Task[Order]
    levels: tuple[str, ...] = ()
    spell: Callable[[str], str] = str  # From a typed puzzle to `Order.given`, if it can be played.
    # From a request to `Order.options`, and the words that are left.
    take_options: Callable[[str], tuple[str, str]] = lambda text: ("", text)
    usual: Order = field(default_factory=Order)  # Its league, unless someone names another.
    week: tuple[Order, ...] = ()  # Its dailies from Monday, if they differ by more than a level.
    seconds: int = 0  # Its clock in a contest, if the chat's would be too short.
    solved_by: str = ""  # The task that answers one, which playing along turns into a round.
    rival: Task[Challenge] | None = None
    picker: Picker | None = None
    short_name: Text = field(default_factory=Text)  # Its `name`, to be translated.
    has_words: bool = False  # Each language then has a daily of its own.
    tiles: int = 0  # How many it deals, if that never changes.
    phrase: Phrase | None = None  # How people ask for it, if by more than its name.
    scoring: Text = field(default_factory=Text)
    touch: TouchView[Any, Any] | None = None  # With none, it is played only in the chat.
    from_file: Callable[[Upload], Order] | None = None  # If one can be raced from a file.
    helped_by: tuple[str, ...] = ()  # The other puzzles whose solvers could help in it.
    is_spelled_out: bool = True  # A person can read its puzzle's spelling, and may see it.

    @property
    def helpers(self) -> tuple[str, ...]:
        """Every puzzle for which a look-up counts as help."""
        return self.deal.puzzle, *self.helped_by

    @property
    def called(self) -> Text:
        return self.short_name or sentences(self.name)

    @property
    def asked_for(self) -> Phrase:
        return self.phrase or Phrase(self.name, Text(self.name), LEVELS)

    def daily(self, day: date) -> Order:
        """It is easy on Monday, and grows harder through the week."""
        if self.week or not self.levels:
            return self.week[day.weekday()] if self.week else Order()
        return Order(self.levels[day.weekday() * len(self.levels) // 7])

    def label(self, deal: Deal | None) -> Text:
        if deal is None or deal.title:
            return deal.title if deal else self.noun
        return markup("{noun} <code>{it}</code>", noun=self.noun, it=deal.spelling)


class BestTimes(Struct, frozen=True):
    """A request for a league's table."""

    game: str
    order: Order


class OpenGame(Struct, frozen=True):
    """What routing needs to know of a live game. It is kept in memory."""

    origin: Origin
    game: Game
    deal: Any = None  # None while there is nothing to answer.
    message: int = 0  # The one that shows it.
    copies: tuple[int, ...] = ()  # Earlier ones, which can still be replied to.
    since: int = 0  # The oldest message that can belong to it.
    is_timed: bool = False
    guests: dict[int, int] = {}  # Those who answer in private, and our latest message there.
    players: tuple[int, ...] = ()  # Everyone else of whom it holds anything.
    is_untouched: bool = False  # Closing it would lose nothing.
    ranked_since: float | None = None  # While a look-up would count as help.
    gist: str = ""  # Of a live round's puzzle, which we do not spoil.
    position: Any = None  # If all who play share one.
    label: Text = Text()  # Tells it from a person's other games.
    subject: Subject | None = None
    is_along: bool = False
    is_closed: bool = False  # It hears nothing until it is reopened.

    @property
    def verbs(self) -> Mapping[str, str]:
        if self.is_timed or self.deal is None:
            return {GIVE_UP: GIVE_UP} if self.deal and self.origin.private else {}
        return {
            **self.game.rules.verbs,
            **{key: key for key in (PAUSE, RESUME) if self.game.view.can_pause},
        }

    def is_shown_by(self, message: int | None) -> bool:
        return message == self.message or message in self.copies
