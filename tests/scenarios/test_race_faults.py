"""Things that have broken other game bots. `kill -9` is in test_process.py."""

import asyncio

import pytest

from bot.core.addresses import Address
from bot.core.effects import Show
from bot.core.messages import Message
from bot.core.text import say
from bot.modes.contest import scoring
from bot.playground.refusal import RefusedError
from bot.playground.world import BOT, Chat
from tests.support.clock import eventually
from tests.support.rounds import (
    CLOSE,
    FAR,
    GIVEN,
    RIGHT,
    answer,
    bell,
    best_answer,
    opened,
    results,
    rounds,
    start,
)
from tests.support.stage import buttons_of, on_both_databases, text_of

pytestmark = on_both_databases


async def test_two_races_at_once_make_one_round_and_two_right_answers_one_winner(stage, club):
    red, green, blue = club
    red.say("/race")
    green.say("/race")
    round_ = await opened(stage, red, 1)
    for user in (green, blue):
        answer(user, round_, best_answer(round_))
    await stage.quiet()
    assert (len(rounds(red)), len(results(red))) == (1, 1)
    assert stage.sql("SELECT user, points FROM results") == [(102, 10)]


async def test_late_edits_old_replies_and_old_buttons_change_nothing(stage, club):
    red, green, _ = club
    old = await start(stage, red)
    early = answer(green, old, FAR)
    command = green.say(f"/a {FAR}")
    await bell(stage, red)
    green.edit(early["message_id"], RIGHT)
    await start(stage, red)
    green.edit(early["message_id"], f"{RIGHT} = 843")
    green.edit(command["message_id"], f"/a {RIGHT}")
    answer(green, old, RIGHT)
    assert await green.tap(old, "100") == "That round is over."
    assert "nobody answered" in await bell(stage, red)
    assert "Green: 700" in text_of(results(red)[0])


async def test_an_edit_in_time_counts_from_when_it_was_made(stage, club):
    red, green, _ = club
    round_ = await start(stage, red)
    placeholder = answer(green, round_, FAR)
    stage.clock.advance(3)
    answer(red, round_, CLOSE)
    stage.clock.advance(2)
    green.edit(placeholder["message_id"], CLOSE)
    result = await bell(stage, red)
    assert ("Winner: Red" in result, "Green: 840, 3 away, in 5 s" in result) == (True, True)


async def test_groups_and_topics_never_mix(stage, club):
    red, green, _ = club
    red.chat.topics |= {7, 8}
    other = stage.telegram.in_group(stage.blue, stage.telegram.world.add_group("Other"))
    await start(stage, other)
    await start(stage, red, topic=7)
    await start(stage, red, topic=8)
    green.say(f"/a {RIGHT}", topic=8)
    await stage.quiet()
    assert ([result["message_thread_id"] for result in results(red)], results(other)) == ([8], [])
    assert "nobody answered" in await bell(stage, red)
    assert "nobody answered" in text_of(results(other)[0])


async def test_the_round_goes_on_without_its_starter_its_picture_or_its_message(stage, club):
    _, green, blue = club
    green.chat.allows_photos = False
    round_ = await start(stage, green)
    assert "Target: 843" in round_["text"]
    del stage.telegram.world.users[102], green.chat.messages[round_["message_id"]]
    blue.say(f"/a {CLOSE}")
    await stage.quiet()
    stage.clock.advance(10)
    await eventually(lambda: blue.replies())
    assert "Winner: Blue" in await bell(stage, blue)


async def test_being_kicked_ends_a_match_and_keeps_its_points(stage, club):
    red = club[0]
    round_ = await start(stage, red, "/match NNN")
    answer(red, round_, best_answer(round_))
    await stage.quiet()
    red.chat.barred = "bot was kicked from the supergroup chat"
    await stage.clock.run_until(lambda: not stage.sql("SELECT * FROM states"))
    await stage.quiet()
    red.chat.barred = None
    assert "Red: 10 points" in text_of(await red.ask("/top"))
    await start(stage, red)


@pytest.mark.parametrize("announced", [True, False])
async def test_a_supergroup_keeps_its_scores_settings_and_round(stage, club, announced):
    red, world = club[0], stage.telegram.world
    await red.ask("/settings clock 45")
    first = await start(stage, red, "/race")
    answer(red, first, best_answer(first))
    await stage.quiet()
    round_ = await start(stage, red, "/race")
    new = stage.telegram.in_group(stage.red, world.add_group("Bigger"))
    red.chat.migrated_to = new.chat.info["id"]
    if announced:
        notice = {"migrate_to_chat_id": red.chat.migrated_to}
        world.notify("message", world.post(red.chat, red.user, notice, None, None))
    else:  # The bot finds out when its warning is refused.
        stage.clock.advance(35)
        await eventually(new.replies)
    new.say(f"/a {best_answer(round_)}")
    await stage.quiet()
    assert "Winner: Red" in text_of(results(new)[0])
    assert "Red: 20 points" in text_of(await new.ask("/top"))
    assert "You have 45 s" in text_of(await start(stage, new, "/race"))


