"""Leaderboards, settings, the daily puzzle, privacy and backups."""

import re
from datetime import UTC, datetime

import pytest

from bot.cli import main
from tests.support.clock import eventually
from tests.support.rounds import answer, best_answer, dealt, start
from tests.support.stage import buttons_of, on_both_databases, sql, text_of

pytestmark = on_both_databases

DAY = 24 * 3600


async def win(stage, user):
    round_ = await start(stage, user, "/race")
    answer(user, round_, best_answer(round_))
    await stage.quiet()


async def solve_daily(stage, user):
    puzzle = await user.ask("/daily numbers")
    await stage.quiet()
    return puzzle, text_of(await user.ask(best_answer(puzzle)))


def go_to(clock, moment):
    clock.advance(datetime.fromisoformat(moment).replace(tzinfo=UTC).timestamp() - clock.now())


async def test_leaderboards_for_the_week_the_month_and_all_time(stage, club):
    for user, day in zip(club, ("2027-01-20", "2027-02-02", "2027-02-10"), strict=True):
        go_to(stage.clock, day)
        await win(stage, user)
    board = await club[0].ask("/top")
    listed = []
    for label in ("This month", "All time", "This week"):
        await club[0].turn(board, label)
        listed.append(re.findall(r"\d\. (\w+)", text_of(board)))
    assert listed == [["Green", "Blue"], ["Red", "Green", "Blue"], ["Blue"]]
    assert "10 points; won 1 of 1 round" in text_of(await club[0].ask("/stats"))
    assert "No scores yet" in text_of(await stage.red.ask("/top all"))


async def test_settings_are_for_admins(stage, club):
    red, green, _ = club
    assert "for this chat's admins" in text_of(await green.ask("/settings clock 5"))
    panel = await red.ask("/settings")
    assert "admins" in await green.tap(panel, "Clock: 60s")
    for label in ("Clock: 60s", "Who may start: anyone", "Difficulty: any"):
        await red.tap(panel, label)
        await stage.quiet()
    assert {"Clock: 90s", "Who may start: admins"} <= buttons_of(panel).keys()
    assert "Only admins" in text_of(await green.ask("/race"))
    assert re.search("(?s)You have 90 s.*easy", text_of(await start(stage, red, "/race")))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("time zone New York", "America/New_York"),
        ("zone ../../etc", "don't know"),
        ("timezone UTC+2", "midnight in UTC+2,"),
        ("zone GMT − 5", "midnight in UTC-5,"),
        ("+10:00", "midnight in UTC+10,"),
        ("zone +0200", "midnight in UTC+2,"),
        ("zone utc+0", "midnight in UTC,"),
        ("zone +05:30", "whole hours"),
        ("zone UTC+15", "whole hours"),
        ("zone India", "Asia/Kolkata"),
        ("zone UK", "Europe/London"),
        ("zone USA", "several time zones"),
        ("colour blue", "The settings are"),
        ("daily maybe", "off, on"),
        ("rounds xyz", "“xyz”"),
    ],
)
async def test_settings_by_name(stage, text, said):
    assert said in text_of(await stage.red.ask(f"/settings {text}"))


async def test_one_daily_puzzle_for_everyone_with_a_streak_and_no_spoiler(stage, club):
    post = await club[0].ask("/daily numbers")
    puzzle = await stage.green.follow(post, "Numbers")
    await stage.quiet()
    stage.clock.advance(75)
    assert "Keep going" in text_of(await stage.green.ask(f"/a {dealt(puzzle).tiles[0]}"))
    shared = text_of(await stage.green.ask(best_answer(puzzle)))
    assert "Solved in 1:15, 2 tries\n🔥 Solver no. 1. Streak: 1 day" in shared
    assert str(dealt(puzzle).target) not in shared.replace("2027", "")
    assert text_of(await stage.green.ask("/daily numbers")) == shared
    same, second = await solve_daily(stage, stage.red)
    assert dealt(same) == dealt(puzzle) and "no. 2" in second and "Tiles" not in text_of(post)
    for days, streak in ((1, "2 days"), (2, "1 day")):
        stage.clock.advance(days * DAY)
        assert f"Streak: {streak}" in (await solve_daily(stage, stage.green))[1]


