"""The Mini App's routes, with the real bot behind them."""

import asyncio
import gzip
import json
from pathlib import Path

import aiohttp
import pytest

import bot
from bot.commands import boards as commands
from bot.core.actions import OpenBoard, link_for
from bot.core.addresses import Player
from bot.playground.files import Upload
from bot.puzzles.sudoku import picture
from solvers import sudoku
from tests.bot.web.conftest import NEARLY, NUMBERS, PUZZLE, SLIDE, SOLVED
from tests.support.boards import OPEN, PUBLIC, Board, daily, dealt, entries_for, game_for
from tests.support.clock import eventually
from tests.support.stage import buttons_of, file_of, on_both_databases, text_of


def noted(view, cell):
    return [digit for digit in range(1, 10) if view["notes"][cell] >> digit - 1 & 1]


@on_both_databases
async def test_a_sudoku_is_played_to_its_end_and_each_move_is_made_once(stage):
    board, message = await dealt(stage, stage.red, f"/sudoku play {PUZZLE}")
    view = await board.look()
    assert (view["puzzle"], view["entries"], view["finished"]) == (PUZZLE, "." * 81, False)
    await board.send("r1c3 1", "first")
    await board.play("r1c3 2")
    status, view = await board.send("r1c3 1", "first")
    assert (status, view["entries"][:4]) == (200, "..2.")
    *most, last = entries_for(PUZZLE, SOLVED)
    await board.play(*most)
    assert (await board.send(last, "last"))[1]["finished"]
    await stage.red.world.until(lambda: "Solved in" in text_of(message))
    await stage.quiet()
    status, view = await board.send(last, "last")
    assert status == 200 and view["outcome"].startswith("Solved in")
    assert (await board.send("r1c3 0"))[0] == 422
    await stage.red.be_forgotten()
    assert (await board.call(f"games/{board.id}"))[0] == 404
    assert not stage.sql("select * from endings")


async def test_the_chat_and_the_board_share_a_game_and_the_chat_follows_on_a_timer(stage):
    board, message = await dealt(stage, stage.red, f"/sudoku play {PUZZLE}")
    calls, picture = len(stage.telegram.calls_to("editMessageMedia")), file_of(stage, message)
    await board.play("r1c3 4", "r1c4 6", "note r1c6 2 8")
    await stage.quiet()
    assert len(stage.telegram.calls_to("editMessageMedia")) == calls
    assert not stage.sql("select * from jobs")
    stage.clock.advance(3)
    await stage.red.world.until(lambda: "49 to go" in text_of(message))
    assert file_of(stage, message) != picture
    waiting = asyncio.create_task(board.until(lambda view: noted(view, 5) == [8]))
    stage.red.say("r1c7 9, r1c6 not 2")
    assert (await waiting)["entries"][:7] == "..46..9"
    await stage.quiet()
    await board.play("r1c8 1", "leave")
    await stage.red.world.until(lambda: "47 to go" in text_of(stage.red.replies()[-1]))


async def test_moves_that_come_together_share_a_turn_and_keep_their_own_answers(stage):
    boards = [(await dealt(stage, it, f"/slide play {SLIDE}"))[0] for it in (stage.red, stage.blue)]
    async with stage.app.store.lock:
        sent = [(board, move) for move in ("8", "1", "1") for board in boards]
        replies = asyncio.gather(*(board.send(move, f"tile {move}") for board, move in sent))
        await eventually(lambda: stage.app.engine.tasks)
    assert [status for status, _ in await replies] == [422, 422, 200, 200, 200, 200]
    assert [(await board.look())["moves"] for board in boards] == [1, 1]
    ((first,), (second,)) = stage.sql("select due from timers where name = 'catch up' order by due")
    assert second - first > 0.3


async def test_notes_undo_redo_and_pause(stage):
    board, _ = await dealt(stage, stage.red, f"/sudoku play {PUZZLE}")
    assert noted(await board.play("note r1c3 1 2", "r1c3 4?", "r1c3 not 1"), 2) == [2, 4]
    view = await board.play("notes", "r1c3 2")
    assert (noted(view, 2), noted(view, 3)) == ([], [6])
    view = await board.play("undo")
    assert (view["entries"][2], noted(view, 2), noted(view, 3)) == (".", [1, 2, 4], [2, 6])
    assert noted(await board.play("undo"), 2) == [2, 4]
    view = await board.play("redo", "redo")
    assert (view["entries"][2], noted(view, 3)) == ("2", [6])
    for move, why in (
        ("redo", "no move"),
        ("r1c1 2?", "holds the digit 5"),
        ("note r10c1 2", "off the"),
    ):
        status, refusal = await board.send(move)
        assert status == 422 and why in refusal["error"]
    assert (await board.play("pause"))["puzzle"] == "." * 81
    stage.clock.advance(100)
    assert "paused" in (await board.send("r1c4 6"))[1]["error"]
    view = await board.play("resume")
    assert (view["seconds"], view["puzzle"]) == (0, PUZZLE)


