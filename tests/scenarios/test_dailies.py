"""The day's set, a group's message of the day, reminders and streaks."""

import re
from urllib.parse import unquote

import pytest

from solvers import letters, sliding, sudoku
from tests.scenarios.test_club import DAY, go_to
from tests.scenarios.test_slide_games import press_all
from tests.support.clock import eventually
from tests.support.rounds import best_answer, dealt, start
from tests.support.slides import board_on, spelled
from tests.support.stage import buttons_of, on_both_databases, text_of

KINDS = ["Numbers", "Sudoku", "Letters", "Conundrum", "Slide"]
MONDAY = "2027-03-01T10:00"


async def finish(stage, user, puzzle, seconds=10):
    """Play any kind to the end, and return the last message."""
    await stage.quiet()
    stage.clock.advance(seconds)
    if cells := re.search(r"[1-9.]{81}", text_of(puzzle)):
        user.say(str(sudoku.solve(sudoku.parse(cells[0])).solutions[0]))
    elif "gap" in buttons_of(puzzle):
        press_all(user, puzzle, sliding.solve(sliding.parse(spelled(board_on(puzzle)))).moves)
    else:
        user.say(best_answer(puzzle))
    await stage.quiet()
    return user.replies()[-1]


async def solved(stage, user, kind="numbers", seconds=10):
    return await finish(stage, user, await user.ask(f"/daily {kind}"), seconds)


async def solved_from(stage, user, post, label, seconds):
    return await finish(stage, user, await user.follow(post, label), seconds)


@on_both_databases
async def test_the_set_shows_what_you_have_done(stage):
    go_to(stage.clock, MONDAY)
    red, today = stage.red, await stage.red.ask("/daily")
    assert list(buttons_of(today)) == [*KINDS, "Crossword", "Remind me"]
    for count, kind in enumerate(KINDS, 1):
        card = await finish(stage, red, await red.open(today, kind), count)
        assert f"{kind.lower()}, 1 March 2027" in text_of(card) and "Streak: 1 day" in text_of(card)
        assert text_of(await red.ask("/daily")).count("🟩") == count
    assert "🟩 Letters: 0:03" in text_of(await red.ask("/daily"))
    assert "5 solved, and a streak of 1 day" in text_of(stats := await red.ask("/stats"))
    assert "photo" in stats


async def test_a_result_has_your_standing_and_a_share_that_gives_nothing_away(stage):
    await solved(stage, stage.green, "letters", 50)
    await solved(stage, stage.blue, "letters", 5)
    puzzle = await stage.red.ask("/daily letters")
    card = await finish(stage, stage.red, puzzle, 20)
    assert "no. 2 of 3 solvers" in text_of(card)
    shared = unquote(buttons_of(card)["Share"])
    assert shared.startswith("https://t.me/share/url?") and "🟩 Solved in 0:20" in shared
    assert best_answer(puzzle) not in (shared + text_of(card)).lower()


async def test_it_grows_harder_through_the_week(stage):
    go_to(stage.clock, MONDAY)
    levels = []
    for _ in range(7):
        levels += re.findall(r"Difficulty: (\w+)", text_of(await stage.red.ask("/daily numbers")))
        stage.clock.advance(DAY)
    assert levels == ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]


async def test_the_archive_has_the_same_puzzle_unranked(stage):
    go_to(stage.clock, MONDAY)
    monday = await stage.green.ask("/daily numbers")
    for _ in range(3):
        stage.clock.advance(DAY)
        await stage.red.ask("/privacy")
    old = await stage.red.ask("/daily numbers monday")
    assert dealt(old) == dealt(monday) and "not ranked" in text_of(old)
    assert "Well done" in text_of(await finish(stage, stage.red, old))
    yesterday = await stage.red.open(await stage.red.ask("/daily yesterday"), "Slide")
    assert "Not ranked" in text_of(await finish(stage, stage.red, yesterday))
    assert not stage.sql("SELECT * FROM results")
    for text in ("/daily tomorrow", "/daily 2020-01-01"):
        assert "last 30 days" in text_of(await stage.red.ask(text))


