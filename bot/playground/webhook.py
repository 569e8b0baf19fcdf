"""Posting updates to a webhook as Telegram does: each until it gets a 2xx, in order in a chat."""

import asyncio
import re
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

import aiohttp

from bot.playground.refusal import Json, RefusedError
from bot.playground.world import World

_CONNECTIONS = 40
_SECONDS_TO_ANSWER, _SECONDS_BEFORE_A_REPEAT = 30, 0.2


class Poster:
    def __init__(self, world: World) -> None:
        self._world = world
        self.url, self._secret, self._last_error = "", "", dict[str, Any]()
        self._posting: asyncio.Task[None] | None = None

    async def set(self, url: str, secret: str) -> bool:
        if url and urlsplit(url).hostname != "127.0.0.1":
            raise RefusedError("bad webhook: the playground posts only to 127.0.0.1")
        if not re.fullmatch(r"[\w-]{0,256}", secret, re.ASCII):
            raise RefusedError("secret token contains unallowed characters")
        if self._posting:
            self._posting.cancel()
            await asyncio.wait([self._posting])
        self.url, self._secret = url, secret
        self._posting = asyncio.create_task(self._post_for_ever()) if url else None
        return True

    def info(self) -> Json:
        waiting = {"pending_update_count": len(self._world.updates)}
        return {"url": self.url, "has_custom_certificate": False, **waiting, **self._last_error}

    async def _post_for_ever(self) -> None:
        timeout = aiohttp.ClientTimeout(_SECONDS_TO_ANSWER)
        headers = {"X-Telegram-Bot-Api-Secret-Token": self._secret}
        async with aiohttp.ClientSession(timeout=timeout, headers=headers) as session:
            while True:
                await self._world.until(self._world.waiting_updates)
                firsts = {
                    _chat_of(one): one for one in reversed(self._world.updates[:_CONNECTIONS])
                }
                if not all(
                    await asyncio.gather(*(self._post(session, one) for one in firsts.values()))
                ):
                    await self._world.clock.sleep(_SECONDS_BEFORE_A_REPEAT)

    async def _post(self, session: aiohttp.ClientSession, update: Json) -> bool:
        problem = "Connection refused"
        with suppress(aiohttp.ClientError, TimeoutError):
            async with session.post(self.url, json=update, allow_redirects=False) as response:
                if 200 <= response.status < 300:
                    self._world.updates.remove(update)
                    self._world.changed()
                    return True
                problem = f"Wrong response from the webhook: {response.status}"
        now = int(self._world.clock.now())
        self._last_error = {"last_error_date": now, "last_error_message": problem}
        return False


def _chat_of(update: Json) -> object:
    content = next(value for name, value in update.items() if name != "update_id")
    return (content.get("chat") or content["from"])["id"]