async def test_a_hint_comes_a_stage_at_a_time_and_mistakes_come_first(stage):
    board, _ = await dealt(stage, stage.red, f"/sudoku play {PUZZLE}")
    views = [await board.play("hint") for _ in range(3)]
    assert ["place" in view["help"] for view in views] == [False, False, True]
    ((cell, digit),) = views[-1]["help"]["place"]
    assert SOLVED[cell] == str(digit) and SOLVED[:9] not in json.dumps(views)
    view = await board.play("r1c3 1", "hint")
    assert "help" not in view and "wrong" in view["note"] and not view["wrong"]
    assert (await board.play("hint"))["wrong"] == [2]


async def test_no_view_holds_an_answer(stage):
    for command, secret in (
        ("/letters play gyhdnoeur", "hound"),
        ("/conundrum play dnuohyerg", "greyhound"),
        (f"/numbers play {NUMBERS}", "125"),
        (f"/slide play {SLIDE}", "[4, 5, 8]"),
    ):
        board, _ = await dealt(stage, stage.red, command)
        view = await board.look() | {"version": ""}
        assert view["board"] and secret not in json.dumps(view).lower()
    await board.play("hint")
    view = await board.until(lambda view: view["hint"])
    assert view["hint"] == 4 and "help" not in view
    assert (await board.play("give up"))["help"]["moves"] == [4, 5, 8]


async def test_who_may_look(stage):
    board, message = await dealt(stage, stage.red, f"/sudoku play {PUZZLE}")
    path, honest = f"games/{board.id}", board.init_data
    assert (await Board.on(stage, stage.green, message).call(path))[0] == 404
    assert (await Board.on(stage, stage.green, message).send("r1c3 4"))[0] == 404
    for id_ in ("1", "é", board.id[:-2], board.id[1:]):
        assert (await board.call(f"games/{id_}"))[0] == 404
    for board.init_data in (
        "",
        "hash=zz",
        honest.replace("Red", "Rod"),
        stage.red.init_data("1:a"),
    ):
        assert (await board.call(path))[0] == (await board.send("r1c3 4"))[0] == 401
    board.init_data = honest
    assert (await board.look())["entries"] == "." * 81
    stage.clock.advance(24 * 3600)
    assert (await board.call(path))[0] == 401


async def test_bad_requests_are_refused_with_a_reason(unstarted):
    await unstarted.start(PORT=0, APP_URL=PUBLIC, PACING="on")
    board, _ = await dealt(unstarted, unstarted.red, f"/slide play {SLIDE}")
    for body, wanted in (
        ([], 400),
        ({"id": 1, "move": "r1c3 4"}, 400),
        ({"id": "a", "move": ""}, 400),
        ({"id": "a" * 5000, "move": "r1c3 4"}, 413),
        ({"id": "b", "move": "8"}, 422),
        ({"id": "c", "move": "<b>\0"}, 422),
    ):
        status, refusal = await board.call(f"games/{board.id}/moves", body)
        assert status == wanted and refusal["error"]
    assert 429 in [(await board.call("games/1"))[0] for _ in range(120)]


async def test_the_public_sees_the_app_and_not_the_metrics(stage):
    async def status(url, **headers):
        async with aiohttp.request("GET", url, headers=headers) as reply:
            return reply.status, reply.headers.get("Content-Security-Policy", "")

    for outside in ({"Host": "bot.example"}, {"X-Forwarded-For": "203.0.113.1"}):
        assert (await status(f"{stage.url}/metrics", **outside))[0] == 404
        assert (await status(f"{stage.telegram.url}/", **outside))[0] == 403
        assert "default-src 'self'" in (await status(f"{stage.url}/app/", **outside))[1]
    assert (await status(f"{stage.url}/metrics"))[0] == 200
    assert (await status(f"{stage.url}/app/puzzles/sudoku/rules.py"))[0] == 404


def test_all_the_pages_together_are_small():
    root = Path(bot.__file__).parent
    files = [*root.glob("web/static/*"), *root.glob("puzzles/*/board/*")]
    assert 20_000 < sum(len(gzip.compress(file.read_bytes())) for file in files) < 100_000


