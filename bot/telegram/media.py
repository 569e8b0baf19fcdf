"""A message's picture or file, as Telegram takes it: by its id if it was sent before."""

import hashlib
from typing import Any

import telegram
from telegram.constants import ParseMode

from bot.core.messages import File, Message

_MOST_REMEMBERED = 2000


def file_of(message: Message) -> File:
    return message.file or File("puzzle.png", message.photo or b"")


def input_media(message: Message, source: bytes | str) -> telegram.InputMedia:
    file = file_of(message)
    rest: dict[str, Any] = {"caption": message.text.html(), "parse_mode": ParseMode.HTML}
    if message.file and not file.animated:
        return telegram.InputMediaDocument(source, filename=file.name, **rest)
    kind = telegram.InputMediaAnimation if file.animated else telegram.InputMediaPhoto
    return kind(source, filename=file.name, has_spoiler=message.has_spoiler or None, **rest)


class FileIds:
    def __init__(self) -> None:
        self._ids: dict[bytes, str] = {}  # The least recently sent comes first.

    def source_of(self, message: Message) -> bytes | str:
        return self._ids.get(_key(message)) or file_of(message).content

    def remember(self, message: Message, sent: object) -> None:
        if not isinstance(sent, telegram.Message):
            return
        if file := (sent.photo[-1] if sent.photo else sent.animation or sent.document):
            self._ids.pop(key := _key(message), None)
            self._ids[key] = file.file_id
            if len(self._ids) > _MOST_REMEMBERED:
                del self._ids[next(iter(self._ids))]

    def forget(self, message: Message) -> bool:
        return self._ids.pop(_key(message), None) is not None


def _key(message: Message) -> bytes:
    file = file_of(message)
    return hashlib.sha256(file.name.encode() + b"\0" + file.content).digest()
