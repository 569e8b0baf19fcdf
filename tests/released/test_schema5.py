"""All that the release with schema 5 stored or sent must open whole in today's bot.

`schema5.json` was made once, by playing commit 379e9c1 on the local Bot API with a fake clock, from
January 2027 to 12:01:14 UTC on Thursday 20 May. For its last seconds, sends to some chats failed,
then the workers took no more jobs, and then three updates were stored but not handled. Its `tables`
are that SQLite database as a crash would have left it, column names first and bytes in Base64.
Its `scenes` each have people and chats of their own, with the messages that the tests need.

Never edit or remake it: it stands for databases that are out there. These tests act and look only
through the chat, so that they hold however the bot comes to store things.
"""

import logging
import re
from copy import deepcopy

import pytest

from solvers import crossword, sudoku
from tests.released.restoring import FROZEN, create_tables, restore
from tests.support.clock import eventually
from tests.support.postgres import connection_to
from tests.support.puzzles import GRID, SOLVED
from tests.support.rounds import (
    answer,
    bell,
    best_answer,
    dealt,
    key_in,
    opened,
    results,
    rounds,
    start,
)
from tests.support.slides import board_on, is_home, moves_in, slid, spelled, way_home
from tests.support.stage import buttons_of, file_of, on_both_databases, text_of

pytestmark = on_both_databases

HOUR, DAY = 3600, 24 * 3600
DAILY_TILES, DAILY_ANSWER = "50 75 10 7 9 1", "50*9-75+10-1"


@pytest.fixture(scope="module")
def migrated_postgres(postgres):
    """Here, only as far as the release."""
    with connection_to(url := postgres.new_database()) as connection:
        create_tables(connection)
    return url


@pytest.fixture
def stage(unstarted, caplog):
    yield unstarted
    records = caplog.get_records("call")
    assert [one.getMessage() for one in records if one.levelno >= logging.WARNING] == []


@pytest.fixture
def load(stage):
    async def load(name):
        scene = restore(stage, [name])[name]
        await stage.start()
        await caught_up(stage)
        return scene

    return load


async def caught_up(stage):
    """A new update is handled only after those that were left."""
    await stage.blue.ask("/help")
    await stage.quiet()


async def said(stage, user, text, to=None):
    """The bot's latest message, once it has dealt with `text`."""
    user.say(text, reply_to=to and to["message_id"])
    await stage.quiet()
    return user.replies()[-1]


async def tapped(stage, user, message, *labels):
    for label in labels:
        toast = await user.tap(message, str(label))
        await stage.quiet()
    return toast


async def outcome(stage, user, message, label):
    """The one message that a button or a link adds or changes."""
    before = deepcopy(user.chat.messages)
    is_link = buttons_of(message)[label].startswith("https://")
    await (user.follow if is_link else user.tap)(message, label)
    await stage.quiet()
    (changed,) = [one for one in user.replies() if one != before.get(one["message_id"])]
    return changed


async def second_page(user, request):
    await user.turn(message := await user.ask(request), "Next (2 of")
    return text_of(message)


async def slid_home(stage, user, board):
    await tapped(stage, user, board, *way_home(board_on(board)))
    return text_of(board)


async def passed(stage, seconds, condition):
    stage.clock.advance(seconds)
    await eventually(condition)
    await stage.quiet()


async def outlived(stage, seconds):
    """For timers that say nothing. They fire in order, so a later one shows that they have."""
    stage.clock.advance(seconds)
    await start(stage, stage.blue)
    await bell(stage, stage.blue)


def latest(user):
    return text_of(user.replies()[-1])


def shows(message, *phrases):
    assert [one for one in phrases if one not in text_of(message)] == [], text_of(message)


# Dealt puzzles


async def test_dealt_numbers_keep_their_hints(stage, load):
    scene = await load("dealt numbers")
    shows(await outcome(stage, scene.red, scene["deal"], "Hint"), "Hint 2 of 3", "7 + 5 = 12")
    shows(await said(stage, scene.red, "75*(7+5)"), "900, 4 away")
    done = await said(stage, scene.red, "75*(7+5)+3+1")
    shows(done, "904", "Well done")
    assert len(dealt(await outcome(stage, scene.red, done, "Another")).tiles) == 6


