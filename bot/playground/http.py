"""What the Bot API and the page share: reading requests, serving files, and keeping others out."""

import asyncio

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.playground.files import File, Upload
from bot.playground.refusal import Json, RefusedError
from bot.runtime.ports import is_forwarded

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


@web.middleware
async def only_ourselves(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Any web page can make a browser call loopback, directly or by rebinding a name of its own."""
    port = request.get_extra_info("sockname", (None, None))[1]
    host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
    names = ("127.0.0.1", "localhost")
    hosts = {f"{name}:{port}" for name in names} | set(names if port == 80 else ())
    if host not in hosts or origin not in (None, f"http://{host}") or is_forwarded(request.headers):
        raise web.HTTPForbidden(text="The playground answers only its own page, on this machine.")
    return await handler(request)


@web.middleware
async def refusals_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except RefusedError as refusal:
        return web.json_response(refusal.body(), status=refusal.code)


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in _HEADERS.items():
        response.headers.setdefault(name, value)


async def parameters(request: web.Request) -> Json:
    given: Json = dict(request.query)
    try:
        if request.content_type == "application/json":
            return given | dict(await request.json())
        form = await request.post()
    except (ValueError, TypeError):
        raise RefusedError("can't parse the request") from None
    for name, value in form.items():
        if isinstance(value, web.FileField):
            with value.file:
                given[name] = Upload(value.filename, value.file.read())
        else:
            given[name] = value
    return given


async def download(file: File) -> web.Response:
    """Whatever it is called, a document is never served as something that a browser would run."""
    try:
        body = await asyncio.to_thread(lambda: file.content)
    except OSError:
        raise RefusedError("IMAGE_PROCESS_FAILED") from None
    kinds = {"photo": "image/jpeg", "animation": "image/gif"}
    return web.Response(body=body, content_type=kinds.get(file.kind, "application/octet-stream"))
