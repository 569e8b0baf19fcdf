"""Filling, steering, word lists and files."""

import re
from random import Random

import pytest

from bot.playground.files import Upload
from solvers import crossword
from tests.solvers.crossword import checker
from tests.solvers.crossword.samples import EIGHT_SLOTS, rarities
from tests.support.clients import android, apple, desktop, paste
from tests.support.puzzles import ROWS
from tests.support.stage import buttons_of, file_of, text_of

DOTS = EIGHT_SLOTS.replace("*", ".").replace("/", "\n")
RING = "...\n.#.\n..."
OWN = ["CAT", "COW", "TEN", "WIN", "TON", "WON"]


def fill_of(message):
    rows = re.findall(r"^[A-Z■.]{2,}$", text_of(message), re.MULTILINE)
    return "/".join(rows).replace("■", "#").replace(".", "*")


def words_of(message):
    return checker.entries(fill_of(message))


async def reply(stage, message, text):
    await stage.quiet()
    return await stage.red.ask(text, reply_to=message["message_id"])


async def upload_list(stage, words, caption="/wordlist replace"):
    return await stage.red.ask(caption, upload=Upload("mine.txt", "\n".join(words).encode()))


@pytest.mark.parametrize("command", ["", "/crossword\n", "/crossword "])
@pytest.mark.parametrize("client", [android, apple, desktop])
async def test_a_paste_is_restored_and_filled(stage, client, command):
    sent = paste(stage.red, client, command + EIGHT_SLOTS.replace("/", "\n"))
    answer = await stage.red.answer_to(sent)
    assert answer["photo"] and checker.is_fill(EIGHT_SLOTS, fill_of(answer), rarities())
    across, down = re.findall(r"^(?:Across|Down) (.*)", text_of(answer), re.MULTILINE)
    assert set(re.findall("[A-Z]+", f"{across} {down}")) == set(words_of(answer))


async def test_a_paste_that_could_be_two_grids_is_refused(stage):
    answer = await stage.red.ask("***#*****#*****\n" + "#*" * 7 + "#")
    assert "can't be sure what you typed" in text_of(answer) and "photo" not in answer


async def test_a_refusal_offers_the_symmetric_reading(stage):
    rows = ["***#*****#*****", "#*" * 7 + "#", "*****#*****#***"]
    refusal = await stage.red.ask("\n".join([*rows, "with cat"]))
    assert "can't be sure" in text_of(refusal) and fill_of(refusal) == "/".join(rows)
    message = await stage.red.open(refusal, "Yes, that is it")
    assert checker.is_fill("/".join(rows), fill_of(message), rarities())
    assert "CAT" in words_of(message)


async def test_what_was_assumed_of_dots_is_said(stage):
    assert "each dot as an open cell" in text_of(await stage.red.ask(DOTS))
    assert "each dot as a block" in text_of(await stage.red.ask("???\n?.?\n???"))


async def test_a_sudoku_with_stars_is_still_a_sudoku(stage):
    assert "Solved" in text_of(await stage.red.ask("\n".join(ROWS).replace(".", "*")))


async def test_another_fill_is_really_different_and_can_be_undone(stage):
    message = await stage.red.ask(DOTS)
    seen = [words_of(message)]
    for _ in range(2):
        await stage.red.turn(message, "Another fill")
        assert all(set(words_of(message)).isdisjoint(old) for old in seen)
        seen.append(words_of(message))
    await stage.red.turn(message, "Undo")
    assert words_of(message) == seen[1] and len(stage.red.replies()) == 1


async def test_the_only_fill_is_said_to_be(stage):
    await upload_list(stage, ["CAT", "COW"])
    message = await stage.red.ask("/crossword ..T/.##/.##")
    await stage.red.turn(message, "Another fill")
    assert "the only fill" in text_of(message) and fill_of(message) == "CAT/O##/W##"


async def test_a_download_holds_a_thousand_and_says_how_many_exist(stage):
    message = await stage.red.ask(RING)
    total = f"{crossword.count(crossword.parse(RING)).at_least:,} fills"
    assert f"Exactly {total}" in text_of(await stage.red.open(message, "Count"))
    download = await stage.red.open(message, "Download")
    fills = file_of(stage, download).decode().replace("■", "#").strip().split("\n\n")
    assert total in text_of(download) and len(set(fills)) == 1000
    assert all(checker.is_fill("***/*#*/***", one.replace("\n", "/"), rarities()) for one in fills)