async def test_dealt_letters_are_for_the_group_to_answer_and_the_asker_to_end(stage, load):
    scene = await load("dealt letters")
    red, green, deal = scene.member("red"), scene.member("green"), scene["deal"]
    shows(await said(stage, green, "slender", deal), "SLENDER", "do better")
    assert "Only the person" in await tapped(stage, green, deal, "Show the answer")
    shows(await outcome(stage, red, deal, "Show the answer"), "NEEDLERS")


async def test_a_dealt_conundrum(stage, load):
    scene = await load("dealt conundrum")
    shows(await said(stage, scene.red, "/hint"), "Hint 1 of 5")
    shows(await said(stage, scene.red, "gibberish"), "GIBBERISH", "Well done")


async def test_a_dealt_puzzle_expires_after_two_days(stage, load):
    scene = await load("dealt numbers")
    await outlived(stage, 2 * DAY)
    assert "over" in await tapped(stage, scene.red, scene["deal"], "Hint")


# Sudoku


def moves_between(grid, solution):
    empty = [cell for cell, digit in enumerate(grid) if digit == "."]
    return ", ".join(f"r{cell // 9 + 1}c{cell % 9 + 1} {solution[cell]}" for cell in empty)


async def test_a_private_sudoku_keeps_its_moves_its_chosen_cell_and_its_clock(stage, load):
    scene = await load("private sudoku")
    red, board = scene.red, scene["board"]
    assert "Box 1" in await tapped(stage, red, board, "Back")
    assert "r2c1 is now 6" in await tapped(stage, red, board, "r2c1", 6)
    shows(board, "47 to go", "1:14")
    await tapped(stage, red, board, "Undo", "Undo")  # Two moves were typed together.
    shows(board, "50 to go")
    moves = moves_between("89" + GRID[2:], SOLVED)
    shows(await said(stage, red, moves), "Solved in 1:14", "1 hint")


async def test_a_group_sudoku_keeps_each_players_cells_and_keys(stage, load):
    scene = await load("group sudoku")
    red, green, board = scene.member("red"), scene.member("green"), scene["board"]
    assert "r9c9 is now 5" in await tapped(stage, green, board, 5)
    assert "Only the person" in await tapped(stage, green, board, "Give up")
    await said(stage, green, "r1c4 6", board)
    shows(red.replies()[-1], "Solved in 1:14", "Green: 3 cells", "Red: 1 cell")


async def test_a_sudoku_gets_its_last_picture(load):
    (done,) = (await load("sudoku being drawn")).red.replies()
    shows(done, "Solved in 1:14", "no hints")
    assert "photo" in done and "Another" in buttons_of(done)


# Sliding tiles


async def test_a_sliding_game_keeps_its_moves_and_is_ranked(stage, load):
    scene = await load("slide")
    red, board = scene.red, scene["board"]
    await tapped(stage, red, board, "Undo")
    shows(board, "1 move ", "1:14")
    await slid_home(stage, red, board)
    shows(board, "Solved in 1:14.0 with 4 moves", "Fewest possible: 4", "4. Red, 1:14.0")
    shows(await outcome(stage, red, board, "Another"), "3×3 easy", "0 moves")


async def test_a_paused_game_has_lost_no_time(stage, load):
    scene = await load("paused slide")
    await tapped(stage, scene.red, scene["board"], "Resume")
    shows(scene["board"], "2 moves", "0:25")
    stage.clock.advance(2)
    await slid_home(stage, scene.red, scene["board"])
    shows(scene["board"], "Solved in 0:27.0", "4. Red")


async def test_a_hint_on_show_still_counts(stage, load):
    scene = await load("hinted slide")
    await tapped(stage, scene.red, scene["board"], "[6]")
    await slid_home(stage, scene.red, scene["board"])
    shows(scene["board"], "with 7 moves", "Not ranked", "1 hint")


async def test_a_board_that_was_looked_up_is_not_ranked(stage, load):
    scene = await load("looked-up slide")
    await slid_home(stage, scene.red, scene["board"])
    shows(scene["board"], "Solved in 1:14.0 with 4 moves", "Not ranked", "solver")
    assert "Red" not in text_of(await scene.red.ask("/slide top 3x3 easy"))


