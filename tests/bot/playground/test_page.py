"""The page in a real browser, with the real bot behind it."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.async_api import expect
from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from bot.telegram.connection import connect
from tests.support.browser import DESKTOP, PHONE, chromium, find_chromium
from tests.support.puzzles import NUMBERS, ROWS
from tests.support.rounds import bell, best_answer, opened

pytestmark = pytest.mark.skipif(not find_chromium(), reason="Chromium is not on PATH")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


at_both_widths = pytest.mark.parametrize(
    "page", [PHONE, DESKTOP], ids=["phone", "desktop"], indirect=True
)


@pytest.fixture
async def page(browser, stage, request):
    context = await browser.new_context(**getattr(request, "param", PHONE))
    page, errors = await context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    await page.goto(stage.telegram.url)
    await expect(page.get_by_text("@puzzle_bot")).to_be_visible()
    yield page
    overflow = await page.evaluate(
        "[document.documentElement, scroller].map(box => box.scrollWidth - box.clientWidth)"
    )
    await context.close()
    assert (errors, overflow) == ([], [0, 0])


async def send(page, text):
    await page.get_by_label("Message").fill(text)
    await page.get_by_role("button", name="Send", exact=True).click()


@at_both_widths
async def test_examples_buttons_and_pictures(page):
    await page.get_by_role("button", name="/start", exact=True).click()
    assert (await page.locator(".bot").last.bounding_box())["height"] < 385  # The smallest screen.
    await page.get_by_role("button", name="All that I do").click()
    folded = page.locator("blockquote")
    height = (await folded.bounding_box())["height"]
    await folded.click()
    assert (await folded.bounding_box())["height"] > 4 * height
    await page.get_by_role("button", name="Make 843").last.click()
    answer = page.locator(".bot").last
    await expect(answer.locator(".text b").first).to_have_text("843")
    await expect(answer.locator("img")).to_have_js_property("naturalWidth", 960)
    await send(page, "\n".join(ROWS))
    await expect(answer.locator("span.spoiler")).to_contain_text("891652473")


async def test_edits_replies_and_the_menu(page):
    await page.get_by_label("Message").fill("/n")
    await page.get_by_role("button", name="Countdown numbers").click()
    await expect(page.get_by_label("Message")).to_have_value("/numbers ")
    await send(page, "2 3 = **6**")
    await expect(page.locator(".bot")).to_contain_text("3 × 2 = 6")
    await page.get_by_role("button", name="Edit").click()
    await expect(page.get_by_label("Message")).to_have_value("2 3 = **6**")
    await send(page, "2 3 = 5")
    await expect(page.locator(".bot")).to_contain_text("3 + 2 = 5")
    await expect(page.locator(".bot time")).to_contain_text("edited")
    await page.locator(".mine").get_by_role("button", name="Reply").click()
    await send(page, "/numbers")
    await expect(page.locator(".bot").filter(has_text="3 + 2 = 5")).to_have_count(2)


async def test_a_group_with_several_users_and_privacy_mode(page):
    await page.get_by_role("button", name="Group").click()
    await send(page, "@puzzle_bot 4 5 20")
    await expect(page.locator(".mine")).to_contain_text("not shown to the bot")
    await page.get_by_label("You are").select_option("Green")
    await expect(page.locator(".sender")).to_have_text("Red")
    async with page.expect_response("**/privacy"):
        await page.get_by_label("Privacy mode").click()
    await send(page, "@puzzle_bot 4 5 9")
    await expect(page.locator(".bot")).to_contain_text("5 + 4 = 9")


async def test_inline_results_follow_the_typing(page):
    await page.get_by_label("Message").press_sequentially("@puzzle_bot 5 4 9")
    await page.locator("#menu").get_by_text("5 + 4 = 9").click()
    await expect(page.locator(".mine")).to_contain_text("via @puzzle_bot")
    await expect(page.locator(".mine .text")).to_contain_text("5 + 4 = 9")


async def test_uploads_and_markup_stay_harmless(page):
    hostile = "<img src=x onerror=alert(1)>"
    file = {"name": f"{hostile}.txt", "mimeType": "text/plain", "buffer": b"hello"}
    await page.locator("#file").set_input_files(file)
    await send(page, hostile)
    await expect(page.locator(".mine .text")).to_have_text(hostile)
    await expect(page.locator(".bot")).to_contain_text("can't find a puzzle in that file")
    assert await page.locator("#messages img").count() == 0


async def test_a_refused_message_keeps_its_draft(page):
    await send(page, NUMBERS * 200)
    await expect(page.get_by_role("status")).to_contain_text("too long")
    await expect(page.get_by_label("Message")).to_have_value(NUMBERS * 200)


async def test_animations_spoilers_reactions_and_toasts(page, stage):
    frames = [Image.new("RGB", (80, 60), colour) for colour in ("red", "blue")]
    frames[0].save(gif := BytesIO(), "GIF", save_all=True, append_images=frames[1:])
    keyboard = InlineKeyboardMarkup([[InlineKeyboardButton("Old", callback_data="old")]])
    await stage.red.ask("/cancel")
    async with connect(stage.telegram.token, stage.telegram.url, stage.clock) as bot:
        caption = {"caption": "<tg-spoiler>secret</tg-spoiler>", "parse_mode": "HTML"}
        await bot.send_animation(101, gif.getvalue(), **caption, reply_markup=keyboard)
        await bot.set_message_reaction(101, 1, "🎉")
    await expect(page.locator(".bot img")).to_have_js_property("naturalWidth", 80)
    await expect(page.locator(".reaction")).to_have_text("🎉")
    spoiler = page.get_by_text("secret")
    await expect(spoiler).to_have_css("color", "rgba(0, 0, 0, 0)")
    await spoiler.click()
    await expect(spoiler).not_to_have_css("color", "rgba(0, 0, 0, 0)")
    await page.get_by_role("button", name="Old").click()
    await expect(page.get_by_role("status")).to_contain_text("no longer works")


@at_both_widths
async def test_three_users_play_a_whole_match(page, stage):
    group = stage.telegram.in_group(stage.red)
    await page.get_by_role("button", name="Group").click()
    await send(page, "/match LC")
    for label in ["Vowel"] * 4 + ["Consonant"] * 5:
        async with page.expect_response("**/press"):
            await page.get_by_role("button", name=label, exact=True).click()
    word = best_answer(await opened(stage, group, 1))
    for label in [*word.upper(), "Submit"]:
        async with page.expect_response("**/press"):
            await page.get_by_role("button", name=label, exact=True).first.click()
    await expect(page.get_by_role("status")).to_contain_text(f"Entered: {word.upper()}")

    await page.get_by_label("You are").select_option("Blue")
    await send(page, f"/a {word[0]}{word}")
    await page.get_by_label("You are").select_option("Green")
    await page.get_by_role("button", name="Answer in private").click()
    await expect(page.locator(".bot")).to_contain_text("nobody else sees them")
    await send(page, word)
    await expect(page.locator(".bot").last).to_contain_text("Entered")
    await bell(stage, group)

    stage.clock.advance(10)
    await send(page, best_answer(await opened(stage, group, 2)))
    await page.get_by_role("button", name="Group").click()
    await expect(page.locator(".bot").last).to_contain_text("Final scores\nWinner: Green")
    await expect(page.locator(".bot").last.locator("img")).to_have_js_property("naturalWidth", 960)


@pytest.mark.parametrize(
    "page", [PHONE | {"viewport": {"width": 320, "height": 568}}], indirect=True
)
async def test_a_large_crossword_stays_in_view_on_a_small_phone(page):
    await send(page, "/crossword british 15 with CHRISTMAS TURKEY")
    await expect(page.locator(".bot img")).to_have_js_property("naturalWidth", 960)
    picture, answer = [await page.locator(it).last.bounding_box() for it in (".bot img", ".bot")]
    assert answer["y"] + answer["height"] - picture["y"] < 568 - 90  # Less a bar above and below.
