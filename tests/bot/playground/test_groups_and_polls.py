"""Members, forwards, comments and the waiting of updates, as the library reads them."""

import pytest
from telegram.error import BadRequest, Forbidden

from bot.playground.refusal import RefusedError
from bot.telegram.connection import connect

RED, GREEN, BLUE = 101, 102, 103


@pytest.fixture
async def bot(telegram, clock):
    async with connect(telegram.token, telegram.url, clock) as bot:
        yield bot


@pytest.fixture
def red(telegram):
    return telegram.in_group(telegram.red)


async def test_hidden_members_are_shown_only_to_a_bot_that_is_an_admin(bot, telegram, red):
    red.chat.hides_members, red.chat.admins = True, {RED, BLUE}
    with pytest.raises(BadRequest, match=r"(?i)chat_admin_required"):
        await bot.get_chat_member(telegram.group, RED)
    admins = await bot.get_chat_administrators(telegram.group)
    assert [(a.user.id, a.status) for a in admins] == [(RED, "creator"), (BLUE, "administrator")]
    red.say("unseen")
    red.chat.bot_is_admin = True
    red.say("seen")
    assert (await bot.get_chat_member(telegram.group, GREEN)).status == "member"
    assert [update.message.text for update in await bot.get_updates()] == ["seen"]


async def test_an_outsider_has_left_and_cannot_act(bot, telegram, red):
    message = red.say("/help")
    red.chat.outsiders.add(RED)
    assert (await bot.get_chat_member(telegram.group, RED)).status == "left"
    for act in (lambda: red.say("/help"), lambda: red.press(message["message_id"], "x")):
        with pytest.raises(RefusedError, match="USER_NOT_PARTICIPANT"):
            act()


@pytest.mark.parametrize("private", [True, False])
async def test_the_bot_is_told_of_a_kick_only_if_it_asks(bot, telegram, red, private):
    person = telegram.red if private else red
    await bot.get_updates(allowed_updates=["my_chat_member"])
    person.kick_bot()
    with pytest.raises(Forbidden):
        await bot.send_message(person.chat.info["id"], "a")
    person.add_bot()
    await bot.send_message(person.chat.info["id"], "a")
    await bot.get_updates(allowed_updates=["message"])
    person.kick_bot()
    changes = [update.my_chat_member for update in await bot.get_updates(1)]
    assert [change.new_chat_member.status for change in changes] == ["kicked", "member"]


async def test_a_forward_names_its_writer_and_a_reaction_can_look_like_an_edit(bot, telegram):
    telegram.green.forward(original := telegram.red.say("/forgetme"))
    telegram.red.redeliver(original["message_id"])
    _, forwarded, again = await bot.get_updates()
    assert (forwarded.message.from_user.id, forwarded.message.text) == (GREEN, "/forgetme")
    assert forwarded.message.forward_origin.sender_user.id == RED
    assert again.edited_message.text == "/forgetme"


async def test_only_replies_stay_in_a_posts_comments(bot, telegram, red):
    post = telegram.world.channel_post(red.chat, "News")
    red.comment(post, "/race")
    (comment,) = [update.message for update in await bot.get_updates()]
    assert (comment.message_thread_id, comment.is_topic_message) == (post["message_id"], None)
    assert comment.reply_to_message.is_automatic_forward
    assert comment.reply_to_message.sender_chat.type == "channel"
    inside = await bot.send_message(telegram.group, "a", reply_to_message_id=comment.id)
    outside = await bot.send_message(telegram.group, "a")
    assert (inside.message_thread_id, outside.message_thread_id) == (post["message_id"], None)


async def test_a_press_waits_150_seconds(bot, telegram, clock):
    id_ = telegram.red.say("/help")["message_id"]
    telegram.red.press(id_, "old")
    clock.advance(1)
    telegram.red.press(id_, "new")
    clock.advance(150)
    typed, pressed = await bot.get_updates()
    assert (typed.message.text, pressed.callback_query.data) == ("/help", "new")


async def test_a_poll_repeated_within_half_a_second_gets_one_update(bot, telegram, clock):
    for text in "abc":
        telegram.red.say(text)
    assert [len(await bot.get_updates()) for _ in range(2)] == [3, 1]
    clock.advance(0.5)
    assert len(await bot.get_updates()) == 3