async def test_an_awaited_hint_comes(stage, load):
    scene = await load("slide awaiting a hint")
    shows(scene["board"], "tap 5", "4 moves")
    await tapped(stage, scene.red, scene["board"], "[5]")
    await slid_home(stage, scene.red, scene["board"])
    shows(scene["board"], "with 6 moves", "Not ranked", "1 hint")


async def test_an_awaited_solution_comes(load):
    (way,) = (await load("slide awaiting Solve")).red.replies()
    shows(way, "1:14", "2 moves", "not ranked")
    assert way["animation"] and is_home(slid(((2, 0, 3), (1, 5, 6), (4, 7, 8)), moves_in(way)))


async def test_a_scramble_remembers_each_member_and_closes(stage, load):
    scene = await load("scramble")
    invitation, group = scene["invitation"], scene.member("red")
    for user in (scene.red, scene.green):  # One finished, and one gave up.
        shows(await outcome(stage, user, invitation, "Play in private"), "had your try")
    await tapped(stage, scene.blue, scene["board"], "Restart")
    board = await outcome(stage, scene.gold, invitation, "Play in private")
    assert board_on(board) == board_on(scene["board"])
    await slid_home(stage, scene.blue, scene["board"])
    stage.clock.advance(40)
    await slid_home(stage, scene.gold, board)
    times = "1. Red, 0:25.0 with 7 moves", "2. Gold, 0:40.0", "3. Blue, 1:14.0"
    shows(invitation, *times)
    shows(await group.ask("/slide top 3x3 easy"), *times)
    await passed(stage, DAY - 114, lambda: "closed" in text_of(invitation))
    shows(invitation, *times)
    assert "Green" not in text_of(invitation)


# The daily puzzle


async def test_a_daily_attempt_keeps_its_clock_and_its_wrong_try(stage, load):
    scene = await load("daily")
    shows(await said(stage, scene.red, DAILY_ANSWER), "1:14", "2 tries", "no. 3", "Streak: 1 day")


async def test_a_daily_that_was_looked_up_is_unranked(stage, load):
    scene = await load("looked-up daily")
    shows(await said(stage, scene.red, DAILY_ANSWER), "1:14", "Unranked")


async def test_a_link_opens_the_same_daily(stage, load):
    scene = await load("daily link")
    shows(await outcome(stage, scene.red, scene["post"], "Play in private"), DAILY_TILES, "384")
    stage.clock.advance(20)
    shows(await said(stage, scene.red, DAILY_ANSWER), "0:20", "first try", "no. 3")


async def test_the_daily_is_posted_each_morning(stage, load):
    group = (await load("daily post")).member("red")
    stage.clock.advance(21 * HOUR - 75)
    await caught_up(stage)
    assert not group.replies()
    await passed(stage, 1, group.replies)
    await passed(stage, DAY, lambda: len(group.replies()) == 2)
    for post, day in zip(group.replies(), ("21 May", "22 May"), strict=True):
        shows(post, "Daily puzzle", day)


# Races and matches


async def test_a_race_keeps_its_entry_its_keypad_and_its_bell(stage, load):
    scene = await load("race")
    blue = scene.member("blue")
    assert await tapped(stage, blue, scene["round"], 4) == "100 × 4"
    assert "400, 48 away" in await tapped(stage, blue, scene["round"], "Submit")
    await passed(stage, 47, lambda: "10 seconds left" in latest(blue))
    await bell(stage, blue, 11)
    shows(results(blue)[-1], "Blue: 400, 48 away, in 3 s", "Green: 109, 339 away, in 0 s")


async def test_a_race_is_won_and_ranked(stage, load):
    scene = await load("race")
    red = scene.member("red")
    result = await said(stage, red, "(100+7+5)*4", scene["round"])
    shows(result, "Winner: Red", "Red: 448, in 3 s")
    shows(await red.ask("/top"), "1. Red: 10 points, won 1 of 1", "2. Green: 0 points")
    shows(await outcome(stage, red, result, "Again"), "Race", "60 s")


