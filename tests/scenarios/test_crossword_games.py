"""Playing a crossword in the chat: alone, from a file, daily, raced and shared."""

import re

import pytest

from bot.playground.files import Upload
from tests.support.clock import eventually
from tests.support.crosswords import MINI, across, as_ipuz, as_puz, dealt_rows, large, words_in
from tests.support.stage import buttons_of, text_of


async def said(stage, user, text, **options):
    """Our latest message, once all is done."""
    user.say(text, **options)
    await stage.quiet()
    return user.replies()[-1]


async def opened(stage, user, upload=None):
    return await said(stage, user, "/crossword play", upload=upload or as_ipuz())


async def pressed(stage, user, label):
    await user.tap(user.replies()[-1], label)
    await stage.quiet()
    return user.replies()[-1]


@pytest.mark.parametrize(
    ("request_", "side"),
    [("/crossword play", 5), ("/crossword play 7x7", 7), ("let's play a hard crossword", 7)],
)
async def test_a_deal_shows_clues_but_no_answer_and_can_be_won(stage, request_, side):
    board = await said(stage, stage.red, request_)
    rows = dealt_rows(stage)
    assert len(rows) == side and board["photo"] and re.search(r"\n1a .+ \(\d\)\n", text_of(board))
    assert set(re.findall(r"\w+", text_of(board))).isdisjoint(
        set(words_in(rows).values()) - {"WORD"}
    )
    stage.clock.advance(65)
    won = await said(stage, stage.red, across(rows))
    assert "Solved in 1:05, with no hints" in text_of(won)
    assert f"{side}×{side}" in text_of(await pressed(stage, stage.red, "Another"))


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        ("/crossword play 9x9", "5×5 and 7×7"),
        ("/crossword play expert", "easy, medium or hard"),
        ("/crossword play american 15", "can't play “american 15”"),
    ],
)
async def test_what_cannot_be_dealt_is_named(stage, request_, reason):
    assert reason in text_of(await stage.red.ask(request_))


async def test_a_file_is_played_by_caption_by_reply_or_by_button(stage):
    red, file = stage.red, as_puz(title="Mine <3", author="By Me")
    assert "Mine <3 · 10 words to go" in text_of(await said(stage, red, "play", upload=file))
    unnamed = await said(stage, red, "play this", upload=Upload("x.bin", file.data))
    assert "1a Clue for 1a (3)" in text_of(unnamed) and "By Me" in text_of(unnamed)
    sent = red.say("", upload=file)
    await stage.quiet()
    assert "10 words to go" in text_of(await pressed(stage, red, "Play"))
    board = await said(stage, red, "/crossword play", reply_to=sent["message_id"])
    assert "10 words to go" in text_of(board)
    assert "Solved in" in text_of(await said(stage, red, across(MINI)))


@pytest.mark.parametrize("caption", ["", "/crossword", "here you go"])
async def test_a_finished_file_is_not_spoiled_unasked(stage, caption):
    offer = await stage.red.ask(caption, upload=as_puz())
    assert "STORM" not in text_of(offer) and "photo" not in offer
    assert ("did not understand" in text_of(offer)) == (caption == "here you go")
    assert "STORM" in text_of(await stage.red.open(offer, "Show the answer"))


async def test_the_offer_to_play_a_file_is_answered_in_words(stage):
    await stage.red.ask("", upload=as_puz())
    assert "STORM" not in text_of(await stage.red.ask("keep 1a"))
    assert "10 words to go" in text_of(await said(stage, stage.red, "play"))
    await stage.red.ask("", upload=as_puz())
    assert "STORM" in text_of(await stage.red.ask("show me the answers"))


async def test_a_large_file_pages_through_every_clue(stage):
    rows = large()
    board = await opened(stage, stage.red, as_puz(rows, lambda name: f"{name} " + "is long " * 9))
    first, seen = text_of(board), set()
    for name in words_in(rows):
        if name not in seen:
            board = await said(stage, stage.red, name)
            assert board["photo"]
            seen |= set(re.findall(r"^(\d+[ad]) \1", text_of(board), re.MULTILINE))
    assert seen == set(words_in(rows))
    down = await said(stage, stage.red, "1d")
    back = await pressed(stage, stage.red, next(iter(buttons_of(down))))
    assert text_of(back) == first


async def test_help_by_command_and_button_and_giving_up(stage):
    red = stage.red
    await opened(stage, red)
    await said(stage, red, "4a stork")
    assert "1 letter is wrong" in text_of(await said(stage, red, "/check 4a"))
    assert "Clue for 4a STORM" in text_of(await said(stage, red, "hint"))
    assert "Clue for 6a PAUSE" in text_of(await said(stage, red, "/reveal 6a"))
    await pressed(stage, red, "Reveal")
    assert "Clue for 7a ARROW" in text_of(await pressed(stage, red, "7a"))
    assert "Are you sure" in text_of(await said(stage, red, "I give up"))
    assert "given up" in text_of(await pressed(stage, red, "Yes, give up"))
    assert "STORM" not in text_of(await said(stage, red, "check"))


