"""The contract that every puzzle fills."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic, NamedTuple, TypeVar

from bot.game.values import Job, Message
from solvers import Budget

Puzzle = TypeVar("Puzzle")
Answer = TypeVar("Answer")


class Example(NamedTuple):
    label: str
    text: str


class Face(ABC, Generic[Puzzle, Answer]):
    """How one puzzle meets people. A puzzle is hashable, and `parse` reads its `str()`."""

    name: str  # Its command in the chat, and its KIND on the command line.
    summary: str  # For the command menu.
    usage: str  # HTML: what to send.
    examples: tuple[Example, ...]
    levels: tuple[str, ...]

    # These run in the front process, so they must be quick.

    @abstractmethod
    def parse(self, text: str) -> Puzzle:
        """Raises a `PuzzleError` whose message is for the person who asked."""

    @abstractmethod
    def resemblance(self, text: str) -> float:
        """From 0 to 1, how much text with no command looks like a try at this puzzle."""

    def may_be_long(self, puzzle: Puzzle) -> bool:
        return False

    def job(self, puzzle: Puzzle) -> Job:
        return Job(self.name, str(puzzle), self.may_be_long(puzzle))

    # These run in a worker.

    @abstractmethod
    def prepare(self) -> None:
        """Build or load every kernel and table."""

    @abstractmethod
    def solve(self, puzzle: Puzzle, budget: Budget) -> Answer: ...

    @abstractmethod
    def generate(self, level: str | None, rng: Random) -> Puzzle: ...

    @abstractmethod
    def html(self, answer: Answer) -> str: ...

    @abstractmethod
    def picture(self, answer: Answer) -> bytes: ...

    @abstractmethod
    def fields(self, answer: Answer) -> dict[str, object]:
        """What `puzzlebot solve --json` prints after `puzzle`."""

    def message(self, answer: Answer) -> Message:
        return Message(self.html(answer), self.picture(answer))
