"""Staying connected to the broker.

A link lasts until its first fault. The next has a new name, so that nothing said to the old one can
be mistaken for news, and whoever was talking to it sees that it has gone.
"""

import asyncio
import logging
import re
import secrets
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from msgspec import DecodeError, json
from redis.asyncio import ConnectionPool, Redis
from redis.asyncio.client import PubSub
from redis.exceptions import AuthenticationError, RedisError
from saq import Job as SaqJob
from saq.queue.redis import RedisQueue

from bot.runtime.errors import SetupError
from bot.runtime.workers.remote.messages import Notice, RemoteJob, Timing

log = logging.getLogger(__name__)

FAULTS = RedisError, OSError
FUNCTION = "perform"

_NAME = re.compile(rb"puzzlebot-[0-9a-f]{16}")
_NOTICES: json.Decoder[Notice] = json.Decoder(Notice)
_MOST_CONNECTIONS = 10_000
_SECONDS_BETWEEN_CANCELS = 1


class Broker:
    def __init__(self, url: str, timing: Timing) -> None:
        self._url, self.timing = url, timing
        self.trouble = "The broker has not answered yet."
        try:
            self._connections().make_connection()  # type: ignore[no-untyped-call]
        except (ValueError, TypeError, RedisError):
            raise SetupError(
                "PUZZLEBOT_BROKER_URL must be such as redis://:password@host:6379, "
                "with any signs in the password percent-encoded."
            ) from None

    async def stay_linked(self, use: Callable[["Link"], Coroutine[Any, Any, None]]) -> None:
        """Call `use` with one link after another, until cancelled."""
        while True:
            link = Link(Redis.from_pool(self._connections()), self.timing, self._note_health)
            link.spawn(use(link))
            try:
                await link.until_ended()
            except FAULTS as error:
                self._note_fault(error)
            except Exception:
                log.exception("The link to the broker failed")
                self.trouble = "The link to the broker failed."
            finally:
                closing = asyncio.create_task(link.close())
                try:
                    await asyncio.shield(closing)
                finally:
                    await closing
            await asyncio.sleep(self.timing.beat)

    def _connections(self) -> ConnectionPool:
        silence = self.timing.silence
        return ConnectionPool.from_url(
            self._url,
            socket_timeout=silence,
            socket_connect_timeout=silence,
            max_connections=_MOST_CONNECTIONS,
        )

    def _note_health(self) -> None:
        if self.trouble:
            log.info("Connected to the broker")
        self.trouble = ""

    def _note_fault(self, error: Exception) -> None:
        """Only its kind is told, as its message may quote the address or a command."""
        trouble = f"The broker cannot be used ({type(error).__name__})."
        if isinstance(error, AuthenticationError):
            trouble = "The broker refuses the password in PUZZLEBOT_BROKER_URL."
        if trouble != self.trouble:
            log.warning(trouble)
        self.trouble = trouble


class Link:
    def __init__(self, redis: Redis, timing: Timing, on_health: Callable[[], None]) -> None:
        self.name = f"puzzlebot-{secrets.token_hex(8)}"  # Of its channel and its queue.
        # Unlike keys, channels are shared by all of a server's databases.
        self.lobby = f"puzzlebot:{redis.connection_pool.connection_kwargs.get('db', 0)}:workers"
        self._redis, self._timing, self._on_health = redis, timing, on_health
        self._subscription: PubSub = redis.pubsub()
        self._tasks: set[asyncio.Task[object]] = set()
        self._fault: BaseException | None = None
        self._ended = asyncio.Event()

    @property
    def is_up(self) -> bool:
        """Loops check this, as redis-py can swallow a cancellation while it sends."""
        return not self._ended.is_set()

    async def listen(self, hear: Callable[[Notice], None], *channels: str) -> None:
        """To our own channel and these, from when this returns."""
        await self._subscription.subscribe(self.name, *channels)
        await self._next_message()  # The server's confirmation.
        await self._echo()
        self._on_health()
        self.spawn(self._pass_on(hear))
        self.spawn(self._keep_echoing())

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        """Work that ends with the link, and ends the link if it fails."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def end(self, fault: BaseException | None = None) -> None:
        if self.is_up:
            self._fault = fault
            self._ended.set()

    async def until_ended(self) -> None:
        await self._ended.wait()
        if self._fault:
            raise self._fault

    async def close(self) -> None:
        self.end()
        while self._tasks:  # SAQ answers a first cancellation by writing to the broker.
            for task in self._tasks:
                task.cancel()
            await asyncio.wait(self._tasks, timeout=_SECONDS_BETWEEN_CANCELS)
        for close in (self._subscription.aclose, self._redis.aclose):
            with suppress(*FAULTS):
                await close()

    async def tell(self, channel: str, notice: Notice) -> bool:
        """Whether anyone was listening."""
        return bool(await self._redis.publish(channel, json.encode(notice)))

    async def absent(self, *names: str) -> list[str]:
        """The broker knows at once when a process dies, as its connection closes."""
        listeners = await self._redis.pubsub_numsub(*names) if names else []
        return [name.decode() for name, count in listeners if not count]

    def queue(self, name: str) -> RedisQueue:
        return _Queue(self._redis, name, self.end)

    async def send(self, queue: RedisQueue, key: str, remote_job: RemoteJob) -> None:
        """Ours lies beside SAQ's job, which would neither expire nor stay out of its log."""
        await self._redis.set(key, json.encode(remote_job), px=round(1000 * self._timing.silence))
        await queue.enqueue(FUNCTION, key=key, timeout=0, ttl=-1, asker=self.name)

    async def collect(self, key: str) -> RemoteJob | None:
        content = await self._redis.getdel(key)
        return json.decode(content, type=RemoteJob) if content else None

    async def tidy(self) -> None:
        """Delete what SAQ has kept for links that are gone."""
        async for key in self._redis.scan_iter("saq:*puzzlebot-*", count=1000):
            if (name := _NAME.search(key)) and await self.absent(name[0].decode()):
                await self._redis.delete(key)

    async def _keep_echoing(self) -> None:
        while self.is_up:
            await asyncio.sleep(self._timing.beat)
            await self._echo()

    async def _echo(self) -> None:
        """So that a healthy link is never silent. It writes too, as a full broker refuses that."""
        await self._redis.set(f"{self.name}:alive", b"", px=1)
        await self._redis.publish(self.name, b"")

    async def _pass_on(self, hear: Callable[[Notice], None]) -> None:
        while self.is_up:
            message = await self._next_message()
            if message["type"] == "message" and self.is_up:
                with suppress(DecodeError):  # An echo, or the words of another release.
                    hear(_NOTICES.decode(message["data"]))

    async def _next_message(self) -> dict[str, Any]:
        message: dict[str, Any] | None
        message = await self._subscription.get_message(timeout=self._timing.silence)
        if message is None:
            raise TimeoutError
        return message

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.end(error)


class _Queue(RedisQueue):
    """SAQ's worker hides a failure to dequeue, and would try again without a pause."""

    def __init__(self, redis: Redis, name: str, on_fault: Callable[[Exception], None]) -> None:
        super().__init__(redis, name)
        self._on_fault = on_fault

    async def dequeue(self, timeout: float = 0, poll_interval: float = 0) -> SaqJob | None:  # noqa: ASYNC109
        try:
            return await super().dequeue(timeout, poll_interval)
        except Exception as error:
            self._on_fault(error)
            return None
