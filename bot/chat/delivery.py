"""Making one message appear: by a send or an edit, and as text where a photo is refused."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

import telegram
from msgspec.structs import replace
from telegram.constants import ParseMode
from telegram.error import (
    BadRequest,
    InvalidToken,
    NetworkError,
    RetryAfter,
    TimedOut,
)

from bot.chat.connection import pause_after
from bot.chat.heard import link_for
from bot.chat.pacing import Pacer
from bot.chat.transport import UnreachableError
from bot.game.effects import Show
from bot.game.values import Button, Message
from bot.runtime.clock import Clock
from bot.runtime.store import Post

log = logging.getLogger(__name__)
_Result = TypeVar("_Result")

_NO_PREVIEW = telegram.LinkPreviewOptions(is_disabled=True)
_MOST_TIMEOUTS = 3  # Each may have been delivered. A repeat is better than a loss, up to a point.
_MOST_ERRORS = 25  # Which takes about ten minutes.


class Receipt(NamedTuple):
    post: Post
    date: int  # Telegram's, for a new message.


class Courier:
    def __init__(self, bot: telegram.Bot, pacer: Pacer, clock: Clock) -> None:
        self._bot, self._pacer, self._clock = bot, pacer, clock

    async def deliver(self, chat: int, show: Show, earlier: Post | None) -> Receipt:
        """Raises a `TelegramError` once there is nothing left worth trying."""
        has_photo = show.message.photo is not None
        if earlier and (has_photo or not earlier.has_photo):  # No edit takes a photo away.
            try:
                await self._call(chat, lambda: self._edit(chat, earlier.message, show.message))
            except BadRequest as error:
                if "not modified" in error.message:
                    return Receipt(earlier, int(self._clock.now()))
            else:
                return Receipt(Post(earlier.message, has_photo), int(self._clock.now()))
        receipt = await self._send(chat, show)
        if earlier:
            with suppress(telegram.error.TelegramError):
                await self._bot.delete_message(chat, earlier.message)
        return receipt

    async def _send(self, chat: int, show: Show) -> Receipt:
        if show.message.photo is not None:
            try:
                return _receipt(await self._call(chat, lambda: self._post(chat, show)), show)
            except BadRequest as error:
                log.info("A photo was refused, so I am sending its text: %s", error)
        text_only = replace(show, message=replace(show.message, photo=None))
        return _receipt(await self._call(chat, lambda: self._post(chat, text_only)), text_only)

    async def _post(self, chat: int, show: Show) -> telegram.Message:
        message, reply = show.message, None
        if show.reply_to:
            reply = telegram.ReplyParameters(show.reply_to, allow_sending_without_reply=True)
        if message.photo is None:
            return await self._bot.send_message(
                chat,
                message.html,
                ParseMode.HTML,
                reply_markup=self._keyboard(message),
                reply_parameters=reply,
                message_thread_id=show.topic,
                link_preview_options=_NO_PREVIEW,
            )
        return await self._bot.send_photo(
            chat,
            message.photo,
            message.html,
            parse_mode=ParseMode.HTML,
            reply_markup=self._keyboard(message),
            reply_parameters=reply,
            message_thread_id=show.topic,
            filename="puzzle.png",
        )

    async def _edit(self, chat: int, id_: int, message: Message) -> None:
        if message.photo is None:
            await self._bot.edit_message_text(
                message.html,
                chat,
                id_,
                parse_mode=ParseMode.HTML,
                reply_markup=self._keyboard(message),
                link_preview_options=_NO_PREVIEW,
            )
        else:
            photo = telegram.InputMediaPhoto(
                message.photo, message.html, ParseMode.HTML, filename="puzzle.png"
            )
            await self._bot.edit_message_media(
                photo, chat, id_, reply_markup=self._keyboard(message)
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

    def _keyboard(self, message: Message) -> telegram.InlineKeyboardMarkup | None:
        rows = [list(map(self._key, row)) for row in message.buttons]
        return telegram.InlineKeyboardMarkup(rows) if rows else None

    def _key(self, button: Button) -> telegram.InlineKeyboardButton:
        if button.to_private:
            url = f"{self._bot.link}?start={link_for(button.data)}"
            return telegram.InlineKeyboardButton(button.label, url)
        return telegram.InlineKeyboardButton(button.label, callback_data=button.data)


def _receipt(sent: telegram.Message, show: Show) -> Receipt:
    return Receipt(Post(sent.id, show.message.photo is not None), int(sent.date.timestamp()))
