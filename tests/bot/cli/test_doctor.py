"""`puzzlebot doctor`, with each fault provoked. Every server here is the test's own."""

import asyncio
import os
import shutil
import socket
import ssl
import subprocess
from contextlib import AsyncExitStack
from dataclasses import replace
from subprocess import PIPE, STDOUT
from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.cli.doctor import examine
from bot.playground.files import File
from bot.playground.refusal import RefusedError
from bot.playground.world import KICKED
from bot.runtime.settings import TELEGRAMS_API
from bot.runtime.store import Store
from bot.telegram.checks.hook import check_webhook
from bot.telegram.connection import client_for
from solvers.cache import build_unless_sealed
from tests.support.clock import eventually
from tests.support.process import COMMAND
from tests.support.stage import on_both_databases, settings_for, sql

PAGE = '<script src="web/static/main.js">'


class Outcome:
    def __init__(self, status, output):
        self.status, self.output, self.findings = status, output, {}
        for line in output.partition("\n\n")[0].splitlines()[1:]:
            if subject := line[6:26].strip():
                self.findings[last := subject] = line[:6].strip()
            self.findings[last] += f" {line[26:]}"

    def __getitem__(self, subject):
        return self.findings[subject]

    def marked(self, verdict):
        return {name for name, said in self.findings.items() if said.startswith(verdict)}


@pytest.fixture
def cache(tmp_path):
    part = tmp_path / "cache" / "kernels" / "one"
    part.parent.mkdir(parents=True)
    build_unless_sealed(part, (part / "code").touch)
    return tmp_path / "cache"


@pytest.fixture
def doctor(telegram, clock, tmp_path, cache, capsys, monkeypatch, database_url):
    async def doctor(
        chat=None, *, token=telegram.token, api=telegram.url, url=database_url, **names
    ):
        settings = settings_for(api, url, **{"DATA_DIR": tmp_path} | names)
        with monkeypatch.context() as patch:
            patch.setenv("PUZZLEBOT_CACHE_DIR", str(cache))
            status = await examine(replace(settings, token=token), chat, clock)
        outcome = Outcome(status, capsys.readouterr().out)
        assert (token or telegram.token).partition(":")[2] not in outcome.output
        assert status == bool(outcome.marked("FAIL"))
        assert all("-> " in outcome[one] for one in outcome.marked(("FAIL", "warn")))
        return outcome

    return doctor


