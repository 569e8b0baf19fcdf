"""Each board in a real browser, played by touch."""

import json
import os
import re
import socket
from pathlib import Path

import pytest
from playwright.async_api import expect

from bot.core.actions import OpenDraft
from bot.runtime.clock import Clock
from tests.bot.web.conftest import NEARLY, NUMBERS, PUZZLE, SLIDE, SOLVED
from tests.support.boards import OPEN, PUBLIC, Board, daily, dealt, entries_for, game_for, id_on
from tests.support.browser import DESKTOP, chromium, find_chromium
from tests.support.process import puzzlebot_run

pytestmark = pytest.mark.skipif(not find_chromium(), reason="Chromium is not on PATH")
expect.set_options(timeout=30_000)

PHONES = {"light": {"width": 320, "height": 568}, "dark": {"width": 390, "height": 760}}
_OUTSIDE = """[...document.querySelectorAll(".game button")].filter(node => {
    const box = node.getBoundingClientRect();
    return box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight;
}).map(node => node.textContent)"""


def cell(move):
    return f"Row {move[1]}, column {move[3]},"


def taps_for(moves):
    return [label for move in moves for label in (cell(move), f"{move[-1]}, ")]


# For each game: how to deal it, the taps that win it, and what it then says.
PLAYS = {
    "sudoku": (f"/sudoku play {NEARLY}", taps_for(entries_for(NEARLY, SOLVED)), "Solved in"),
    "slide": (f"/slide play {SLIDE}", ["4, ", "5, ", "8, "], "with 3 moves"),
    "numbers": (f"/numbers play {NUMBERS}", ["100$", r"\+", "25$", "×", "7$"], "875. Well done"),
    "letters": (
        "/letters play gyhdnoeur",
        [*(f"{c}$" for c in "GREYHOUND"), "Submit"],
        "Well done",
    ),
    "conundrum": (
        "/conundrum play dnuohyerg",
        [*(f"{c}$" for c in "GREYHOUND"), "Submit"],
        "GREYHOUND. Well done",
    ),
}


@pytest.fixture(scope="module")
async def browser():
    async with chromium() as browser:
        yield browser


@pytest.fixture
async def visit(browser):
    errors, contexts = [], []

    async def visit(address, theme="light", **device):
        phone = {"viewport": PHONES[theme], "is_mobile": True, "has_touch": True}
        contexts.append(await browser.new_context(**(device or phone)))
        page = await contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error))
        page.on("console", lambda line: "Security Policy" in line.text and errors.append(line.text))
        await page.goto(address)
        return page

    yield visit
    for context in contexts:
        await context.close()
    assert errors == []


def key(page, label):
    name = re.compile(f"^{label}")
    return page.get_by_role("gridcell" if label.startswith("Row") else "button", name=name).last


async def tap(page, *labels):
    for label in labels:
        await key(page, label).tap()


async def settled(page):
    await expect(page.locator(".game")).to_have_attribute("aria-busy", "false")


async def fits(page, name):
    """With BOARD_PICTURES set to a folder, it also saves a picture there."""
    assert await page.evaluate(_OUTSIDE) == []
    if folder := os.environ.get("BOARD_PICTURES"):
        path = Path(folder) / f"{name}-{page.viewport_size['width']}.png"
        await page.screenshot(path=path, animations="disabled")


@pytest.mark.parametrize("theme", PHONES)
@pytest.mark.parametrize("game", PLAYS)
async def test_a_game_is_won_through_a_reload_and_a_cut_connection(stage, visit, game, theme):
    command, taps, praise = PLAYS[game]
    board, _ = await dealt(stage, stage.red, command)
    page, first = await visit(board.address(theme), theme), 3 if game == "numbers" else 2
    await expect(page.locator("html")).to_have_attribute("data-scheme", theme)
    await tap(page, *taps[:first])
    await fits(page, game)
    await page.reload()
    await settled(page)
    await page.context.set_offline(True)
    await tap(page, *["125$"] * (game == "numbers"), *taps[first:])
    await expect(page.get_by_text("No connection. Moves to send")).to_be_visible()
    assert not (await board.look())["finished"]
    await page.context.set_offline(False)
    await expect(page.locator(".panel")).to_contain_text(praise)
    await fits(page, f"{game}-won")


