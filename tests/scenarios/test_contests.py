"""Races on boards, teams, picks, games nights, the computer, playing along and ratings."""

import re

import pytest

from solvers import letters, sudoku
from tests.scenarios.test_club import go_to
from tests.scenarios.test_dailies import finish
from tests.support.clock import eventually
from tests.support.puzzles import NUMBERS
from tests.support.rounds import (
    CLOSE,
    RIGHT,
    answer,
    bell,
    best_answer,
    dealt,
    opened,
    results,
    rounds,
    start,
)
from tests.support.stage import buttons_of, on_both_databases, text_of


async def last(stage, user, text=None, **options):
    if text:
        user.say(text, **options)
    await stage.quiet()
    return user.replies()[-1]


async def wait(stage, seconds):
    stage.clock.advance(seconds)
    await stage.telegram.newcomer().ask("/privacy")
    await eventually(
        lambda: not stage.sql(f"SELECT * FROM timers WHERE due <= {stage.clock.now()}")
    )
    await stage.quiet()


def moves_for(round_):
    cells = re.search(r"[1-9.]{81}", text_of(round_))[0]
    solution = str(sudoku.solve(sudoku.parse(cells)).solutions[0])
    return [
        f"r{n // 9 + 1}c{n % 9 + 1} {solution[n]}" for n in range(81) if cells[n] == "."
    ], solution


@on_both_databases
async def test_a_sudoku_race_gives_each_player_one_board_in_the_group_and_in_private(stage, club):
    red, green, _ = club
    round_ = await last(stage, red, "/race sudoku easy")
    moves, solution = moves_for(round_)
    answer(green, round_, ", ".join(moves[:10]))
    await stage.quiet()
    board = await stage.green.follow(round_, "Play in private")
    assert f"{len(moves) - 10} to go" in text_of(board)
    await last(stage, stage.green, moves[10])
    answer(green, round_, moves[11])
    await stage.red.follow(round_, "Play in private")
    await last(stage, stage.red, moves[0])
    assert f"{len(moves) - 12} to go" in text_of(stage.green.replies()[-1])
    await stage.stop()
    await stage.start()
    await wait(stage, 10)
    assert re.search(rf"{12 / len(moves):.0%} Green\n.* {1 / len(moves):.0%} Red", text_of(round_))
    assert red.replies() == [round_] and "photo" in round_
    await last(stage, stage.green, ", ".join(moves[12:]))
    (result,) = results(red)
    assert "Winner: Green" in text_of(result) and solution[:9] not in text_of(result)
    assert re.search(r"1. Green: 10 points.* rated 1[01]", text_of(await red.ask("/top sudoku")))
    assert "Well done" in text_of(await last(stage, stage.red, solution))  # They played on.
    assert not stage.sql("SELECT * FROM states") and not stage.sql("SELECT * FROM timers")


async def test_a_whole_grid_wins_and_a_hint_does_not(stage, club):
    round_ = await last(stage, club[0], "/race sudoku easy")
    board, solution = await stage.red.follow(round_, "Play in private"), moves_for(round_)[1]
    await stage.quiet()
    assert "not ranked" in await stage.red.tap(board, "Hint")
    await stage.red.turn(board, "Hint")
    await last(stage, stage.red, solution)
    assert not results(club[0])
    answer(club[1], round_, solution)
    assert re.search(r"(?s)Winner: Green.*Red.*with help", text_of(await last(stage, club[0])))


async def test_a_match_mixes_a_sliding_board_with_other_kinds(stage, club):
    await club[0].ask("/settings difficulty easy")
    first = await start(stage, club[0], "/match 1 conundrum 1 slide")
    await stage.green.follow(first, "Answer in private")
    await last(stage, stage.green, best_answer(first))
    await wait(stage, 10)
    await finish(stage, stage.green, stage.green.replies()[-1])
    assert "Winner: Green\n\nGreen: 20" in text_of(club[0].replies()[-1])


async def test_the_player_whose_turn_it_is_picks_the_tiles(stage, club):
    red, green, _ = club
    pick = await last(stage, red, "/match NLN")
    assert "Red's turn" in await green.tap(pick, "4")
    await red.tap(pick, "4")
    first = await opened(stage, red, 1)
    assert {25, 50, 75, 100} < set(dealt(first).tiles)
    answer(green, first, best_answer(first))
    await bell(stage, red)
    pick = red.replies()[-1]
    assert "Green, your pick" in text_of(pick)
    toasts = [await green.tap(pick, "Vowel") for _ in range(6)]
    assert "4 to go" in toasts[4] and "3, 4 or 5 vowels" in toasts[5]
    await wait(stage, 10)  # They are slow, so the bot picks the rest.
    assert len(re.findall("[aeiou]", dealt(await opened(stage, red, 2)).letters)) == 5
    await bell(stage, red)
    assert "Red, your pick" in text_of(red.replies()[-1])


