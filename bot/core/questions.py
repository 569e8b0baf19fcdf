"""A dealt puzzle: judging an answer to it, and telling an answer from other talk."""

import re
from collections import Counter
from contextlib import suppress
from enum import IntEnum
from typing import Protocol, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from bot.core.values import Job, Message
from solvers import IllegalError, PuzzleError, letters, numbers
from solvers.letters.remarks import find_word, is_offered
from solvers.letters.rules import BLANK, TELEVISION_LETTERS
from solvers.numbers.remarks import find_working, has_a_step
from solvers.numbers.working import examine
from solvers.text import counted

_A_LIST = re.compile(r"\d[ ,]+\d+[ ,]+\d+[ ,]+\d")
_A_SUM = re.compile(r"\d[ )]*[*+][ (]*\d")  # No date, time or score looks so.
_TOO_LONG_FOR_CHANCE = 7


class Verdict(Struct, frozen=True):
    """A legal answer. Higher `merit` wins."""

    merit: int
    points: int
    summary: str
    right: bool  # On target, the conundrum's word, or as long as any word here.
    tiles: tuple[int, ...] = ()

    def copies(self, other: "Verdict") -> bool:
        """The same word, or the same value from the same tiles, perhaps padded with a `× 1`."""
        mine, theirs = Counter(self.tiles), Counter(other.tiles)
        spare = sorted(tile for tile in (mine - theirs).elements() if tile != 1)
        is_padding = not spare or (len(spare) == 2 and spare[1] - spare[0] <= 1)
        return self.summary == other.summary and theirs <= mine and is_padding


class NumbersQuestion(Struct, frozen=True, tag="numbers"):
    tiles: tuple[int, ...]
    target: int
    required: tuple[int, ...] = ()

    @property
    def puzzle(self) -> numbers.Puzzle:
        return numbers.Puzzle(self.tiles, self.target, self.required)

    def judge(self, text: str) -> Verdict:
        value, used = examine(self.puzzle, text)
        away = abs(int(value) - self.target)
        points = 10 if away == 0 else 7 if away <= 5 else 5 if away <= 10 else 0
        summary = f"{value}, {away} away" if away else str(value)
        return Verdict(-away, points, summary, away == 0, tuple(used))

    def working_in(self, text: str) -> str:
        return find_working(text, self.target).working.strip()

    def is_a_try(self, text: str) -> bool:
        return text.strip().isdecimal() or (has_a_step(text) and not _A_LIST.search(text))

    def is_no_chatter(self, text: str) -> bool:
        """Stricter, for text that was not sent to us: a score of 3-1 is not an answer."""
        tiles = [n for n in re.findall(r"\d{1,9}", text) if int(n) in self.tiles]
        if len(tiles) < 2 or not self.is_a_try(text):
            return False
        with suppress(PuzzleError):
            if len(tiles) > 2 and _A_SUM.search(self.working_in(text)):
                return True
            return self.judge(text).points > 0
        return False

    def is_given_away_by(self, job: Job) -> bool:
        if job.puzzle != "numbers":
            return False
        tiles, _, rest = job.spelling.partition(" target ")
        shared = (Counter(map(int, tiles.split())) & Counter(self.tiles)).total()
        same_target = rest.split()[:1] == [str(self.target)]
        nearly_all = shared == len(tiles.split()) >= max(5, len(self.tiles) - 1)
        return (
            nearly_all
            or shared == len(self.tiles)
            or (same_target and shared >= max(2, len(self.tiles) - 2))
        )


class WordQuestion(Struct, frozen=True, tag="word"):
    """`words` are all that count, longest first. A conundrum's take every letter."""

    letters: str
    words: tuple[str, ...]
    conundrum: bool = False

    def judge(self, text: str) -> Verdict:
        word = find_word(text, self.letters, self.words)
        letters.Rack(self.letters).check_spells(word)
        if self.conundrum and len(word) < len(self.letters):
            raise IllegalError(f"The answer takes all {len(self.letters)} letters.")
        if word not in self.words:
            problem = "is not the word" if self.conundrum else "is not in my dictionary"
            raise WrongWordError(f"{word.upper()} {problem}.")
        points = 10 if self.conundrum else len(word) * (2 if len(word) == TELEVISION_LETTERS else 1)
        summary = word.upper() + ("" if self.conundrum else f", {counted(len(word), 'letter')}")
        return Verdict(len(word), points, summary, right=len(word) == len(self.words[0]))

    def working_in(self, text: str) -> str:
        return ""

    def is_a_try(self, text: str) -> bool:
        with suppress(PuzzleError):
            return is_offered(text) or bool(self.judge(text))
        return False

    def is_no_chatter(self, text: str) -> bool:
        try:
            return self.judge(text).merit >= (3 if is_offered(text) else _TOO_LONG_FOR_CHANCE)
        except PuzzleError as error:
            return self.conundrum and isinstance(error, WrongWordError) and is_offered(text)

    def is_given_away_by(self, job: Job) -> bool:
        if job.puzzle != "letters" or job.task == "word":
            return False
        shared = (Counter(job.spelling) & Counter(self.letters)).total()
        nearly_all = shared == len(job.spelling) >= len(self.letters) - 2
        return nearly_all or shared + job.spelling.count(BLANK) >= len(self.letters) - 1


class WrongWordError(IllegalError):
    """The letters allow it, so it was a real guess."""


Question: TypeAlias = NumbersQuestion | WordQuestion


class Deal(Struct, frozen=True, tag="Deal"):
    """What a worker deals. All text is HTML, and `message` shows the puzzle and nothing else."""

    question: Question
    message: Message
    task: str
    solution: str
    hints: tuple[str, ...]

    def to_keep(self) -> "Deal":
        """Without its picture, which would be stored again with every answer."""
        return replace(self, message=Message(self.message.html))


class Lock(IntEnum):
    """Where the solver must keep away from a question while it is open."""

    NOWHERE = 0
    THIS_CHAT = 1
    EVERYWHERE = 2


class Answerable(Protocol):
    def is_a_try(self, text: str) -> bool: ...

    def is_no_chatter(self, text: str) -> bool: ...

    def is_given_away_by(self, job: Job) -> bool: ...


class OpenQuestion(Struct, frozen=True):
    """What routing needs to know of a game that is taking answers."""

    question: Answerable | None  # None between rounds.
    topic: int | None
    message: int = 0  # The one that shows the question.
    lock: Lock = Lock.NOWHERE  # Only timed rounds have one.
    starter: int | None = None
    guests: dict[int, int] = {}
    since: int | None = None  # The oldest message that can belong to it, if not `message`.
    commands: tuple[str, ...] = ()  # Each, sent alone, is a tap on the key of that name.
    players: tuple[int, ...] = ()  # Those whose names it holds.
    copies: tuple[int, ...] = ()  # Earlier messages that showed it, and can still be replied to.
    is_untouched: bool = False  # Nobody has played yet, so closing it would lose nothing.
    takes_text: bool = True  # Otherwise it is played with buttons, and hears only its `commands`.
