"""No right answer is lost, however it is put or keyed."""

import pytest

from bot.playground.refusal import RefusedError
from tests.support.clock import eventually
from tests.support.rounds import (
    CLOSE,
    RIGHT,
    answer,
    bell,
    best_answer,
    key_in,
    results,
    start,
)
from tests.support.stage import text_of

LETTERS = "/race letters gyhdnoeur"


@pytest.mark.parametrize(
    "text",
    [
        f"I got 843: {RIGHT}",
        f"{RIGHT} = 843 yes!",
        f"{RIGHT} ✓",
        f"{RIGHT} :)",
        f"{RIGHT} (843)",
        "100 times 9 take away 25 times 2 minus 7",
    ],
)
async def test_an_answer_among_talk_wins_with_privacy_off(stage, club, text):
    red, green, _ = club
    stage.telegram.world.privacy = False
    answer(red, await start(stage, red), "100*9-25*2")
    green.say(text)
    await stage.quiet()
    assert "Winner: Green" in text_of(results(red)[0])


async def test_a_word_among_talk_counts_and_chatter_does_not(stage, club):
    red, green, blue = club
    stage.telegram.world.privacy = False
    round_ = await start(stage, red, LETTERS)
    answer(red, round_, "dog")
    answer(green, round_, "greyhound for 9")
    for chatter in ("walking her dog", "that is enough"):
        blue.say(chatter)
    result = await bell(stage, red)
    assert ("Winner: Green" in result, "Blue" in result) == (True, False)


@pytest.mark.parametrize(
    ("command", "text", "verdict"),
    [
        ("/race 50 8 7 2 1 1 target 812", "50+8 is 58, times 7 is 406, double it", "“double it”"),
        ("/race", "too hard for me", "I found no working"),
        (LETTERS, "that looks difficult", "can't find a word"),
    ],
)
async def test_a_reply_that_is_not_understood_is_asked_about(stage, club, command, text, verdict):
    round_ = await start(stage, club[0], command)
    assert verdict in text_of(await club[1].answer_to(answer(club[1], round_, text)))
    assert "nobody answered" in await bell(stage, club[0])


async def test_a_reply_gets_a_verdict_without_reactions_and_after_the_end(stage, club):
    red, green, _ = club
    round_ = await start(stage, red)
    stage.telegram.fail("setMessageReaction", RefusedError("REACTION_INVALID"))
    assert text_of(await red.answer_to(answer(red, round_, CLOSE))) == "Entered: 840, 3 away."
    await bell(stage, red)
    assert text_of(await green.answer_to(answer(green, round_, RIGHT))) == "That round is over."


async def test_a_win_needs_points(stage, club):
    round_ = await start(stage, club[0], "/race 4 large")
    answer(club[0], round_, "25")
    result = await bell(stage, club[0])
    assert ("Winner" in result, "Nobody scored" in result) == (False, True)
    assert "won 0 of 1" in text_of(await club[0].ask("/stats"))


async def test_a_second_submit_confirms_and_what_is_left_on_a_keypad_counts(stage, club):
    red, green, blue = club
    round_ = await start(stage, red, LETTERS)
    assert await key_in(red, round_, "dog") == await red.tap(round_, "Submit")
    for user, word in ((green, "HOUND"), (blue, "HYDROG")):
        for letter in word:
            await user.tap(round_, letter)
    result = await bell(stage, red)
    assert ("Winner: Green" in result, "Blue" in result) == (True, False)


async def test_whoever_answers_in_private_hears_the_results(stage, club):
    prompt = await stage.green.follow(await start(stage, club[0], "/match N"), "Answer in private")
    await stage.green.ask(best_answer(prompt))
    await bell(stage, club[0])
    result, final = map(text_of, stage.green.replies()[-2:])
    assert result.startswith("Round 1 of 1: the result\nWinner: Green")
    assert final.startswith("Final scores\nWinner: Green")


async def test_a_stream_of_short_races_does_not_hold_up_a_question(unstarted):
    stage, clock = unstarted, unstarted.clock
    await stage.start(PACING="on")
    red, green = map(stage.telegram.in_group, (stage.red, stage.green))
    waits = []
    for second in range(150):
        if second % 4 == 0:
            red.say("/race letters gyhdnoeur 1s")
        if second in (70, 110):
            waits.append(green.say("/privacy"))
        await stage.taken_in()
        await eventually(lambda: not stage.app.engine.tasks and not stage.app.store.lock.locked())
        clock.advance(1)
    assert len(results(red)) >= 6
    assert all(green.reply_to(one)["date"] - one["date"] <= 10 for one in waits)
