"""`/healthz` and `/metrics`, and the server that carries them, the webhook and the Mini App."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.app import App
from bot.runtime import metrics
from bot.runtime.ports import is_forwarded, listener
from bot.runtime.settings import Settings
from bot.telegram.webhook import MOST_BYTES
from bot.web.mini_app import MiniApp

_OK = "ok"
_SECONDS_FOR_THE_STORE = 3


class Monitor:
    """Its routes can be served before there is an `app`."""

    def __init__(self, app: App | None = None) -> None:
        self.app = app
        self._probe: asyncio.Task[bool] | None = None

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/healthz", self._health), web.get("/metrics", self._metrics)]

    async def _health(self, request: web.Request) -> web.Response:
        parts = await self._parts()
        is_well = all(state.startswith(_OK) for state in parts.values())
        return web.json_response(parts, status=200 if is_well else 503)

    async def _metrics(self, request: web.Request) -> web.Response:
        for part, state in (await self._parts()).items():
            metrics.HEALTHY.labels(part).set(state.startswith(_OK))
        if app := self.app:
            status = app.workers.status()
            metrics.WORKERS_READY.set(status.ready)
            metrics.JOBS_WAITING.set(status.waiting)
            metrics.MESSAGES_WAITING.set(app.outbox.owed)
            metrics.GAMES.set(len(app.engine.games))
        body = generate_latest(metrics.REGISTRY)
        return web.Response(body=body, headers={"Content-Type": CONTENT_TYPE_LATEST})

    async def _parts(self) -> dict[str, str]:
        if (app := self.app) is None:
            return dict.fromkeys(("store", "workers", "telegram"), "starting")
        workers = app.workers.status()
        working = f"{_OK}, but {workers.trouble}" if workers.trouble else _OK
        return {
            "store": _OK if await self._store_answers(app) else "unavailable",
            "workers": working if workers.ready else "none is ready",
            "telegram": app.inbox.trouble or _OK,
        }

    async def _store_answers(self, app: App) -> bool:
        """One probe at a time, left to finish: cancelling it could cut into a transaction."""
        if self._probe is None or self._probe.done():
            self._probe = asyncio.create_task(app.store.is_well())
        done, _ = await asyncio.wait([self._probe], timeout=_SECONDS_FOR_THE_STORE)
        return any(probe.result() for probe in done)


def _unseen_from(public: str) -> Middleware:
    """A tunnel opens the whole port to the world, but health and metrics are not the world's."""
    names = {urlsplit(public).hostname} - {"127.0.0.1", "localhost", "::1"}

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        if request.path in ("/healthz", "/metrics"):
            host = request.host.lower().partition(":")[0].rstrip(".")
            if is_forwarded(request.headers) or host in names:
                raise web.HTTPNotFound
        return await handler(request)

    return guard


@asynccontextmanager
async def serving_for(app: App, settings: Settings) -> AsyncIterator[str]:
    """Yields its address. A public port is never a matter of chance."""
    application = web.Application(client_max_size=MOST_BYTES)
    application.add_routes(Monitor(app).routes())
    if settings.app_url:
        (mini_app := MiniApp()).serve(app)
        application.add_routes(mini_app.routes())
        application.middlewares.append(_unseen_from(settings.app_url))
    if webhook := app.inbox.webhook:
        application.router.add_post(webhook.path, webhook.receive)
    is_public = settings.webhook_url or settings.app_url
    runner = web.AppRunner(
        application, access_log=None, handler_cancellation=True, shutdown_timeout=1
    )
    with listener(settings.host, settings.port, or_any=not is_public) as socket:
        await runner.setup()
        try:
            await (site := web.SockSite(runner, socket)).start()
            yield site.name
        finally:
            await runner.cleanup()