@on_both_databases
async def test_a_group_has_one_message_a_day_and_a_champion_each_week(stage, club):
    go_to(stage.clock, "2027-03-06T10:00")
    red, green = stage.red, stage.green
    await club[0].ask("/settings daily 18:30")
    stage.clock.advance(8.5 * 3600)
    await eventually(lambda: len(club[0].replies()) == 2)
    post = club[0].replies()[-1]
    await solved_from(stage, red, post, "Numbers", 40)
    await solved_from(stage, green, post, "Numbers", 20)
    await solved(stage, green, "conundrum", 7)
    await solved(stage, stage.blue)  # Who has not opened it from this group.
    assert "1. Green (6): numbers 0:20, conundrum 0:07\n2. Red (1): numbers 0:40" in text_of(post)
    assert len(club[0].replies()) == 2 and not re.search("Tiles|Blue", text_of(post))
    moved = await club[2].ask("/daily")
    await stage.quiet()
    assert "Blue (3)" in text_of(moved) and len(club[0].replies()) == 2
    stage.clock.advance(DAY)
    await eventually(lambda: "7 March" in text_of(club[0].replies()[-1]))
    assert "winners: Blue (numbers) and Green (conundrum)" in text_of(club[0].replies()[-1])
    stage.clock.advance(DAY)
    week = await eventually(lambda: next((m for m in club[0].replies() if "photo" in m), None))
    assert "Champion of the week: Green\nGreen: 4\nBlue: 3\nRed: 1" in text_of(week)
    assert "Dailies\nGreen: 4 points" in text_of(await club[0].ask("/top month"))


async def test_a_stranger_or_someone_who_is_forgotten_is_not_in_the_standings(stage, club):
    post, stranger = await club[0].ask("/daily"), stage.telegram.newcomer()
    club[0].chat.outsiders.add(stranger.user["id"])
    assert "Solver no. 1" in text_of(await solved_from(stage, stranger, post, "Numbers", 5))
    await solved_from(stage, stage.green, post, "Numbers", 5)
    assert "Green" in text_of(post) and "Newcomer" not in text_of(post)
    await stage.green.be_forgotten()
    await stage.quiet()
    assert "Green" not in text_of(post) and len(stage.sql("SELECT * FROM members")) == 1
    notice = {"left_chat_member": stage.red.user}
    world = stage.telegram.world
    world.notify("message", world.post(club[0].chat, stage.red.user, notice, None, None))
    await stage.quiet()
    assert not stage.sql("SELECT * FROM members")


@pytest.mark.parametrize(
    ("typed", "time"),
    [("8am", "8:00"), ("18:30", "18:30"), ("at 12 AM", "0:00"), ("7.15pm", "19:15")],
)
async def test_the_time_of_the_post(stage, club, typed, time):
    panel = await club[0].ask(f"/settings daily {typed}")
    assert f"goes at {time}." in text_of(panel) and "Daily post: on" in buttons_of(panel)


async def test_a_reminder_is_off_until_asked_for_and_stops_with_one_tap(stage):
    go_to(stage.clock, MONDAY)
    red = stage.red
    await solved(stage, red)
    assert "at 11:00" in text_of(await red.ask("please remind me every day at 11am"))
    count = len(red.replies())
    stage.clock.advance(3600)
    await stage.green.ask("/privacy")
    await stage.quiet()
    assert len(red.replies()) == count  # They have played today.
    stage.clock.advance(DAY)
    await eventually(lambda: len(red.replies()) > count)
    assert "will not" in text_of(await red.open(red.replies()[-1], "Stop reminding me"))
    assert not stage.sql("SELECT * FROM timers WHERE name = 'morning'")


async def test_a_streak_is_one_number_in_every_zone(stage, club):
    await club[0].ask("/settings zone Auckland")
    go_to(stage.clock, "2027-03-01T13:00")
    post = await club[0].ask("/daily")
    assert "2 March" in text_of(post)
    assert "Streak: 1 day" in text_of(await solved_from(stage, stage.red, post, "Numbers", 5))
    for wait, days in ((0, "1 day"), (2 * DAY, "1 day"), (DAY, "0 days")):
        stage.clock.advance(wait)
        for user in (club[0], stage.red):
            assert f"a streak of {days}" in text_of(await user.ask("/stats"))


async def test_a_change_of_zone_does_not_bring_tomorrow_early(stage):
    go_to(stage.clock, "2027-03-01T13:00")
    for zone in ("Honolulu", "Kiritimati"):
        await stage.red.ask(f"/settings zone {zone}")
        assert "1 March" in text_of(await stage.red.ask("/daily"))
    go_to(stage.clock, "2027-03-02T00:00")
    assert "2 March" in text_of(await stage.red.ask("/daily"))


