"""One person cannot stop the bot, or the others."""

from tests.scenarios.test_inline import offered
from tests.support.slides import beside_the_gap, board_on
from tests.support.stage import on_both_databases, text_of


async def dealt(stage, user, command="/slide 3x3 hard"):
    reply = await user.ask(command)
    await stage.quiet()
    return reply


async def test_unplayed_games_give_way_and_played_ones_never_do(stage, monkeypatch):
    monkeypatch.setattr("bot.commands.playing.MOST_FOR_A_PERSON", 2)
    red = stage.red
    played, unplayed = await dealt(stage, red), await dealt(stage, red, "/numbers")
    await red.turn(played, str(beside_the_gap(board_on(played))[0]))
    third = await dealt(stage, red)
    assert "is over" in await red.tap(unplayed, "Hint")
    await red.turn(third, str(beside_the_gap(board_on(third))[0]))
    assert "You have 2 games open" in text_of(await dealt(stage, red))
    assert len(stage.sql("SELECT * FROM states")) == 2


async def test_a_chat_has_a_cap_of_its_own(stage, club, monkeypatch):
    monkeypatch.setattr("bot.commands.playing.MOST_IN_A_CHAT", 2)
    for user in club:
        await dealt(stage, user, "/letters")
    assert len(stage.sql("SELECT * FROM states")) == 2


@on_both_databases
async def test_a_job_or_a_message_that_cannot_be_read_is_set_aside(stage, caplog):
    await stage.stop()
    address = "chat, kind, key"
    stage.sql(f"INSERT INTO owed_messages ({address}, content) VALUES (101, 'request', '1', '[')")
    stage.sql(
        f"INSERT INTO jobs ({address}, owner, tries, content) "
        "VALUES (101, 'request', '2', 101, 1, '7')"
    )
    await stage.start()
    assert "I solve" in text_of(await stage.red.ask("/help"))
    assert caplog.text.count("setting it aside") == 2


async def test_a_round_of_given_letters_blocks_no_outsiders_inline_queries(stage):
    stage.red.say("/race letters a 600s")
    await stage.quiet()
    assert (await offered(stage.green, "gyhdnoeur")).results
