"""Making one message appear: by a send or an edit, and as text where a photo is refused."""

import logging
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple, TypeVar
from urllib.parse import quote, urlencode

import telegram
from msgspec.structs import replace
from telegram.constants import MessageLimit, ParseMode
from telegram.error import (
    BadRequest,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TimedOut,
)

from bot.core.actions import link_for
from bot.core.effects import Show
from bot.core.messages import Button, Message
from bot.core.text import Text, from_html, lines, paragraphs, say
from bot.locales import ENGLISH, reader
from bot.runtime.clock import Clock
from bot.runtime.store import SentMessage
from bot.telegram.connection import pause_after
from bot.telegram.launch import Launcher
from bot.telegram.media import FileIds, file_of, input_media
from bot.telegram.pacing import Pacer
from bot.telegram.transport import UnreachableError
from bot.telegram.wrapping import wrapped
from bot.understanding import manual

log = logging.getLogger(__name__)
_Result = TypeVar("_Result")

NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)
_NO_FILES = say("I am not allowed to send the file here. Please ask me in private.")
_COMMAND = re.compile(r"(?<![^\s>(])/([a-z]+)\b(?![@/])")
_MOST_TIMEOUTS = 3  # Each may have been delivered. A repeat is better than a loss, up to a point.
_MOST_ERRORS = 25  # Which takes about ten minutes.


class Receipt(NamedTuple):
    sent: SentMessage
    date: int  # Telegram's, for a new message.


class Sender:
    def __init__(
        self, bot: telegram.Bot, pacer: Pacer, clock: Clock, launcher: Launcher | None
    ) -> None:
        self._bot, self._pacer, self._clock = bot, pacer, clock
        self._file_ids, self._launcher = FileIds(), launcher

    async def deliver(self, chat: int, show: Show, earlier: SentMessage | None) -> Receipt:
        """Raises a `TelegramError` once there is nothing left worth trying."""
        if chat < 0:
            show = replace(show, message=_for_a_group(show.message, self._bot.username))
        if show.message.has_media and show.message.text.length() > MessageLimit.CAPTION_LENGTH:
            show = await self._sent_apart(chat, show)
        message = show.message
        if earlier and not show.afresh and _can_become(earlier, message):
            edited = SentMessage(
                earlier.message, earlier.has_media or message.has_media, message.subject
            )
            try:
                await self._call(chat, lambda: self._edit(chat, earlier, message))
            except BadRequest as error:
                if "not modified" in error.message:
                    return Receipt(edited, int(self._clock.now()))
            else:
                return Receipt(edited, int(self._clock.now()))
        receipt = await self._send(chat, show)
        if earlier and not show.keeps_earlier:
            with suppress(telegram.error.TelegramError):
                await self._bot.delete_message(chat, earlier.message)
        return receipt

    async def _sent_apart(self, chat: int, show: Show) -> Show:
        """A translation can outgrow a caption. The picture then goes first, by itself."""
        whole = show.message
        with suppress(BadRequest):
            bare = replace(show, message=replace(whole, text=Text(), buttons=()))
            await self._call(chat, lambda: self._post(chat, bare))
        return replace(show, message=replace(whole, photo=None, file=None), afresh=True)

    async def _send(self, chat: int, show: Show) -> Receipt:
        message = show.message
        if message.has_media:
            try:
                return _receipt(await self._call(chat, lambda: self._post(chat, show)), message)
            except BadRequest as error:
                log.info("A picture or a file was refused, so I am sending its text: %s", error)
        is_download = bool(message.file and not message.file.animated)
        text = paragraphs(lines(message.text, message.in_words), is_download and _NO_FILES)
        text_only = replace(show, message=replace(message, text=text, photo=None, file=None))
        sent = await self._call(chat, lambda: self._post(chat, text_only))
        return _receipt(sent, text_only.message)

    async def _post(self, chat: int, show: Show) -> telegram.Message:
        message, bot, reply = show.message, self._bot, None
        if replied := show.reply_to or show.thread:
            reply = telegram.ReplyParameters(replied, allow_sending_without_reply=True)
        common: dict[str, Any] = {
            "parse_mode": ParseMode.HTML,
            "reply_markup": self._keyboard(chat, message),
            "reply_parameters": reply,
            "message_thread_id": show.topic,
        }
        if not message.has_media:
            return await bot.send_message(
                chat, message.text.html(), link_preview_options=NO_PREVIEW, **common
            )
        file = file_of(message)
        common |= {"caption": message.text.html(), "filename": file.name}
        if message.file and not file.animated:
            return await self._attach(message, partial(bot.send_document, chat, **common))
        common["has_spoiler"] = message.has_spoiler or None
        send = bot.send_animation if file.animated else bot.send_photo
        return await self._attach(message, lambda source: send(chat, source, **common))

    async def _attach(
        self, message: Message, call: Callable[[bytes | str], Awaitable[_Result]]
    ) -> _Result:
        try:
            sent = await call(self._file_ids.source_of(message))
        except BadRequest as error:
            if "file" not in error.message.lower() or not self._file_ids.forget(message):
                raise
            sent = await call(file_of(message).content)
        self._file_ids.remember(message, sent)
        return sent

    async def _edit(self, chat: int, earlier: SentMessage, message: Message) -> None:
        common: dict[str, Any] = {
            "chat_id": chat,
            "message_id": earlier.message,
            "reply_markup": self._keyboard(chat, message),
        }
        if message.has_media:
            edit = partial(self._bot.edit_message_media, **common)
            await self._attach(message, lambda source: edit(media=input_media(message, source)))
        elif earlier.has_media:
            await self._bot.edit_message_caption(
                caption=message.text.html(), parse_mode=ParseMode.HTML, **common
            )
        else:
            await self._bot.edit_message_text(
                message.text.html(),
                parse_mode=ParseMode.HTML,
                link_preview_options=NO_PREVIEW,
                **common,
            )

    def _keyboard(self, chat: int, message: Message) -> telegram.InlineKeyboardMarkup | None:
        return keyboard(
            message, self._bot, partial(self._launcher.url_for, chat) if self._launcher else None
        )

    async def _call(self, chat: int, call: Callable[[], Awaitable[_Result]]) -> _Result:
        """Paced, and tried again: only so often, unless the fault is not this message's."""
        waits = faults = 0
        while True:
            try:
                async with self._pacer.sending(chat):
                    return await call()
            except BadRequest:  # A kind of NetworkError, but one that would never pass.
                raise
            except (RetryAfter, NetworkError, InvalidToken) as error:
                waits += 1
                faults += not isinstance(error, RetryAfter | UnreachableError | InvalidToken)
                if faults >= (_MOST_TIMEOUTS if isinstance(error, TimedOut) else _MOST_ERRORS):
                    raise
                await self._clock.sleep(pause_after(error, waits))


