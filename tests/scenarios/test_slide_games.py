import re

import pytest

from tests.support.slides import (
    beside_the_gap,
    board_on,
    is_home,
    moves_in,
    slid,
    spelled,
    way_home,
)
from tests.support.stage import buttons_of, text_of

SMALL = "/slide 3x3 easy"


async def dealt(stage, user, command=SMALL):
    board = await user.ask(command)
    await stage.quiet()
    return board


async def tapped(stage, user, board, *labels):
    for label in labels:
        toast = await user.tap(board, str(label))
        await stage.quiet()
    return toast


def press_all(user, board, tiles):
    """On the keyboard as it is now, without waiting for it to change."""
    prefix = buttons_of(board)["Undo"].removesuffix("undo")
    for tile in tiles:
        user.press(board["message_id"], f"{prefix}{tile}")


async def finished(stage, user, board, seconds=10):
    stage.clock.advance(seconds)
    press_all(user, board, way_home(board_on(board)))
    await stage.quiet()
    return text_of(board)


async def won(stage, user, seconds):
    return await finished(stage, user, await dealt(stage, user), seconds)


async def joined(stage, user, invitation):
    board = await user.follow(invitation, "Play in private")
    await stage.quiet()
    return board


@pytest.mark.parametrize(
    ("options", "title", "size"),
    [
        ("", "4×4 medium", (4, 4)),
        ("Hard 3×3", "3×3 hard", (3, 3)),
        ("2 by 5, easy please", "2×5 easy", (2, 5)),
        ("2", "2×2 medium", (2, 2)),
        ("15 puzzle", "4×4 medium", (4, 4)),
        ("8x8 hard", "8×8 hard", (8, 8)),
    ],
)
async def test_sizes_and_levels(stage, options, title, size):
    board = await dealt(stage, stage.red, f"/slide {options}")
    grid = board_on(board)
    assert text_of(board).startswith(f"Slide {title} · 0 moves · 0:00")
    assert (len(grid), len(grid[0])) == size and not is_home(grid)
    assert all(re.search(r"\w", label) for label in buttons_of(board))


async def test_options_that_make_no_game_are_explained(stage):
    assert "2×2 to 8×8" in text_of(await stage.red.ask("/slide 9x9"))
    assert "easy, medium or hard" in text_of(await stage.red.ask("/slide expert"))
    assert "can be solved" in text_of(await stage.red.ask("/slide play 123/456/870"))


async def test_a_whole_row_slides_and_undo_and_restart_leave_the_clock(stage):
    red = stage.red
    board = await dealt(stage, red, "/slide play 1 2 3 / 0 4 6 / 7 5 8")
    start = board_on(board)
    assert "not in the same row" in await tapped(stage, red, board, 8)
    stage.clock.advance(61)
    await tapped(stage, red, board, 6, 3)
    assert spelled(board_on(board)) == "1 2 0 / 4 6 3 / 7 5 8"
    assert "3 moves · 1:01" in text_of(board)
    await tapped(stage, red, board, "Undo", "Undo")
    assert board_on(board) == start and "no move" in await tapped(stage, red, board, "Undo")
    await tapped(stage, red, board, 1, "Restart")
    assert board_on(board) == start and "0 moves · 1:01" in text_of(board)
    result = await finished(stage, red, board)
    assert "1:11.0 with 3 moves" in result and "Not ranked" in result


async def test_the_finish_has_the_fewest_moves_the_best_and_the_leaders(stage):
    board = await dealt(stage, stage.red)
    fewest, undo = len(way_home(board_on(board))), buttons_of(board)["Undo"]
    result = await finished(stage, stage.red, board, 12.5)
    assert f"Solved in 0:12.5 with {fewest} moves" in result
    assert f"Fewest possible: {fewest} moves" in result and "1. Red, 0:12.5" in result
    assert "over" in await stage.red.send_data(board, undo)
    assert "Your best: 0:12.5" in await won(stage, stage.red, 20)
    assert "best yet! It was 0:12.5" in await won(stage, stage.red, 9)
    stranger = await won(stage, stage.green, 11)
    assert "1. Someone, 0:09.0" in stranger and "2. Green" in stranger and "Red" not in stranger
    assert not stage.sql("SELECT * FROM states") and not stage.sql("SELECT * FROM timers")
    top = await stage.red.ask("/slide top")
    assert "4×4 medium" in text_of(top) and "No times" in text_of(top)
    for label in ("3×3", "Easy"):
        await stage.red.turn(top, label)
    assert "1. Red" in text_of(top) and "Green" not in text_of(top)
    assert text_of(await stage.red.ask("/top slide 3x3 easy")) == text_of(top)