async def test_the_bot_says_hello_to_a_group_once(stage, club):
    for _ in range(2):
        club[0].kick_bot()
        club[0].add_bot()
        await stage.quiet()
    (hello,) = club[0].replies()
    assert "Daily post: on" in buttons_of(await club[0].open(hello, "Post the daily"))
    assert "Submit" in buttons_of(await club[1].open(hello, "Start a race"))


async def test_many_daily_posts_do_not_delay_a_round(unstarted):
    stage, telegram = unstarted, unstarted.telegram
    go_to(stage.clock, "2027-03-02T08:59")
    await stage.start()
    groups = [telegram.in_group(stage.red, telegram.world.add_group(f"G{n}")) for n in range(90)]
    for group in groups:
        await group.ask("/settings daily on")
    await start(stage, groups[-1], "/race 60s")
    await stage.stop()
    await stage.start(PACING="on")
    stage.clock.advance(60.5)

    def posts():
        return [one for one in telegram.calls if "Daily puzzles" in one.given.get("text", "")]

    await eventually(lambda: "nobody answered" in text_of(groups[-1].replies()[-1]))
    assert len(posts()) < 5
    await stage.clock.run_until(lambda: len(posts()) == len(groups))
    assert posts()[-1].at - posts()[0].at >= 5


async def test_the_letters_have_a_common_answer_that_grows_through_the_week(stage):
    go_to(stage.clock, MONDAY)
    lengths = []
    for _ in range(7):
        word = best_answer(puzzle := await stage.red.ask("/daily letters"))
        assert letters.check(dealt(puzzle), word).common
        lengths.append(len(word))
        stage.clock.advance(DAY)
    assert lengths[1:5] == [6, 6, 7, 7] and lengths[0] < 6 < 7 < min(lengths[5:])


async def test_the_archive_gives_no_answer_to_a_daily_that_is_still_open(stage):
    go_to(stage.clock, "2027-03-01T23:59")
    await stage.red.ask("/daily conundrum")
    await stage.quiet()
    stage.clock.advance(120)
    assert "Daily puzzle, 1 March" in text_of(await stage.red.ask("/daily conundrum yesterday"))
    assert len(stage.sql("SELECT * FROM states WHERE kind = 'solo'")) == 1


async def test_a_groups_old_post_is_the_archive(stage, club):
    go_to(stage.clock, MONDAY)
    post = await club[0].ask("/daily")
    stage.clock.advance(15 * 3600)
    assert "not ranked" in text_of(await stage.green.follow(post, "Numbers"))


async def test_where_members_are_hidden_a_player_is_told_how_to_join(stage, club):
    club[0].chat.hides_members = True
    await stage.green.follow(await club[0].ask("/daily"), "Numbers")
    await stage.quiet()
    assert any("send /daily there" in text_of(one) for one in stage.green.replies())


async def test_a_reminder_does_not_bring_tomorrow_early(stage):
    go_to(stage.clock, "2027-03-01T13:00")
    for text in ("/settings zone Kiritimati", "/remind 3:01am"):
        await stage.red.ask(text)
    stage.clock.advance(60)
    await eventually(lambda: "Daily puzzles, 1 March" in text_of(stage.red.replies()[-1]))


async def test_the_post_keeps_its_topic_and_a_group_never_sees_a_dailys_answer(stage, club):
    club[0].chat.topics |= {7}
    await club[0].ask("/settings daily on", topic=7)
    await club[0].ask("/settings zone London")
    assert '"topic":7' in str(stage.sql("SELECT content FROM states"))
    puzzle = await stage.red.ask("/daily conundrum")
    await finish(stage, stage.red, puzzle)
    assert "in private" in text_of(await club[0].ask(f"/race conundrum {dealt(puzzle)}"))


async def test_an_offset_has_the_sign_that_people_mean(stage, club):
    go_to(stage.clock, "2027-03-06T23:00")
    assert "midnight in UTC+2," in text_of(await stage.red.ask("set my time zone to GMT+2 please"))
    assert "UTC+2 time" in text_of(await stage.red.ask("/remind 8am"))
    await club[0].ask("/settings zone +02:00")
    stage.clock.advance(DAY)
    assert "8 March" in text_of(await club[0].ask("/daily"))
    assert "(UTC+2 time)" in text_of(await club[0].ask("/match friday 8pm"))


async def test_a_zone_may_have_its_accents(stage):
    assert "America/Sao_Paulo" in text_of(await stage.red.ask("/settings zone São Paulo"))


async def test_a_zone_may_be_asked_for_in_words(stage):
    assert "America/New_York" in text_of(await stage.red.ask("set my timezone to new york"))
