import asyncio
import socket

import aiohttp
import pytest

from bot.telegram.webhook import MOST_BYTES
from tests.support.clock import eventually
from tests.support.puzzles import NUMBERS
from tests.support.rounds import CLOSE, answer, results, start
from tests.support.stage import text_of


@pytest.fixture
def hook():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    return {"PORT": port, "WEBHOOK_URL": f"http://127.0.0.1:{port}/telegram"}


@pytest.fixture
async def hooked(unstarted, hook):
    await unstarted.start(**hook)
    await eventually(lambda: unstarted.telegram.server.api.poster.url)
    return unstarted


async def post(stage, body, secret=None):
    real = stage.telegram.calls_to("setWebhook")[0].given["secret_token"]
    headers = {"X-Telegram-Bot-Api-Secret-Token": real if secret is None else secret}
    async with aiohttp.request(
        "POST", f"{stage.url}/telegram", data=body, headers=headers
    ) as reply:
        return reply.status


async def test_updates_arrive_without_polling(hooked):
    polls = len(hooked.telegram.calls_to("getUpdates"))
    assert "843 in 4 steps" in text_of(await hooked.red.ask(NUMBERS))
    assert len(hooked.telegram.calls_to("getUpdates")) == polls


@pytest.mark.parametrize(
    ("body", "secret", "status"),
    [
        (b'{"update_id": 1}', None, 200),
        (b'{"update_id": 1, "message": 7}', None, 200),
        (b'{"update_id": 1}', "", 403),
        (b'{"update_id": 1}', "wrong é", 403),
        (b'{"update_id": "1"}', None, 400),
        (b"[]", None, 400),
        (b"[" * 100_000, None, 400),
        (b" " * (MOST_BYTES + 1), None, 413),
    ],
    ids=range(8),
)
@pytest.mark.filterwarnings("ignore:Sending a large body")
async def test_what_the_webhook_takes(hooked, body, secret, status):
    assert await post(hooked, body, secret) == status


async def test_200_waits_for_the_store(hooked):
    async with hooked.app.store.lock:
        request = hooked.red.say("/help")
        await eventually(lambda: not hooked.app.inbox.caught_up.is_set())
        for _ in range(50):
            await asyncio.sleep(0)
        assert hooked.telegram.world.updates
    await hooked.taken_in()
    assert hooked.sql("SELECT count(*) FROM updates") == [(1,)]
    assert await hooked.red.answer_to(request)


async def test_switching_either_way_loses_nothing_and_repeats_nothing(unstarted, hook):
    stage, requests = unstarted, []
    for settings in ({}, hook, hook, {}):
        requests.extend(stage.red.say("/help") for _ in range(3))
        await stage.start(**settings)
        requests.extend(stage.red.say("/help") for _ in range(3))
        await stage.clock.run_until(lambda: all(map(stage.red.reply_to, requests)))
        requests.append(stage.red.say("/help"))
        await stage.stop()
    await stage.start()
    await stage.quiet()
    assert len(stage.red.replies()) == len(requests)


async def test_a_rival_is_reported_and_the_webhook_is_set_again(hooked, caplog):
    poster = hooked.telegram.server.api.poster
    await poster.set("", "")
    await hooked.clock.run_until(lambda: hooked.app.inbox.trouble)
    assert "Another program" in caplog.text and poster.url
    assert await hooked.red.ask("/help")


async def test_a_round_waits_for_answers_that_telegram_could_not_deliver(hooked):
    red, poster = hooked.telegram.in_group(hooked.red), hooked.telegram.server.api.poster
    round_ = await start(hooked, red)
    poster.url = poster.url.replace("/telegram", "/astray")
    answer(red, round_, CLOSE)
    await eventually(hooked.clock.pauses)
    hooked.clock.advance(25)
    await eventually(lambda: hooked.telegram.calls_to("getWebhookInfo"))
    assert not results(red)
    poster.url = poster.url.replace("/astray", "/telegram")
    (result,) = await hooked.clock.run_until(lambda: results(red))
    assert "Winner: Red" in text_of(result)


async def test_held_up_for_long_it_refuses_only_new_puzzles_and_then_recovers(hooked, monkeypatch):
    red, inbox = hooked.telegram.in_group(hooked.red), hooked.app.inbox
    round_ = await start(hooked, red)
    monkeypatch.setattr("bot.telegram.outbox._MOST_OWED", 0)
    hooked.telegram.fail("sendMessage", (released := asyncio.Event()).wait)
    hooked.blue.say("/help")
    await eventually(lambda: hooked.app.outbox.is_full)
    puzzle = hooked.green.say(NUMBERS)
    answer(red, round_, CLOSE)
    await eventually(lambda: inbox.is_behind)
    hooked.clock.advance(16)
    monkeypatch.undo()
    released.set()
    assert "I'm busy" in text_of(await hooked.green.answer_to(puzzle))
    (result,) = await hooked.clock.run_until(lambda: results(red))
    assert "Winner: Red" in text_of(result) and not inbox.is_behind
    assert "843 in 4 steps" in text_of(await hooked.green.ask(NUMBERS))


@pytest.mark.parametrize("after_an_outage", [False, True])
async def test_a_lasting_queue_at_telegram_is_shed_unless_an_outage_left_it(
    unstarted, hook, monkeypatch, after_an_outage
):
    monkeypatch.setattr("bot.telegram.webhook.FULL_BATCH", 3)
    await (hooked := unstarted).start(**hook)
    await eventually(lambda: hooked.telegram.server.api.poster.url)
    poster, inbox, red = hooked.telegram.server.api.poster, hooked.app.inbox, hooked.red
    queue = {
        "pending_update_count": 500,
        "last_error_date": int(hooked.clock.now()) * after_an_outage,
    }
    poster.info = lambda honest=poster.info: honest() | queue
    for _ in range(3):
        await red.ask("/help")
    await eventually(lambda: inbox.is_behind)
    assert "843 in" in text_of(await red.ask(NUMBERS))
    hooked.clock.advance(16)
    assert ("843 in" if after_an_outage else "I'm busy") in text_of(await red.ask(NUMBERS))
    queue.clear()
    await hooked.clock.run_until(lambda: not inbox.is_behind)
    assert "843 in" in text_of(await red.ask(NUMBERS))
