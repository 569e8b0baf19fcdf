import json
import logging

import aiohttp

from bot.playground.refusal import RefusedError
from bot.runtime.logs import RedactingFormatter
from tests.support.clock import eventually
from tests.support.puzzles import NUMBERS
from tests.support.stage import text_of


async def get(stage, path):
    async with aiohttp.request("GET", stage.url + path) as reply:
        return reply.status, await reply.text()


async def test_health_follows_the_link_to_telegram(unstarted):
    stage = unstarted
    await stage.start(PORT=0)
    await stage.red.ask(NUMBERS)
    await eventually(lambda: stage.app.workers.status().ready)
    status, body = await get(stage, "/healthz")
    assert (status, set(json.loads(body).values())) == (200, {"ok"})
    assert stage.url.startswith("http://127.0.0.1:")
    stage.telegram.fail("getUpdates", RefusedError("terminated by other getUpdates request", 409))
    stage.red.say("/help")
    await eventually(lambda: stage.app.inbox.trouble)
    status, body = await get(stage, "/healthz")
    assert (status, json.loads(body)["telegram"]) == (503, "another program is using the token")


async def test_metrics_count_what_happened(unstarted):
    async def jobs_done():
        lines = (await get(unstarted, "/metrics"))[1].splitlines()
        assert 'puzzlebot_healthy{part="store"} 1.0' in lines
        name = 'puzzlebot_jobs_total{outcome="done",puzzle="numbers"}'
        return sum(float(line.split()[1]) for line in lines if line.startswith(name))

    await unstarted.start(PORT=0)
    before = await jobs_done()
    await unstarted.red.ask(NUMBERS)
    assert await jobs_done() == before + 1


async def test_an_allow_list_names_the_chat_that_it_refuses_once(unstarted):
    stage = unstarted
    await stage.start(CHATS="101")
    member = stage.telegram.in_group(stage.red)
    assert "843" in text_of(await stage.red.ask(NUMBERS))
    assert text_of(await stage.green.ask(NUMBERS)).endswith("its id: 102")
    assert text_of(await member.ask(NUMBERS)).endswith(f"its id: {stage.telegram.group}")
    member.say(NUMBERS)
    query = stage.green.query("1 2 3")
    await stage.quiet()
    assert (len(member.replies()), query.results) == (1, None)
    await stage.stop()
    await stage.start(CHATS="private, -5")
    assert "843" in text_of(await stage.green.ask(NUMBERS))


async def test_one_persons_flood_is_cut_off_and_costs_the_group_nothing(unstarted):
    stage = unstarted
    await stage.start(PACING="on")
    await eventually(stage.app.inbox.caught_up.is_set)
    red, green = map(stage.telegram.in_group, (stage.red, stage.green))
    for _ in range(10):
        for _ in range(30):
            red.say("/stats")
        await stage.taken_in()
    assert stage.sql("SELECT count(*) FROM updates") == [(41,)]
    request = green.say("/help")
    assert "I solve" in text_of(await stage.clock.run_until(lambda: green.reply_to(request)))


def test_a_log_line_is_json_with_no_secret_and_no_words_from_an_error():
    token, typed = "7000:" + "s3cret" * 5, "what" + " somebody typed"
    try:
        int(typed)
    except ValueError as error:
        details = (ValueError, error, error.__traceback__)
    record = logging.LogRecord(
        "bot", logging.ERROR, "", 0, "%s redis://me:hunter2@host", (token,), details
    )
    line = json.loads(RedactingFormatter(token, as_json=True).format(record))
    assert (line["level"], line["message"]) == ("error", "<token> redis://<password>@host")
    assert "int(typed)" in line["error"] and typed not in line["error"]


async def test_an_update_that_cannot_be_read_spoils_no_other(stage):
    stage.green.say("/help")
    del stage.telegram.world.updates[-1]["message"]["from"]["first_name"]
    assert "I solve" in text_of(await stage.red.ask("/help"))
    await stage.quiet()


async def test_a_bot_that_stays_behind_refuses_puzzles_until_it_has_caught_up(stage):
    await stage.red.ask("/help")
    await stage.quiet()
    await stage.app.inbox.caught_up.wait()
    member = stage.telegram.in_group(stage.green)
    stage.telegram.world.privacy = False

    async def slowly():
        stage.clock.advance(16)

    stage.telegram.fail("getUpdates", slowly)
    for _ in range(250):
        member.say("chatter")
    assert "I'm busy" in text_of(await stage.red.ask(NUMBERS))
    await stage.quiet()
    assert "843" in text_of(await stage.red.ask(NUMBERS))
