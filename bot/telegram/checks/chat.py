"""Each kind of call that the bot relies on, made in one chat with none of the bot's fallbacks."""

from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple, TypeVar

import telegram
from PIL import Image
from telegram.constants import ParseMode
from telegram.error import ChatMigrated, NetworkError, RetryAfter, TelegramError

from bot.core.events import Failure
from bot.core.messages import Message
from bot.core.text import say
from bot.runtime.clock import Clock
from bot.runtime.findings import Finding, Verdict, failure, fine, warning
from bot.runtime.settings import Settings
from bot.runtime.workers.pool import JobError
from bot.telegram.checks import samples
from bot.telegram.connection import NO_FILE_ACCESS, download, pause_after
from bot.telegram.delivery import NO_PREVIEW, keyboard
from bot.telegram.gate import Gate
from bot.telegram.media import file_of, input_media
from bot.telegram.pacing import Pacer

_Result = TypeVar("_Result")

_MOST_WAITS = 3
_TO_REACH = (
    "Check the id: a group's begins with a minus. In private, unblock the bot and send it /start. "
    "In a group, add it, and let it send messages."
)
_TO_EDIT = "Check that nothing deletes the bot's messages there, such as a moderating bot."
_TO_REACT = "Allow all reactions in the group's settings. Until then the bot answers in words."
_TO_DOWNLOAD = "Check that your network or proxy passes the Bot API's /file/ addresses unchanged."
_TO_OPEN = "Set PUZZLEBOT_APP_URL to a public HTTPS address."
_TO_LIST = "Make the bot an admin of the group. It needs no rights."
_TO_DELETE = "Delete the test messages yourself, and check that the bot is still in the chat."


def _to_allow(kind: str) -> str:
    return f"Allow {kind} in the group's permissions, or make the bot an admin."


class _WrongResultError(Exception):
    """The call was taken, but did not do what the bot counts on."""


class _NotTriedError(Exception):
    pass


class _Step(NamedTuple):
    subject: str
    make: Callable[[], Awaitable[object]]
    remedy: str


