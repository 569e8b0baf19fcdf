"""The playground's web server, on loopback only."""

import secrets
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass

from aiohttp import web

from bot.playground import http, limits
from bot.playground.methods import BotApi
from bot.playground.page import Page
from bot.playground.refusal import RefusedError
from bot.playground.world import BOT, World
from bot.runtime.clock import Clock
from bot.runtime.ports import listener


@dataclass
class Playground:
    url: str
    token: str
    world: World
    api: BotApi

    async def call(self, request: web.Request) -> web.Response:
        self._check_token(request)
        result = await self.api.call(request.match_info["method"], await http.parameters(request))
        return web.json_response({"ok": True, "result": result})

    async def download(self, request: web.Request) -> web.Response:
        self._check_token(request)
        return await http.download(self.world.files[request.match_info["path"]])

    def _check_token(self, request: web.Request) -> None:
        if not secrets.compare_digest(request.match_info["token"].encode(), self.token.encode()):
            raise RefusedError("", 401)


@asynccontextmanager
async def serve(
    clock: Clock,
    port: int | None,
    *,
    examples: Sequence[str] = (),
    flood_limits: bool = True,
    routes: Sequence[web.RouteDef] = (),
) -> AsyncIterator[Playground]:
    world = World(clock)
    for name in ("Red", "Green", "Blue"):
        world.add_user(name)
    world.add_group("Puzzle club")

    with listener("127.0.0.1", port) as socket:
        url = f"http://127.0.0.1:{socket.getsockname()[1]}"
        api = BotApi(world, limits.Flood(clock, enabled=flood_limits))
        playground = Playground(url, f"{BOT['id']}:{secrets.token_urlsafe(26)}", world, api)
        app = _application(playground, Page(world, examples, playground.token))
        app.add_routes(routes)
        # No access log: the addresses hold the token.
        runner = web.AppRunner(
            app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01
        )
        await runner.setup()
        try:
            await web.SockSite(runner, socket).start()
            yield playground
        finally:
            await runner.cleanup()
            await api.poster.set("", "")


def _application(playground: Playground, page: Page) -> web.Application:
    middlewares = http.only_ourselves, http.refusals_as_json
    app = web.Application(middlewares=middlewares, client_max_size=limits.UPLOAD_BYTES)
    app.on_response_prepare.append(http.add_headers)
    app.router.add_route("*", "/bot{token}/{method}", playground.call)
    app.router.add_get("/file/bot{token}/{path:.*}", playground.download)
    app.add_routes(page.routes())
    return app