async def test_odd_names_show_properly_and_a_new_name_replaces_the_old(stage):
    names = ["<3 &", "\u3164\u200b", "שרה", "Twin", "Twin", "\u202eevil"]
    players = [stage.telegram.in_group(stage.telegram.newcomer(name)) for name in names]
    await stage.telegram.in_group(stage.red).ask("/settings finish on")
    round_ = await start(stage, players[0], "/race")
    for player in players:
        answer(player, round_, best_answer(round_))
    result = await bell(stage, players[0])
    for shown in (
        "Winner: <3 &\n",
        "\nPlayer 105: ",
        "\u2068שרה\u2069: ",
        "Twin (107)",
        "Twin (108)",
        "\nevil: ",
    ):
        assert shown in result
    players[0].user["first_name"] = "Renamed"
    assert "1. Renamed: 10 points" in text_of(await players[0].ask("/top"))


async def test_anonymous_admins_are_not_one_scorer_but_channels_are_themselves(stage, club):
    red, world = club[0], stage.telegram.world
    round_ = await start(stage, red)
    stand_in = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
    channels = [Chat({"id": -n, "type": "channel", "title": f"News {n}"}).info for n in (5, 6)]
    for sender, text in zip([red.chat.info, *channels], (RIGHT, CLOSE, FAR), strict=True):
        content = {"text": text, "sender_chat": sender}
        world.notify("message", world.post(red.chat, stand_in, content, round_["message_id"], None))
    result = await bell(stage, red)
    assert "answer on the keypad" in text_of(red.replies()[1])
    assert ("Winner: News 5" in result, "News 6: 700" in result) == (True, True)


async def test_forty_taps_at_once_are_all_taken_in_order(stage, club):
    red = club[0]
    round_ = await start(stage, red)
    labels = ["100", "+ add", "Undo", "Undo"] * 9 + ["100", "× times", "7", "Submit"]
    presses = [red.press(round_["message_id"], buttons_of(round_)[label]) for label in labels]
    await eventually(lambda: all(press.answer for press in presses))
    assert (presses[-1].answer["text"], red.replies()) == ("Entered: 700, 143 away.", [round_])


@pytest.mark.parametrize("fault", [RefusedError("", 429, retry_after=15), RefusedError("", 502)])
async def test_the_clock_starts_only_once_the_round_is_accepted(stage, club, fault):
    red = club[0]
    stage.telegram.fail("sendPhoto", fault, chat=stage.telegram.group)
    red.say(GIVEN)
    await eventually(stage.clock.pauses)
    assert "I solve" in text_of(await stage.green.ask("/help"))
    stage.clock.advance(15)
    round_ = await opened(stage, red, 1)
    stage.clock.advance(19)
    answer(red, round_, CLOSE)
    assert "Red: 840, 3 away, in 19 s" in await bell(stage, red, 2)


async def test_a_round_that_cannot_be_posted_leaves_the_chat_free(stage, club):
    for method in ("sendPhoto", "sendMessage"):
        stage.telegram.fail(method, RefusedError("no"))
    club[0].say(GIVEN)
    await stage.quiet()
    assert "called it off" in text_of(club[0].replies()[0])
    await start(stage, club[0])


async def test_the_bell_waits_for_answers_held_up_by_an_outage(stage, club):
    red, green, _ = club
    round_ = await start(stage, red)
    await eventually(lambda: stage.telegram.calls_to("getUpdates")[-1].given["timeout"] == "25")
    restored = asyncio.Event()
    stage.telegram.fail("getUpdates", RefusedError("", 502), restored.wait)
    answer(red, round_, FAR)
    await eventually(lambda: not stage.app.inbox.caught_up.is_set() and 0.5 in stage.clock.pauses())
    answer(green, round_, CLOSE)
    polls = len(stage.telegram.calls_to("getUpdates"))
    stage.clock.advance(100)
    await eventually(lambda: len(stage.telegram.calls_to("getUpdates")) > polls)
    restored.set()
    (result,) = await eventually(lambda: results(red))
    assert "Winner: Green" in text_of(result)


