import re

from bot.playground.refusal import RefusedError
from solvers import letters
from tests.support.clock import eventually
from tests.support.rounds import (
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


async def next_round(stage, user):
    count = len(rounds(user)) + 1
    stage.clock.advance(10)
    return await opened(stage, user, count)


async def test_a_whole_match_for_three(stage, club):
    red, _, blue = club
    round_ = await start(stage, red, "/match LNC")
    word, short = best_answer(round_), letters.solve(dealt(round_))[-1].word
    worth = 18 if len(word) == 9 else len(word)
    await stage.green.follow(round_, "Answer in private")
    assert dealt(stage.green.replies()[-1]) == dealt(round_)
    await key_in(red, round_, word)
    assert "Entered" in text_of(await stage.green.ask(word))
    answer(blue, round_, short)
    assert red.replies()[1:] == [round_]
    assert f"Scores: Red {worth}, Green {worth}, Blue 0" in await bell(stage, red)

    round_ = await next_round(stage, red)
    assert dealt(stage.green.replies()[-1]) == dealt(round_)
    answer(blue, round_, best_answer(round_))
    assert "only for them" in await key_in(red, round_, best_answer(round_))
    assert "Winner: Blue\n" in await bell(stage, red)

    round_ = await next_round(stage, red)
    assert "is not the word" in await key_in(red, round_, dealt(round_).letters)
    await red.tap(round_, "Clear")
    assert "one guess" in await key_in(red, round_, best_answer(round_))
    stage.green.say(best_answer(round_))
    await stage.quiet()
    final = red.replies()[-1]
    assert re.match(f"Final scores\nWinner: Green\n\nGreen: {worth + 10}\n", final["caption"])
    assert ("photo" in final, list(buttons_of(final))) == (True, ["Again"])
    assert f"1. Green: {worth + 10} points, won 2 of 2" in text_of(await red.ask("/top"))
    assert stage.sql("SELECT * FROM states") == stage.sql("SELECT * FROM timers") == []
    assert "your pick" in text_of(await red.open(final, "Again"))


async def test_a_tie_goes_to_a_conundrum_for_the_leaders(stage, club):
    red, green, blue = club
    round_ = await start(stage, red, "/match N")
    for user in (red, green):
        await key_in(user, round_, best_answer(round_))
    assert re.search("(?s)Winner: Red, Green\n.*It's a tie", await bell(stage, red))
    round_ = await next_round(stage, red)
    assert "leaders alone" in await key_in(blue, round_, best_answer(round_))
    await key_in(green, round_, best_answer(round_))
    await stage.quiet()
    assert "Winner: Green\n\nGreen: 20\nRed: 10" in red.replies()[-1]["caption"]


async def test_a_match_that_nobody_answers_ends_by_itself(stage, club):
    round_ = await start(stage, club[0], "/match full")
    assert "Round 1 of 15" in text_of(round_)
    await stage.clock.run_until(lambda: len(results(club[0])) == 2)
    await eventually(lambda: not stage.sql("SELECT * FROM states"))
    assert "ends the match" in text_of(results(club[0])[1])
    await stage.green.follow(round_, "Answer in private")
    assert text_of(stage.green.replies()[-1]) == "That game is over."


async def test_private_answers_go_to_the_game_replied_to_or_else_the_latest(stage, club):
    other = stage.telegram.in_group(stage.blue, stage.telegram.world.add_group("Other"))
    prompts = []
    for member in (club[0], other):
        round_ = await start(stage, member, "/match 2")
        assert "Round 1 of 2" in text_of(round_)
        prompts.append(await stage.green.follow(round_, "Answer in private"))
    await stage.quiet()
    for prompt in prompts:
        reply = await stage.green.ask(best_answer(prompt), reply_to=prompt["message_id"])
        assert "Entered" in text_of(reply)
    await stage.quiet()
    daily = await stage.green.ask("/daily numbers")
    await stage.quiet()
    assert "Solved!" in text_of(await stage.green.ask(best_answer(daily)))


async def test_wrong_answers_keep_a_match_going_and_a_failure_still_shows_the_scores(stage, club):
    red = club[0]
    round_ = await start(stage, red, "/match NNNN")
    for text in (best_answer(round_), "999+1", "999+1"):
        answer(red, rounds(red)[-1], text)
        assert "next round" in await bell(stage, red)
        if len(rounds(red)) < 3:
            await next_round(stage, red)
    for method in ("sendPhoto", "sendMessage"):
        stage.telegram.fail(method, RefusedError("no"))
    stage.clock.advance(10)
    await eventually(lambda: "Final scores\nWinner: Red" in text_of(red.replies()[-1]))