@pytest.fixture
def closed():
    """An address of ours at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}"


@pytest.fixture
async def site():
    async def site(handler, **options):
        async def handle(request):
            return handler(request)

        (app := web.Application()).router.add_route("*", "/{path:.*}", handle)
        await (server := TestServer(app, host="127.0.0.1")).start_server(**options)
        stack.push_async_callback(server.close)
        return str(server.make_url("")).rstrip("/")

    async with AsyncExitStack() as stack:
        yield site


@on_both_databases
async def test_beside_a_live_bot_all_passes_and_nothing_is_disturbed(unstarted, doctor, telegram):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        root = f"http://127.0.0.1:{(port := probe.getsockname()[1])}"
    names = {"PORT": port, "APP_URL": root, "WEBHOOK_URL": f"{root}/telegram"}
    await unstarted.start(**names)
    await eventually(lambda: telegram.server.api.poster.url and telegram.world.menus)
    await telegram.red.ask("/help")
    await unstarted.quiet()
    telegram.calls.clear()
    for chat in (101, telegram.group):
        before = set(telegram.world.chat(chat).messages)
        outcome = await doctor(chat, **names)
        assert outcome.marked("ok") == set(outcome.findings), outcome.output
        assert set(telegram.world.chat(chat).messages) == before
    assert {call.method for call in telegram.calls} == {
        *("getMe", "getMyCommands", "getWebhookInfo", "getChatAdministrators", "getChatMember"),
        *("sendMessage", "sendPhoto", "sendAnimation", "sendDocument", "getFile"),
        *("editMessageText", "editMessageCaption", "editMessageMedia"),
        *("setMessageReaction", "deleteMessage"),
    }
    assert await telegram.red.ask("/help")


async def test_as_a_command_it_makes_nothing_and_leaves_updates_waiting(telegram, tmp_path):
    telegram.red.say("/start")
    telegram.fail("sendPhoto", RefusedError(f"at /bot{telegram.token}/sendPhoto\x1b[2J"))
    names = {"TELEGRAM_BOT_TOKEN": telegram.token, "TELEGRAM_API_URL": telegram.url}
    names |= {f"PUZZLEBOT_{one}_DIR": str(tmp_path / one) for one in ("DATA", "CACHE")}
    environment = os.environ | names | {"PUZZLEBOT_PACING": "off"}
    process = await asyncio.create_subprocess_exec(
        *COMMAND, "doctor", "--chat", "101", env=environment, stdout=PIPE, stderr=STDOUT
    )
    output = (await process.communicate())[0].decode()
    outcome = Outcome(process.returncode, output)
    assert (outcome.status, outcome.marked("FAIL")) == (1, {"Send photo"})
    assert "<token>" in output and telegram.token not in output and "\x1b" not in output
    assert "puzzlebot prepare" in outcome["Cache"] and "first start" in outcome["Database"]
    assert len(telegram.world.updates) == 1 and not list(tmp_path.iterdir())


async def test_the_token(doctor, closed, site):
    assert "/newbot" in (await doctor(token=None))["Token"]
    assert "/token" in (await doctor(token="1:wrong-one"))["Token"]
    pages = "<html>", "[]", "{}", '{"result": 1}'
    for api in (closed, *[await site(lambda _, it=it: web.Response(text=it)) for it in pages]):
        assert "TELEGRAM_API_URL" in (await doctor(101, api=api))["Token"]


async def test_the_choices_at_botfather(doctor, telegram):
    assert "ok On" in (await doctor())["Privacy mode"]
    telegram.world.privacy = telegram.world.inline_mode = telegram.world.joins_groups = False
    outcome = await doctor()
    assert (outcome.status, outcome.marked("warn")) == (0, {"Groups", "Inline mode", "Menu"})
    assert "ok Off" in outcome["Privacy mode"] and "/setinline" in outcome["Inline mode"]


async def test_the_webhook(doctor, telegram, closed, clock):
    poster, url = telegram.server.api.poster, f"{closed}/secret-path"
    assert "has not been given" in (await doctor(WEBHOOK_URL=url))["Webhook"]
    await poster.set(url, "")
    for names in ({}, {"WEBHOOK_URL": f"{closed}/other"}):
        outcome = await doctor(**names)
        assert "FAIL Updates go to" in outcome["Webhook"] and "secret-path" not in outcome.output
    assert "warn It is registered, but" in (await doctor(WEBHOOK_URL=url))["Webhook"]
    telegram.red.say("/help")
    await eventually(clock.pauses)
    assert "FAIL Telegram cannot deliver: Connection" in (await doctor(WEBHOOK_URL=url))["Webhook"]
    assert poster.url == url


async def test_a_port_that_telegram_does_not_post_to(telegram, clock):
    settings = settings_for(telegram.url, WEBHOOK_URL="https://127.0.0.1:8080/telegram")
    async with client_for(telegram.token, telegram.url) as bot:
        await bot.initialize()
        finding = await check_webhook(bot, replace(settings, api_url=TELEGRAMS_API), clock)
    assert "8443" in finding.detail


async def test_updates_that_nobody_takes(doctor, telegram):
    for _ in range(100):
        telegram.red.say("/help")
    assert "warn None, so the bot polls. Updates waiting: 100" in (await doctor())["Webhook"]


@pytest.mark.parametrize(
    ("page", "api", "said"),
    [
        ({"status": 502}, 502, "answers HTTP 502"),
        ({"text": "Welcome to nginx" * 9000}, 200, "not the bot's"),
        ({"status": 302, "headers": {"Location": "/login"}}, 302, "redirects to /login"),
        ({"text": PAGE}, 404, "its API answers HTTP 404"),
        ({"text": PAGE, "headers": {"x-frame-options": "DENY"}}, 401, "forbids frames"),
    ],
)
async def test_a_wrong_proxy_before_the_mini_app(doctor, site, page, api, said):
    url = await site(lambda it: web.Response(**page if it.path == "/app/" else {"status": api}))
    assert said in (await doctor(APP_URL=url))["Mini App"]


async def test_a_mini_app_that_cannot_be_opened(doctor, site, closed):
    assert "no web server answers" in (await doctor(APP_URL=closed))["Mini App"]
    plain = (await site(lambda _: web.Response())).replace("http", "https")
    assert "does not speak HTTPS" in (await doctor(APP_URL=plain))["Mini App"]


@pytest.fixture
def self_signed(tmp_path):
    if not shutil.which("openssl"):
        pytest.skip("openssl is not installed")
    command = "openssl req -x509 -newkey ed25519 -nodes -subj /CN=test -keyout key -out cert"
    subprocess.run(command.split(), cwd=tmp_path, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(tmp_path / "cert", tmp_path / "key")
    return context


async def test_a_certificate_that_phones_would_refuse(doctor, site, self_signed):
    url = await site(lambda _: web.Response(text=PAGE), ssl=self_signed)
    assert "certificate is refused (self" in (await doctor(APP_URL=url))["Mini App"]


@pytest.mark.parametrize(("revision", "said"), [("1", "older release"), ("999", "newer release")])
async def test_another_releases_database_is_untouched(doctor, migrated, tmp_path, revision, said):
    file = tmp_path / shutil.copy(migrated, tmp_path)
    sql(tmp_path, "UPDATE alembic_version SET version_num = ?", revision)
    before = file.read_bytes(), set(tmp_path.iterdir())
    assert said in (await doctor())["Database"]
    assert (file.read_bytes(), set(tmp_path.iterdir())) == before


@pytest.mark.parametrize("kept", [0, 20_000])
async def test_a_damaged_database(doctor, migrated, tmp_path, kept):
    whole = migrated.read_bytes()
    (tmp_path / migrated.name).write_bytes(whole[:kept].ljust(len(whole), b"x"))
    assert "puzzlebot restore" in (await doctor())["Database"]


async def test_folders_that_take_no_more(doctor, cache, monkeypatch):
    assert "is not a folder" in (await doctor(DATA_DIR=cache / "kernels/one/code/in"))["Database"]
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=2**20))
    assert (await doctor()).marked("FAIL") == {"Database", "Cache"}
    monkeypatch.setattr(os, "access", lambda *_: False)  # Root may write anywhere.
    outcome = await doctor()
    assert all("FAIL This user cannot write" in outcome[one] for one in ("Database", "Cache"))


async def test_a_damaged_cache(doctor, cache):
    (cache / "kernels/one/code").write_text("torn")
    assert "kernels/one" in (await doctor())["Cache"]


async def test_postgres(doctor, postgres, closed):
    async def said(url):
        outcome = await doctor(url=url)
        assert "hunter2" not in outcome.output
        return outcome["Database"]

    url = postgres.new_database()
    assert "will get its tables" in await said(url)
    async with Store.open(url):
        assert "up to date" in await said(url)
    assert "does not let this user write" in await said(f"{url}?default_transaction_read_only=on")
    postgres.psql(url, "UPDATE alembic_version SET version_num = '999'")
    assert "newer release" in await said(url)
    assert "does not exist" in await said(postgres.url_of("absent"))
    for host in (closed.removeprefix("http://"), "127.0.0.1:hunter2"):
        assert "FAIL" in await said(f"postgresql://me:hunter2@{host}/name")


@pytest.mark.parametrize(
    ("fault", "failed", "remedy"),
    [
        ({"barred": KICKED}, {"Send text"}, "add it"),
        ({"migrated_to": -1009}, {"Send text"}, "--chat -1009"),
        ({"allows_photos": False}, {"Text to photo", "Send photo"}, "Allow photos"),
        ({"allows_animations": False}, {"Photo to animation", "Send animation"}, "GIFs"),
        ({"allows_documents": False}, {"Photo to file", "Send file"}, "Allow files"),
        ({"allows_reactions": False}, {"React"}, "Allow all reactions"),
        ({"hides_members": True}, {"Admins and members"}, "an admin"),
    ],
)
async def test_a_group_that_bars_something(doctor, telegram, fault, failed, remedy):
    vars(group := telegram.world.chat(telegram.group)).update(fault)
    outcome = await doctor(telegram.group)
    assert outcome.marked("FAIL") == failed and all(remedy in outcome[one] for one in failed)
    assert not group.messages


@pytest.mark.parametrize(
    ("method", "failed"),
    [
        ("getMyCommands", "Menu"),
        ("getWebhookInfo", "Webhook"),
        ("editMessageText", "Edit text"),
        ("editMessageCaption", "Edit caption"),
        ("getFile", "Fetch photo"),
        ("deleteMessage", "Delete"),
    ],
)
async def test_a_call_that_is_refused(doctor, telegram, method, failed):
    telegram.fail(method, RefusedError("no"))
    assert (await doctor(telegram.group)).marked("FAIL") == {failed}


async def test_files_that_come_back_changed(doctor, telegram, monkeypatch):
    monkeypatch.setattr(File, "content", b"<html>Blocked</html>")
    assert (await doctor(telegram.group)).marked("FAIL") == {"Fetch photo", "Fetch file"}


async def test_chats_that_the_bot_cannot_serve(doctor, telegram):
    assert "Chat not found" in (await doctor(5))["Send text"]
    assert "send it /start" in (await doctor(101))["Send text"]
    assert (await doctor(telegram.group, CHATS="private")).marked("FAIL") == {"Chat"}


async def test_it_keeps_to_telegrams_limits_and_waits_out_a_429(doctor, telegram, clock):
    telegram.server.api.flood.enabled = True
    telegram.fail("sendPhoto", RefusedError("retry after 9", 429, retry_after=9))
    running = asyncio.create_task(doctor(telegram.group, PACING="on"))
    await clock.run_until(running.done)
    assert running.result().status == 0 and len(telegram.calls_to("sendPhoto")) == 3
