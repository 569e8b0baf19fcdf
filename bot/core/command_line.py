"""What `puzzlebot new` and `puzzlebot solve` need of a puzzle."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, NamedTuple, Self, TextIO, TypeVar

from bot.core.text import Text
from solvers import Budget

Puzzle = TypeVar("Puzzle")
Answer = TypeVar("Answer")


@dataclass(frozen=True)
class Loaded(Generic[Puzzle]):
    """A puzzle from a file, with what to say of it: in words, and for JSON."""

    puzzle: Puzzle
    remark: Text = field(default_factory=Text)
    fields: Mapping[str, object] = field(default_factory=dict)


class Option(NamedTuple):
    """One for `puzzlebot solve` that takes a value."""

    metavar: str
    summary: str
    for_one: bool = False  # It cannot go with `--lines`.


@dataclass(frozen=True)
class SolveOptions:
    """A puzzle's own flags and options as they were given, and the processes that it may use."""

    flags: tuple[str, ...] = ()
    values: Mapping[str, Sequence[str]] = field(default_factory=dict)  # An option may be repeated.
    jobs: int = 1
    spread: Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]] = map  # Over `jobs`.
    language: str = ""

    def last(self, option: str) -> str | None:
        return self.values[option][-1] if option in self.values else None


class CommandLine(ABC, Generic[Puzzle, Answer]):
    levels: tuple[str, ...] = ()
    flags: Mapping[str, str] = {}  # With their help.
    options: Mapping[str, Option] = {}
    streaming: Collection[str] = ()  # The flags under which one puzzle has many answers.
    subcommands: Mapping[str, Callable[[], None]] = {}  # Its own. Each one's docstring is its help.
    booklet: Callable[[Sequence[Puzzle]], bytes] | None = None  # Makes a PDF, with solutions.
    has_picture = True  # It then takes `--image`.
    has_words = False  # It then takes `--language`.
    language = ""  # Empty if none was named.

    def in_language(self, language: str) -> Self:
        chosen = copy(self)
        chosen.language = language
        return chosen

    @abstractmethod
    def parse(self, text: str) -> Puzzle:
        """Among other spellings, it reads a puzzle's `str()`."""

    def is_comment(self, line: str) -> bool:
        return line.lstrip().startswith("#")

    def records(self, source: TextIO, lines_after: Callable[[str], Iterator[str]]) -> Iterable[str]:
        """Each puzzle of a batch. `lines_after` takes what was read, and gives the lines."""
        return (line for line in lines_after("") if not self.is_comment(line))

    def load(self, content: bytes, budget: Budget) -> Loaded[Puzzle] | None:
        """The puzzle in a file, or None if it is to be read as text."""
        return None

    def check(self, options: SolveOptions) -> None:
        """Raise a `PuzzleError` if no puzzle could be answered with these."""
        return

    @abstractmethod
    def answers(self, puzzle: Puzzle, budget: Budget, options: SolveOptions) -> Iterator[Answer]:
        """Each as soon as it is found."""

    def quick_fields(self, lines: Sequence[str]) -> Sequence[dict[str, object] | None]:
        """All that `--json` prints for each line of a batch, where there is a short way to it."""
        return [None] * len(lines)

    def quick_texts(self, lines: Sequence[str]) -> Sequence[str | None]:
        """The same in words. Neither is asked if any flag or option is given."""
        return [None] * len(lines)

    @abstractmethod
    def generate(self, level: str | None, rng: Random) -> Puzzle: ...

    @abstractmethod
    def text(self, answer: Answer) -> Text: ...

    @abstractmethod
    def picture(self, answer: Answer) -> bytes: ...

    @abstractmethod
    def fields(self, answer: Answer) -> dict[str, object]:
        """What `--json` prints after `puzzle`."""
