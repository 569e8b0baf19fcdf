"""What passes to a worker and back."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from bot.core.messages import Message
from bot.core.text import Text
from bot.locales import ENGLISH
from solvers.words.house_rules import USUAL_RULES, HouseRules


class Upload(Struct, frozen=True):
    """A file that someone sent. Only its id is stored."""

    id: str
    name: str
    size: int
    command: str = ""  # That of its kind, once a worker has recognised it.


class Reply(Struct, frozen=True, omit_defaults=True):
    """How a job's answer is to be shown."""

    page: int = 1
    in_group: bool = False
    unasked: bool = False  # The puzzle came with no command, so its answer may not be wanted.
    inline: bool = False  # Only words can be shown.
    note: Text = Text()  # To end it with, such as what in the request was not used.
    language: str = ENGLISH  # Of its pictures, and of words where a request names none.


class Supplies(Struct, frozen=True, omit_defaults=True):
    """What a job is given as it runs. None of it is stored with the job."""

    file: bytes = b""
    word_list: bytes | None = None  # Its owner's.
    piece: tuple[int, int] | None = None  # Which, from 0, of how many. See `Split`.
    results: tuple[bytes, ...] = ()


class Job(Struct, frozen=True, omit_defaults=True):
    """One request for a `Task`, which alone writes and reads its `payload`."""

    puzzle: str
    task: str
    payload: str = ""
    upload: Upload | None = None
    may_be_long: bool = False
    needs_word_list: bool = False
    gist: str = ""  # See `Payload`.
    reply: Reply = Reply()
    supplies: Supplies = Supplies()
    needs_house_rules: bool = False
    house_rules: HouseRules = USUAL_RULES  # Its chat's, which the turn fills in.

    def shown(self, **how: Any) -> "Job":
        """With these fields of its `reply` changed."""
        return replace(self, reply=replace(self.reply, **how))

    def supplied(self, **supplies: Any) -> "Job":
        return replace(self, supplies=replace(self.supplies, **supplies))


class Split(Struct, frozen=True, tag="Split"):
    """A job's answer when it is worth many workers.

    `task` is then run for each `piece`, while the budget lasts. Last, it is run with no piece, and
    with `results` that are `so_far` and the JSON of each piece that was run, in any order.
    """

    task: str
    pieces: int
    so_far: bytes = b""


class Transcript(Struct, frozen=True, tag="Transcript"):
    """A job's answer when it only read a file: the text is then handled as if it were typed."""

    command: str
    text: str
    upload: Upload | None = None  # If it was only recognised, and fairness must see to it first.


class NewWordList(Struct, frozen=True, tag="NewWordList"):
    """A job's answer when it leaves a list to keep for its owner."""

    content: bytes | None  # None clears theirs.
    message: Message