@on_both_databases
async def test_a_team_scores_what_its_best_member_does(stage, club):
    red, green, blue = club
    lobby = await last(stage, red, "/match teams CC")
    for user, side in ((red, "Foxes"), (red, "Owls"), (green, "Owls")):
        assert side in await user.tap(lobby, f"Join the {side}")
    assert "Only its starter" in await green.tap(lobby, "Start now")
    await red.tap(lobby, "Start now")
    for number, user in enumerate((blue, blue), 1):
        round_ = await opened(stage, red, number)
        answer(user, round_, best_answer(round_))
        await wait(stage, 0)
        await wait(stage, 10)
    final = red.replies()[-1]
    assert "Winner: the Foxes\nFoxes 20, Owls 0\nOwls: Red, Green\nFoxes: Blue" in text_of(final)
    assert "photo" in final and "teams" in buttons_of(final)["Again"]
    assert "need a group" in text_of(await stage.red.ask("/match teams"))


@on_both_databases
async def test_a_games_night_survives_a_restart_and_waits_for_a_race(stage, club):
    red, green, blue = club
    await red.ask("/settings zone Paris")
    go_to(stage.clock, "2027-03-01T10:00")
    booked = await last(stage, red, "/match friday 8pm CC")
    assert "5 March 2027, at 20:00" in text_of(booked)
    for user, label in ((green, "I'm in"), (blue, "I'm in"), (red, "Can't come")):
        await user.turn(booked, label)
    assert "Only its starter" in await green.tap(booked, "Call it off")
    await stage.blue.be_forgotten()
    await stage.stop()
    go_to(stage.clock, "2027-03-05T18:45")
    await stage.start()
    await wait(stage, 0)
    assert text_of(red.replies()[-1]) == "Games night starts in 15 minutes.\nGreen"
    await wait(stage, 14 * 60 + 30)
    await start(stage, red, "/race 45s")
    await wait(stage, 30)
    assert len(rounds(red)) == 1
    await wait(stage, 20)
    await wait(stage, 40)
    assert "Round 1 of 2" in text_of(rounds(red)[-1]) and "It has begun" in text_of(booked)
    assert len([one for one in red.replies() if "starts in" in text_of(one)]) == 1


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("/match friday", "Give a time"),
        ("/match friday at 8", "8am or 8pm"),
        ("/match yesterday 8pm", "next 60 days"),
        ("/match tomorrow 25:00", "no such time"),
        ("/match teams", "need a group"),
        ("/race vs Rachel", "not as “rachel”"),
        ("/race sudoku 2 large", "large"),
        ("book a match for tomorrow at 7.30pm", "at 19:30"),
        ("I want to play letters against the computer", "Computer (contestant)"),
    ],
)
async def test_what_a_request_for_a_contest_gets(stage, text, reply):
    assert reply in text_of(await last(stage, stage.red, text))


async def test_the_computer_wins_if_you_are_slow_and_is_on_no_leaderboard(stage, club):
    round_ = await last(stage, club[0], "/race slide 3x3 hard vs champion")
    await wait(stage, 10)
    assert "🤖 Computer (champion)" in text_of(round_).rpartition("%")[2]
    await wait(stage, 200)
    assert "Winner: 🤖 Computer (champion)" in text_of(results(club[0])[0])
    assert not stage.sql("SELECT * FROM results") and not stage.sql("SELECT * FROM players")


async def test_you_can_beat_the_computer_on_your_own_board(stage):
    board = await last(stage, stage.red, "/race sudoku easy vs novice")
    await last(stage, stage.red, moves_for(board)[1])
    assert "Winner: Red" in text_of(results(stage.red)[0])


async def test_the_computer_plays_a_whole_match(stage):
    await start(stage, stage.red, "/match LLL vs champion")
    for number in (1, 2, 3):
        round_ = await opened(stage, stage.red, number)
        await last(stage, stage.red, letters.solve(dealt(round_))[-1].word)
        assert re.search(r"Computer \(champion\): [A-Z]{4}", await bell(stage, stage.red))
        await wait(stage, 10)
    assert "Winner: 🤖 Computer" in text_of(stage.red.replies()[-1])


async def test_playing_along_hides_each_answer_and_keeps_a_score(stage):
    red = stage.red
    assert "Playing along" in text_of(await last(stage, red, "/along"))
    assert "900" not in text_of(round_ := await last(stage, red, "100 25 3 2 7 9 843"))
    assert "Submit" in buttons_of(round_)
    result = text_of(await last(stage, red, CLOSE))
    assert "Best possible: 843" in result and "Red 7, of a possible 10" in result
    assert "GREYHOUND" not in text_of(await last(stage, red, "gyhdnoeur"))
    assert "Red 15, of a possible 28" in text_of(await last(stage, red, "hydrogen"))
    await last(stage, red, "/conundrum pipeatone")
    await last(stage, red, "/letters tnemsaebu")  # The programme has moved on.
    assert "of a possible 38" in text_of(results(red)[-1])
    assert "BASEMENT" in text_of(await last(stage, red, "give up"))
    assert "Red: 15" in text_of(await last(stage, red, "/cancel"))
    assert "843 in 4 steps" in text_of(await last(stage, red, NUMBERS))
    assert not stage.sql("SELECT * FROM results") and not stage.sql("SELECT * FROM timers")