def keyboard(
    message: Message, bot: telegram.Bot, board_url: Callable[[str], str] | None = None
) -> telegram.InlineKeyboardMarkup | None:
    def key(button: Button) -> telegram.InlineKeyboardButton:
        if button.shares:
            query = urlencode({"url": bot.link, "text": button.shares.plain()}, quote_via=quote)
            return telegram.InlineKeyboardButton(
                str(button.label), f"https://t.me/share/url?{query}"
            )
        if button.to_private:
            url = f"{bot.link}?start={link_for(button.data)}"
            return telegram.InlineKeyboardButton(str(button.label), url)
        if button.opens_board and board_url:
            page = telegram.WebAppInfo(board_url(button.data))
            return telegram.InlineKeyboardButton(str(button.label), web_app=page)
        return telegram.InlineKeyboardButton(str(button.label), callback_data=button.data)

    laid_out = message.buttons if reader() == ENGLISH else wrapped(message.buttons)
    kept = ([key(it) for it in row if board_url or not it.opens_board] for row in laid_out)
    rows = [row for row in kept if row]
    return telegram.InlineKeyboardMarkup(rows) if rows else None


def _for_a_group(message: Message, username: str) -> Message:
    """There, only a command that names us is sure to arrive."""

    def addressed(found: re.Match[str]) -> str:
        return f"{found[0]}@{username}" if manual.is_ours(found[1]) else found[0]

    text = from_html(_COMMAND.sub(addressed, message.text.html()))
    room = MessageLimit.CAPTION_LENGTH if message.has_media else MessageLimit.MAX_TEXT_LENGTH
    return replace(message, text=text) if text.length() <= room else message


def _can_become(earlier: SentMessage, message: Message) -> bool:
    """No edit takes a picture away."""
    return message.has_media or message.interim or not earlier.has_media


def _receipt(sent: telegram.Message, message: Message) -> Receipt:
    return Receipt(
        SentMessage(sent.id, message.has_media, message.subject), int(sent.date.timestamp())
    )
