"""The values that events and effects carry.

These are stored as JSON. Add fields with defaults; anything else needs a migration.
"""

from datetime import date
from html import escape

from msgspec import Struct, field
from msgspec.structs import replace

# The tasks of jobs that belong to no puzzle.
SCOREBOARD = "scoreboard"
UNKNOWN_FILE = "unknown file"

GAME_BUTTON = "play"


class Address(Struct, frozen=True):
    """One state machine in one chat. Its `kind` picks the rules, and `key` tells it from others."""

    chat: int
    kind: str
    key: str


class Origin(Struct, frozen=True):
    """Who spoke, and where an answer belongs."""

    user: int
    private: bool
    message: int | None = None
    topic: int | None = None
    turns_page: bool = False  # The answer takes the place of `message`, which is ours.
    thread: int | None = None  # Among a channel's comments, a message stays by replying to this.

    def without(self, user: int) -> "Origin":
        return replace(self, user=0) if self.user == user else self

    def moved(self) -> "Origin":
        """To a supergroup, where the old message ids mean nothing."""
        return replace(self, message=None, thread=None)


class Player(Struct, frozen=True):
    id: int
    name: str
    anonymous: bool = False  # An admin speaking as the group, who could be any of them.


class Button(Struct, frozen=True):
    """One that goes `to_private` opens the private chat, and is pressed there.

    If the data does not fit, what follows its last colon is stored, and a key goes in its place.
    """

    label: str
    data: str
    to_private: bool = False

    @property
    def fits(self) -> bool:
        """Telegram takes 64 bytes, and a link spends a quarter of them on Base64."""
        return len(self.data.encode()) <= (48 if self.to_private else 64)


def game_button(address: Address, label: str, key: str) -> Button:
    """Its press comes back to the machine at `address`, as `Tapped` with this `key`."""
    return Button(label, f"{GAME_BUTTON}:{address.kind}:{address.key}:{key}")


class File(Struct, frozen=True):
    name: str
    content: bytes
    animated: bool = False  # A GIF that plays in the chat, rather than a download.


class Subject(Struct, frozen=True):
    """The puzzle that a message shows, which a reply or a bare command may go on with."""

    puzzle: str
    spelling: str
    task: str = "solve"


class Message(Struct, frozen=True, tag="Message"):
    """Something the bot says. With a photo, which is a PNG, or a file, the HTML is its caption."""

    html: str
    photo: bytes | None = None
    buttons: tuple[tuple[Button, ...], ...] = ()
    file: File | None = None
    has_spoiler: bool = field(default=False, name="veiled")  # Its picture is a spoiler.
    interim: bool = False  # Words alone that leave an earlier picture in place.
    subject: Subject | None = None
    in_words: str = ""  # HTML to stand in for a picture, where pictures are barred.

    @property
    def has_media(self) -> bool:
        return self.photo is not None or self.file is not None

    @classmethod
    def plain(cls, text: str) -> "Message":
        """For text that may quote what someone typed."""
        return cls(escape(text, quote=False))


class Order(Struct, frozen=True):
    """What sort of puzzle to deal."""

    level: str | None = None
    large: int | None = None
    seed: str | None = None


class Upload(Struct, frozen=True):
    """A file that someone sent. Only its id is stored: `content` is fetched as its job starts."""

    id: str
    name: str
    size: int
    content: bytes = b""


class Job(Struct, frozen=True):
    """Work for a worker, as data: a puzzle in the registry, its spelling, and what to do with it.

    With an `order` it deals a game, from the spelling if there is one. Otherwise its result is a
    `Message`.
    """

    puzzle: str
    spelling: str = ""
    task: str = "solve"
    page: int = 1
    in_group: bool = False
    order: Order | None = None
    may_be_long: bool = False
    unasked: bool = False  # The puzzle came with no command, so its answer may not be wanted.
    inline: bool = False  # Only the words of its answer can be shown.
    upload: Upload | None = None
    wants_shelf: bool = False
    # These are filled in as the job runs, and never stored.
    shelf: bytes | None = None  # What its owner has had us keep.
    piece: tuple[int, int] | None = None  # Which, from 0, of how many. See `Split`.
    results: tuple[bytes, ...] = ()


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


class NewWordList(Struct, frozen=True, tag="NewWordList"):
    """A job's answer when it leaves something to keep for its owner: their own word list."""

    content: bytes | None  # None clears the shelf.
    message: Message


class Plan(Struct, frozen=True):
    """A race or a match, as it was asked for. `rounds` has an N, L or C for each."""

    rounds: str
    seconds: int
    order: Order
    zone: str
    is_match: bool = False
    finish_all: bool = False
    given: Job | None = None  # Deals the tiles that the starter chose.
    token: str = ""  # Tells its buttons and links from those of any other.
    again: str = ""  # The data of a button that asks for the same.

    @property
    def ranked(self) -> bool:
        return self.given is None


class Score(Struct, frozen=True):
    player: Player
    points: int
    won: bool
    seconds: int


class DailyResult(Struct, frozen=True):
    day: date
    seconds: int
    tries: int
    place: int | None  # None if it was looked up.
    streak: int
