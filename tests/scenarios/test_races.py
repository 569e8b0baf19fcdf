import re

import pytest

from tests.support.clock import eventually
from tests.support.puzzles import NUMBERS
from tests.support.rounds import (
    CLOSE,
    FAR,
    GIVEN,
    RIGHT,
    answer,
    bell,
    best_answer,
    dealt,
    key_in,
    opened,
    results,
    rounds,
    start,
)
from tests.support.stage import buttons_of, on_both_databases, text_of

pytestmark = on_both_databases


async def test_the_first_right_answer_wins_at_once(stage, club):
    red, green, blue = club
    round_ = await start(stage, red)
    assert "Tiles: 100 25 3 2 7 9\nTarget: 843" in round_["caption"]
    close, wrong = answer(red, round_, CLOSE), answer(blue, round_, "100*8")
    stage.clock.advance(7)
    green.say(f"/a {RIGHT}")
    await stage.quiet()
    (result,) = results(red)
    assert re.search(
        "(?s)\nWinner: Green\n.*Green: 843, in 7 s.*Red: 840, 3 away, in 0 s.*Best possible: 843",
        text_of(result),
    )
    assert [red.chat.reactions[one["message_id"]] for one in (close, wrong)] == ["👍", "👎"]
    assert text_of(blue.reply_to(wrong)) == "8 is not one of the tiles."
    assert "No scores yet" in text_of(await red.ask("/top"))
    again = await blue.open(result, "Again")
    assert ("You have 20 s" in text_of(again), dealt(again) != dealt(round_)) == (True, True)


async def test_at_the_bell_the_closest_wins_and_the_earlier_of_equals(stage, club):
    red, green, blue = club
    round_ = await start(stage, red)
    for user, text in ((red, FAR), (green, CLOSE), (green, FAR), (blue, "100*9-25*2-7+3")):
        answer(user, round_, text)
    await stage.quiet()
    stage.clock.advance(10)
    await red.answer_to(round_, "10 seconds left")
    result = await bell(stage, red, 11)
    assert re.findall(r"^(\w+): (\d+)", result, re.MULTILINE) == [
        ("Green", "840"),
        ("Blue", "846"),
        ("Red", "700"),
    ]
    assert len(red.replies()) == 3


async def test_letters_run_to_the_bell_and_conundrums_do_not(stage, club):
    red, green, _ = club
    round_ = await start(stage, red, "/race letters gyhdnoeur")
    assert "Letters: G Y H D N O E U R" in round_["caption"]
    answer(red, round_, "greyhound")
    assert await key_in(green, round_, "hound") == "Entered: HOUND, 5 letters."
    assert "Winner: Red" in await bell(stage, red)
    round_ = await start(stage, red, "/race conundrum")
    answer(green, round_, best_answer(round_))
    await stage.quiet()
    assert "Winner: Green" in text_of(results(red)[1])


async def test_options(stage, club):
    round_ = await start(stage, club[0], "/race 4 large, hard, 2 min")
    assert {25, 50, 75, 100} < set(dealt(round_).tiles)
    assert re.search("(?s)You have 120 s.*hard", text_of(round_))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("/race 9999s", "1 to 600"),
        ("/race 5 large", "0 to 4"),
        ("/race chess", "“chess”"),
        ("/match 30", "up to 20"),
        ("/race conundrum abc", "nine letters"),
    ],
)
async def test_wrong_options_are_named(club, text, said):
    assert said in text_of(await club[0].ask(text))


async def test_each_keypad_is_its_owners_and_posts_nothing(stage, club):
    red, green, _ = club
    round_ = await start(stage, red)
    toasts = [
        await user.tap(round_, label)
        for user, label in [
            (red, "100"),
            (green, "7"),
            (red, "× times"),
            (red, "100"),
            (red, "Submit"),
            (red, "9"),
            (red, "Undo"),
            (green, "Clear"),
        ]
    ]
    assert toasts == [
        "100",
        "7",
        "100 ×",
        "You have used 100. 100 ×",
        "A number is missing at the end.",
        "100 × 9",
        "100 ×",
        "Nothing entered yet.",
    ]
    assert red.replies() == [round_]


