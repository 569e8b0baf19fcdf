import pytest

from tests.support.clock import eventually
from tests.support.puzzles import GRID, LONG, NUMBERS, SOLVED
from tests.support.stage import buttons_of, text_of

TILES = "100 25 3 2 7 9 843"


async def offered(user, text):
    query = user.query(text)
    await user.world.until(lambda: query.results is not None)
    return query


@pytest.mark.parametrize(
    ("text", "answer"),
    [
        (TILES, "100 × 9 = 900"),
        (NUMBERS, "843 in 4 steps"),
        ("gyhdnoeur", "GREYHOUND"),
        ("nogard", "DRAGON"),
        (GRID, SOLVED[:9]),
    ],
)
async def test_the_first_offer_is_the_answer(stage, club, text, answer):
    query = await offered(club[0], text)
    assert answer in text_of(club[0].choose(query, "0"))
    given = stage.telegram.calls_to("answerInlineQuery")[0].given
    assert (given["cache_time"], given["is_personal"]) == ("0", "true")
    assert not stage.sql("SELECT * FROM updates")


@pytest.mark.parametrize(
    ("text", "secret", "game"),
    [
        (TILES, "900", "Make 843."),
        ("gyhdnoeur", "GREYHOUND", "G Y H D"),
        (GRID, SOLVED[:9], "to go"),
    ],
)
async def test_a_challenge_gives_nothing_away_and_can_be_played(stage, club, text, secret, game):
    sent = club[0].choose(await offered(club[0], text), "1")
    assert secret not in text_of(sent)
    assert game in text_of(await stage.green.follow(sent, *buttons_of(sent)))


async def test_what_is_sent_through_us_is_no_request(stage):
    stage.red.choose(await offered(stage.red, TILES), "1")
    await stage.quiet()
    assert not stage.red.replies()


@pytest.mark.parametrize("text", ["", "100 <b>", "2 large", "/race"])
async def test_anything_else_gets_a_word_of_help(stage, text):
    query = await offered(stage.red, text)
    assert (query.results, query.button["text"][:10]) == ([], "Type tiles")


async def test_a_newer_query_stops_only_that_users_older_one(stage):
    older, others = (user.query(LONG) for user in (stage.red, stage.green))
    await stage.taken_in()
    assert (await offered(stage.red, TILES)).results
    await eventually(lambda: others.results)
    await stage.quiet()
    assert older.results is None


async def test_a_live_round_is_locked_wherever_the_query_comes_from(stage, club):
    club[0].say("/race numbers 100 25 3 2 7 9 target 843 20s")
    await stage.quiet()
    query = await offered(stage.red, TILES)
    assert (query.results, query.button["text"]) == ([], "That puzzle is in a live round")
    club[0].say("/cancel")
    await stage.quiet()
    assert (await offered(stage.red, TILES)).results


async def test_a_broken_sudoku_is_no_challenge(stage):
    assert len((await offered(stage.red, "11" + "." * 79)).results) == 1