async def test_a_count_out_of_reach_is_a_bound_and_an_estimate(stage):
    grid = crossword.generate("british15", Random(0))  # A few others are within reach.
    answer = await stage.red.ask(f"/crossword {grid} count".replace("*", "."))
    assert re.match(
        r"At least [\d,]+ fills.*too many.*estimate.*about \d\.\d × 10", text_of(answer)
    )


async def test_blame_and_the_way_out(stage):
    answer = await stage.red.ask("/crossword ZAQ/.#./...")
    assert "no fill. 1 across is ZAQ" in text_of(answer) and answer["photo"]
    assert "with ZAQ" in text_of(answer) and "Count" not in buttons_of(answer)
    assert words_of(await reply(stage, answer, "with ZAQ"))[0] == "ZAQ"


async def test_steering_adds_up_and_is_undone(stage):
    first = await stage.red.ask(f"/crossword with OCEAN\n{DOTS}\nmin 50")
    old = words_of(first)
    assert "OCEAN" in old and "Steering: with OCEAN; min 50" in text_of(first)
    banned = await reply(stage, first, f"ban {old[1]}")
    assert old[1] not in words_of(banned) and len(set(old) & set(words_of(banned))) >= 5
    kept = await reply(stage, banned, "Keep 1 across and 3a")
    assert words_of(kept)[:2] == words_of(banned)[:2] and words_of(kept) != words_of(banned)
    assert "OCEAN" in words_of(kept) and f"ban {old[1]}" in text_of(kept)
    undone = await reply(stage, kept, "undo")
    assert fill_of(undone) == fill_of(banned) and "1a" not in text_of(undone).split("\n")[1]
    assert "Steering" not in text_of(await reply(stage, undone, "reset"))
    assert "no “9a”" in text_of(await reply(stage, first, "keep 9a"))
    assert "nothing to undo" in text_of(await reply(stage, first, "undo"))


async def test_every_hint_under_a_fill_works(stage):
    message = await stage.red.ask(DOTS)
    hints = text_of(message).partition("Reply to steer: ")[2].rstrip(".").split(", ")
    assert len(hints) == 4 and "undo" in text_of(await stage.red.open(message, "Steer"))
    for hint in hints:
        assert re.match(
            r"Filled|Another fill|[\d,]+ words fit", text_of(await reply(stage, message, hint))
        )


async def test_the_words_that_fit_and_trying_one(stage):
    await upload_list(stage, OWN)
    fits = await reply(stage, await stage.red.ask("C..\n.#.\n..."), "fits 2d")
    assert set(re.findall(r"\b[A-Z]{3}\b", text_of(fits).partition("Only")[0])) == {
        "TEN",
        "TON",
        "WIN",
        "WON",
    }
    assert words_of(await reply(stage, fits, "2d ten"))[3] == "TEN"


async def test_a_swap_changes_one_word(stage):
    first = await stage.red.ask(DOTS)
    fits = await reply(stage, first, "fits 7a")
    swap = re.search(r"(?s)change nothing else: (\w+).* reply (7a \1)", text_of(fits))
    old = words_of(first)
    assert words_of(await reply(stage, fits, swap[2])) == [*old[:4], swap[1], *old[5:]]


async def test_in_a_group_a_reply_steers_and_chatter_is_ignored(stage, club):
    message = await club[0].ask(f"/crossword {DOTS}")
    await stage.quiet()
    club[1].say("nice one", reply_to=message["message_id"])
    assert "OCEAN" in words_of(await club[1].ask("with ocean", reply_to=message["message_id"]))
    assert "Another fill" in text_of(await club[2].open(message, "Another fill"))
    assert len(club[0].replies()) == 3


async def test_blank_grids(stage):
    menu = await stage.red.ask("/crossword")
    assert len(buttons_of(menu)) == len(crossword.LEVELS) + 1  # And one to play.
    message = await stage.red.open(menu, "British 13×13")
    blank = fill_of(message)
    await stage.red.turn(message, "Fill it")
    assert len(blank) == 13 * 14 - 1 and checker.is_fill(blank, fill_of(message), rarities())
    assert "OCEAN" in words_of(await stage.red.ask("/crossword british 13 with ocean"))


async def test_the_largest_grid_lists_its_words_when_asked(stage):
    def is_block(line, place):
        return place % 2 if line % 2 else (place - 2 * line) % 8 == 7

    cells = range(25)
    rows = ["".join(".#"[is_block(r, c) or is_block(c, r)] for c in cells) for r in cells]
    message = await stage.red.ask("\n".join(rows))
    listed = await reply(stage, message, "words")
    assert sorted(re.findall("[A-Z]{2,}", text_of(listed))) == sorted(words_of(message))
    assert checker.is_fill("/".join(rows).replace(".", "*"), fill_of(message), rarities())