async def test_pause_hides_the_board_and_stops_the_clock_across_a_restart(stage):
    red = stage.red
    board = await dealt(stage, red)
    grid, keys = board_on(board), buttons_of(board)
    stage.clock.advance(5)
    await tapped(stage, red, board, "Pause")
    assert list(buttons_of(board)) == ["Resume"]
    for label in (str(beside_the_gap(grid)[0]), "Hint", "Solve"):
        assert "paused" in await red.send_data(board, keys[label])
    await stage.stop()
    stage.clock.advance(3000)
    await stage.start()
    await tapped(stage, red, board, "Resume")
    assert board_on(board) == grid
    assert "Solved in 0:07.0" in await finished(stage, red, board, 2)


async def test_fast_taps_all_count_and_their_edits_are_merged(unstarted):
    stage, red = unstarted, unstarted.red
    await stage.start(PACING="on")
    board = await dealt(stage, red, "/slide 4x4 hard")
    grid, tiles = board_on(board), []
    for _ in range(30):
        tiles.append(max(set(beside_the_gap(grid)) - set(tiles[-1:])))
        grid = slid(grid, tiles[-1:])
    press_all(red, board, tiles)
    await stage.until_sql("""SELECT * FROM states WHERE content LIKE '%"moves":30,%'""")
    await stage.clock.run_until(lambda: "30 moves" in text_of(board))
    assert board_on(board) == grid and len(stage.telegram.calls_to("editMessageText")) <= 2


async def test_hints_lead_home_and_are_not_ranked(stage):
    red = stage.red
    board = await dealt(stage, red)
    fewest = len(way_home(board_on(board)))
    for left in range(fewest, 0, -1):
        await tapped(stage, red, board, "Hint")
        tile = re.search(rf"tap (\d)\. The shortest way home takes {left} ", text_of(board))[1]
        await tapped(stage, red, board, f"[{tile}]")
    assert f"Not ranked, as you took {fewest} hints" in text_of(board)
    assert not stage.sql("SELECT * FROM results")


async def test_a_typed_hint_brings_the_board_down_and_other_text_passes_it_by(stage):
    await dealt(stage, stage.red)
    assert "843 in 4" in text_of(await stage.red.ask("100 25 3 2 7 9 843"))
    await dealt(stage, stage.red)
    stage.red.say("/hint")
    await stage.quiet()
    assert "Hint: tap" in text_of(stage.red.replies()[-1])


async def test_solve_plays_the_way_home_from_where_you_are(stage):
    board = await dealt(stage, stage.red, "/slide")
    await tapped(stage, stage.red, board, beside_the_gap(board_on(board))[0])
    grid = board_on(board)
    await tapped(stage, stage.red, board, "Solve")
    board = stage.red.replies()[-1]
    assert board["animation"] and "not ranked" in text_of(board)
    assert is_home(slid(grid, moves_in(board))) and not stage.sql("SELECT * FROM states")
    assert "4×4 medium" in text_of(await stage.red.open(board, "Another"))


@pytest.mark.parametrize("where", ["private", "group"])
async def test_a_board_is_not_ranked_after_a_look_up(stage, club, where):
    red, asker = stage.red, club[0] if where == "group" else stage.red
    board = await dealt(stage, red)
    stage.clock.advance(1)
    warning = await asker.ask(f"/slide 123456780 goal {spelled(board_on(board))}")
    assert "move" in text_of(await asker.open(warning, "Help me anyway"))
    assert "you used the solver" in await finished(stage, red, board)
    assert not stage.sql("SELECT * FROM results")


async def test_earlier_look_ups_other_kinds_and_other_peoples_do_no_harm(stage):
    await stage.red.ask("/slide 123/456/708")
    board = await dealt(stage, stage.red)
    stage.clock.advance(1)
    await stage.green.ask(f"/slide {spelled(board_on(board))}")
    assert "GREYHOUND" in text_of(await stage.red.ask("gyhdnoeur"))
    assert "1. Red" in await finished(stage, stage.red, board)


async def test_forged_keys_change_nothing(stage, club):
    board = await dealt(stage, stage.red)
    grid, prefix = board_on(board), buttons_of(board)["Undo"].removesuffix("undo")
    for key in ("", "0", "9", "-1", "²", "99999999999999999999", "tile"):
        assert "Tap a tile" in await stage.red.send_data(board, prefix + key)
    elsewhere = await club[1].ask("/privacy")
    assert "over" in await club[1].send_data(elsewhere, f"{prefix}{beside_the_gap(grid)[0]}")
    assert board_on(board) == grid