async def test_every_board_outlasts_a_killed_bot(telegram, run, visit, clock):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    clock.advance(Clock().now() - clock.now())  # The bot has the real one, and checks the date.
    settings, pages = {"PUZZLEBOT_PORT": str(port), "PUZZLEBOT_APP_URL": PUBLIC}, {}
    async with run(**settings) as process:
        for game, (command, taps, _) in PLAYS.items():
            id_ = id_on(await game_for(telegram.red, command))
            board = Board(f"http://127.0.0.1:{port}", telegram.token, telegram.red, id_)
            pages[game] = await visit(board.address())
            await tap(pages[game], *taps[:2])
        process.kill()
        await process.wait()
    for game, (_, taps, _) in PLAYS.items():
        await tap(pages[game], *taps[2:])
    async with run(**settings):
        for game, (_, _, praise) in PLAYS.items():
            await expect(pages[game].locator(".panel")).to_contain_text(praise)


async def test_a_move_whose_answer_is_lost_is_made_once(stage, visit):
    async def lose_the_answer(route):
        await route.fetch()
        await route.abort()

    board, _ = await dealt(stage, stage.red, f"/slide play {SLIDE}")
    page = await visit(board.address())
    await page.route("**/moves", lose_the_answer)
    await tap(page, "4, ")
    await expect(page.get_by_text("Moves to send: 1")).to_be_visible()
    await page.unroute_all(behavior="wait")
    await page.reload()
    await settled(page)
    assert (await board.look())["moves"] == 1


async def test_an_easy_sudoku_takes_two_taps_a_cell(stage, visit):
    board, _ = await dealt(stage, stage.red, f"/sudoku play {PUZZLE}")
    page, taps = await visit(board.address()), taps_for(entries_for(PUZZLE, SOLVED))
    await settled(page)
    spots = {label: await key(page, label).bounding_box() for label in set(taps)}
    for label in taps:
        await page.touchscreen.tap(spots[label]["x"] + 9, spots[label]["y"] + 9)
    await expect(page.locator(".panel")).to_contain_text("with no hints")
    assert len(taps) == 2 * PUZZLE.count(".")


@pytest.mark.parametrize("theme", PHONES)
async def test_notes_hints_steps_and_pause(stage, visit, theme):
    board, _ = await dealt(stage, stage.red, f"/sudoku play {PUZZLE}")
    page = await visit(board.address(theme), theme)
    await settled(page)
    await page.route("**/moves", lambda route: route.abort())
    await tap(
        page, cell("r1c3"), "Notes", "9, ", "Notes", "More", "Fill in all", "2, ", "Undo", "Redo"
    )
    await tap(page, cell("r1c4"), "5, ")
    labels = "[...document.querySelectorAll('[role=gridcell]')].map(cell => cell.ariaLabel)"
    foreseen = await page.evaluate(labels)
    await page.unroute_all(behavior="wait")
    await settled(page)
    assert await page.evaluate(labels) == foreseen and foreseen[3].endswith("5, clashes")
    await fits(page, "notes")
    await tap(page, "Undo", "Undo", "Hint", "Which technique", "Show the move")
    await expect(key(page, "Place it")).to_be_enabled()
    await fits(page, "hint")
    await tap(page, "Place it", "More", "Steps", "Next", "Next", "Previous", "Close", "Pause")
    await expect(page.get_by_role("grid")).to_be_hidden()
    await tap(page, "Resume")
    await expect(page.locator(".note")).to_have_text("48 to go")
    entries = (await board.look())["entries"]
    assert all(digit in (".", SOLVED[at]) for at, digit in enumerate(entries))


