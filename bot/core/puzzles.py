"""The contract that every puzzle fills: its commands, its tasks and its games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from bot.core.command_line import CommandLine
from bot.core.games import BestTimes, Game
from bot.core.jobs import Job, Upload
from bot.core.messages import Subject
from bot.core.phrases import Phrase
from bot.core.rules import Play
from bot.core.tasks import Handler
from bot.core.text import Text

UNMISTAKABLE = 0.7  # The resemblance from which text can be taken for no other puzzle.

Reading: TypeAlias = Job | Play | BestTimes


class Example(NamedTuple):
    label: Text
    given: Text | str  # A word puzzle's differs in each language.

    @property
    def text(self) -> str:
        return str(self.given)


@dataclass(frozen=True)
class Files:
    """How a command takes a file."""

    read: Callable[[Upload, str], Job | Play]  # With the words that came with it.
    # A file that comes with no command is claimed by its name, or in a worker by its content.
    suffixes: tuple[str, ...] = ()
    recognises: Callable[[bytes], bool] = lambda _: False


@dataclass(frozen=True)
class Topic:
    """What the menu and /help say of a command."""

    name: str
    summary: Text  # With the name, about one line of a phone.
    usage: Text  # What to send.
    examples: tuple[Example, ...]


@dataclass(frozen=True)
class Command(Topic):
    """`read` and `resemblance` run in the front process, so they must be quick."""

    read: Callable[[str], Reading]  # Raises a `PuzzleError` whose message is for the asker.
    alone: Reading | None = None  # What the command does with no text.
    # From 0 to 1, how much text with no command looks like a try at this one.
    resemblance: Callable[[str], float] = lambda _: 0
    files: Files | None = None
    joins_reply: bool = False  # Its text may go on from that of the message it replies to.
    inline: tuple[str, ...] = ()  # Its tasks that are offered to someone who types @bot.
    # Given all that each line of an eaten paste could have been, a text to offer in its place.
    suggests: Callable[[Sequence[Sequence[str]]], str | None] | None = None
    # What to ask first, if text with no command resembles this one but may be only talk.
    doubt: Callable[[str], Text | None] = lambda _: None
    # The label of a button that offers to run it on one word, if that is worth offering.
    offer: Callable[[str], Text | None] = lambda _: None


@dataclass(frozen=True)
class PuzzleKind:
    name: str  # Its KIND on the command line.
    commands: tuple[Command, ...]  # The chief one first.
    handlers: tuple[Handler, ...]
    command_line: CommandLine[Any, Any]
    games: tuple[Game, ...] = ()
    # What a verb such as `hint`, or text alone, asks about a puzzle that we showed. None if it is
    # not about that, and a `PuzzleError` if it is but is not legal.
    follow_up: Callable[[Subject, str | None, str], Job | None] = lambda *_: None
    # Builds or loads, in a worker, what every answer needs.
    prepare: Callable[[], object] = lambda: None
    # Builds what takes long, in a process of its own. Its argument asks for the optional ones too.
    build_tables: Callable[[bool], object] = lambda _: None
    phrases: tuple[Phrase, ...] = ()  # Besides those that ask for its games.
    erase_copies: Callable[[bytes], None] = lambda _: None  # Of someone's word list, in the cache.
    is_rehearsed: bool = True  # Each worker answers its first example as it starts.
    # Has a worker answer small look-ups in plain Python, while `prepare` compiles in another.
    interpret: Callable[[], object] | None = None
    # The `Order.given` for a game of a puzzle that we showed, if “play” can ask for one.
    to_play: Callable[[Subject], str | None] = lambda _: None

    def handler(self, task: str) -> Handler | None:
        return next((one for one in self.handlers if one.task.name == task), None)
