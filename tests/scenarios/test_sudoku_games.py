import json
import re

from tests.solvers.sudoku.checker import count_solutions
from tests.support.puzzles import GRID, SOLVED
from tests.support.stage import buttons_of, text_of

NEARLY = "8.." + SOLVED[3:-1] + "."  # It lacks a 9, a 1 and a 5.


async def board_for(stage, user, grid=NEARLY):
    board = await user.open(await user.ask(f"/sudoku {grid}"), "Play")
    await stage.quiet()
    return board


async def typed(stage, user, text, **options):
    user.say(text, **options)
    await stage.quiet()
    return user.replies()[-1]


async def tapped(stage, user, board, *labels):
    for label in labels:
        toast = await user.tap(board, label)
        await stage.quiet()
    return toast


def progress(stage):
    state = json.loads(stage.sql("SELECT content FROM states")[0][0])
    return state["position"]["attempt"].replace("+", "")


async def test_a_level_deals_a_proper_puzzle(stage):
    board = await stage.red.ask("/sudoku easy")
    assert text_of(board).startswith("Sudoku, easy") and board["photo"]
    assert count_solutions(re.search(r"[1-9.]{81}", text_of(board))[0]) == 1


async def test_typed_moves_keep_the_board_at_the_foot_of_the_chat(stage):
    red = stage.red
    first = await board_for(stage, red)
    board = await typed(stage, red, "r1c2 9")
    assert "2 to go" in text_of(board) and first["message_id"] not in red.chat.messages
    assert "given 8" in text_of(await typed(stage, red, "A1 5"))
    assert "can't read" in text_of(await typed(stage, red, "r1c3"))
    stage.clock.advance(125)
    done = await typed(stage, red, "A3 1, I9 5")
    assert text_of(done).startswith("Solved in 2:05, with no hints")
    assert not stage.sql("SELECT * FROM states") and not stage.sql("SELECT * FROM timers")
    assert "game is over" in await red.send_data(done, buttons_of(first)["Undo"])


async def test_buttons_choose_a_box_a_cell_and_a_digit(stage):
    red = stage.red
    board = await board_for(stage, red)
    box = buttons_of(board)["Box 1"]
    await tapped(stage, red, board, "Box 1")
    await red.send_data(board, box)  # A double tap.
    await stage.quiet()
    assert "given" in await tapped(stage, red, board, "[8]")
    await tapped(stage, red, board, "r1c2", "4")
    assert progress(stage)[:3] == "84."
    await tapped(stage, red, board, "Box 1", "r1c2: 4", "Rub out")
    assert progress(stage) == NEARLY
    await tapped(stage, red, board, "Undo")
    assert progress(stage)[:3] == "84."
    assert "no move" in await tapped(stage, red, board, "Undo", "Undo")
    assert progress(stage) == NEARLY and len(red.replies()) == 2


async def test_check_and_hint_in_a_game(stage):
    red = stage.red
    await board_for(stage, red, GRID)
    board = await typed(stage, red, "r1c2 9, r1c4 7")
    await tapped(stage, red, board, "Hint")
    assert "1 of your 2 entries is wrong. Tap" in text_of(board)
    board = await typed(stage, red, "/hint")
    assert "Look again at r1c4" in text_of(board)
    board = await typed(stage, red, "r1c4 0")
    seen = []
    for _ in range(3):
        await tapped(stage, red, board, "Hint")
        seen.append(text_of(board))
    assert "A nudge" in seen[0] and "single" in seen[1] and re.search(r"r\dc\d", seen[2])


async def test_a_full_grid_with_a_mistake_goes_on(stage):
    await board_for(stage, stage.red)
    board = await typed(stage, stage.red, "a2 1, a3 9, i9 5")
    assert "2 of your 3 entries are wrong" in text_of(board)


async def test_a_game_survives_a_restart_with_its_undo_and_its_clock(stage):
    await board_for(stage, stage.red)
    board = await typed(stage, stage.red, "r1c2 9")
    await stage.stop()
    stage.clock.advance(3700)
    await stage.start()
    await tapped(stage, stage.red, board, "Undo")
    assert "3 to go · 1:01:40" in text_of(board)