@pytest.mark.parametrize(
    ("kind", "drawn"), [("killer", ".cage"), ("x", ".rule-line"), ("jigsaw", ".regions")]
)
async def test_a_variant_has_its_rules_and_its_hints(stage, visit, kind, drawn):
    board, _ = await dealt(stage, stage.red, f"/sudoku {kind} easy")
    view = await board.play("notes")
    assert (len(view["units"]) > 27) != (kind == "jigsaw")
    page = await visit(board.address())
    await expect(page.locator(drawn).first).to_be_attached()
    await fits(page, kind)
    await tap(page, "Hint", "Which technique", "Show the move")
    await expect(page.locator(".answer, .removed").first).to_be_attached()
    ((state,),) = stage.sql("select content from states")
    draft = OpenDraft("sudoku", json.loads(state)["position"]["attempt"])
    board.id = stage.app.launcher.id_for(stage.red.user["id"], draft.data)
    pasted = await visit(board.address())
    await expect(key(pasted, "Hint")).to_be_visible()
    await expect(pasted.locator(drawn).first).to_be_attached()


async def test_a_keyboard_plays_every_board(stage, visit):
    typed = {
        "sudoku": "ArrowDown ArrowRight ArrowRight 4 ArrowRight 6 ArrowUp"
        + " ArrowLeft" * 4
        + " 9",
        "slide": "ArrowLeft ArrowUp ArrowLeft",
        "numbers": "1 0 0 + 2 5 * 7",
        "letters": "g r e e Backspace e y h o u n d Enter",
    }
    for game, presses in typed.items():
        board, _ = await dealt(stage, stage.red, PLAYS[game][0])
        page = await visit(board.address(), **DESKTOP)
        await settled(page)
        for press in presses.split():
            await page.keyboard.press(press)
        await expect(page.locator(".panel")).to_contain_text(PLAYS[game][2])


async def test_a_russian_board_takes_typed_letters(stage, visit):
    board, _ = await dealt(stage, stage.red, "/letters play щжйеикрао")
    page = await visit(board.address())
    await settled(page)
    await expect(page.get_by_text("Dictionary: Russian")).to_be_visible()
    for letter in "ёжик":
        await page.locator("body").dispatch_event("keydown", {"key": letter})
    await expect(key(page, "Submit ЕЖИК")).to_be_enabled()
    await fits(page, "letters-russian")


async def test_a_swipe_moves_a_row_and_solve_plays_the_way_home(stage, visit):
    board, _ = await dealt(stage, stage.red, f"/slide play {SLIDE}")
    page = await visit(board.address())
    box, touch = await key(page, "6, ").bounding_box(), await page.context.new_cdp_session(page)
    for kind, offsets in (("touchStart", [60]), ("touchMove", [10]), ("touchEnd", [])):
        points = [{"x": box["x"] + offset, "y": box["y"] + 40} for offset in offsets]
        await touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    await expect(page.locator(".note")).to_contain_text("Moves: 2.")
    await tap(page, "Solve", "Yes")
    await expect(page.get_by_text("Move 3 of 3")).to_be_visible()
    await expect(page.get_by_role("button", name=re.compile(", home"))).to_have_count(8)
    await fits(page, "way-home")


async def test_a_doubtful_cell_is_corrected_by_a_tap(stage, visit):
    board, draft = Board.on(stage, stage.red), OpenDraft("sudoku", f"6{PUZZLE[1:]} photo /0")
    board.id = stage.app.launcher.id_for(stage.red.user["id"], draft.data)
    page = await visit(board.address())
    await expect(key(page, cell("r1c1"))).to_have_accessible_name(re.compile("check this"))
    await fits(page, "draft")
    await tap(page, "5, ", "Play")
    await expect(page.locator(".note")).to_have_text("51 to go")
    await expect(key(page, cell("r1c1"))).to_have_accessible_name("Row 1, column 1, 5, given")