async def test_the_day_turns_at_the_chats_own_midnight(stage):
    await stage.red.ask("/settings zone Tokyo")
    go_to(stage.clock, "2027-03-01T14:59")
    assert "1 March" in text_of(await stage.red.ask("/daily numbers"))
    stage.clock.advance(60)
    assert "2 March" in text_of(await stage.red.ask("/daily numbers"))
    assert "1 March" in text_of(await stage.green.ask("/daily numbers"))


async def test_missed_daily_posts_become_one(stage, club):
    red = club[0]
    go_to(stage.clock, "2027-03-01T08:00")
    await red.ask("/settings daily on")
    stage.clock.advance(3600)
    await eventually(lambda: len(red.replies()) == 2)
    await stage.stop()
    stage.clock.advance(5 * DAY)
    await stage.start()
    await eventually(lambda: len(red.replies()) == 3)
    await red.ask("/settings daily off")
    await stage.quiet()
    assert re.findall(r"Daily puzzles, (\d+)", " ".join(map(text_of, red.replies()))) == ["1", "6"]
    assert stage.sql("SELECT * FROM timers") == []


async def test_forgetme_erases_what_privacy_lists(stage, club):
    red, green, _ = club
    assert "/forgetme" in text_of(await green.ask("/privacy"))
    for user in (red, green):
        await win(stage, user)
    await solve_daily(stage, stage.green)
    live = await start(stage, red, "/match N")
    answer(green, live, best_answer(live))
    await stage.green.be_forgotten()
    await stage.quiet()
    for table in ("players", "results", "totals"):
        assert stage.sql(f"SELECT * FROM {table} WHERE user = 102") == []
    assert "Green" not in str(stage.sql("SELECT * FROM states"))
    assert re.findall(r"\d\. (\w+)", text_of(await red.ask("/top"))) == ["Red"]


async def test_a_live_database_is_backed_up_whole(stage, club, tmp_path, monkeypatch, capsys):
    if stage.database_url:
        monkeypatch.setenv("DATABASE_URL", stage.database_url)
        assert main(["backup"]) == 2  # That is for pg_dump.
        return
    await win(stage, club[0])
    monkeypatch.setenv("PUZZLEBOT_DATA_DIR", str(stage.folder))
    (folder := tmp_path / "copy").mkdir()
    assert main(["backup", str(folder / "puzzlebot.sqlite3")]) == 0
    assert [file.name for file in folder.iterdir()] == ["puzzlebot.sqlite3"]
    assert sql(folder, "SELECT points FROM results") == [(10,)]
    assert main(["backup", str(stage.folder / "puzzlebot.sqlite3")]) == 2
    assert main(["backup", str(tmp_path / "missing" / "a")]) == 2
    assert capsys.readouterr().err.count("\n") == 2


async def test_an_anonymous_admin_cannot_erase_the_groups_settings(stage, club):
    red, world = club[0], stage.telegram.world
    await red.ask("/settings clock 45")
    content = {"text": "/forgetme", "sender_chat": red.chat.info}
    world.notify("message", request := world.post(red.chat, red.user, content, None, None))
    assert "in private" in text_of(await red.answer_to(request))
    assert "Clock: 45s" in buttons_of(await red.ask("/settings"))


async def test_a_daily_post_that_fails_does_not_stop_the_next(stage, club, monkeypatch):
    red = club[0]
    await red.ask("/settings daily on")
    await stage.quiet()
    (before,) = stage.sql("SELECT due FROM timers")
    with monkeypatch.context() as patch:
        patch.delattr("bot.modes.daily_messages.for_a_group")
        stage.clock.advance(DAY)
        await eventually(lambda: stage.sql("SELECT due FROM timers") != [before])
    stage.clock.advance(DAY)
    await eventually(lambda: "Daily puzzle" in text_of(red.replies()[-1]))


@pytest.mark.parametrize(
    ("text", "unused"),
    [
        ("/daily chess", "chess"),
        ("/daily archive please", "archive"),
        ("/top chess", "chess"),
        ("/top decade", "decade"),
        ("/top week month", "month"),
        ("/stats Green", "green"),
        ("/cancel everything", "everything"),
        ("/forgetme Green", "green"),
        ("/privacy off", "off"),
        ("/help chess", "chess"),
    ],
)
async def test_a_word_that_is_not_used_is_named(stage, text, unused):
    assert f"“{unused}”" in text_of(await stage.red.ask(text))