async def test_a_race_with_given_tiles_is_not_ranked(stage, load):
    scene = await load("given race")
    green = scene.member("green")
    shows(await said(stage, green, "75*8+50+4", scene["round"]), "Winner: Green", "654")
    shows(await green.ask("/top"), "No scores yet")


async def test_a_match_keeps_its_standings_its_guest_and_its_posted_answer(stage, load):
    scene = await load("match")
    red, round_ = scene.member("red"), scene["round"]
    assert "only for them" in await key_in(red, round_, "100*7+4*2*8")
    shows(await said(stage, scene.green, "100*7+75"), "Entered: 775")
    shows(await outcome(stage, scene.blue, round_, "Answer in private"), "Round 2 of 2", "764")
    await bell(stage, red, 58)
    shows(results(red)[-1], "Winner: Blue", "Green: 775", "Red 10", "Blue 10", "tie")
    stage.clock.advance(10)
    tiebreak = await opened(stage, red, 2)
    assert dealt(scene.green.replies()[-1]) == dealt(tiebreak)
    shows(await said(stage, red, best_answer(tiebreak), tiebreak), "Red: 20", "Blue: 10")


async def test_a_match_goes_on_after_its_breather(stage, load):
    green = (await load("breather")).member("green")
    assert not green.replies()
    stage.clock.advance(7)
    round_ = await opened(stage, green, 1)
    shows(round_, "Round 2 of 2", "nine-letter", "70 s")
    shows(await said(stage, green, best_answer(round_), round_), "Final scores", "Green: 20")
    shows(await green.ask("/top"), "1. Green: 20 points, won 2 of 2")


async def test_a_spent_guess_stays_spent(stage, load):
    scene = await load("conundrum match")
    red, green = scene.member("red"), scene.member("green")
    assert "one guess" in await key_in(red, scene["round"], "timbering")
    shows(await said(stage, green, "timbering", scene["round"]), "Winner: Green", "Green: 10")


async def test_a_scoreboard_is_drawn_and_not_counted_twice(load):
    green = (await load("scoreboard")).member("green")
    (final,) = green.replies()
    shows(final, "Final scores", "Green: 10")
    assert "photo" in final
    shows(await green.ask("/top"), "1. Green: 10 points, won 1 of 1")


# Games that were being dealt


@pytest.mark.parametrize(
    ("kind", "task"),
    [("numbers", "Make"), ("letters", "longest word"), ("conundrum", "nine-letter")],
)
async def test_a_puzzle_is_dealt(stage, load, kind, task):
    scene = await load(f"dealing {kind}")
    deal = scene.red.reply_to(scene["request"])
    shows(deal, task)
    if kind == "numbers":
        assert sum(tile > 10 for tile in dealt(deal).tiles) == 2
    shows(await said(stage, scene.red, best_answer(deal)), "Well done")


async def test_a_sudoku_is_dealt(stage, load):
    scene = await load("dealing sudoku")
    board = scene.red.reply_to(scene["request"])
    shows(board, "Sudoku, easy", "to go")
    grid = re.search("[1-9.]{81}", text_of(board))[0]
    (solution,) = sudoku.solve(sudoku.parse(grid)).solutions
    shows(await said(stage, scene.red, moves_between(grid, str(solution))), "Solved in 0:00")


async def test_a_sliding_game_is_dealt(stage, load):
    scene = await load("dealing slide")
    board = scene.red.reply_to(scene["request"])
    stage.clock.advance(5)
    await slid_home(stage, scene.red, board)
    shows(board, "3×3 easy", "1. Red, 0:05.0")


async def test_a_scramble_is_dealt(stage, load):
    scene = await load("dealing scramble")
    (invitation,) = scene.member("red").replies()
    board = await outcome(stage, scene.red, invitation, "Play in private")
    stage.clock.advance(5)
    await slid_home(stage, scene.red, board)
    shows(scene.member("red").replies()[-1], "3×3 easy", "1. Red, 0:05.0")


