"""The local Bot API must refuse what Telegram refuses, or the other tests prove nothing."""

import asyncio
import json
from io import BytesIO

import aiohttp
import pytest
from PIL import Image
from telegram import InlineKeyboardButton, InlineKeyboardMarkup, InputMediaPhoto, ReplyParameters
from telegram.error import BadRequest, Conflict, Forbidden, RetryAfter

from bot.playground import limits
from bot.playground.markup import from_html, from_typing
from bot.playground.refusal import RefusedError
from bot.telegram.connection import connect
from tests.support import shared
from tests.support.clock import eventually

RED = 101


def image(size=(64, 64), kind="PNG"):
    Image.new("RGB", size, "teal").save(file := BytesIO(), kind)
    return file.getvalue()


def keys(columns, rows=1, data="x"):
    return InlineKeyboardMarkup([[InlineKeyboardButton("k", callback_data=data)] * columns] * rows)


@pytest.fixture
async def bot(telegram, clock):
    """In Red's chat, message 1 is Red's, 2 is the bot's text and 3 its photo."""
    telegram.red.say("/start")
    async with connect(telegram.token, telegram.url, clock) as bot:
        await bot.send_message(RED, "text")
        await bot.send_photo(RED, image(), "caption")
        yield bot


REFUSED = {
    "long text": (lambda b: b.send_message(RED, "😀" * 2049), "too long"),
    "blank text": (lambda b: b.send_message(RED, "<b> </b>", "HTML"), "empty"),
    "long caption": (lambda b: b.send_photo(RED, image(), "a" * 1025), "caption is too long"),
    "long data": (lambda b: b.send_message(RED, "a", reply_markup=keys(1, 1, "é" * 33)), "data"),
    "wide row": (lambda b: b.send_message(RED, "a", reply_markup=keys(9)), "markup"),
    "many buttons": (lambda b: b.send_message(RED, "a", reply_markup=keys(8, 13)), "markup"),
    "no such chat": (lambda b: b.send_message(5, "a"), "chat not found"),
    "no such topic": (lambda b: b.send_message(RED, "a", message_thread_id=1), "thread not found"),
    "lost reply": (lambda b: b.send_message(RED, "a", reply_parameters=ReplyParameters(9)), "repl"),
    "not an image": (lambda b: b.send_photo(RED, b"text"), "image_process"),
    "thin image": (lambda b: b.send_photo(RED, image((420, 20))), "dimensions"),
    "same edit": (lambda b: b.edit_message_text("text", RED, 2), "not modified"),
    "another's message": (lambda b: b.edit_message_text("a", RED, 1), "can't be edited"),
    "text of a photo": (lambda b: b.edit_message_text("a", RED, 3), "no text"),
    "caption of text": (lambda b: b.edit_message_caption(RED, 2, caption="a"), "no caption"),
    "a tick": (lambda b: b.set_message_reaction(RED, 1, ["👍", "👎"]), "reaction_invalid"),
    "long toast": (lambda b: b.answer_callback_query("1", "a" * 201), "too_long"),
    "unknown press": (lambda b: b.answer_callback_query("1"), "too old"),
    "bad command": (lambda b: b.set_my_commands([("Help", "a")]), "command_invalid"),
}


@pytest.mark.parametrize("case", REFUSED)
async def test_refusals(bot, case):
    call, reason = REFUSED[case]
    with pytest.raises(BadRequest, match=f"(?i){reason}"):
        await call(bot)


async def test_what_is_just_within_the_limits_passes(bot):
    sent = await bot.send_message(RED, f"<b>{'&lt;' * 4096}</b>", "HTML", reply_markup=keys(8, 12))
    assert sent.text == "<" * 4096
    edited = await bot.edit_message_media(InputMediaPhoto(image(), "now a photo"), RED, 2)
    assert (edited.text, edited.caption, len(edited.photo)) == (None, "now a photo", 1)


async def test_a_bot_cannot_open_a_private_chat(bot):
    with pytest.raises(Forbidden):
        await bot.send_message(102, "hello")


async def test_a_photo_comes_back_as_a_jpeg_and_can_be_sent_again(bot):
    (photo,) = (await bot.send_photo(RED, image())).photo
    assert (await (await photo.get_file()).download_as_bytearray())[:2] == b"\xff\xd8"
    assert (await bot.send_photo(RED, photo.file_id)).photo == (photo,)