@pytest.mark.parametrize("privacy", [True, False])
async def test_a_group_plays_along(stage, club, privacy):
    red, green, blue = club
    red.chat.bot_is_admin = not privacy
    invitation = await last(stage, red, "/along")
    reply_to = invitation["message_id"] if privacy else None
    round_ = await last(stage, green, "100 25 3 2 7 9 843", reply_to=reply_to)
    answer(red, round_, RIGHT)
    answer(blue, round_, CLOSE)
    assert "Red 10, Blue 7, of a possible 10" in await bell(stage, red)
    await wait(stage, 1800)
    assert "Final scores" in text_of(red.replies()[-1])


@on_both_databases
async def test_periods_and_ratings(stage, club):
    red, green, _ = club
    for moment in ("2027-12-30", "2028-01-20", "2028-02-01", "2028-02-02"):
        go_to(stage.clock, moment)
        round_ = await start(stage, red, "/race")
        answer(red, round_, f"/a {dealt(round_).tiles[0]}")
        answer(green, round_, best_answer(round_))
        await stage.quiet()
    for period, points in {"today": 10, "month": 20, "year": 30, "all time": 40}.items():
        table = text_of(await red.ask(f"/top numbers {period}"))
        assert f"1. Green: {points} points" in table
    higher, lower = map(int, re.findall(r"rated (\d+)", table))
    assert higher > 1000 > lower and f"Rating: {lower}" in text_of(await red.ask("/stats"))
    await stage.green.be_forgotten()
    assert len(stage.sql("SELECT * FROM ratings")) == 1


async def test_a_look_up_before_opening_your_board_is_help(stage, club):
    round_ = await last(stage, club[0], "/race sudoku easy")
    (first, *_), solution = moves_for(round_)
    cells = re.search(r"[1-9.]{81}", text_of(round_))[0]
    stage.clock.advance(1)
    await stage.green.ask(f"/sudoku {cells.replace('.', first[-1], 1)}")
    stage.clock.advance(1)
    await stage.green.follow(round_, "Play in private")
    await last(stage, stage.green, solution)
    assert "Winner" not in await bell(stage, club[0], 1201)


async def test_a_board_race_follows_its_group_to_a_supergroup(stage, club):
    world, red = stage.telegram.world, club[0]
    round_ = await last(stage, red, "/race sudoku easy")
    await stage.green.follow(round_, "Play in private")
    new = stage.telegram.in_group(stage.red, world.add_group("Bigger"))
    red.chat.migrated_to = new.chat.info["id"]
    notice = {"migrate_to_chat_id": red.chat.migrated_to}
    world.notify("message", world.post(red.chat, red.user, notice, None, None))
    await stage.quiet()
    await last(stage, stage.green, moves_for(round_)[1])
    assert "Winner: Green" in text_of(new.replies()[-1])


async def test_giving_up_your_board_ends_a_private_race(stage):
    await last(stage, stage.red, "/race sudoku easy vs novice")
    await stage.red.tap(await last(stage, stage.red, "give up"), "Yes, give up")
    await stage.quiet()
    assert results(stage.red) and not stage.sql("SELECT * FROM timers")


async def test_an_edit_moves_a_games_night_which_then_ends_an_idle_episode(stage, club):
    red = club[0]
    go_to(stage.clock, "2027-03-01T10:00")
    request = red.say("/match monday 9am C")
    booked = await red.answer_to(request, "8 March")
    red.edit(request["message_id"], "/match 10:10 C")
    await red.answer_to(request, "1 March 2027, at 10:10")
    assert "games night is booked" in text_of(await red.ask("/games"))
    await last(stage, club[1], "/along")
    await wait(stage, 600)
    assert "It has begun" in text_of(booked) and len(rounds(red)) == 1


async def test_playing_along_takes_a_typo_or_an_edit_for_what_it_is(stage, club):
    red, green, _ = club
    red.chat.bot_is_admin = True
    await last(stage, red, "/along")
    posed = red.say("/letters gyhdnoeut")
    await stage.quiet()
    red.edit(posed["message_id"], "/letters gyhdnoeur")
    await stage.quiet()
    await last(stage, green, "greyhoumd")
    assert not results(red) and dealt(rounds(red)[-1]).letters == "gyhdnoeur"
    assert "of a possible 18" in await bell(stage, red)
    await last(stage, red, "tnemsaebu", reply_to=rounds(red)[-1]["message_id"])
    assert "Round 2" in text_of(rounds(red)[-1])


async def test_a_cancelled_episode_does_not_ask_for_the_next_round(stage):
    for text in ("/along", "100 25 3 2 7 9 843"):
        await last(stage, stage.red, text)
    assert text_of(await last(stage, stage.red, "/cancel")) == "Cancelled."
    assert "next round" not in text_of(results(stage.red)[-1])