async def test_a_slow_question_about_admins_delays_nobody_else(stage, club):
    answered = asyncio.Event()
    stage.telegram.fail("getChatAdministrators", answered.wait)
    request = club[0].say("/settings")
    await club[1].ask("/help")
    answered.set()
    assert "Settings" in text_of(await club[0].answer_to(request))


@pytest.mark.parametrize("command", ["/race", "/cancel"])
async def test_a_command_sent_after_the_bell_during_downtime_loses_nothing(stage, club, command):
    red, green, _ = club
    round_ = await start(stage, red, "/race letters")
    await stage.stop()
    answer(green, round_, best_answer(round_))
    stage.clock.advance(5000)
    red.say(command)
    await stage.start()
    await stage.quiet()
    assert ["Winner: Green" in text_of(result) for result in results(red)] == [True]
    assert len(rounds(red)) == 1 + (command == "/race")


async def test_either_copy_of_a_round_that_was_sent_twice_can_be_answered(stage, club):
    red, world = club[0], stage.telegram.world

    async def deliver_and_lose_the_receipt():
        world.post(red.chat, BOT, {"text": "The first copy"}, None, None)
        raise RefusedError("", 502)

    stage.telegram.fail("sendPhoto", deliver_and_lose_the_receipt)
    red.say(GIVEN)
    await stage.clock.run_until(lambda: rounds(red) or stage.telegram.calls_to("sendPhoto")[1:])
    await opened(stage, red, 1)
    answer(red, red.replies()[0], CLOSE)
    assert "Winner: Red" in await bell(stage, red)


async def test_editing_an_old_cancel_leaves_the_new_game_alone(stage, club):
    red = club[0]
    old = red.say("/cancel")
    await start(stage, red)
    red.edit(old["message_id"], "/cancel please")
    assert "nobody answered" in await bell(stage, red)


async def test_the_bell_waits_for_answers_that_came_while_the_store_was_stalled(stage, club):
    red, green, _ = club
    round_ = await start(stage, red)
    slow_poll = asyncio.Event()
    async with stage.app.store.lock:
        answer(red, round_, FAR)
        await eventually(lambda: not stage.app.inbox.caught_up.is_set())
        answer(green, round_, CLOSE)
        stage.telegram.fail("getUpdates", slow_poll.wait)
        polls = len(stage.telegram.calls_to("getUpdates"))
        stage.clock.advance(30)
    await eventually(lambda: len(stage.telegram.calls_to("getUpdates")) > polls)
    for _ in range(20):
        await stage.app.store.is_well()
    slow_poll.set()
    (result,) = await eventually(lambda: results(red))
    assert "Winner: Green" in text_of(result)


async def test_an_answer_is_timed_from_a_copy_of_the_round_that_went_unrecorded(stage, club):
    red, green, _ = club
    honest = stage.telegram.server.api.call

    async def never_answering(method, given):
        result = await honest(method, given)
        return await asyncio.Event().wait() if method == "sendPhoto" else result

    stage.telegram.server.api.call = never_answering
    red.say(GIVEN)
    (first,) = await eventually(lambda: rounds(red))
    await stage.stop()
    stage.telegram.server.api.call = honest
    stage.clock.advance(7)
    answer(red, first, CLOSE)
    stage.clock.advance(3600)
    answer(green, first, RIGHT)
    await stage.start()
    assert "Red: 840, 3 away, in 7 s" in (result := await bell(stage, red))
    assert "Green" not in result


async def test_a_bell_that_keeps_failing_calls_the_round_off(stage, club, monkeypatch):
    red = club[0]
    await start(stage, red)
    with monkeypatch.context() as patch:
        patch.delattr(scoring, "ranked")
        stage.clock.advance(21)
        await eventually(lambda: "called the round off" in text_of(red.replies()[-1]))
    await start(stage, red)


async def test_the_bell_waits_for_answers_that_a_full_outbox_held_back(stage, club, monkeypatch):
    red, green, _ = club
    monkeypatch.setattr("bot.telegram.inbox._SECONDS_A_POLL", 0)  # So that polls come back empty.
    round_ = await start(stage, red)
    monkeypatch.setattr("bot.telegram.outbox._MOST_OWED", 0)
    stage.telegram.fail("sendMessage", (released := asyncio.Event()).wait)
    await stage.app.engine.run(owe_a_message)
    await eventually(lambda: stage.app.outbox.is_full and not stage.app.inbox.caught_up.is_set())
    answer(green, round_, CLOSE)
    stage.clock.advance(40)
    released.set()
    assert "Winner: Green" in text_of((await eventually(lambda: results(red)))[0])


async def owe_a_message(turn):
    await turn.apply(Address(101, "request", "1"), Show("answer", Message(say("Hello"))))
