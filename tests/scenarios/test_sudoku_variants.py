import json
from functools import cache
from random import Random

import pytest

from bot.playground.people import Upload
from bot.puzzles.sudoku import picture
from solvers import sudoku
from solvers.sudoku import variants
from tests.solvers.sudoku.variants.checker import link
from tests.solvers.sudoku.variants.test_notation import as_map, killer, rows
from tests.support.puzzles import GRID, SOLVED
from tests.support.rounds import bell, results
from tests.support.stage import buttons_of, file_of, text_of


@cache
def made(kind):
    puzzle = killer() if kind == "killer" else variants.generate(kind, "medium", Random(0))
    return puzzle, str(sudoku.solve(puzzle).solutions[0])


def dealt(stage):
    state = json.loads(stage.sql("SELECT content FROM states")[0][0])
    return sudoku.parse_attempt(state["position"]["attempt"])


@pytest.mark.parametrize("kind", variants.KINDS)
async def test_a_variant_is_solved_hinted_and_checked(stage, kind):
    puzzle, solution = made(kind)
    for text in puzzle.spelling, f"/sudoku {puzzle.spelling}":
        reply = await stage.red.ask(text)
        assert rows(solution) in text_of(reply) and "Rules: " in text_of(reply) and reply["photo"]
        assert "did not use" not in text_of(reply)
    assert "Step 1 of" in text_of(await stage.red.open(reply, "Steps"))
    assert "A nudge" in text_of(await stage.red.ask(f"/hint {puzzle.spelling}"))
    cell = puzzle.cells.index(0)
    reply = await stage.red.ask(f"/check r1c{cell + 1} {solution[cell]}")
    assert "Your entry is right" in text_of(reply)


async def test_forms_in_words(stage):
    x, solution = made("x")
    for text in f"/sudoku diagonal {x}", f"solve this diagonal sudoku\n{rows(str(x))}":
        assert rows(solution) in text_of(await stage.red.ask(text))
    assert rows(made("killer")[1]) in text_of(await stage.red.ask(f"killer\n{as_map(killer())}"))
    assert "A knight's move has" in text_of(await stage.red.ask(f"anti-knight {GRID}"))
    for text in (
        f"hint for this diagonal sudoku {x}",
        f"hint {made('jigsaw')[0].spelling}",
        f"hint please\n{as_map(killer())}",
    ):
        reply = text_of(await stage.red.ask(text))
        assert "A nudge" in reply and "several" not in reply


async def test_a_link(stage):
    text = link({"thermometer": [{"lines": [["R1C3", "R1C2"]]}], "circle": [{}]}, GRID)
    reply = await stage.red.ask(text)
    assert rows(SOLVED) in text_of(reply) and "circles, which are only drawn" in text_of(reply)
    assert "Hint" not in buttons_of(reply)
    assert "no hints for them" in text_of(await stage.red.ask("/hint"))
    assert "never open links" in text_of(await stage.red.ask("https://sudokupad.app/abc123"))
    assert "“nabner”" in text_of(await stage.red.ask(link({"nabner": [{}]})))


async def test_cage_combinations(stage):
    for text in "cage 17 in 3 cells without 9", "/cage 17 3 no 9", "/sudoku cage 17/3 without 9":
        assert "2 7 8\n3 6 8\n4 5 8\n4 6 7\nNone has 1 or 9." in text_of(await stage.red.ask(text))
    assert "between 6 and 24" in text_of(await stage.red.ask("cage 30 in 3 cells"))
    assert "“odd”" in text_of(await stage.red.ask("cage 17 in 3 odd cells"))
    assert "must all have" in text_of(await stage.red.ask("cage 10 in 3 cells with 1 or 2"))


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("/sudoku killer easy", "Killer Sudoku, easy"),
        ("/sudoku x", "X Sudoku, medium"),
        ("give me a hard jigsaw sudoku", "Jigsaw Sudoku, hard"),
    ],
)
async def test_a_game(stage, text, title):
    board = await stage.red.ask(text)
    assert text_of(board).startswith(title) and board["photo"]
    puzzle = dealt(stage).puzzle
    solution, cell = str(sudoku.solve(puzzle).solutions[0]), puzzle.cells.index(0)
    await stage.red.tap(board, "Hint")
    await stage.quiet()
    assert "A nudge" in text_of(stage.red.replies()[-1])
    stage.red.say(f"r{cell // 9 + 1}c{cell % 9 + 1} {solution[cell]}")
    await stage.quiet()
    assert dealt(stage).entries == (cell,) and dealt(stage).puzzle == puzzle
    stage.red.say(solution)
    await stage.quiet()
    assert any("Solved in" in text_of(reply) for reply in stage.red.replies())


