"""/forgetme erases everything, and only when its sender says so."""

import asyncio
import re

from bot.core.actions import link_for
from bot.playground.files import Upload
from solvers.cache import cache_dir
from tests.support.clock import eventually
from tests.support.rounds import answer, best_answer, dealt, key_in, start
from tests.support.stage import buttons_of, text_of

WORDS = Upload("mine.txt", b"zyxwq\nqwxyz\nwxyzq\n")


async def test_it_asks_first_and_only_its_sender_can_answer(stage, club):
    red, green, _ = club
    await stage.red.ask("/wordlist", upload=WORDS)
    await stage.red.answer_to(stage.red.forward(stage.green.say("/forgetme")), "Erase all")
    question = await red.ask("/forgetme")
    assert "someone else's" in await green.tap(question, "Erase it all")
    await stage.red.ask(f"/start {link_for(buttons_of(question)['Erase it all'])}")
    await red.turn(question, "Keep it")
    assert "3 words" in text_of(await stage.red.ask("/wordlist"))
    await red.be_forgotten()
    assert "no list of your own" in text_of(await stage.red.ask("/wordlist"))


async def test_an_upload_that_is_running_is_not_saved_afterwards(stage):
    stage.telegram.fail("getFile", (fetched := asyncio.Event()).wait)
    stage.red.say("/wordlist", upload=WORDS)
    await eventually(lambda: stage.telegram.calls_to("getFile"))
    await stage.red.be_forgotten()
    fetched.set()
    await stage.quiet()
    assert "no list of your own" in text_of(await stage.red.ask("/wordlist"))


async def test_the_copies_of_a_list_go_from_the_cache(stage):
    before = set(cache_dir().glob("lists/*"))
    await stage.red.ask("/wordlist replace", upload=Upload("mine.txt", b"qqzzq\nzzqqz\n"))
    assert "QQZZQ" in text_of(await stage.red.ask("/pattern qq??q"))
    copies = set(cache_dir().glob("lists/*")) - before
    await stage.red.be_forgotten()
    assert copies and not all(copy.exists() for copy in copies)


async def test_no_live_game_keeps_their_id_and_a_second_guess_cannot_score(stage, club):
    green = club[1]
    await green.ask("/sudoku easy")
    await green.ask("/numbers")
    round_ = await start(stage, green, "/match C")
    stage.clock.advance(1)
    answer(green, round_, dealt(round_).letters)
    await green.tap(round_, dealt(round_).letters[0].upper())
    await stage.green.be_forgotten()
    await stage.quiet()
    assert not re.search(r"Green|\b102\b", str(stage.sql("SELECT * FROM states")))
    assert "can't score" in await key_in(green, round_, best_answer(round_))


async def test_a_place_is_never_given_twice(stage):
    async def solved(user):
        puzzle = await user.ask("/daily numbers")
        await stage.quiet()
        return text_of(await user.ask(best_answer(puzzle)))

    await solved(stage.red)
    assert "Solver no. 2" in await solved(stage.green)
    await stage.red.be_forgotten()
    assert "Solver no. 3" in await solved(stage.blue)
