"""The Mini App's files: the shared page, and each game's own folder. They are read once."""

import gzip
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from aiohttp import web

from bot.puzzles import GAMES

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'self' https://*.telegram.org"
    ),
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}
_SHARED = Path(__file__).with_name("static")
_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}


class _File(NamedTuple):
    content: bytes
    zipped: bytes
    kind: str
    tag: str

    @classmethod
    def read(cls, path: Path) -> "_File":
        content = path.read_bytes()
        tag = f'W/"{sha256(content).hexdigest()[:16]}"'
        return cls(content, gzip.compress(content), _TYPES[path.suffix], tag)


class Files:
    def __init__(self) -> None:
        folders = {game.touch.path: game.touch.folder for game in GAMES.values() if game.touch}
        self._files = {
            f"{served}/{path.name}": _File.read(path)
            for served, folder in {"web/static": _SHARED, **folders}.items()
            for path in folder.iterdir()
            if path.suffix in _TYPES
        }
        self._files[""] = self._files.pop("web/static/index.html")

    async def serve(self, request: web.Request) -> web.Response:
        if (file := self._files.get(request.match_info["path"])) is None:
            raise web.HTTPNotFound
        headers = HEADERS | {"ETag": file.tag, "Cache-Control": "no-cache"}
        headers["Vary"] = "Accept-Encoding"
        if request.headers.get("If-None-Match") == file.tag:
            return web.Response(status=304, headers=headers)
        if is_zipped := "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        body = file.zipped if is_zipped else file.content
        return web.Response(body=body, headers=headers, content_type=file.kind, charset="utf-8")
