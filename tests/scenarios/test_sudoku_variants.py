import json
from functools import cache
from random import Random

import pytest

from solvers import sudoku
from solvers.sudoku import variants
from tests.solvers.sudoku.variants.checker import link
from tests.solvers.sudoku.variants.test_notation import as_map, killer, rows
from tests.support.puzzles import GRID, SOLVED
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


async def test_printing_and_what_is_not_made(stage):
    reply = await stage.red.ask("/sudoku print 2 easy killer")
    assert "2 easy Killer Sudokus" in text_of(reply) and file_of(stage, reply).startswith(b"%PDF")
    for text in "/sudoku killer 6x6", "/sudoku killer jigsaw":
        assert "one kind at a time" in text_of(await stage.red.ask(text))
    assert "“anti-knight”" in text_of(await stage.red.ask("/sudoku anti-knight"))
