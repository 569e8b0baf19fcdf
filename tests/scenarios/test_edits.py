"""An edit changes its own request, and a message that only comes again changes nothing."""

from tests.support.slides import beside_the_gap, board_on
from tests.support.stage import buttons_of, on_both_databases, text_of

pytestmark = on_both_databases


async def test_a_message_that_comes_again_unchanged_is_not_obeyed_again(stage):
    red = stage.red
    old = red.say("/settings clock 45")
    await red.ask("/settings clock 90")
    for days in (0, 30):
        stage.clock.advance(days * 24 * 3600)
        await stage.quiet()
        red.redeliver(old["message_id"])
        assert "Clock: 90s" in buttons_of(await red.ask("/settings"))


async def test_a_real_edit_is_obeyed_even_when_it_goes_back(stage):
    request = stage.red.say("/settings clock 45")
    for seconds in (90, 45):
        stage.red.edit(request["message_id"], f"/settings clock {seconds}")
        assert f"Clock: {seconds}s" in buttons_of(await stage.red.ask("/settings"))


async def test_editing_the_request_for_a_game_leaves_the_game(stage):
    red = stage.red
    board = await red.answer_to(request := red.say("/slide 3x3 hard"))
    await red.turn(board, str(beside_the_gap(board_on(board))[0]))
    played = board_on(board)
    red.edit(request["message_id"], "/slide 4x4")
    await stage.quiet()
    assert (board_on(board), "1 move" in text_of(board)) == (played, True)
    assert "That game has begun" in text_of(red.replies()[-1])


async def test_an_edit_to_another_game_opens_no_second_one(stage):
    request = stage.red.say("/numbers")
    await stage.quiet()
    stage.red.edit(request["message_id"], "/letters")
    await stage.red.answer_to(request, "has begun")
    assert len(stage.sql("SELECT * FROM states")) == 1