async def test_giving_up_is_confirmed_by_the_starter_and_not_by_a_double_tap(stage, club):
    board = await board_for(stage, club[0])
    assert "Only the person" in await tapped(stage, club[1], board, "Give up")
    give_up = buttons_of(board)["Give up"]
    for _ in range(2):
        await club[0].send_data(board, give_up)
        await stage.quiet()
    assert SOLVED not in text_of(board)
    assert list(buttons_of(board))[-1] == "Play on"  # Where a second tap would land.
    await tapped(stage, club[0], board, "Play on", "Give up", "Yes, give up")
    assert SOLVED in text_of(board)


async def test_a_group_shares_a_board_and_each_has_their_own_keys(stage, club):
    red, green, blue = club
    board = await board_for(stage, red)
    edits = len(stage.telegram.calls_to("editMessageMedia"))
    assert await tapped(stage, green, board, "1") == "Box 1. Now the cell."
    assert await tapped(stage, blue, board, "9", "9") == "r9c9. Now the digit."
    assert len(stage.telegram.calls_to("editMessageMedia")) == edits
    assert await tapped(stage, green, board, "2", "9") == "r1c2 is now 9."
    assert "no move" in await tapped(stage, red, board, "Undo")
    await tapped(stage, blue, board, "5")
    await stage.blue.be_forgotten()
    assert "Blue" not in str(stage.sql("SELECT * FROM states"))
    await typed(stage, green, "r1c3 1", reply_to=board["message_id"])
    assert text_of(board).startswith("Solved") and text_of(board).endswith("\n\nGreen: 2 cells")


async def test_a_numbers_deal_does_not_take_the_games_moves(stage):
    await board_for(stage, stage.red)
    await typed(stage, stage.red, "/numbers")
    assert "2 to go" in text_of(await typed(stage, stage.red, "r1c2 9"))


async def test_forged_keys_change_nothing(stage):
    board = await board_for(stage, stage.red)
    prefix = buttons_of(board)["Undo"].removesuffix("undo")
    for key in ("", "=0", "=1234", "+x", "=²", "=10"):
        assert await stage.red.send_data(board, prefix + key) == "Choose a box."


async def test_typed_moves_and_their_edits_reach_the_newest_grid(stage):
    red = stage.red
    await typed(stage, red, f"/hint {GRID}")
    await board_for(stage, red)
    move = red.say("r1c2 4")
    await stage.quiet()
    red.edit(move["message_id"], "r1c2 9")
    await stage.quiet()
    assert progress(stage)[:3] == "89."


async def test_a_bare_hint_goes_to_the_latest_game(stage):
    for text in ("/sudoku easy", "/slide 3x3", "/hint"):
        last = await typed(stage, stage.red, text)
    assert "Slide" in text_of(last)


async def test_where_photos_are_barred_the_board_is_text(stage, club):
    club[0].chat.allows_photos = False
    board = await board_for(stage, club[0])
    board = await typed(stage, club[0], "r1c2 9", reply_to=board["message_id"])
    assert "89.652473\n674831952" in text_of(board)


async def test_an_edited_move_takes_the_place_of_the_first(stage):
    await board_for(stage, stage.red)
    move = stage.red.say("r1c2 1")
    await stage.quiet()
    stage.red.edit(move["message_id"], "r1c3 1")
    await stage.quiet()
    assert "2 to go" in text_of(board := stage.red.replies()[-1])
    assert "no move" in await tapped(stage, stage.red, board, "Undo", "Undo")
    assert "3 to go" in text_of(board)


async def test_a_reply_to_a_board_that_has_been_posted_again_still_counts(stage, club):
    red, green, blue = club
    board = await board_for(stage, red)
    newer = await typed(stage, blue, "/hint")
    await typed(stage, red, "/race")
    await typed(stage, green, "r1c2 9", reply_to=board["message_id"])
    assert (newer is not board, "2 to go" in text_of(newer)) == (True, True)


async def test_play_with_a_grid_starts_a_game_whose_hints_start_from_its_notes(stage):
    assert "to go" in text_of(await typed(stage, stage.red, f"/sudoku play {GRID}"))
    await typed(stage, stage.red, "note r1c2 2 9")
    assert "start from your pencil marks" in text_of(await typed(stage, stage.red, "hint"))
    await typed(stage, stage.red, "r1c2 not 9")
    assert "rubbed out the true digit at r1c2" in text_of(await typed(stage, stage.red, "hint"))
