import re
from random import Random

import pytest

from solvers import sliding
from tests.support.slides import is_home, moves_in, slid
from tests.support.stage import buttons_of, file_of, text_of

SIXTEEN = ((1, 3, 4), (8, 0, 2), (7, 5, 6))


@pytest.mark.parametrize(
    "text",
    [
        "/slide 1 3 4 / 8 0 2 / 7 5 6",
        "/slide 134892756",
        "134802756",
        "1 3 4\n8 _ 2\n7 5 6",
        "134\n8x2\n756",
        "1,3,4\n8,.,2\n7,5,6",
        "1 3 4\n8 9 2\n7 5 6",
    ],
)
async def test_a_board_gets_its_fewest_moves_and_an_animation(stage, text):
    reply = await stage.red.ask(text)
    assert text_of(reply).startswith("Solved in 16 moves, the fewest possible")
    assert is_home(slid(SIXTEEN, moves_in(reply))) and reply["animation"]
    assert "Search longer" not in buttons_of(reply)


async def test_other_goals(stage):
    first = await stage.red.ask("/slide 1 2 0 / 3 4 5 blank first")
    assert moves_in(first) == [2, 1] and "blank first" in text_of(first)
    assert moves_in(await stage.red.ask("/slide 123/804/765 goal 123/840/765")) == [4]
    assert "already solved" in text_of(await stage.red.ask("/slide 123456780"))


async def test_an_unsolvable_board_gets_a_reason_and_a_swap(stage):
    reply = await stage.red.ask("/slide 1 2 3 / 4 0 6 / 7 8 5")
    assert "cannot be solved" in text_of(reply) and "odd number" in text_of(reply)
    mended = await stage.red.open(reply, "Swap 5 and 8, and solve")
    assert moves_in(mended) == [5, 8]
    turned = await stage.red.ask("/slide 1 0 2 3 / 4 5 6 7 / 8 9 10 11 / 12 13 14 15")
    assert moves_in(await stage.red.open(turned, "Solve for blank first")) == [1]


@pytest.mark.parametrize("text", ["/slide 123406768", "1 2 3\n4 9 6\n7 6 8", "123/406/768"])
async def test_a_slip_is_named(stage, text):
    reply = text_of(await stage.red.ask(text))
    assert "5 is missing; 6 is repeated" in reply and "For example" in reply


async def test_numbers_that_could_be_either_puzzle_are_asked_about(stage):
    question = await stage.red.ask("1 2 3 4 5 6 7 9 8")
    assert set(buttons_of(question)) == {"Numbers", "Slide"}
    assert moves_in(await stage.red.open(question, "Slide")) == [8]


async def test_stepping_through_follows_the_same_moves(stage):
    red = stage.red
    reply = await red.ask("/slide 134802756")
    moves, page = moves_in(reply), await red.open(reply, "Step through")
    for label, number in (("Next", 2), ("Skip 10", 12), ("Back", 11), ("Start", 1)):
        await red.turn(page, label)
        assert f"Move {number} of 16: slide {moves[number - 1]}." in text_of(page)
    await red.turn(page, "Animation")
    assert text_of(page) == text_of(reply)
    for forged in ("134802756|16|1 2", "134802756", "134802756|1|"):
        assert "no longer works" in await red.send_data(page, f"v:slide:steps:1:{forged}")


async def test_a_huge_solution_is_honest_and_comes_in_pages(stage):
    board = sliding.generate("hard", Random(1), 8, 8)
    reply = await stage.red.answer_to(stage.red.say(f"/slide {board}"), "Solved")
    length, least = re.search(r"in (\d+) moves.*at least (\d+)", text_of(reply)).groups()
    assert int(least) < int(length) and "fewest" not in text_of(reply)
    assert "Search longer" in buttons_of(reply)
    moves = moves_in(reply)
    while any(label.startswith("Next") for label in buttons_of(reply)):
        await stage.red.turn(reply, "Next")
        moves += moves_in(reply)
    assert len(moves) == int(length) > 200 and is_home(slid(board.grid, moves))
    listing = file_of(stage, await stage.red.open(reply, "All as a file"))
    assert list(map(int, listing.split())) == moves


async def test_a_longer_search_improves_on_a_first_answer(stage):
    anywhere = await stage.red.ask("/privacy")
    await stage.red.send_data(anywhere, "v:slide:longer:0:123406758|0|2 2 5 8")
    await stage.quiet()
    reply = stage.red.replies()[-1]
    assert moves_in(reply) == [5, 8] and "fewest possible" in text_of(reply)


async def test_a_group_steps_through_in_private(stage, club):
    reply = await club[0].ask("/slide 134802756")
    assert "Move 1 of 16" in text_of(await stage.green.follow(reply, "Step through"))
    assert "0 moves" in text_of(await stage.green.follow(reply, "Try it yourself"))


async def test_a_hint_names_one_move_of_a_board_or_of_the_latest(stage):
    hint = await stage.red.ask("/hint 1 2 3 / 4 0 6 / 7 5 8")
    assert text_of(hint) == "Slide 5. That starts a shortest way, of 2 moves."
    await stage.red.turn(hint, "Next move")
    assert text_of(hint).startswith("Move 2 of 2: slide 8.")
    await stage.red.ask("/slide 1 2 3 / 4 5 6 / 0 7 8")
    await stage.quiet()
    assert text_of(await stage.red.ask("/hint")).startswith("Slide 7.")
    assert "cannot be solved" in text_of(await stage.red.ask("/hint 1 2 3 / 4 0 6 / 7 8 5"))


async def test_hints_go_on_from_the_step_shown_and_take_any_board(stage):
    await stage.red.ask("/numbers 2 3 = 6")
    await stage.red.turn(await stage.red.ask("/hint 1 2 3 / 4 0 6 / 7 5 8"), "Next move")
    await stage.quiet()
    assert text_of(await stage.red.ask("/hint")).startswith("Slide 8.")
    assert text_of(await stage.red.ask("/hint 3 1 / 2 0")).startswith("Slide 2.")
    assert text_of(await stage.red.ask("/hint 2x3 1 2 x 3 4 5 blank first")).startswith("Slide 2.")