@pytest.mark.parametrize("name", ["dealing daily", "owed daily"])
async def test_a_daily_arrives_and_its_clock_starts_then(stage, load, name):
    red = (await load(name)).red
    (puzzle,) = red.replies()
    shows(puzzle, DAILY_TILES, "384")
    stage.clock.advance(9)
    shows(await said(stage, red, DAILY_ANSWER), "0:09", "first try", "no. 3")


@pytest.mark.parametrize(
    ("name", "phrases", "top"),
    [
        ("dealing race", ("Race", "45 s"), "1. Red: 10 points"),
        ("dealing given race", ("50 10 9 5 3 2", "527", "20 s"), "No scores yet"),
        ("dealing match", ("Round 1 of 2", "nine-letter"), "1. Red: 10 points"),
        ("owed round", ("75 50 2 10 9 4", "425", "60 s"), "1. Red: 10 points"),
    ],
)
async def test_a_round_arrives_and_its_clock_starts_then(stage, load, name, phrases, top):
    red = (await load(name)).member("red")
    (round_,) = rounds(red)
    shows(round_, *phrases)
    stage.clock.advance(4)
    answer(red, round_, best_answer(round_))
    await stage.quiet()
    shows(results(red)[-1], "Winner: Red", "in 4 s")
    shows(await red.ask("/top"), top)


# Owed messages, jobs and updates

ANSWERS = {
    "owed answers": {
        "text": "GUERDON counts",
        "buttons": "Countdown numbers",
        "photo": "843 in 4 steps",
    },
    "numbers jobs": {
        "solve": "843 in 4 steps",
        "hint": "Step 1 of 4",
        "targets": "every target from 100 to 999",
        "fractions": "8 ÷ (3 − 8 ÷ 3)",
        "countle": "Enter these rows",
        "page": "\n11. ",
    },
    "letters jobs": {
        "solve": "8: HYDROGEN",
        "conundrum": "GREYHOUND",
        "anagram": "ARREST MOONS",
        "word": "GUERDON counts",
        "page": "4: DONE, GONE",
    },
    "sudoku jobs": {
        "solve": SOLVED[:9],
        "hint": "box 6",
        "check": "1 of your 2 entries is wrong",
        "print": "2 easy Sudokus",
        "page": "Step 2 of 51",
        "file": SOLVED[:9],
        "unknown file": SOLVED[:9],
    },
    "slide jobs": {"solve": "4 5 8", "hint": "16 moves", "page": "Move 2 of 3: slide 5"},
    "crossword jobs": {
        "fill": "CAT\nO■E\nWIN",
        "pattern": "ZZTOP",
        "list": "5 words",
        "blank": "Mini 5×5",
        "page": "words match C????",
        "file": "CAT\nO■E\nW",
        "upload": "5 words",
    },
    "updates": {"request": "GUERDON counts"},
}


def answer_to(stage, request):
    """A page is turned in place, and anything else gets one reply."""
    if request["from"]["is_bot"]:
        return request
    messages = stage.telegram.world.chats[request["chat"]["id"]].messages.values()
    id_ = request["message_id"]
    (reply,) = [one for one in messages if one.get("reply_to_message", {}).get("message_id") == id_]
    return reply


def check_answers(stage, scene, phrases):
    for name, phrase in phrases.items():
        shows(answer_to(stage, scene[name]), phrase)


@pytest.mark.parametrize("name", ["numbers jobs", "letters jobs", "slide jobs"])
async def test_stored_jobs_are_answered(stage, load, name):
    check_answers(stage, await load(name), ANSWERS[name])


async def test_stored_sudoku_jobs_are_answered(stage, load):
    check_answers(stage, scene := await load("sudoku jobs"), ANSWERS["sudoku jobs"])
    assert file_of(stage, answer_to(stage, scene["print"])).startswith(b"%PDF")


async def test_stored_crossword_jobs_are_answered(stage, load):
    check_answers(stage, scene := await load("crossword jobs"), ANSWERS["crossword jobs"])
    assert any(label.startswith("Next (3 of") for label in buttons_of(scene["page"]))
    shows(await scene.blue.ask("/pattern ??top"), "ZZTOP", "ESTOP")