async def test_a_group_races_on_one_scramble(stage, club):
    invitation = await dealt(stage, club[0])
    assert list(buttons_of(invitation)) == ["Play in private"]
    first = await joined(stage, stage.red, invitation)
    grid = board_on(first)
    assert "Your time is in the group" in await finished(stage, stage.red, first, 30)
    assert "had your try" in text_of(await joined(stage, stage.red, invitation))
    helped = await joined(stage, stage.blue, invitation)
    stage.clock.advance(1)
    await stage.blue.open(await stage.blue.ask(f"/slide {spelled(grid)}"), "Help me anyway")
    await finished(stage, stage.blue, helped, 2)
    await joined(stage, stage.green, invitation)
    stage.clock.advance(15)
    second = await joined(stage, stage.green, invitation)  # The clock has run on.
    assert board_on(second) == grid
    assert "2. Red" in await finished(stage, stage.green, second, 5)
    (results,) = club[0].replies()
    assert re.search(r"1\. Green, 0:20.*\n2\. Red, 0:30.*\nWith help: Blue", text_of(results))
    top = text_of(await club[2].ask("/slide top 3x3 easy"))
    assert "1. Green" in top and "Blue" not in top
    other = stage.telegram.in_group(stage.red, stage.telegram.world.add_group("Other"))
    assert "No times" in text_of(await other.ask("/slide top 3x3 easy"))
    stage.clock.advance(24 * 3600)
    await club[0].world.until(lambda: "closed" in text_of(results))
    assert "closed" in text_of(await joined(stage, stage.telegram.newcomer(), invitation))


async def test_a_scramble_and_its_times_follow_the_group_to_a_supergroup(stage, club):
    world, red = stage.telegram.world, club[0]
    invitation = await dealt(stage, red)
    await finished(stage, stage.red, await joined(stage, stage.red, invitation), 30)
    board = await joined(stage, stage.green, invitation)
    new = stage.telegram.in_group(stage.red, world.add_group("Bigger"))
    red.chat.migrated_to = new.chat.info["id"]
    notice = {"migrate_to_chat_id": red.chat.migrated_to}
    world.notify("message", world.post(red.chat, red.user, notice, None, None))
    await stage.quiet()
    await finished(stage, stage.green, board, 40)
    assert "2. Green" in text_of(new.replies()[-1])
    assert "0 moves" in text_of(await joined(stage, stage.blue, invitation))
    assert re.search("1. Red.*\n2. Green", text_of(await new.ask("/slide top 3x3 easy")))


async def test_forgetme_erases_times_games_and_look_ups(stage, club):
    green = stage.green
    assert "best times" in text_of(await green.ask("/privacy"))
    invitation = await dealt(stage, club[1])
    await finished(stage, green, await joined(stage, green, invitation))
    await green.ask("/slide 867254301")
    await dealt(stage, green)
    assert stage.sql("SELECT * FROM look_ups")
    await green.be_forgotten()
    await stage.quiet()
    assert "Green" not in text_of(club[0].replies()[-1])
    for table in ("results", "look_ups", "players"):
        assert not stage.sql(f"SELECT * FROM {table} WHERE user = 102")
    assert not re.search(rf"Green|\b{green.user['id']}\b", str(stage.sql("SELECT * FROM states")))


async def test_an_abandoned_game_expires_with_its_look_ups(stage):
    await stage.red.ask("/slide 867254301")
    await dealt(stage, stage.red)
    stage.clock.advance(30 * 24 * 3600)
    await stage.until_sql("SELECT 1 WHERE NOT EXISTS (SELECT * FROM states)")
    await stage.stop()
    await stage.start()
    await stage.until_sql("SELECT 1 WHERE NOT EXISTS (SELECT * FROM look_ups)")


async def test_only_admins_start_a_scramble_where_that_is_the_rule(stage, club):
    await club[0].ask("/settings start admins")
    assert "Only admins" in text_of(await club[1].ask(SMALL))
    assert "who is quickest" in text_of(await club[0].ask(SMALL))


async def test_a_number_in_other_words_is_no_move(stage):
    tile = beside_the_gap(board_on(await dealt(stage, stage.red)))[0]
    assert "Tap a tile" in text_of(await stage.red.ask(f"/a not {tile} please"))