async def test_with_privacy_off_bare_answers_count_and_chatter_is_not_even_stored(stage, club):
    red, green, _ = club
    stage.telegram.world.privacy = False
    await start(stage, red)
    for text in ("we won 3-2", "3-2", "see you at 7:25", "this is hard", "100"):
        green.say(text)
    green.say(RIGHT)
    await stage.quiet()
    assert (len(red.replies()), "Winner: Green" in text_of(results(red)[0])) == (2, True)
    assert len(stage.sql("SELECT * FROM updates")) == 2


async def test_solo_practice(stage):
    round_ = await start(stage, stage.red, "/race")
    assert "not one of the tiles" in text_of(await stage.red.ask("999+998"))
    stage.red.say(best_answer(round_))
    await stage.quiet()
    assert "Winner: Red" in text_of(results(stage.red)[0])


async def test_given_tiles_lock_only_their_own_chat(stage, club):
    await start(stage, club[0])
    assert "live round" in text_of(await club[1].ask(NUMBERS))
    assert "843 in 4 steps" in text_of(await stage.green.ask(NUMBERS))


async def test_cancel_is_for_the_starter_or_an_admin(stage, club):
    red, green, blue = club
    for count, canceller in enumerate((green, red), 1):
        await start(stage, green)
        assert "Only its starter" in text_of(await blue.ask("/cancel"))
        canceller.say("/cancel")
        await stage.quiet()
        assert sum("Cancelled" in text_of(reply) for reply in red.replies()) == count
    assert stage.sql("SELECT * FROM timers") == stage.sql("SELECT * FROM states") == []


async def test_a_setting_lets_everyone_finish(stage, club):
    red, green, _ = club
    await red.ask("/settings finish on")
    round_ = await start(stage, red)
    answer(green, round_, RIGHT)
    answer(red, round_, RIGHT)
    assert re.search("(?s)Winner: Green\n.*Red: 843", await bell(stage, red))


@pytest.mark.parametrize("skew", [-3600, 0, 3600])
@pytest.mark.parametrize(("seconds", "counts"), [(21, True), (22, False)])
async def test_telegrams_date_decides_whatever_our_clock_says(stage, club, skew, seconds, counts):
    telegrams_clock = stage.telegram.world.clock = type(stage.clock)()
    telegrams_clock.advance(skew)
    await stage.app.inbox.caught_up.wait()
    round_ = await start(stage, club[0])
    telegrams_clock.advance(seconds)
    answer(club[1], round_, CLOSE)
    assert ("Winner: Green" in await bell(stage, club[0])) == counts


async def test_a_race_that_was_asked_for_long_ago_expires(stage, club):
    await stage.stop()
    for user in club:
        user.say("/race")
    stage.clock.advance(600)
    await stage.start()
    await stage.quiet()
    assert [text_of(reply)[:10] for reply in club[0].replies()] == ["I was away"]


async def test_an_edit_mends_a_refused_race_but_starts_no_second_one(stage, club):
    red = club[0]
    request = red.say("/race 9 large")
    await red.answer_to(request)
    await stage.quiet()
    red.edit(request["message_id"], "/race 2 large")
    await opened(stage, red, 1)
    await bell(stage, red)
    second = red.say(GIVEN)
    await opened(stage, red, 2)
    await bell(stage, red)
    red.edit(second["message_id"], "/race")
    await stage.quiet()
    assert len(rounds(red)) == 2


async def test_twenty_players_stay_within_the_groups_limit(unstarted):
    stage, telegram = unstarted, unstarted.telegram
    telegram.server.api.flood.enabled = True
    await stage.start(PACING="on")
    players = [telegram.in_group(telegram.newcomer(f"P{number}")) for number in range(20)]
    round_, began = await start(stage, players[0], GIVEN.replace("20s", "300s")), stage.clock.now()
    for text in ("100*8", "(100*9", FAR):
        for player in players:
            answer(player, round_, text)
    await stage.taken_in()
    await eventually(lambda: stage.clock.advance(0.1) or not stage.app.outbox.tasks)
    assert len(players[0].chat.reactions) == 60
    await bell(stage, players[0], began + 301 - stage.clock.now())
    sends = telegram.calls_to("sendMessage", "sendPhoto")
    assert len(sends) == len(players[0].replies()) <= 10
    assert "Again" in buttons_of(results(players[0])[0])