async def test_a_race_shows_names_as_text_and_hands_in_before_the_bell(stage, club, visit):
    stage.green.user["first_name"] = "<b>Green"
    club[0].say(f"/race numbers {NUMBERS} 30s")
    await stage.quiet()
    round_ = club[0].replies()[-1]
    club[1].say("100+3", round_["message_id"])
    board = Board.on(stage, stage.red, await stage.red.follow(round_, OPEN))
    page = await visit(board.address("dark"), "dark")
    await tap(page, "100$", "×", "9$")
    await expect(page.get_by_role("listitem")).to_contain_text("<b>Green")
    await fits(page, "race")
    stage.clock.advance(29)
    await expect(page.locator(".note")).to_contain_text("Entered: 900")
    stage.clock.advance(2)
    await expect(page.locator(".panel")).to_contain_text("Red: 900")
    await fits(page, "result")


@pytest.mark.parametrize("theme", PHONES)
async def test_the_home_page(stage, visit, theme):
    await dealt(stage, stage.red, f"/slide play {SLIDE}")
    page = await visit(Board.on(stage, stage.red).address(theme), theme)
    await expect(page.get_by_label("Your open games")).to_contain_text("Slide 3×3")
    await fits(page, "home")
    await page.get_by_label("Today's set").get_by_role("button", name="Sudoku").tap()
    await expect(page.get_by_role("gridcell")).to_have_count(81)


async def test_the_playground_opens_a_pasted_grid_in_a_frame(kernels, visit):
    async with puzzlebot_run(PUZZLEBOT_PORT="0", PUZZLEBOT_WORKERS="1") as process:
        while not (found := re.search(rb"playground: (\S+)", await process.stdout.readline())):
            assert process.returncode is None
        page = await visit(found[1].decode())
        await expect(page.get_by_text("@puzzle_bot")).to_be_visible()
        await page.get_by_label("Message").fill(PUZZLE)
        await tap(page, "Send", OPEN)
        frame = page.frame_locator("iframe")
        await tap(frame, cell("r1c3"), "4, ")
        await expect(frame.locator(".note")).to_have_text("50 to go")
        await page.emulate_media(color_scheme="dark")
        await expect(frame.locator("html")).to_have_attribute("data-scheme", "dark")
        await fits(page, "playground")
        await tap(page, "‹ Back")
        await expect(frame.get_by_label("Your open games")).to_contain_text("Sudoku")


async def twice(page, label):
    spot = await key(page, label).bounding_box()
    for _ in range(2):
        await page.touchscreen.tap(spot["x"] + spot["width"] / 2, spot["y"] + spot["height"] / 2)


async def test_a_double_tap_neither_costs_a_dailys_rank_nor_gives_it_up(stage, visit):
    board = await daily(stage, stage.red, "sudoku")
    page = await visit(board.address())
    await settled(page)
    await page.clock.install(time=0)
    await page.clock.pause_at(60)
    await twice(page, "Hint")
    await settled(page)
    assert "help" not in await board.look()
    await expect(page.get_by_role("dialog")).to_contain_text("not ranked")
    await fits(page, "warning")
    await tap(page, "Cancel", "More")
    await twice(page, "Give up")
    await settled(page)
    assert not (await board.look())["finished"]
    await page.clock.resume()
    await tap(page, "Cancel", "Hint", "Help me anyway", "Which technique", "Show the move")
    assert (await board.look())["costly"] == []


async def test_a_move_that_is_refused_after_a_reload_says_why(stage, visit):
    board, _ = await dealt(stage, stage.red, PLAYS["letters"][0])
    page = await visit(board.address())
    await page.route("**/moves", lambda route: route.abort())
    await tap(page, "G$", "H$", "D$", "Submit")
    await page.reload()
    await page.unroute_all(behavior="wait")
    await settled(page)
    await expect(page.locator(".note")).to_contain_text("GHD", timeout=3000)
