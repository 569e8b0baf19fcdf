"""The contract that every puzzle fills."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from bot.core.values import Job, Message, Subject, Upload
from bot.modes import challenge
from solvers import Budget, LimitError

Puzzle = TypeVar("Puzzle")
Answer = TypeVar("Answer")
Task = Callable[[Job, Budget], Struct]  # A `Message`, unless it deals a game.

UNMISTAKABLE = 0.7  # The resemblance from which text can be taken for no other puzzle.


class Example(NamedTuple):
    label: str
    text: str


@dataclass(frozen=True)
class Loaded(Generic[Puzzle]):
    """A puzzle from a file that is not text, with what to say of it: as HTML, and for JSON."""

    puzzle: Puzzle
    remark: str = ""
    fields: Mapping[str, object] = field(default_factory=dict)


class Option(NamedTuple):
    """One for `puzzlebot solve` that takes a value."""

    metavar: str
    summary: str
    for_one: bool = False  # It cannot go with `--lines`.


@dataclass(frozen=True)
class SolveOptions:
    """A face's own flags and options as they were given, and the processes that it may use."""

    flags: tuple[str, ...] = ()
    values: Mapping[str, Sequence[str]] = field(default_factory=dict)  # An option may be repeated.
    jobs: int = 1
    spread: Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]] = map  # Over `jobs`.

    def last(self, option: str) -> str | None:
        return self.values[option][-1] if option in self.values else None


@dataclass(frozen=True)
class Files:
    """How a command takes a file."""

    read: Callable[[Upload, str], Job]  # With the words that came with it.
    # A file that comes with no command is claimed by its name, or in a worker by its content.
    suffixes: tuple[str, ...] = ()
    recognises: Callable[[bytes], bool] = lambda _: False


@dataclass(frozen=True)
class Topic:
    """What the menu and /help say of a command."""

    name: str
    summary: str  # With the name, about one line of a phone.
    usage: str  # HTML: what to send.
    examples: tuple[Example, ...]


@dataclass(frozen=True)
class Command(Topic):
    """`read` and `resemblance` run in the front process, so they must be quick."""

    read: Callable[[str], Job]  # Raises a `PuzzleError` whose message is for the asker.
    alone: Job | None = None  # What the command does with no text.
    # From 0 to 1, how much text with no command looks like a try at this one.
    resemblance: Callable[[str], float] = lambda _: 0
    files: Files | None = None
    joins_reply: bool = False  # Its text may go on from that of the message it replies to.
    inline: tuple[str, ...] = ()  # Its tasks that are offered to someone who types @bot.
    # Given all that each line of an eaten paste could have been, a text to offer in its place.
    suggests: Callable[[Sequence[Sequence[str]]], str | None] | None = None


class PuzzleKind(ABC, Generic[Puzzle, Answer]):
    """How one puzzle meets people. `parse` reads a puzzle's `str()`."""

    name: str  # Its KIND on the command line.
    commands: tuple[Command, ...]
    levels: tuple[str, ...]
    flags: Mapping[str, str] = {}  # Its own options for `puzzlebot solve`, with their help.
    options: Mapping[str, Option] = {}
    streaming: Collection[str] = ()  # The flags under which one puzzle has many answers.
    tasks: Mapping[str, Task] = {}  # What its jobs can ask for, beyond a plain answer.
    views: Collection[str] = ()  # The tasks that its buttons can ask for.
    game = challenge.KIND  # The machine that plays what it deals.

    @property
    def another(self) -> str:
        """The command that deals another game."""
        return self.name

    @abstractmethod
    def parse(self, text: str) -> Puzzle: ...

    def reread(self, task: str, spelling: str) -> Job:
        """The job behind one of this face's buttons, whose data a client may have changed."""
        return Job(self.name, str(self.parse(spelling)), task)

    def follow_up(self, subject: Subject, command: str | None, text: str) -> Job | None:
        """What `text` asks about the puzzle that we last showed, or None if it is not about it."""
        is_bare_hint = command == "hint" and "hint" in self.tasks and not text.strip()
        return self.reread("hint", subject.spelling) if is_bare_hint else None

    def challenge(self, job: Job, answer: Message) -> Message | None:
        """A job's puzzle with no answer, as text for any chat. Its buttons must go `to_private`."""
        return None

    def is_comment(self, line: str) -> bool:
        """In a file of one puzzle a line."""
        return line.lstrip().startswith("#")

    # The rest run in a worker.

    @abstractmethod
    def prepare(self) -> None:
        """Build or load what every answer needs."""

    def build_tables(self, *, large: bool = False) -> None:
        """Build what takes long, and what `tasks` can do without. It has a process of its own."""
        return

    def load(self, content: bytes, budget: Budget) -> Loaded[Puzzle] | None:
        """The puzzle in a file for `puzzlebot solve`, or None if it is to be read as text."""
        return None

    @abstractmethod
    def solve(self, puzzle: Puzzle, budget: Budget, flags: Collection[str] = ()) -> Answer: ...

    def check(self, options: SolveOptions) -> None:
        """Raise a `PuzzleError` if no puzzle could be answered with these."""
        return

    def answers(self, puzzle: Puzzle, budget: Budget, options: SolveOptions) -> Iterator[Answer]:
        """What `puzzlebot solve` prints, each as soon as it is found."""
        yield self.solve(puzzle, budget, options.flags)

    @abstractmethod
    def generate(self, level: str | None, rng: Random) -> Puzzle: ...

    @abstractmethod
    def html(self, answer: Answer) -> str: ...

    @abstractmethod
    def picture(self, answer: Answer) -> bytes: ...

    @abstractmethod
    def fields(self, answer: Answer) -> dict[str, object]:
        """What `puzzlebot solve --json` prints after `puzzle`."""

    def booklet(self, puzzles: Sequence[Puzzle]) -> bytes:
        """A PDF of puzzles and their solutions."""
        raise LimitError(f"There is no printed form for {self.name}.")

    def perform(self, job: Job, budget: Budget) -> Struct:
        if job.task in self.tasks:
            return self.tasks[job.task](job, budget)
        answer = self.solve(self.parse(job.spelling), budget)
        return Message(self.html(answer), self.picture(answer))
