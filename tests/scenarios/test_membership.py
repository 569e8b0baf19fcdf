"""Members, admins, a channel's comments, and being removed."""

import re

import pytest

from tests.support.clock import eventually
from tests.support.rounds import RIGHT, results, start
from tests.support.stage import buttons_of, text_of

DAY = 24 * 3600
LINKS = [("/slide 3x3 easy", "Play in private"), ("/match C", "Answer in private")]


async def invitation(stage, user, command):
    user.say(command)
    await eventually(user.replies)
    await stage.quiet()
    return user.replies()[0]


@pytest.mark.parametrize(("command", "label"), LINKS)
async def test_a_forwarded_link_admits_no_stranger(stage, club, command, label):
    post = await invitation(stage, club[0], command)
    club[0].chat.outsiders.add(stage.blue.user["id"])
    assert "for the members" in text_of(await stage.blue.follow(post, label))
    assert "for the members" not in text_of(await stage.green.follow(post, label))


@pytest.mark.parametrize(("command", "label"), LINKS)
async def test_where_members_are_hidden_a_word_in_the_group_admits(stage, club, command, label):
    club[0].chat.hides_members = True
    post = await invitation(stage, club[2], command)
    assert "for the members" not in text_of(await stage.red.follow(post, label))  # An admin.
    assert "hides them from me" in text_of(await stage.green.follow(post, label))
    club[1].say("hi", reply_to=post["message_id"])
    assert "for the members" not in text_of(await stage.green.follow(post, label))


async def test_the_owner_has_the_settings_where_members_are_hidden(club):
    club[0].chat.hides_members = True
    assert "Clock: 45s" in buttons_of(await club[0].ask("/settings clock 45"))
    assert "admins" in text_of(await club[1].ask("/settings clock 5"))


async def test_in_a_channels_comments_the_post_is_no_puzzle_and_a_race_stays(stage, club):
    red = club[0]
    post = stage.telegram.world.channel_post(red.chat, "Puzzle night is at 8, on 3 May")
    assert "Tiles:" in text_of(await red.answer_to(red.comment(post, "/numbers")))
    round_ = await start(stage, red, reply_to=post["message_id"])
    red.say(RIGHT, reply_to=round_["message_id"])
    await stage.quiet()
    assert results(red)
    assert {reply["message_thread_id"] for reply in red.replies()} == {post["message_id"]}


@pytest.mark.parametrize("is_told", [True, False])
async def test_the_daily_post_stops_after_a_kick(stage, club, is_told):
    red = club[0]
    await red.ask("/settings daily on")
    await stage.quiet()
    if is_told:
        red.kick_bot()
    else:
        red.chat.barred = "bot was kicked from the supergroup chat"
        stage.clock.advance(DAY)
    await eventually(lambda: not stage.sql("SELECT * FROM timers"))
    red.add_bot()
    assert "Daily post: off" in buttons_of(await red.ask("/settings"))


async def test_a_group_is_taught_commands_that_always_arrive(stage, club):
    for command in ("/help", "/top", "/help sudoku", "/privacy"):
        text = text_of(await club[0].ask(command))
        assert "@puzzle_bot" in text and not re.search(r"(?<!\S)/[a-z]+\b(?!@)", text)
    assert "reply to it with /sudoku@puzzle_bot" in text_of(await club[0].ask("/sudoku"))
    assert "@" not in text_of(await stage.red.ask("/help"))
