"""The transport against small servers on loopback."""

import asyncio
import selectors
import shutil
import ssl
import subprocess
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import Bot
from telegram.error import TimedOut

from bot.telegram import transport
from bot.telegram.connection import connect
from bot.telegram.transport import AiohttpRequest, UnreachableError


class SkippingSelector(selectors.DefaultSelector):
    """When nothing is ready, its time jumps to the loop's next timer."""

    now = 0.0

    def select(self, timeout=None):
        if not (ready := super().select(0.02 if timeout else timeout)):
            self.now += timeout or 0
        return ready


def run_skipping_waits(coroutine):
    loop = asyncio.SelectorEventLoop(selector := SkippingSelector())
    loop.time = lambda: selector.now
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        return runner.run(coroutine)


@asynccontextmanager
async def talking_to(handler, **options):
    server = RawTestServer(handler)
    await server.start_server(**options)
    url = str(server.make_url(""))
    try:
        async with AiohttpRequest(url) as request:
            yield request, url
    finally:
        await server.close()


async def download(pauses):
    async def drip(request):
        await (response := web.StreamResponse()).prepare(request)
        for pause in pauses:
            await asyncio.sleep(pause)
            await response.write(b"x")
        return response

    async with talking_to(drip) as (request, url):
        return await request.retrieve(url)


async def upload(size, seconds):
    async def take(request):
        await request.read()
        await asyncio.sleep(seconds)  # As while the bytes leave the sender's buffers.
        return web.json_response({"ok": True, "result": True})

    async with talking_to(take) as (request, url):
        bot = Bot("1:a", f"{url}/bot", request=request, get_updates_request=request)
        return await bot.set_chat_photo(1, bytes(size))


def test_a_steady_download_may_take_minutes_but_a_silent_one_may_not():
    assert run_skipping_waits(download([15] * 10)) == b"x" * 10
    with pytest.raises(TimedOut):
        run_skipping_waits(download([1, 30]))


def test_an_upload_has_time_for_its_size():
    assert run_skipping_waits(upload(500_000, 60))
    with pytest.raises(TimedOut):
        run_skipping_waits(upload(500, 60))


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not installed")
@pytest.mark.parametrize("trusted_by", ["certifi", "the system", "neither"])
def test_both_certifi_and_the_system_are_trusted(tmp_path, monkeypatch, trusted_by):
    command = "openssl req -x509 -newkey ed25519 -nodes -keyout key -out certificate -subj /CN=test"
    names = "-addext subjectAltName=IP:127.0.0.1"
    subprocess.run(f"{command} {names}".split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(certificate := str(tmp_path / "certificate"), tmp_path / "key")
    if trusted_by == "certifi":
        monkeypatch.setattr("certifi.where", lambda: certificate)
    elif trusted_by == "the system":
        monkeypatch.setenv("SSL_CERT_FILE", certificate)

    async def hello(_):
        return web.Response(text="hello")

    async def fetch():
        async with talking_to(hello, ssl=context) as (request, url):
            try:
                return await request.retrieve(url)
            except UnreachableError:
                return None

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        assert runner.run(fetch()) == (None if trusted_by == "neither" else b"hello")


@pytest.fixture
async def proxied(monkeypatch):
    """The paths that were asked of a proxy, which the environment names."""
    asked = []

    async def proxy(request):
        asked.append(request.path)
        return web.Response(text="from the proxy")

    async with RawTestServer(proxy) as server:
        for name in ("http_proxy", "https_proxy"):
            monkeypatch.setenv(name, str(server.make_url("")))
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        yield asked


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost"])
async def test_calls_to_this_machine_pass_a_proxy_by(telegram, clock, proxied, host):
    async with connect(telegram.token, telegram.url.replace("127.0.0.1", host), clock) as bot:
        assert (bot.username, proxied) == ("puzzle_bot", [])


async def test_other_calls_go_through_the_proxy(telegram, proxied, monkeypatch):
    monkeypatch.setattr(transport, "_is_loopback", lambda _: False)
    async with AiohttpRequest(telegram.url) as request:
        assert await request.retrieve(f"{telegram.url}/file") == b"from the proxy"
