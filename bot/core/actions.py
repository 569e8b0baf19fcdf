"""What each kind of button does. Its data is its tag and its fields, with colons between."""

from base64 import urlsafe_b64decode, urlsafe_b64encode
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct, ValidationError, convert, to_builtins

from bot.core.addresses import Address
from bot.core.messages import Button
from bot.core.text import Text, say

_Number = Annotated[int, Meta(ge=-(10**17), le=10**17)]


class Action(Struct, frozen=True, array_like=True):
    @property
    def data(self) -> str:
        return ":".join(map(str, to_builtins(self)))

    def button(self, label: Text | str, *, to_private: bool = False) -> Button:
        return Button(label, self.data, to_private)

    def board(self, label: Text | None = None, *, to_private: bool = False) -> Button:
        """A group cannot open the Mini App, so its button must go `to_private`."""
        return Button(label or say("Open the board"), self.data, to_private, opens_board=True)


class RunTask(Action, frozen=True, tag="v"):
    """Page 0 opens a new message; any other takes the place of the one that the button is on."""

    puzzle: str
    task: str
    page: Annotated[int, Meta(ge=0, le=10**6)]
    payload: str


class RunCommand(Action, frozen=True, tag="do"):
    text: str

    @classmethod
    def of(cls, *words: object) -> "RunCommand":
        return cls("/" + " ".join(" ".join(str(word) for word in words if word).split()))


class RunExample(Action, frozen=True, tag="try"):
    command: str
    number: Annotated[int, Meta(ge=0)]


class StopSearch(Action, frozen=True, tag="stop"):
    request: str


class GoAhead(Action, frozen=True, tag="anyway"):
    """With a request that will cost its asker a rank."""

    request: str
    is_sure: int


class PressKey(Action, frozen=True, tag="play"):
    """In the solo game whose address has the key `series:number`."""

    series: str
    number: str
    key: str

    @classmethod
    def of(cls, game: Address, key: str) -> "PressKey":
        series, _, number = game.key.partition(":")
        return cls(series, number, key)


class PressRoundKey(Action, frozen=True, tag="key"):
    round: str
    key: str


class JoinMatch(Action, frozen=True, tag="join"):
    chat: _Number
    topic: _Number
    token: str


class OpenBoard(Action, frozen=True, tag="b"):
    """That of the solo game whose address has the key `series:number`."""

    chat: _Number
    series: str
    number: str

    @classmethod
    def of(cls, game: Address) -> "OpenBoard":
        series, _, number = game.key.partition(":")
        return cls(game.chat, series, number)


class OpenDraft(Action, frozen=True, tag="draft"):
    """A puzzle that someone sent, on a board where it can be put right and then played."""

    game: str
    spelling: str


class OpenHome(Action, frozen=True, tag="home"):
    pass


class OpenDaily(Action, frozen=True, tag="daily"):
    day: date
    game: str = ""  # If not the usual one.
    group: _Number = 0  # Whose standings its player joins.


class AnswerBooking(Action, frozen=True, tag="book"):
    token: str
    key: str


class Forget(Action, frozen=True, tag="forget"):
    user: _Number
    is_sure: int


_BY_TAG = {kind.__struct_config__.tag: kind for kind in Action.__subclasses__()}


class JoinShared(Action, frozen=True):
    """A group's own puzzle. The name of its game stands in place of a tag."""

    game: str
    secret: str


def read_action(data: str) -> Action | None:
    """A client can send any data it likes."""
    kind = _BY_TAG.get(data.partition(":")[0], JoinShared)
    try:
        return convert(data.split(":", len(kind.__struct_fields__)), kind, strict=False)
    except ValidationError:
        return None


def link_for(data: str) -> str:
    """A button's data as the parameter of a `/start` link, which allows few characters."""
    return urlsafe_b64encode(data.encode()).decode().rstrip("=")


def data_of_link(parameter: str) -> str | None:
    try:
        data = urlsafe_b64decode(f"{parameter.strip()}===").decode()
    except ValueError:
        return None
    return data if ":" in data and "\0" not in data else None