async def test_owed_answers_arrive_with_their_pictures_and_buttons(stage, load):
    check_answers(stage, scene := await load("owed answers"), ANSWERS["owed answers"])
    _, usage, solution = scene.red.replies()
    assert "photo" in solution
    shows(await said(stage, scene.red, "/hint", solution), "Step 1 of 4", "100 × 9")
    shows(await outcome(stage, scene.red, usage, "Make 843"), "843 in 4 steps")


async def test_a_round_is_relayed_to_its_guest(stage, load):
    green = (await load("owed to a guest")).green
    (relayed,) = green.replies()
    shows(relayed, "25 100 75 8 5 5", "666")
    shows(await said(stage, green, "(75-8)*(5+5)-100/25", relayed), "Entered: 666")


async def test_a_message_and_a_press_that_were_not_handled(stage, load):
    check_answers(stage, scene := await load("updates"), ANSWERS["updates"])
    shows(scene.green.replies()[-1], ANSWERS["numbers jobs"]["targets"])


async def test_a_move_to_a_supergroup_that_was_not_handled(stage, load):
    red = (await load("migration")).member("red", "supergroup")
    (board,) = red.replies()
    shows(board, "2 to go")
    await said(stage, red, "r1c3 1, r9c9 5", board)
    shows(board, "Solved in 1:14", "Red: 3 cells")
    shows(await red.ask("/top"), "1. Red: 10 points, won 1 of 1")


async def test_a_long_search_goes_on_until_it_is_stopped(stage):
    scene = restore(stage, ["search"])["search"]
    progress, stop = scene["progress"], buttons_of(scene["progress"])["Stop"]
    await stage.start()
    await searching(stage, lambda: "Closest so far" in text_of(progress))
    await scene.red.send_data(progress, stop)
    await stage.quiet()
    shows(progress, "Stopped")


async def searching(stage, condition):
    """Progress is shown only as time passes."""
    await eventually(lambda: stage.clock.advance(0.5) or condition())


async def test_a_reply_goes_on_with_the_puzzle_that_was_shown(stage, load):
    scene = await load("subjects")
    red = scene.red
    shows(await said(stage, red, "/hint"), "Slide 4", "3 moves")  # The latest is meant.
    shows(await said(stage, red, "/hint", scene["numbers"]), "Step 1 of 4", "100 × 9")
    shows(await said(stage, red, "/check r1c2 9, r1c4 7", scene["sudoku"]), "1 of your 2")
    shows(await said(stage, red, "ban PET", scene["crossword"]), "ban PET", "1\xa0CUP")


# Buttons and links: the message, the label, and what it brings.

BUTTONS = {
    "numbers buttons": [
        ("answer", "All solutions", "11 solutions"),
        ("answer", "All targets", "every target from 100 to 999"),
        ("hint", "Next step", "Step 2 of 4"),
        ("all", "Next (2 of 20)", "\n11. "),
        ("help", "Make 843", "843 in 4 steps"),
        ("help", "Deal numbers", "Tiles: "),
        ("in group", "Hint", "Step 1 of 4"),
        ("in group", "All solutions", "11 solutions"),
        ("in group", "All targets", "every target from 100 to 999"),
        ("challenge", "Have a go", "Make 843"),
    ],
    "letters buttons": [
        ("answer", "All 304 words", "GROYNED"),
        ("anagram", "Next (2 of 40)", "MORASS TENOR"),
        ("in group", "All 304 words", "GROYNED"),
        ("challenge", "Have a go", "G Y H D N O E U R"),
    ],
    "sudoku buttons": [
        ("answer", "Hint", "box 6"),
        ("answer", "Steps", "Step 1 of 51"),
        ("hint", "Which technique?", "Hidden single"),
        ("hint", "Candidates", "Each empty cell"),
        ("check", "Show where", "r1c4"),
        ("steps", "Next", "Step 2 of 51"),
        ("photo", "Solution", SOLVED[:9]),
        ("in group", "Hint", "box 6"),
        ("in group", "Steps", "Step 1 of 51"),
        ("answer", "Play", GRID),
        ("challenge", "Have a go", GRID),
    ],
    "slide buttons": [
        ("answer", "Step through", "Move 1 of 3: slide 4"),
        ("hint", "Next move", "Move 2 of 3: slide 5"),
        ("impossible", "Swap 7 and 8, and solve", "already solved"),
        ("large", "Step through", "Move 1 of 344: slide 24"),
        ("large", "All as a file", "All 344 tiles"),
        ("large", "Next (2 of 2)", "201 to 344"),
        ("in group", "Step through", "Move 1 of 3: slide 4"),
        ("large", "Try it yourself", "7×7"),
        ("challenge", "Have a go", "3×3"),
    ],
    "crossword buttons": [
        ("fill", "Count", "Exactly"),
        ("fill", "Download", "The file has the first 1,000"),
        ("fill", "Steer", "Reply to a fill"),
        ("fill", ".puz", "Here is the crossword"),
        ("fill", "Another fill", "4 of 4 words changed"),
        ("steered", "Undo", "CAP\nU■E\nPOT"),
        ("menu", "American 9×9", "American 9×9"),
        ("blank", "Fill it", "10 words"),
        ("blank", "Another grid", "Mini 5×5"),
        ("pattern", "Next (2 of 23)", "words match C????"),
        ("fits", "Next (2 of 316)", "words fit"),
        ("file", "Words and clues", "CAT – Pet"),
        ("file", ".ipuz", "2 clues"),
        ("in group", "Next (2 of 23)", "words match C????"),
    ],
}