class ChatCheck:
    def __init__(self, bot: telegram.Bot, chat: int, settings: Settings, clock: Clock) -> None:
        self._bot, self._chat, self._settings, self._clock = bot, chat, settings, clock
        self._pacer = Pacer(clock, enabled=settings.pacing)
        self._sent: dict[str, telegram.Message] = {}  # By kind. The edits all change "text".
        self._count = 0

    async def findings(self) -> AsyncIterator[Finding]:
        if not Gate(self._settings, self._clock).is_allowed(self._chat):
            detail = "PUZZLEBOT_CHATS does not admit this chat, so the bot will refuse it."
            yield failure("Chat", detail, f"Add {self._chat} to PUZZLEBOT_CHATS.")
        yield (first := await self._try(_Step("Send text", self._send_text, _TO_REACH)))
        if first.verdict == Verdict.OK:
            try:
                for step in self._steps():
                    yield await self._try(step)
            finally:  # After Ctrl-C too.
                tidying = await self._try(_Step("Delete", self._delete, _TO_DELETE))
            yield tidying

    def _steps(self) -> list[_Step]:
        photos, gifs, files = map(_to_allow, ("photos", "stickers and GIFs", "files"))
        edit, send = self._edit_media, self._send_media
        steps = [
            _Step("Edit text", self._edit_text, _TO_EDIT),
            _Step("React", self._react, _TO_REACT),
            _Step("Text to photo", partial(edit, "photo", "text"), photos),
            _Step("Edit caption", self._edit_caption, _TO_EDIT),
            _Step("Photo to animation", partial(edit, "animation", "photo"), gifs),
            _Step("Animation to photo", partial(edit, "photo", "animation"), photos),
            _Step("Photo to file", partial(edit, "document", "photo"), files),
            _Step("Send photo", partial(send, "photo"), photos),
            _Step("Resend by id", self._resend, photos),
            _Step("Fetch photo", self._fetch_photo, _TO_DOWNLOAD),
            _Step("Send animation", partial(send, "animation"), gifs),
            _Step("Send file", partial(send, "document"), files),
            _Step("Fetch file", self._fetch_document, _TO_DOWNLOAD),
        ]
        if self._chat < 0:
            steps.append(_Step("Admins and members", self._look_up_members, _TO_LIST))
        elif self._settings.app_url:
            steps.append(_Step("Mini App button", self._send_a_board_button, _TO_OPEN))
        return steps

    async def _try(self, step: _Step) -> Finding:
        self._count += 1
        try:
            await step.make()
        except _NotTriedError:
            return warning(step.subject, "Not tried.", "It needs an earlier step, which failed.")
        except ChatMigrated as error:
            detail = "The group has become a supergroup."
            return failure(step.subject, detail, f"Use its new id: --chat {error.new_chat_id}")
        except JobError as error:
            remedy = NO_FILE_ACCESS if error.why == Failure.NO_FILE_ACCESS else step.remedy
            return failure(step.subject, "It could not be downloaded.", remedy)
        except (TelegramError, _WrongResultError) as error:
            remedy = "Check the network, and try again." if _may_pass(error) else step.remedy
            return failure(step.subject, str(error), remedy)
        return fine(step.subject)

    async def _paced(self, call: Callable[..., Awaitable[_Result]], **given: Any) -> _Result:
        """A live bot shares the chat's limits with us, so a 429 is no fault."""
        waits = 0
        while True:
            try:
                async with self._pacer.sending(self._chat):
                    return await call(chat_id=self._chat, **given)
            except RetryAfter as error:
                if (waits := waits + 1) > _MOST_WAITS:
                    raise
                await self._clock.sleep(pause_after(error, waits))

    async def _send(
        self, name: str, call: Callable[..., Awaitable[telegram.Message]], **given: Any
    ) -> telegram.Message:
        if first := self._sent.get("text"):
            given["reply_parameters"] = telegram.ReplyParameters(
                first.id, allow_sending_without_reply=True
            )
        given |= {"parse_mode": ParseMode.HTML, "disable_notification": True}
        self._sent[name] = await self._paced(call, **given)
        return self._sent[name]

    async def _edit(self, call: Callable[..., Awaitable[Any]], **given: Any) -> None:
        self._sent["text"] = await self._paced(call, message_id=self._sent["text"].id, **given)

    def _earlier(self, name: str, kind: str) -> telegram.Message:
        if name not in self._sent or not self._sent[name][kind]:
            raise _NotTriedError
        return self._sent[name]

    def _as_text(self) -> dict[str, Any]:
        sample = samples.with_buttons(self._count)
        markup = keyboard(sample, self._bot)
        return {
            "text": sample.text.html(),
            "reply_markup": markup,
            "link_preview_options": NO_PREVIEW,
        }

    def _sample(self, kind: str) -> Message:
        made = {"photo": samples.photo, "animation": samples.animation}
        return made.get(kind, samples.document)(self._count)

    async def _send_text(self) -> None:
        sent = await self._send("text", self._bot.send_message, **self._as_text())
        _expect(sent.entities and sent.reply_markup, "It lost its bold type or its buttons.")

    async def _edit_text(self) -> None:
        await self._edit(self._bot.edit_message_text, parse_mode=ParseMode.HTML, **self._as_text())

    async def _react(self) -> None:
        first = self._sent["text"].id
        await self._paced(self._bot.set_message_reaction, message_id=first, reaction="👍")

    async def _edit_media(self, kind: str, was: str) -> None:
        self._earlier("text", was)
        sample = self._sample(kind)
        media, markup = input_media(sample, file_of(sample).content), keyboard(sample, self._bot)
        await self._edit(self._bot.edit_message_media, media=media, reply_markup=markup)
        _expect(self._sent["text"][kind], f"The message did not become a {kind} message.")

    async def _edit_caption(self) -> None:
        self._earlier("text", "photo")
        caption = samples.words(self._count).html()
        await self._edit(self._bot.edit_message_caption, caption=caption, parse_mode=ParseMode.HTML)

    async def _send_media(self, kind: str) -> None:
        file = file_of(sample := self._sample(kind))
        given = {kind: file.content, "filename": file.name, "caption": sample.text.html()}
        sent = await self._send(kind, getattr(self._bot, f"send_{kind}"), **given)
        _expect(sent[kind], f"It did not arrive as a {kind} message.")

    async def _resend(self) -> None:
        id_ = self._earlier("photo", "photo").photo[-1].file_id
        await self._send("resent", self._bot.send_photo, photo=id_, has_spoiler=True)

    async def _fetch_photo(self) -> None:
        id_ = self._earlier("photo", "photo").photo[-1].file_id
        content = await download(self._bot, self._clock, id_)
        try:
            Image.open(BytesIO(content)).load()
        except OSError:
            raise _WrongResultError("What came back is not a picture.") from None

    async def _fetch_document(self) -> None:
        document = self._earlier("document", "document").document
        content = document and await download(self._bot, self._clock, document.file_id)
        _expect(content == file_of(self._sample("document")).content, "It came back changed.")

    async def _look_up_members(self) -> None:
        admins = await self._bot.get_chat_administrators(self._chat)
        await self._bot.get_chat_member(self._chat, admins[0].user.id if admins else self._bot.id)

    async def _send_a_board_button(self) -> None:
        page = telegram.WebAppInfo(f"{self._settings.app_url}/app/")
        button = telegram.InlineKeyboardButton(say("Open the board").plain(), web_app=page)
        given = self._as_text() | {"reply_markup": telegram.InlineKeyboardMarkup([[button]])}
        await self._send("board", self._bot.send_message, **given)

    async def _delete(self) -> None:
        """One refusal does not keep the rest."""
        refusal = None
        for message in self._sent.values():
            try:
                await self._bot.delete_message(self._chat, message.id)
            except TelegramError as error:
                refusal = error
        if refusal:
            raise refusal


def _expect(condition: object, complaint: str) -> None:
    if not condition:
        raise _WrongResultError(complaint)


def _may_pass(error: Exception) -> bool:
    is_refusal = isinstance(error, telegram.error.BadRequest)  # Which is a kind of NetworkError.
    return isinstance(error, NetworkError | RetryAfter) and not is_refusal