async def test_patterns_turn_pages_and_work_inline(stage):
    assert "CROSSWORD" in text_of(await stage.red.ask("/pattern c?o??w??d"))
    message = await stage.red.ask("/pattern ?a??e")
    first = set(re.findall(r"\b[A-Z]{5}\b", text_of(message)))
    await stage.red.turn(message, "Next")
    assert len(first) == 36 and first.isdisjoint(re.findall(r"\b[A-Z]{5}\b", text_of(message)))
    query = stage.red.query("c?o??w??d")
    await stage.telegram.world.until(lambda: query.results)
    assert "CROSSWORD" in query.results[0]["description"]


async def test_a_word_list_lasts_and_is_its_owners_alone(stage):
    saved = await upload_list(stage, ["Zz Top;60", "zztip", "b4"], "/wordlist")
    assert "2 words" in text_of(saved) and "Left out 1" in text_of(saved)
    await stage.quiet()
    await stage.stop()
    await stage.start()
    assert "ZZTOP" in text_of(await stage.red.ask("/pattern ??top"))
    assert "ZZTOP" not in text_of(await stage.green.ask("/pattern ??top"))
    await stage.red.turn(await stage.red.ask("/wordlist"), "Use it alone")
    assert "2 words match" in text_of(await stage.red.ask("/pattern ?????"))
    assert file_of(stage, await stage.red.ask("/wordlist clear")) == b"zztip\nzztop;60\n"
    assert "no list of your own" in text_of(await stage.red.ask("/wordlist"))


async def test_a_list_with_no_command_is_kept_only_when_asked(stage):
    red = stage.red
    sent = red.say("", upload=Upload("mine.txt", "\n".join(OWN).encode()))
    offer = await red.answer_to(sent, "looks like a word list")
    assert not stage.sql("SELECT * FROM word_lists")
    await red.turn(offer, "Use it alone")
    assert "6 words" in text_of(offer) and "I use it alone" in text_of(offer)
    assert "adds to my list" in text_of(await red.ask("/wordlist", reply_to=sent["message_id"]))
    assert "no words there" in text_of(await upload_list(stage, ["123"]))
    assert "6 words" in text_of(await red.ask("/wordlist"))


@pytest.mark.parametrize(("one", "other"), [("puz", "ipuz"), ("ipuz", "puz")])
async def test_clues_last_through_a_fill(stage, one, other):
    clues = {"1 across": "Pet: <small>", "2 down": "Café"}
    source = crossword.Crossword(crossword.parse("CAT/*#*/***"), clues, "A ring", "Red")
    content = getattr(crossword, f"write_{one}")(source)
    first = await stage.red.ask("min 50", upload=Upload(f"ring.{one}", content))
    message = await reply(stage, first, "with TEN")
    sent = await stage.red.open(message, f".{other}")
    saved = crossword.read_file(file_of(stage, sent))
    assert (str(saved.grid), saved.clues, saved.author) == (fill_of(message), clues, "Red")
    assert sent["document"]["file_name"] == f"A-ring.{other}" and "min 50" in text_of(message)
    assert "1 CAT – Pet: <small>" in text_of(await stage.red.open(message, "Clues"))


async def test_a_finished_file_is_shown_and_can_be_reworked(stage):
    source = crossword.Crossword(crossword.parse("ZZT/O#E/OWN"), {"2 down": "Nine and one"})
    first = await stage.red.ask("", upload=Upload("a.puz", crossword.write_puz(source)))
    assert "full already" in text_of(first)
    message = await reply(stage, first, "keep 1a")
    assert words_of(message)[0] == "ZZT" and "TEN" not in words_of(message)
    assert "clues again: 2d" in text_of(await stage.red.open(message, ".puz"))
    assert "damaged" in text_of(await stage.red.ask("", upload=Upload("a.ipuz", b'{"ipuz.org"')))


@pytest.mark.parametrize("rest", ["solve:0:x", "count:0:", "blank:0:huge", "file:0:-", "fits:1:é"])
async def test_forged_buttons(stage, rest):
    message = await stage.red.ask("/crossword")
    assert "no longer works" in await stage.red.send_data(message, f"v:crossword:{rest}")