@pytest.mark.parametrize("name", BUTTONS)
async def test_buttons_do_what_they_did(stage, load, name):
    scene = await load(name)
    as_sent = {message: deepcopy(scene[message]) for message, *_ in BUTTONS[name]}
    for message, label, phrase in BUTTONS[name]:
        shows(await outcome(stage, scene.red, as_sent[message], label), phrase)


@pytest.mark.parametrize("name", ["pattern", "in group"])
async def test_a_button_turns_to_the_second_page_of_words(stage, load, name):
    scene = await load("crossword buttons")
    turned = await outcome(stage, scene.red, scene[name], "Next (2 of 23)")
    assert text_of(turned) == await second_page(stage.blue, "/pattern c????")


async def test_a_button_turns_to_the_second_page_of_fits(stage, load):
    scene = await load("crossword buttons")
    turned = await outcome(stage, scene.red, scene["fits"], "Next (2 of 316)")
    assert any(label.startswith("Next (3 of") for label in buttons_of(turned))


async def test_a_button_brings_the_same_board(stage, load):
    scene = await load("slide buttons")
    board = await outcome(stage, scene.red, scene["answer"], "Try it yourself")
    assert spelled(board_on(board)) == "1 2 3 / 0 4 6 / 7 5 8"


async def test_a_button_searches_longer(stage, load):
    scene = await load("slide buttons")
    red = scene.red
    await red.tap(scene["large"], "Search longer")
    await searching(stage, lambda: "Stop" in buttons_of(red.replies()[-1]))
    shows(await outcome(stage, red, red.replies()[-1], "Stop"), "Stopped")


@pytest.mark.parametrize("suffix", [".puz", ".ipuz"])
async def test_a_button_writes_the_same_fill_with_its_clues(stage, load, suffix):
    scene = await load("crossword buttons")
    sent = await outcome(stage, scene.red, scene["file"], suffix)
    saved = crossword.read_file(file_of(stage, sent))
    assert (str(saved.grid), saved.clues["2 down"]) == ("CAT/O#E/WON", "Nine and one")


# Scores, settings and word lists


async def test_leaderboards(stage, load):
    scene = await load("scores")
    red, top = scene.member("red"), scene["top"]
    assert text_of(await red.ask("/top")).count("point") == 1
    shows(red.replies()[-1], "1. Blue: 10 points, won 1 of 1")
    await tapped(stage, red, top, "This month")
    shows(top, "1. Green: 20 points, won 2 of 2", "2. Blue: 10 points, won 1 of 2")
    assert "Red" not in text_of(top)
    await tapped(stage, red, top, "All time")  # Three of these rounds have been pruned.
    shows(top, "1. Red: 40 points, won 4 of 4", "2. Green: 20 points, won 2 of 3", "3. Blue: 10")
    shows(await scene.member("red", "other").ask("/top month"), "1. Red: 10 points, won 1 of 1")


