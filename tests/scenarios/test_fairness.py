"""A result is “with help” if its player used the solver for that kind while it was open to them."""

import pytest

from bot.playground.files import Upload
from tests.scenarios.test_inline import offered
from tests.scenarios.test_slide_games import dealt as asked_for
from tests.scenarios.test_slide_games import finished, joined
from tests.support.puzzles import GRID, NUMBERS
from tests.support.rounds import answer, bell, best_answer, dealt, start
from tests.support.slides import board_on, spelled
from tests.support.stage import on_both_databases, text_of


def disguised(round_):
    """Five of its tiles and a huge one, with the target raised by as much."""
    puzzle = dealt(round_)
    return f"{' '.join(map(str, puzzle.tiles[:5]))} 999983 target {puzzle.target + 999983}"


async def race(stage, user, command="/race"):
    round_ = await start(stage, user, command)
    stage.clock.advance(1)
    return round_


@on_both_databases
async def test_a_disguised_round_is_warned_of_and_then_does_not_score(stage, club):
    red, green, _ = club
    round_ = await race(stage, red)
    warning = await stage.red.ask(disguised(round_))
    assert "not be ranked" in text_of(warning) and "photo" not in warning
    await stage.red.open(warning, "Help me anyway")
    answer(red, round_, best_answer(round_))
    answer(green, round_, best_answer(round_))  # A copy of it.
    result = await bell(stage, red)
    assert "Winner" not in result and "(with help)" in result


async def test_someone_we_have_not_seen_in_the_group_is_told_by_the_round(stage, club):
    round_ = await race(stage, club[0])
    assert "Use my solver meanwhile, and you won't score" in text_of(round_)
    assert "photo" in await stage.green.ask(disguised(round_))
    answer(club[1], round_, best_answer(round_))
    assert "Winner" not in await bell(stage, club[0])


async def test_not_now_keeps_the_rank_and_only_the_asker_decides(stage, club):
    red, green, _ = club
    round_ = await race(stage, red)
    warning = await red.ask(NUMBERS)
    assert "someone else's" in await green.tap(warning, "Help me anyway")
    await red.turn(warning, "Not now")
    answer(red, round_, best_answer(round_))
    await stage.quiet()
    assert "Winner: Red" in text_of(red.replies()[-1])


async def test_no_unrelated_question_is_blocked(stage, club):
    round_ = await race(stage, club[0])
    assert "843 in 4" in text_of(await stage.telegram.newcomer().ask(NUMBERS))
    for text, reply in (("gyhdnoeur", "GREYHOUND"), (f"/hint {GRID}", "A nudge")):
        assert reply in text_of(await stage.red.ask(text))
    answer(club[0], round_, best_answer(round_))
    await stage.quiet()
    assert "Winner: Red" in text_of(club[0].replies()[-1])


@pytest.mark.parametrize("kind", ["numbers", "conundrum"])
async def test_a_live_rounds_own_puzzle_waits_for_the_bell(stage, club, kind):
    puzzle = dealt(await race(stage, club[0], f"/race {kind}"))
    texts = [f"/{kind} {puzzle}", f"/race {kind} {puzzle}"]
    texts.append(f"/hint {puzzle}" if kind == "numbers" else f"/anagram {puzzle.letters[::-1]}")
    for text in texts:
        assert "live round" in text_of(await stage.green.ask(text))
    await bell(stage, club[0])
    assert "photo" in await stage.green.ask(texts[0])


@on_both_databases
async def test_a_disguised_daily_is_unranked_and_a_later_look_up_is_free(stage):
    hers, his = (
        await asked_for(stage, stage.red, "/daily numbers"),
        await stage.green.ask("/daily numbers"),
    )
    stage.clock.advance(1)
    await stage.red.open(await stage.red.ask(disguised(hers)), "Help me anyway")
    assert "Unranked" in text_of(await stage.red.ask(f"/a {best_answer(hers)}"))
    assert "Solver no. 1" in text_of(await stage.green.ask(best_answer(his)))
    assert "photo" in await stage.green.ask(str(dealt(his)))
    assert "Solver no. 1" in text_of(await stage.green.ask("/daily numbers"))


async def test_inline_gives_no_help_that_would_cost_a_rank(stage):
    board = await asked_for(stage, stage.red)
    stage.clock.advance(1)
    assert not (await offered(stage.red, spelled(board_on(board)))).results
    assert "1. Red" in await finished(stage, stage.red, board)


async def test_a_replay_after_being_forgotten_is_not_ranked(stage, club):
    red, invitation = stage.red, await asked_for(stage, club[0])
    daily = await asked_for(stage, red, "/daily numbers")
    await red.ask(best_answer(daily))
    await finished(stage, red, await joined(stage, red, invitation), 30)
    await red.be_forgotten()
    await stage.quiet()
    assert "Not ranked" in await finished(stage, red, await joined(stage, red, invitation), 1)
    assert "With help: Red" in text_of(club[0].replies()[-1])
    await asked_for(stage, red, "/daily numbers")
    assert "Unranked" in text_of(await red.ask(best_answer(daily)))


@pytest.mark.parametrize("confirms", [True, False])
async def test_a_daily_looked_up_before_it_is_opened(stage, confirms):
    puzzle = await asked_for(stage, stage.green, "/daily numbers")
    stage.clock.advance(1)
    warning = await stage.red.ask(str(dealt(puzzle)))
    assert "the daily numbers round" in text_of(warning)
    await stage.red.tap(warning, "Help me anyway" if confirms else "Not now")
    await asked_for(stage, stage.red, "/daily numbers")
    assert ("Unranked" in text_of(await stage.red.ask(best_answer(puzzle)))) == confirms


async def test_an_old_warning_does_not_cover_a_newer_game(stage, club):
    await race(stage, club[0])
    warning = await stage.red.ask(NUMBERS)
    await bell(stage, club[0])
    await asked_for(stage, stage.red, "/daily numbers")
    stage.clock.advance(1)
    await stage.red.turn(warning, "Help me anyway")
    await stage.quiet()
    assert "the daily numbers round" in text_of(warning)
    assert "843 in 4" in text_of(await stage.red.open(warning, "Help me anyway"))


async def test_a_file_counts_only_for_its_own_kind(stage):
    daily = await asked_for(stage, stage.red, "/daily numbers")
    stage.clock.advance(1)
    assert "Solved" in text_of(await stage.red.ask("", upload=Upload("a.txt", GRID.encode())))
    assert "Solver no. 1" in text_of(await stage.red.ask(best_answer(daily)))
    await asked_for(stage, stage.red, "/daily sudoku")
    stage.clock.advance(1)
    assert "ranked" in text_of(await stage.red.ask("", upload=Upload("a.txt", GRID.encode())))


@pytest.mark.parametrize("label", ["Hint", "Check"])
async def test_a_dailys_own_help_is_warned_of(stage, label):
    board = await asked_for(stage, stage.red, "/daily sudoku")
    assert "not ranked" in await stage.red.tap(board, label)
    assert not stage.sql("SELECT * FROM states WHERE content LIKE '%took_help%'")
    await stage.red.turn(board, label)
    assert stage.sql("SELECT * FROM states WHERE content LIKE '%took_help%'")


async def test_a_groups_chosen_board_is_on_no_leaderboard(stage, club):
    invitation = await asked_for(stage, club[0], "/slide play 1 2 3 / 4 5 6 / 0 7 8")
    assert "Not ranked" in await finished(
        stage, stage.red, await joined(stage, stage.red, invitation)
    )
    assert not stage.sql("SELECT * FROM results") and "1. Red" in text_of(club[0].replies()[-1])