async def test_with_no_address_there_is_no_button(unstarted):
    await unstarted.start()
    message = await game_for(unstarted.red, f"/sudoku play {PUZZLE}")
    assert OPEN not in buttons_of(message) and len(message["reply_markup"]["inline_keyboard"]) == 4


async def test_a_groups_board_is_for_its_members_who_see_each_others_moves(stage, club):
    message = await game_for(club[0], f"/sudoku play {PUZZLE}")
    red, green = [
        Board.on(stage, user, await user.follow(message, OPEN)) for user in (stage.red, stage.green)
    ]
    waiting = asyncio.create_task(green.until(lambda view: view["others"]))
    await red.play("r1c3 4")
    assert (await waiting)["others"] == [{"name": "Red", "cell": 2, "digit": 4}]
    assert "Only the person" in (await green.send("give up"))[1]["error"]
    stranger = stage.telegram.newcomer()
    stage.telegram.world.chats[stage.telegram.group].outsiders.add(stranger.user["id"])
    assert "members" in text_of(await stranger.follow(message, OPEN))
    stage.telegram.world.chats[stage.telegram.group].outsiders.add(stage.green.user["id"])
    stage.clock.advance(700)
    assert (await green.send("r1c4 6"))[0] == 403


async def test_a_link_to_another_persons_game_opens_nothing(stage):
    request = stage.red.say(f"/slide play {SLIDE}")
    await stage.red.answer_to(request)
    link = OpenBoard(stage.red.user["id"], "slide", str(request["message_id"]))
    assert not buttons_of(await stage.green.ask(f"/start {link_for(link.data)}"))


async def racing(stage, club, command, label):
    club[0].say(command)
    await stage.quiet()
    round_ = club[0].replies()[-1]
    users = stage.red, stage.green
    return [Board.on(stage, user, await user.follow(round_, label)) for user in users]


async def test_a_race_on_boards_shows_the_clock_and_the_others(stage, club):
    red, green = await racing(stage, club, f"/race sudoku {NEARLY}", "Play in private")
    first, *rest = entries_for(NEARLY, SOLVED)
    await stage.quiet()
    stage.clock.advance(5)
    await red.play(first)
    view = await green.look()
    assert view["race"]["others"] == [{"name": "Red", "progress": 0.33}]
    assert (view["race"]["seconds_left"], view["entries"]) == (1195, "." * 81)
    assert (await red.play(*rest))["finished"]
    view = await green.look(view["version"])
    assert "Winner: Red" in view["result"] and not view["finished"]
    assert (await green.play(first))["entries"][2] == "4"


async def test_a_question_round_is_answered_on_a_board(stage, club):
    red, green = await racing(stage, club, f"/race numbers {NUMBERS} 30s", OPEN)
    assert (await green.play("100 × 9"))["race"]["entered"] == "900, 25 away"
    view = await red.look()
    assert view["race"]["others"] == [{"name": "Green", "progress": 1}]
    for move, more in (("hint", {}), ("100 × 100", {}), ("100 × 9", {"round": "another"})):
        assert (await red.send(move, **more))[0] == 422
    view = await red.play("(100 + 25) × 7")
    assert view["finished"] and "Winner: Red" in view["outcome"]


@pytest.mark.parametrize("help_", ["a hint", "the solver"])
async def test_help_costs_a_dailys_rank_on_a_board_too(stage, help_):
    board = await daily(stage, stage.red, "conundrum")
    if help_ == "a hint":
        warnings = [await board.send("hint", "twice") for _ in range(2)]
        assert all("not ranked" in refusal["error"] for _, refusal in warnings)
        assert len((await board.play("hint"))["hints"]) == 1
    else:
        stage.clock.advance(1)
        await stage.red.tap(await stage.red.ask("/letters gyhdnoeur"), "Help me anyway")
        await stage.quiet()
    ((state,),) = stage.sql("select content from states where kind = 'solo'")
    assert "Unranked" in (await board.play(json.loads(state)["deal"]["words"][0]))["outcome"]
    _, home = await board.call("home")
    assert [one["game"] for one in home["games"] if "with help" in one["status"]] == ["conundrum"]


