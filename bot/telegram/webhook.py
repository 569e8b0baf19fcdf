"""Taking updates that Telegram posts to us. It repeats each until we answer 200."""

import asyncio
import hashlib
import hmac
import json
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit

from aiohttp import web
from telegram import Bot, Update, WebhookInfo

from bot.runtime.clock import Clock
from bot.runtime.errors import SetupError
from bot.telegram.backlog import FULL_BATCH, Backlog
from bot.telegram.connection import CUT_OFF, RIVAL, insist, update_from, warn_of_a_rival
from bot.telegram.inbound import UPDATE_KINDS

log = logging.getLogger(__name__)

MOST_BYTES = 2**20
_SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
_SECONDS_BETWEEN_CHECKS, _SECONDS_BETWEEN_COUNTS = 30, 0.25
_SECONDS_BETWEEN_COUNTS_WHEN_BEHIND = 1
_TRIES_TO_REGISTER = 8


class Webhook:
    def __init__(self, url: str, bot: Bot, clock: Clock) -> None:
        self._url, self._bot, self._clock = url, bot, clock
        # Derived from the token, so that there is no second secret to keep.
        self._secret = hmac.new(bot.token.encode(), b"webhook", hashlib.sha256).hexdigest()
        self._waiting: list[tuple[Update, asyncio.Future[bool]]] = []
        self._arrived = asyncio.Event()
        self.is_open = False
        self._taken = 0
        self._took_more = asyncio.Event()
        self.trouble = ""

    @property
    def path(self) -> str:
        return urlsplit(self._url).path or "/"

    async def receive(self, request: web.Request) -> web.Response:
        offered = request.headers.get(_SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(offered, self._secret.encode()):
            raise web.HTTPForbidden
        body = await request.read()  # The server refuses one past `MOST_BYTES`.
        try:
            fields = json.loads(body)
            if type(fields["update_id"]) is not int or abs(fields["update_id"]) >= 2**63:
                raise TypeError
        except (ValueError, TypeError, KeyError, RecursionError):
            raise web.HTTPBadRequest from None
        if not self.is_open:
            raise web.HTTPServiceUnavailable
        self._waiting.append((update_from(fields, self._bot), stored := asyncio.Future[bool]()))
        self._arrived.set()
        return web.Response(status=200 if await asyncio.shield(stored) else 503)

    async def register(self) -> None:
        self.is_open = True
        try:
            await insist(self._set, self._clock, _TRIES_TO_REGISTER)
        except SetupError:
            raise
        except Exception as error:
            raise SetupError(f"Telegram did not take PUZZLEBOT_WEBHOOK_URL: {error}") from None

    async def arrival(self) -> None:
        await self._arrived.wait()

    async def until_all_have_come(self) -> None:
        """All that Telegram holds at this moment, however long it takes to reach us."""

        async def pending() -> int:
            return (await insist(self._bot.get_webhook_info, self._clock)).pending_update_count

        goal = (waiting := await pending()) + self._taken
        while waiting and self._taken < goal:
            await self._clock.sleep(_SECONDS_BETWEEN_COUNTS)
            waiting = await pending() if self._taken < goal else 0

    @contextmanager
    def batch(self) -> Iterator[list[Update]]:
        """All that wait. Leaving the block without an error tells Telegram that they are stored."""
        taken, self._waiting, stored = self._waiting, [], False
        self._arrived.clear()
        try:
            yield sorted((update for update, _ in taken), key=lambda update: update.update_id)
            stored = True
            self._taken += len(taken)
            self._took_more.set()
        finally:
            for _, future in taken:
                future.set_result(stored)

    def close(self) -> None:
        """The webhook stays set, so Telegram keeps what comes until the next start."""
        self.is_open = False
        for _, future in self._waiting:
            future.set_result(False)
        self._waiting = []

    async def keep_count(self, backlog: Backlog, is_held_up: Callable[[], bool]) -> None:
        """Telegram posts only a few at once, so it takes asking to learn how many more wait.

        That is done after each poll's worth of updates, and by the clock while we are behind.
        """
        while True:
            goal = self._taken + FULL_BATCH
            while self._taken < goal and not backlog.exists:
                self._took_more.clear()
                await self._took_more.wait()
            with suppress(Exception):  # `keep_watch` reports a Bot API that fails.
                info = await self._bot.get_webhook_info()
                if info.pending_update_count < FULL_BATCH:
                    if not is_held_up():
                        backlog.note_end(self._clock.now())
                elif has_just_failed(info, self._clock.now()) and not backlog.exists:
                    backlog.note_outage()
                else:
                    backlog.note_overload(self._clock.now())
            if backlog.exists:
                await self._clock.sleep(_SECONDS_BETWEEN_COUNTS_WHEN_BEHIND)

    async def keep_watch(self) -> None:
        """Silence looks the same whether or not Telegram can reach us, so ask it."""
        while True:
            await self._clock.sleep(_SECONDS_BETWEEN_CHECKS)
            if self.is_open:
                self.trouble = await self._look()

    async def _look(self) -> str:
        try:
            info = await insist(self._bot.get_webhook_info, self._clock, 1)
            if info.url != self._url:
                warn_of_a_rival()
                await insist(self._set, self._clock, 1)
                return RIVAL
        except SetupError:
            raise
        except Exception:
            return CUT_OFF
        if info.pending_update_count and has_just_failed(info, self._clock.now()):
            log.warning("Telegram cannot reach the webhook: %s", info.last_error_message)
            return "Telegram cannot reach the webhook"
        return ""

    async def _set(self) -> None:
        await self._bot.set_webhook(
            self._url, allowed_updates=UPDATE_KINDS, secret_token=self._secret
        )


def has_just_failed(info: WebhookInfo, now: float) -> bool:
    failed_at = info.last_error_date.timestamp() if info.last_error_date else 0
    return now - failed_at < 2 * _SECONDS_BETWEEN_CHECKS