async def test_records_and_streaks(stage, load):
    scene = await load("scores")
    red = scene.red
    shows(
        await red.ask("/stats"), "50 points", "5 of 5", "win: 3 s", "4 solved", "streak of 3 days"
    )
    shows(await scene.member("green").ask("/stats"), "20 points", "2 of 3", "win: 12 s", "2 days")
    shows(await red.ask("/daily numbers"), "0:42", "first try", "no. 1", "Streak: 3 days")
    shows(await scene.green.ask("/daily numbers"), "1:05", "no. 2", "Streak: 2 days")
    shows(await scene.blue.ask("/daily numbers"), "Unranked")
    shows(await scene.blue.ask("/stats"), "streak of 0 days")
    stage.clock.advance(DAY)
    puzzle = await said(stage, red, "/daily numbers")
    shows(await said(stage, red, best_answer(puzzle)), "no. 1", "Streak: 4 days")


async def test_best_sliding_times(stage, load):
    scene = await load("scores")
    everyones = await scene.red.ask("/slide top 3x3 easy")
    shows(everyones, "1. Red, 0:12.5 with 6 moves", "2. Green, 0:20.0", "3. Someone, 0:25.0")
    groups = await outcome(stage, scene.member("blue"), scene["slide top"], "Easy")
    shows(groups, "1. Green, 0:20.0 with 4 moves", "2. Red, 0:30.0 with 4 moves")


async def test_settings_are_kept_and_obeyed(stage, load):
    scene = await load("settings")
    red, green = scene.member("red"), scene.member("green")
    panel = await red.ask("/settings")
    shows(panel, "Asia/Tokyo")
    assert buttons_of(scene["panel"]).keys() <= buttons_of(panel).keys()
    shows(await green.ask("/race"), "Only admins")
    await tapped(stage, red, await said(stage, red, "/match"), "1")
    await passed(stage, 0, lambda: "Round 1" in latest(red))
    shows(red.replies()[-1], "Round 1 of 2", "45 s", "easy")
    await said(stage, red, "/cancel")
    await tapped(stage, red, scene["panel"], "Clock: 45s")
    assert "Clock: 60s" in buttons_of(scene["panel"])
    await passed(stage, 12 * HOUR - 74, lambda: "21 May" in latest(red))  # It is 9:00 in Tokyo.


async def test_a_word_list_and_its_buttons(stage, load):
    scene = await load("word list")
    red, kept = scene.red, deepcopy(scene["list"])
    shows(await red.ask("/wordlist"), "5 words", "mine.txt", "3 with a score", "alone")
    shows(await red.ask("/pattern ?????"), "1 word", "70: ZZTOP")
    copy = file_of(stage, await outcome(stage, red, kept, "Download"))
    assert copy.lower().split() == [b"cat;60", b"cow;55", b"ten", b"win", b"zztop;70"]
    shows(await outcome(stage, red, kept, "Add it to yours"), "5 words", "adds to my list")
    shows(await outcome(stage, red, kept, "Clear"), "cleared")
    shows(await outcome(stage, scene.green, scene["offer"], "Use it alone"), "5 words", "alone")


async def test_everything_opens_at_once_and_runs_out(stage):
    scenes = restore(stage, FROZEN["scenes"])
    await stage.start()
    await scenes["search"].red.tap(scenes["search"]["progress"], "Stop")
    await caught_up(stage)
    for name, phrases in ANSWERS.items():
        check_answers(stage, scenes[name], phrases)
    shows(await said(stage, scenes["daily"].red, DAILY_ANSWER), "2 tries", "no. 3")
    timed = ("race", "given race", "match", "conundrum match", "owed round", "dealing race")
    await passed(stage, 61, lambda: all(results(scenes[one].member("red")) for one in timed))
    await outlived(stage, 31 * DAY)
    shows(scenes["scramble"]["invitation"], "closed")
    for name in ("private sudoku", "slide"):
        assert "over" in await tapped(stage, scenes[name].red, scenes[name]["board"], "Undo")
    shows(await scenes["scores"].member("red").ask("/top all"), "1. Red: 40 points")