@pytest.mark.parametrize("given", [False, True])
async def test_a_race(stage, given):
    stage.red.say(f"/race sudoku {killer().spelling if given else 'killer easy'}")
    await stage.quiet()
    assert any("Killer Sudoku" in text_of(reply) for reply in stage.red.replies())
    await bell(stage, stage.red, 1201)
    assert "killer" in buttons_of(results(stage.red)[0])["Again"]


async def test_printing_and_what_is_not_made(stage):
    reply = await stage.red.ask("/sudoku print 2 easy killer")
    assert "2 easy Killer Sudokus" in text_of(reply) and file_of(stage, reply).startswith(b"%PDF")
    for text in "/sudoku killer 6x6", "/sudoku killer jigsaw":
        assert "one kind at a time" in text_of(await stage.red.ask(text))
    assert "“anti-knight”" in text_of(await stage.red.ask("/sudoku anti-knight"))


async def said(stage, text):
    """All that follows from a message."""
    before = len(stage.red.replies())
    stage.red.say(text)
    await stage.quiet()
    return "\n".join(map(text_of, stage.red.replies()[before:]))


def marks_of(puzzle):
    words = [str(digit or 123456789) for digit in puzzle.cells]
    return "\n".join(" ".join(words[at : at + 9]) for at in range(0, 81, 9))


@pytest.mark.parametrize("between", [", ", " "])
async def test_a_race_keeps_the_capitals_and_the_sums_of_a_map(stage, between):
    assert len(killer().rules.cages) > 26
    text = await said(stage, f"/race sudoku 5 min {as_map(killer()).replace(', ', between)}")
    assert "Killer Sudoku" in text and "5 minutes" in text


async def test_a_race_or_a_daily_in_words_keeps_its_rule(stage):
    assert "what “x” means" in await said(stage, "today's x sudoku")
    grid = rows(str(made("x")[0]).replace(".", "0"))
    text = await said(stage, f"race diagonal sudoku\n{grid}")
    assert "Race." in text and "X Sudoku" in text


async def test_race_me_at_a_variant(stage):
    text = await said(stage, "race me at a jigsaw sudoku")
    assert "Race." in text and "Jigsaw Sudoku" in text


async def test_buttons_carry_rules_that_are_spelled_with_colons(stage):
    await stage.red.ask(f"thermometer:13-12 {GRID}")
    reply = await stage.red.ask("r1c2 9")
    assert "Your entry is right" in text_of(reply)
    await stage.red.turn(reply, "No, correct")
    assert "Rules: thermometers" in text_of(reply)
    reply = await stage.red.ask(f"extraregion:11-12-13-21-22-23-31-32-33 {GRID}")
    assert "A nudge" in text_of(await stage.red.open(reply, "Hint"))


async def test_a_classic_puzzle_is_not_progress_on_a_killer(stage):
    puzzle, solution = made("killer")
    await stage.red.ask(f"/hint {puzzle.spelling}")
    slip = str(int(solution[0]) % 9 + 1) + solution[1:30] + "." * 51
    checked = await stage.red.ask(f"/check {slip}")
    assert "1 of your 30 entries is wrong" in text_of(checked)
    checked = await stage.red.ask(solution[:20] + "." * 61, reply_to=checked["message_id"])
    assert "All 20 entries are right" in text_of(checked)
    assert rows(SOLVED) in text_of(await stage.red.ask(GRID))


async def test_a_bare_grid_after_a_variant_with_no_givens_is_a_new_puzzle(stage):
    await stage.red.ask(f"/check diagonal {'.' * 81}")
    assert rows(SOLVED) in text_of(await stage.red.ask(GRID))