async def test_a_word_for_the_bot_is_no_answer_unless_in_capitals(stage):
    red = stage.red
    await opened(stage, red)
    await said(stage, red, "1d start\n2d pours\n3d arson")
    assert "Paused" in text_of(await said(stage, red, "pause"))
    await said(stage, red, "resume")
    assert "Clue for 6a PAUSE" in text_of(await said(stage, red, "PAUSE"))
    assert "Clue for 4a STORM" in text_of(await said(stage, red, "storm"))
    assert "Clue for 4a ·TOR·" in text_of(await said(stage, red, "undo"))


async def test_an_answer_and_steering_each_reach_their_own_puzzle(stage):
    red = stage.red
    fill = await said(stage, red, "/crossword ...\n.#.\n...")
    board = await opened(stage, red)
    assert "Clue for 1a CAT" in text_of(await said(stage, red, "1a cat"))
    steered = await said(stage, red, "1a dog", reply_to=fill["message_id"])
    assert "DOG" in text_of(steered) and "Clue for" not in text_of(steered)
    assert "Clue for" not in text_of(await said(stage, red, "1a pig"))
    board = await said(stage, red, "4a storm")  # The fill, though newer, has no such slot.
    assert "Clue for 1a CAT" in text_of(board) and "STORM" in text_of(board)
    await said(stage, red, across(MINI), reply_to=board["message_id"])
    assert "STORM" not in text_of(await said(stage, red, "1a cow"))


async def test_an_answer_goes_to_the_newest_crossword_that_it_fits_unless_it_replies(stage):
    await opened(stage, stage.red, as_ipuz(("STAR", "TALE")))
    newer = await opened(stage, stage.red)
    refusal = await said(stage, stage.red, "1a star", reply_to=newer["message_id"])
    assert "1a takes 3" in text_of(refusal)
    assert "Clue for 1a STAR" in text_of(await said(stage, stage.red, "1a star"))


async def test_a_group_shares_a_board_and_each_is_credited(stage, club):
    red, green, _ = club
    file = red.say("", upload=as_ipuz())
    board = await said(stage, red, "/crossword play", reply_to=file["message_id"])
    reply = {"reply_to": board["message_id"]}
    await said(stage, green, "4a storm", **reply)
    assert await said(stage, green, "thanks", **reply) == board
    assert "Only the person who started" in await green.tap(board, "Give up")
    await said(stage, red, across(MINI), **reply)
    assert "Red: 16 letters\nGreen: 5 letters" in text_of(board)


@pytest.mark.parametrize(
    "look_up", ["/pattern c?t", "/clue Feline pet (3)", "/crossword ...\n.#.\n..."]
)
async def test_a_look_up_in_the_daily_is_warned_of_and_costs_the_rank(stage, look_up):
    await said(stage, stage.red, "/daily crossword")
    stage.clock.advance(1)
    rows, warning = dealt_rows(stage), await said(stage, stage.red, look_up)
    assert "the daily crossword will count as played with help" in text_of(warning)
    await pressed(stage, stage.red, "Help me anyway")
    board = next(one for one in stage.red.replies() if "Hint" in buttons_of(one))
    card = await said(stage, stage.red, across(rows), reply_to=board["message_id"])
    assert "with help" in text_of(card)


async def test_typed_help_in_the_daily_is_warned_of_first(stage):
    await said(stage, stage.red, "/daily crossword")
    word = words_in(dealt_rows(stage))["1a"]
    assert "not ranked" in text_of(await said(stage, stage.red, "reveal 1a"))
    assert word in text_of(await said(stage, stage.red, "reveal 1a"))


@pytest.mark.parametrize("command", ["/race crossword", "/race crossword 7x7 5m"])
async def test_a_race_in_a_group(stage, club, command):
    red, green, _ = club
    round_ = await said(stage, red, command)
    rows, reply = dealt_rows(stage), {"reply_to": round_["message_id"]}
    assert round_["photo"]
    assert "your own board" in text_of(await said(stage, red, "reveal 1a", **reply))
    await stage.green.follow(round_, "Play in private")
    await said(stage, stage.green, across(rows))
    await eventually(lambda: "Winner: Green" in text_of(green.replies()[-1]))
    assert "Green: 10 points" in text_of(await said(stage, red, "/top crossword"))


async def test_a_file_is_raced_but_not_ranked(stage, club):
    red, green, _ = club
    file = red.say("", upload=as_puz())
    round_ = await said(stage, red, "/race crossword", reply_to=file["message_id"])
    assert "1a Clue for 1a (3)" in text_of(round_)
    result = text_of(await said(stage, green, across(MINI), reply_to=round_["message_id"]))
    assert "Winner: Green" in result and "not on the leaderboard" in result
