"""The outbox, against a Bot API that limits, fails and hangs."""

import asyncio
from itertools import pairwise

import pytest

from bot.core.addresses import Address
from bot.core.effects import Show
from bot.core.messages import Button, Message, row
from bot.core.text import sentences
from bot.drawing import scoreboard
from bot.playground.refusal import RefusedError
from bot.telegram import transport
from tests.support.clock import eventually
from tests.support.puzzles import NUMBERS
from tests.support.rounds import FAR, answer, start
from tests.support.stage import buttons_of, text_of


@pytest.fixture
async def paced(unstarted):
    unstarted.telegram.server.api.flood.enabled = True
    await unstarted.start(PACING="on")
    return unstarted


async def run_to_the_end(stage, users, count):
    """Returns when each send was tried. A 429 would show as one try too many."""
    await stage.taken_in()

    def delivered():
        return sum(len(user.replies()) for user in users) == count

    await stage.clock.run_until(delivered)
    return [call.at for call in stage.telegram.calls_to("sendMessage")]


async def test_a_chat_gets_one_message_a_second_in_order(paced):
    requests = [paced.red.say("/help") for _ in range(5)]
    times = await run_to_the_end(paced, [paced.red], 5)
    assert [later - earlier for earlier, later in pairwise(times)] == [1] * 4
    assert paced.red.replies() == [paced.red.reply_to(request) for request in requests]


async def test_a_group_gets_sixteen_ordinary_messages_a_minute(paced):
    member = paced.telegram.in_group(paced.red)
    for _ in range(25):
        member.say("/help")
    times = await run_to_the_end(paced, [member], 25)
    assert (len(times), times[15] - times[0], times[16] - times[0]) == (25, 15, 60)


async def test_one_asker_can_neither_crowd_out_another_nor_queue_without_end(paced):
    greedy, other = map(paced.telegram.in_group, (paced.red, paced.green))
    await greedy.ask("/help")
    for _ in range(45):
        greedy.say("/help")
    request = other.say("/help")
    await run_to_the_end(paced, [greedy], 1 + 30 + 1 + 1)
    await paced.quiet()
    assert other.reply_to(request) in other.replies()[1:3]
    assert "skip your requests" in text_of(greedy.replies()[-1])


async def test_all_chats_together_get_thirty_a_second(paced):
    users = [paced.telegram.newcomer() for _ in range(45)]
    for user in users:
        user.say("/help")
    await eventually(lambda: len(paced.telegram.calls_to("sendMessage")) == 30)
    times = await run_to_the_end(paced, users, 45)
    assert (len(times), times[29] - times[0], times[30] - times[0] > 1) == (45, 0, True)


async def test_edits_that_pile_up_are_merged(paced):
    request = paced.red.say("/sudoku")
    await paced.red.answer_to(request)
    await eventually(lambda: not paced.app.outbox.tasks)
    for word in ("one", "two", "three"):
        paced.red.edit(request["message_id"], f"/numbers {word}")
    await paced.taken_in()
    await paced.clock.run_until(lambda: "three" in text_of(paced.red.reply_to(request)))
    assert len(paced.telegram.calls_to("editMessageText")) == 1


async def test_a_429_delays_only_its_own_chat_for_as_long_as_asked(stage):
    stage.telegram.fail("sendMessage", RefusedError("slow down", 429, retry_after=30), chat=101)
    request = stage.red.say("/help")
    assert await eventually(stage.clock.pauses) == [30]
    await stage.green.ask("/help")
    assert stage.red.replies() == []
    stage.clock.advance(30)
    await stage.red.answer_to(request)


async def test_a_send_that_hangs_delays_no_other_chat(stage):
    released = asyncio.Event()
    stage.telegram.fail("sendPhoto", released.wait, chat=101)
    request = stage.red.say(NUMBERS)
    await eventually(lambda: stage.telegram.calls_to("sendPhoto"))
    await stage.green.ask(NUMBERS)
    released.set()
    await stage.red.answer_to(request)


@pytest.mark.parametrize(("code", "times"), [(502, 30), (504, 30), (401, 30), (500, 10)])
async def test_server_errors_are_waited_out(stage, code, times):
    stage.telegram.fail("sendPhoto", *[RefusedError("", code)] * times)
    stage.red.say(NUMBERS)
    await stage.clock.run_until(stage.red.replies)
    await stage.quiet()
    assert len(stage.red.replies()) == 1


@pytest.mark.parametrize(("code", "tries"), [(400, 1), (403, 1), (500, 25)])
async def test_a_hopeless_message_does_not_block_the_next(stage, code, tries):
    stage.telegram.fail("sendMessage", *[RefusedError("no", code)] * tries)
    lost, request = stage.red.say("/help"), stage.red.say("/help")
    await stage.clock.run_until(lambda: stage.red.reply_to(request))
    await stage.quiet()
    assert (stage.red.reply_to(lost), stage.sql("SELECT * FROM owed_messages")) == (None, [])


async def test_a_send_that_times_out_is_tried_three_times(stage, monkeypatch):
    await stage.red.ask("/help")
    monkeypatch.setattr(transport, "_SECONDS_TO_ANSWER", 0)
    monkeypatch.setattr(transport, "_SECONDS_TO_CONNECT", 0.2)
    stage.telegram.fail("sendMessage", *[asyncio.Event().wait] * 5, chat=102)
    stage.green.say("/help")
    await stage.taken_in()
    await stage.clock.run_until(lambda: not stage.sql("SELECT * FROM owed_messages"))
    assert len(stage.telegram.calls_to("sendMessage")) == 1 + 3


async def test_polling_goes_on_after_errors(unstarted):
    errors = RefusedError("", 502), RefusedError("other getUpdates", 409), RefusedError("", 500)
    unstarted.telegram.fail("getUpdates", *errors)
    await unstarted.start()
    unstarted.red.say("/help")
    assert len(await unstarted.clock.run_until(unstarted.red.replies)) == 1


async def test_a_picture_is_uploaded_once_unless_telegram_forgets_it(stage):
    for user in (stage.red, stage.green):
        await user.ask(NUMBERS)
        await stage.quiet()
    stage.telegram.world.files.keep_latest(0)
    assert "photo" in await stage.blue.ask(NUMBERS)
    by_id = [isinstance(call.given["photo"], str) for call in stage.telegram.calls_to("sendPhoto")]
    assert by_id == [False, True, True, False]


async def test_a_message_does_not_queue_behind_a_crowd_of_reactions(paced):
    host = paced.telegram.in_group(paced.red)
    round_ = await start(paced, host)
    for _ in range(100):
        answer(paced.telegram.in_group(paced.telegram.newcomer()), round_, FAR)
    request = paced.green.say("/help")
    await paced.taken_in()
    await eventually(lambda: paced.app.outbox.owed)
    await paced.clock.run_until(lambda: paced.green.reply_to(request))
    assert 29 <= len(paced.telegram.calls_to("setMessageReaction")) < 60


async def test_a_text_that_outgrows_its_caption_follows_its_picture(stage):
    await stage.red.ask("hi")
    chat, long = stage.red.user["id"], sentences("hi " * 400)
    message = Message(
        long, scoreboard.draw([("Red", 1)], sentences("A")), row(Button("hi", "data"))
    )
    await stage.app.engine.run(
        lambda turn: turn.apply(Address(chat, "request", "1"), Show("a", message))
    )
    await stage.quiet()
    _, picture, text = stage.red.replies()
    assert "photo" in picture and text["text"].count("hi") == 400 and "hi" in buttons_of(text)
