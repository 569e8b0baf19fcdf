"""What the bot sends."""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from bot.core.text import Text, lines, say, text_of


class Button(Struct, frozen=True):
    """An `Action` makes one. One that goes `to_private` opens the private chat, and acts there.

    If the data does not fit, what follows its last colon is stored, and a key goes in its place.
    """

    label: Text | str
    data: str
    to_private: bool = False
    shares: Text | None = None  # In place of data: what it offers to send to any chat.
    opens_board: bool = False  # In the Mini App. Where there is none, the button is left out.

    @property
    def fits(self) -> bool:
        """Telegram takes 64 bytes, and a link spends a quarter of them on Base64."""
        size = len(self.data.encode())
        return size <= 48 if self.to_private else size <= 64 or self.opens_board


Rows: TypeAlias = tuple[tuple[Button, ...], ...]


def row(*buttons: Button | None) -> Rows:
    kept = tuple(filter(None, buttons))
    return (kept,) if kept else ()


def in_rows(buttons: Sequence[Button], width: int) -> Rows:
    return tuple(tuple(buttons[start : start + width]) for start in range(0, len(buttons), width))


class File(Struct, frozen=True):
    name: str
    content: bytes
    animated: bool = False  # A GIF that plays in the chat, rather than a download.


class Subject(Struct, frozen=True, omit_defaults=True):
    """The puzzle that a message shows, which a reply or a bare command may go on with."""

    puzzle: str
    spelling: str
    task: str = "solve"
    again: str = ""  # The command for another like it, if the usual deal is not.
    # The data of its buttons that turn the page. One with these and no `puzzle` is only a list.
    next_page: str = ""
    previous_page: str = ""
    is_replied_to: bool = False  # By the message that is being read. It is never stored.

    @property
    def has_pages(self) -> bool:
        return bool(self.next_page or self.previous_page)


class Message(Struct, frozen=True, tag="Message", omit_defaults=True):
    """With a photo, which is a PNG, or a file, the text is its caption."""

    text: Text
    photo: bytes | None = None
    buttons: Rows = ()
    file: File | None = None
    has_spoiler: bool = False  # Its picture is hidden until it is tapped.
    interim: bool = False  # Words alone that leave an earlier picture in place.
    subject: Subject | None = None
    in_words: Text = Text()  # To stand in for a picture, where pictures are barred.
    challenge: "Message | None" = None  # The puzzle without its answer, to offer inline.

    @property
    def has_media(self) -> bool:
        return self.photo is not None or self.file is not None

    @classmethod
    def of(cls, error: Exception) -> "Message":
        return cls(text_of(error))


def refusal(reason: Text, puzzle: Text | None) -> Text:
    """With the `puzzle` that we took someone to mean."""
    return lines(reason, puzzle and say("I took that to be for: {it}", it=puzzle))
