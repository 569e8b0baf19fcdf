"""Signing in to the Bot API, taking updates and files from it, and waiting out its bad moments."""

import asyncio
import logging
import os
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from datetime import timedelta
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from telegram import Bot, Update
from telegram.error import BadRequest, Conflict, InvalidToken, RetryAfter, TelegramError

from bot.core.events import Failure
from bot.runtime.clock import Clock
from bot.runtime.errors import SetupError
from bot.runtime.settings import TELEGRAMS_API
from bot.runtime.workers.pool import JobError
from bot.telegram.inbound import UPDATE_KINDS, trim
from bot.telegram.transport import AiohttpRequest
from solvers.text import MAX_UPLOAD_BYTES

log = logging.getLogger(__name__)
_Result = TypeVar("_Result")

os.environ.setdefault("PTB_TIMEDELTA", "1")  # Else reading `RetryAfter.retry_after` warns.

# What the health check says of the link.
RIVAL, CUT_OFF = "another program is using the token", "the Bot API cannot be reached"

_LONGEST_PAUSE = 30
_TRIES_TO_SIGN_IN = 4
_TRIES_TO_DOWNLOAD = 4
_REJECTED = "Telegram rejected TELEGRAM_BOT_TOKEN. Copy it again from @BotFather."
NO_FILE_ACCESS = (  # Without the path, which holds the token.
    "The Bot API server in TELEGRAM_API_URL serves no files, and I cannot read them from its disk. "
    "Run it with --local, and let me read its working directory at the same path."
)


class _TrimmingRequest(AiohttpRequest):
    @staticmethod
    def parse_json_payload(payload: bytes) -> dict[str, Any]:
        answer = AiohttpRequest.parse_json_payload(payload)
        trim(answer.get("result") if isinstance(answer, dict) else None)
        return answer


@asynccontextmanager
async def client_for(token: str, api_url: str, *, trims: bool = False) -> AsyncIterator[Bot]:
    """One that has yet to sign in."""
    transport = (_TrimmingRequest if trims else AiohttpRequest)(api_url)
    try:
        yield Bot(
            token,
            base_url=f"{api_url}/bot",
            base_file_url=f"{api_url}/file/bot",
            request=transport,
            get_updates_request=transport,
        )
    finally:
        await transport.shutdown()  # `bot.shutdown` skips this if its start was cut short.


@asynccontextmanager
async def connect(token: str, api_url: str, clock: Clock) -> AsyncIterator[Bot]:
    async with client_for(token, api_url, trims=True) as bot:
        try:
            await insist(bot.initialize, clock, _TRIES_TO_SIGN_IN)
            # A webhook would block polling. Telegram keeps the updates that were waiting for it.
            await insist(bot.delete_webhook, clock, _TRIES_TO_SIGN_IN)
        except TelegramError as error:
            raise SetupError(
                f"Cannot reach the Bot API ({error.message[:80]}). "
                "Check the network, and TELEGRAM_API_URL if you set it."
            ) from None
        yield bot


class Poller:
    """The server gives only one update to a poll that repeats its offset too soon."""

    def __init__(self, bot: Bot) -> None:
        self._bot = bot
        self._last_offset: int | None = None  # As the last run's may have been.
        self.may_have_held_back = False  # True of the latest poll.

    async def poll(self, offset: int | None, seconds: int) -> Sequence[Update]:
        is_repeat, self._last_offset = offset == self._last_offset, offset
        try:
            updates: Sequence[Update] = await self._bot.get_updates(
                offset, timeout=seconds, allowed_updates=UPDATE_KINDS
            )
        except (TypeError, KeyError, ValueError, AttributeError):  # One update spoils its batch.
            is_repeat, updates = True, await self._one_by_one(offset)
        self.may_have_held_back = is_repeat and len(updates) == 1
        return updates

    async def _one_by_one(self, offset: int | None) -> list[Update]:
        with warnings.catch_warnings(action="ignore"):  # It would have us use `get_updates`.
            batch = await self._bot.do_api_request("getUpdates", {"offset": offset or 0})
        return [update_from(fields, self._bot) for fields in batch]


def update_from(fields: dict[str, Any], bot: Bot) -> Update:
    """One that cannot be read becomes an empty one, or it would come again for ever."""
    trim(fields)
    try:
        return Update.de_json(fields, bot)
    except Exception:
        log.warning("Update %d cannot be read, so I am skipping it", fields["update_id"])
        return Update(fields["update_id"])


async def download(bot: Bot, clock: Clock, file_id: str) -> bytes:
    try:
        return await insist(lambda: _fetch(bot, file_id), clock, _TRIES_TO_DOWNLOAD)
    except (TelegramError, SetupError) as error:
        log.warning("A file could not be fetched: %s", type(error).__name__)
        raise JobError(Failure.NO_FILE) from None


async def _fetch(bot: Bot, file_id: str) -> bytes:
    """Not by the library's own download, which reads any path that the server cares to name."""
    root = f"{bot.base_file_url}/"
    path = ((await bot.get_file(file_id)).file_path or "").removeprefix(root)
    if (content := await asyncio.to_thread(_from_disk, Path(path), bot.token)) is not None:
        return content
    try:
        return await bot.request.retrieve(root + quote(path))
    except InvalidToken:  # The library's name for a 404.
        if root.startswith(f"{TELEGRAMS_API}/"):
            raise
        log.error(NO_FILE_ACCESS)
        raise JobError(Failure.NO_FILE_ACCESS) from None


def _from_disk(path: Path, token: str) -> bytes | None:
    """A server keeps a bot's files in a folder named for its token. Nothing else is read."""
    folders = {token, token.replace(":", "~")}  # The second where a name may hold no colon.
    with suppress(OSError):
        if path.is_absolute() and folders & set((real := path.resolve()).parts) and real.is_file():
            if real.stat().st_size > MAX_UPLOAD_BYTES:  # Such a server has no limit.
                raise JobError(Failure.NO_FILE)
            return real.read_bytes()
    return None


async def insist(
    call: Callable[[], Awaitable[_Result]], clock: Clock, most_tries: int | None = None
) -> _Result:
    """Make a call that is safe to repeat, until it works. With `most_tries`, fail quietly."""
    failures = 0
    while True:
        try:
            return await call()
        except InvalidToken:
            raise SetupError(_REJECTED) from None  # Its own message holds the token.
        except TelegramError as error:
            failures += 1
            if failures == most_tries or (most_tries and isinstance(error, BadRequest)):
                raise
            if isinstance(error, Conflict):
                warn_of_a_rival()
            elif most_tries is None:
                log.warning("The Bot API failed, so I will try again: %s", error)
            await clock.sleep(pause_after(error, failures))


def warn_of_a_rival() -> None:
    log.warning("Another program is taking this bot's updates. Stop one of us.")


def pause_after(error: TelegramError, failures: int) -> float:
    if isinstance(error, RetryAfter):
        asked = error.retry_after
        return asked.total_seconds() if isinstance(asked, timedelta) else asked
    return min(0.25 * 2.0 ** min(failures, 10), _LONGEST_PAUSE)
