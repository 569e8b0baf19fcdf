"""A long search takes far longer than these tests, which stop it."""

import pytest

from tests.support.clock import eventually
from tests.support.puzzles import GRID, LONG, NUMBERS
from tests.support.stage import text_of


async def searching(stage, user, note="Closest so far"):
    """Start a long search, and let time pass until its progress shows."""
    request = user.say(LONG)

    def shows_progress():
        stage.clock.advance(0.5)
        reply = user.reply_to(request)
        return reply if reply and note in text_of(reply) else None

    return request, await eventually(shows_progress)


async def test_quick_requests_are_answered_while_every_worker_searches(stage):
    for user in (stage.red, stage.green):
        await searching(stage, user)
    await searching(stage, stage.blue, "Waiting for a turn")
    for user in (stage.red, stage.telegram.newcomer()):
        for text, said in (("/help", "I solve"), (NUMBERS, "843 in 4"), (GRID, "Solved")):
            assert said in text_of(await user.ask(text))
    assert len(stage.sql("SELECT * FROM jobs")) == 3


async def test_cancel_stops_only_your_own_search(stage):
    red, green = (stage.telegram.in_group(user) for user in (stage.red, stage.green))
    _, progress = await searching(stage, red)
    assert "no search running" in text_of(await green.ask("/cancel"))
    assert "Only the person who asked" in await green.tap(progress, "Stop")
    assert "Stopped your search" in text_of(await red.ask("/cancel"))
    await stage.quiet()
    assert (text_of(progress), "reply_markup" in progress) == ("Stopped.", False)
    assert [stage.sql(f"SELECT * FROM {name}") for name in ("jobs", "states", "timers")] == [[]] * 3


async def test_the_stop_button_frees_the_worker_for_the_next_in_line(stage):
    _, progress = await searching(stage, stage.red)
    data = progress["reply_markup"]["inline_keyboard"][0][0]["callback_data"]
    await searching(stage, stage.green)
    await stage.red.tap(progress, "Stop")
    await searching(stage, stage.blue)
    assert "is over" in await stage.red.send_data(progress, data)


async def test_an_edit_replaces_a_running_search(stage):
    request, progress = await searching(stage, stage.red)
    stage.red.edit(request["message_id"], NUMBERS)
    await stage.quiet()
    assert stage.red.replies() == [progress]
    assert ("843 in 4" in text_of(progress), "photo" in progress) == (True, True)


async def test_a_search_ends_when_the_bot_is_blocked(stage):
    await searching(stage, stage.red)
    stage.red.chat.barred = "bot was blocked by the user"
    await eventually(lambda: stage.clock.advance(0.5) or not stage.sql("SELECT * FROM jobs"))
    assert stage.sql("SELECT * FROM states") == []


async def test_a_full_queue_refuses_politely(stage):
    users = [stage.telegram.newcomer() for _ in range(2 + 16 + 1)]
    for user in users:
        user.say(LONG)
    refused = await eventually(lambda: [user for user in users if user.replies()])
    assert "busy just now" in text_of(refused[0].replies()[0])
    assert "843 in 4" in text_of(await refused[0].ask(NUMBERS))


@pytest.mark.parametrize("restarts", [1, 5])
async def test_a_search_outlives_deliberate_restarts(stage, restarts):
    _, progress = await searching(stage, stage.red)
    for _ in range(restarts):
        await stage.stop()
        await stage.start()
    assert "Stopped your search" in text_of(await stage.red.ask("/cancel"))
    await stage.quiet()
    assert text_of(progress) == "Stopped."