async def test_one_board_follows_a_match_from_round_to_round(stage):
    stage.red.say("/match CS")
    await stage.quiet()
    board = Board.on(stage, stage.red, stage.red.replies()[-1])
    first = await board.look()
    stage.clock.advance(61)
    between = await board.until(lambda view: "race" not in view)
    assert "nobody answered" in between["outcome"] and not between["finished"]
    await stage.quiet()
    stage.clock.advance(10)
    second = await board.until(lambda view: "race" in view)
    assert (first["game"], second["game"]) == ("conundrum", "sudoku")
    move = entries_for(second["puzzle"], "1" * 81)[0]
    assert (await board.send(move, round=first["race"]["round"]))[0] == 422
    assert "1" in (await board.play(move))["entries"]
    stage.red.say("/cancel")
    assert (await board.until(lambda view: view["finished"]))["outcome"]


async def test_a_photo_opens_as_it_was_read_even_if_that_cannot_be_played(stage):
    clashing = f"6{PUZZLE[1:]}"
    for grid in (PUZZLE, clashing):
        photo = Upload("screen.png", picture.board(sudoku.parse_attempt(grid)))
        view = await Board.on(stage, stage.red, await stage.red.ask("", upload=photo)).look()
        assert view["draft"] and view["from_photo"] and view["puzzle"][10:] == PUZZLE[10:]
    board = Board.on(stage, stage.red)
    _, begun = await board.call("games", {"id": "1", "game": "sudoku", "given": clashing})
    board.id = begun["id"]
    assert "one solution" in (await board.until(lambda view: view["finished"]))["outcome"]


async def test_help_that_is_refused_costs_no_rank(stage):
    board = await daily(stage, stage.red, "sudoku")
    await board.play("pause")
    assert "not ranked" in (await board.send("hint"))[1]["error"]
    assert "paused" in (await board.send("hint"))[1]["error"]
    assert not stage.sql("select * from states where content like '%took_help%'")
    assert sorted((await board.play("resume"))["costly"]) == ["check", "hint", "steps"]
    assert (await board.play("hint"))["costly"] == []


async def test_a_hint_that_a_move_overtakes_is_dropped(stage):
    board, _ = await dealt(stage, stage.red, f"/slide play {SLIDE}")
    player = Player(stage.red.user["id"], "Red")

    async def both(turn):
        target = stage.app.launcher.opened(player.id, board.id)
        return [await commands.move(turn, target, player, move, "") for move in ("hint", "1")]

    assert not any(await stage.app.engine.run(both))
    await stage.quiet()
    assert (await board.look())["hint"] is None


async def test_a_race_opens_as_a_race_from_the_home_page(stage, club):
    red, _ = await racing(stage, club, f"/race sudoku {NEARLY}", "Play in private")
    await stage.quiet()
    (listed,) = (await red.call("home"))[1]["open"]
    red.id = listed["id"]
    assert (await red.look())["race"]["seconds_left"] == 1200


async def test_a_racer_who_gives_up_is_not_shown_as_having_finished(stage, club):
    red, green = await racing(stage, club, f"/race sudoku {NEARLY}", "Play in private")
    await red.play("r1c3 4", "give up")
    assert (await green.look())["race"]["others"] == [{"name": "Red", "progress": 0.33}]


async def test_a_racer_who_is_forgotten_is_told_how_to_join_again(stage, club):
    red, green = await racing(stage, club, f"/race sudoku {NEARLY}", "Play in private")
    await red.play("r1c3 4")
    await stage.red.be_forgotten()
    assert "no board" in (await red.look())["outcome"]
    assert (await green.look())["race"]["others"] == []


async def test_a_move_that_comes_after_a_match_never_lands_on_another_rounds_board(stage):
    stage.red.say("/match CS")
    await stage.quiet()
    board = Board.on(stage, stage.red, stage.red.replies()[-1])
    first = await board.look()
    stage.clock.advance(61)
    await board.until(lambda view: "race" not in view)
    await stage.quiet()
    stage.clock.advance(10)
    second = await board.until(lambda view: "race" in view)
    await stage.quiet()
    stage.clock.advance(1201)
    await board.until(lambda view: "race" not in view)
    move = entries_for(second["puzzle"], "1" * 81)[0]
    assert (await board.send(move, round=first["race"]["round"]))[0] == 422
    assert (await board.send(move, round=second["race"]["round"]))[0] == 200


async def test_a_start_that_asks_for_two_games_is_refused(stage):
    board = Board.on(stage, stage.red)
    for both in ({"daily": True, "level": "hard"}, {"given": PUZZLE, "options": "killer"}):
        status, refusal = await board.call("games", {"id": "1", "game": "sudoku", **both})
        assert status == 422 and "only one" in refusal["error"]