@pytest.mark.parametrize(("seconds_apart", "allowed"), [(0.5, 1), (1, 20)])
async def test_flooding(bot, telegram, clock, seconds_apart, allowed):
    telegram.server.api.flood.enabled = True
    for _ in range(allowed):
        sent = await bot.send_message(telegram.group, "a")
        clock.advance(seconds_apart)
    with pytest.raises(RetryAfter):
        await sent.edit_text("edits count too")


async def test_thirty_a_second_in_all(clock):
    flood = limits.Flood(clock, enabled=True)
    for chat in range(30):
        flood.count(chat)
    with pytest.raises(RefusedError, match="retry after 1"):
        flood.count(99)


async def test_updates_come_again_until_confirmed_and_the_filter_persists(bot, telegram):
    (update,) = await bot.get_updates(allowed_updates=["callback_query"])
    assert await bot.get_updates() == (update,)
    telegram.red.say("filtered out")
    assert await bot.get_updates(update.update_id + 1) == await bot.get_updates() == ()


async def test_a_second_poll_ends_the_first(bot, telegram):
    first = asyncio.create_task(bot.get_updates(2**31, timeout=30))
    await eventually(lambda: telegram.calls_to("getUpdates"))
    await bot.get_updates()
    with pytest.raises(Conflict):
        await first


async def test_privacy_mode(bot, telegram):
    member = telegram.in_group(telegram.red)
    ours = await bot.send_message(telegram.group, "a round")
    telegram.world.updates.clear()
    for text in ("chat", "/help", "/help@other_bot", "@puzzle_bot hi"):
        member.say(text)
    member.chat.bot_spoke_last = False
    for text in ("/a 1", "/a@puzzle_bot 2"):
        member.say(text)
    member.say("reply", reply_to=ours.message_id)
    seen = [update.message.text for update in await bot.get_updates()]
    assert seen == ["/help", "/a@puzzle_bot 2", "reply"]


@pytest.mark.parametrize(
    "html", ["1 < 2", "<br>", "<b>a", "a</b>", "<b><i>a</b></i>", "<span>a</span>"]
)
def test_html_that_telegram_cannot_parse(html):
    with pytest.raises(RefusedError, match="can't parse entities"):
        from_html(html)


def test_entities_count_utf16_units():
    bold = {"type": "bold", "offset": 3, "length": 3}
    assert from_html(" 😀 <b>a&amp;b</b>\n") == ("😀 a&b", [bold])


def test_typing_loses_marks_as_on_android():
    text, entities = from_typing("*****#****\n*#*####*##\n****#*****\n*#*####*##\n*##*******")
    assert text.split()[::2] == ["*#****", "**#***", "*##***"]
    assert [(entity["offset"], entity["length"]) for entity in entities] == [
        (0, 1),
        (18, 3),
        (39, 1),
    ]


@pytest.mark.parametrize("path", ["/", "/page/state", "/page/say", "/bot{token}/getMe"])
@pytest.mark.parametrize(
    "headers", [{"Host": "elsewhere.test"}, {"Origin": "http://elsewhere.test"}, {"Origin": "null"}]
)
async def test_other_hosts_and_origins_are_refused(telegram, path, headers):
    url = telegram.url + path.format(token=telegram.token)
    async with aiohttp.request(
        "POST" if "say" in path else "GET", url, headers=headers
    ) as response:
        assert response.status == 403


@shared.needs_outside_data
async def test_the_bot_and_the_server_keep_to_the_published_reference(stage):
    reference = json.loads((shared.DATA / "telegram/api.json").read_text())

    def assert_fits(given, entry):
        fields = {field["name"]: field["required"] for field in entry.get("fields", [])}
        assert {name for name in fields if fields[name]} <= given.keys() <= fields.keys()

    request = stage.red.say("2 3 = 6")
    await stage.red.answer_to(request)
    stage.red.edit(request["message_id"], "/help")
    await stage.red.tap(await stage.red.answer_to(request, "I solve"), "Make 843")
    await stage.quiet()
    for call in stage.telegram.calls:
        assert_fits(call.given, reference["methods"][call.method])
    for message in stage.red.chat.messages.values():
        assert_fits(message, reference["types"]["Message"])
    listed = reference["types"]["ReactionTypeEmoji"]["fields"][1]["description"]
    assert set(listed.split('"')[1::2]) == limits.REACTIONS