@pytest.mark.parametrize("command", ["/sudoku play", "/race sudoku"])
@pytest.mark.parametrize("kind", ["killer", "x"])
async def test_a_caption_has_the_rules_and_the_cells(stage, command, kind):
    puzzle = made(kind)[0]
    text = await said(stage, f"{command} {puzzle.spelling}")
    assert f"Rules: {puzzle.rules.titles[0]}." in text and str(puzzle) in text
    assert kind == "killer" or puzzle.spelling in text


@pytest.mark.parametrize(
    ("command", "kind"), [("", "killer"), ("/hint", "jigsaw"), ("/sudoku play", "x")]
)
async def test_another_is_of_the_pasted_kind(stage, command, kind):
    await said(stage, f"{command} {made(kind)[0].spelling}".strip())
    assert f"{kind.title()} Sudoku" in await said(stage, "another")


async def test_a_verb_uses_its_text_or_names_it(stage):
    assert "did not use “zebra”" in await said(stage, "/steps zebra")
    for text in GRID, made("x")[0].spelling:
        assert "Step 1 of" in await said(stage, f"/steps {text}")
    assert rows(SOLVED) in await said(stage, f"/giveup {GRID}")
    text = await said(stage, "/another zebra")
    assert "to go" in text and "did not use “zebra”" in text
    assert "“zebra”. Send /giveup by itself" in await said(stage, "/giveup zebra")


@pytest.mark.parametrize("button", ["", "Play", "Play on"])
async def test_a_game_keeps_pasted_marks(stage, button):
    command = {"": "/sudoku play", "Play": "/sudoku", "Play on": "/check"}[button]
    puzzle = sudoku.parse(GRID)
    reply = await stage.red.ask(f"{command} {marks_of(puzzle).replace('123456789', '12345678')}")
    if button:
        await stage.red.open(reply, button)
    state = json.loads(stage.sql("SELECT content FROM states")[0][0])
    empty = (str(cell) for cell, digit in enumerate(puzzle.cells) if not digit)
    assert state["position"]["notes"] == dict.fromkeys(empty, 0b11111111)


@pytest.mark.parametrize("command", ["/sudoku play", "/race sudoku", "/sudoku"])
async def test_a_game_warns_of_what_its_link_only_draws(stage, command):
    text = await said(stage, f"{command} {link({'circle': [{}]}, GRID)}")
    if command == "/sudoku":
        text = text_of(await stage.red.open(stage.red.replies()[-1], "Play"))
    assert "circles, which are only drawn" in text and "Solved" not in text


async def test_marks_and_later_grids_keep_the_rules(stage):
    x, solution = made("x")
    await stage.red.ask(f"diagonal {x}")
    assert "are wrong" in text_of(await stage.red.ask(another_classic_solution(x, solution)))
    for text in marks_of(x), f"/check {marks_of(x)}":
        await stage.red.ask(f"/check diagonal {x}")
        assert "have every true digit" in text_of(await stage.red.ask(text))
    mistyped = str(x).replace("57", "55", 1)
    assert "givens clash" in text_of(await stage.red.ask(f"/check diagonal {mistyped}"))
    assert "lead to one solution" in text_of(await stage.red.ask(str(x)))


def another_classic_solution(puzzle, solution):
    found = map(str, sudoku.solve(sudoku.parse(str(puzzle))).solutions)
    return next(one for one in found if one != solution)


async def test_a_rule_beside_a_plea_for_a_hint_is_not_dropped(stage):
    await stage.red.ask(GRID)
    assert "“thermo”" in text_of(await stage.red.ask(f"hint for this thermo sudoku {GRID}"))
    photo = Upload("grid.png", picture.board(sudoku.parse_attempt(GRID)))
    assert "“diagonal”" in text_of(await stage.red.ask("hint diagonal", upload=photo))


async def test_notes_outside_a_game_are_refused(stage):
    await stage.red.ask(GRID)
    for text in "note r1c2 1 2", "r1c2 not 3":
        assert "are for a game" in text_of(await stage.red.ask(text))


async def test_steps_take_a_puzzle_of_any_kind(stage):
    await stage.red.ask(GRID)
    assert "= 150" in await said(stage, "/steps 100 50 7 3 2 1 target 150")
    assert "education" in (await said(stage, "/steps noitacude")).lower()
    assert "did not use “zebra”" in await said(stage, "/steps zebra")
