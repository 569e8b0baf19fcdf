"""Themes, scores, clues and the files to publish."""

import re

import pytest

from bot.playground.files import Upload
from solvers import clues, crossword
from tests.scenarios.test_crosswords import RING, fill_of, reply, upload_list, words_of
from tests.support.stage import buttons_of, file_of, text_of

HAPPY = "/crossword HAPPY/.###./.###."
SCORED = ["CAT;70", "COW;70", "TEN;70", "WIN;20"]


async def exported(stage, message, label=".puz"):
    return crossword.read_file(file_of(stage, await stage.red.open(message, label)))


async def test_a_theme_gets_a_symmetric_grid_and_lasts_through_a_refill(stage):
    theme = {"COUNT", "UNDO", "KEEP", "PLAY"}
    await stage.red.ask(f"/crossword\n{RING}")
    message = await stage.red.ask("/crossword KEEP COUNT UNDO PLAY british 13")
    blocks = re.sub("[A-Z]", "*", first := fill_of(message))
    assert theme <= set(words_of(message)) and blocks == blocks[::-1] and first.count("/") == 12
    await stage.red.turn(message, "Another fill")
    assert theme <= set(words_of(message)) and fill_of(message) != first
    assert fill_of(await reply(stage, message, "free UNDO")) == fill_of(message)
    more = await stage.red.open(message, "More")
    assert {"Count", "Download"} < buttons_of(more).keys()
    assert theme <= set(words_of(await stage.red.open(more, "Another grid")))


async def test_a_theme_in_words_and_with_a_crossword_open(stage):
    message = await stage.red.ask("make me a mini christmas crossword with holly")
    assert "HOLLY" in words_of(message) and fill_of(message).count("/") == 4
    assert {"BAN", "LAW"} <= set(words_of(await stage.red.ask("/crossword BAN LAW")))
    assert "WATERMELON" in text_of(refusal := await stage.red.ask("/crossword mini WATERMELON"))
    assert "photo" not in refusal


async def test_a_weak_entry_is_named_and_then_improved(stage):
    await upload_list(stage, SCORED)
    message = await stage.red.ask("/crossword CAT/.#./...")
    assert "lowest 20, 1 weak." in text_of(message) and "Weak: 3a\xa0WIN (20)" in text_of(message)
    await stage.red.turn(message, "Improve")
    assert "nothing better" in text_of(message) and "Undo" not in buttons_of(message)
    await upload_list(stage, [*SCORED, "WON;70"])
    await stage.red.turn(message, "Improve")
    assert "Improved (it was 53, lowest 20)." in text_of(message) and "WON" in words_of(message)
    assert "Score 70, lowest 70, none weak." in text_of(message)
    await stage.red.turn(message, "Undo")
    assert "WIN" in words_of(message)


async def test_clues_are_text_and_follow_their_words(stage):
    first = await stage.red.ask(HAPPY)
    _, down, last = words_of(first)
    typed = "<b>Glad</b> & gay... ___? with CAT; undo"
    saved = await reply(stage, first, f"CLUE 1 Across: {typed}\n1d - Old\n\nTitle: Día 1")
    assert f"1 HAPPY – {typed}" in text_of(saved) and "2 clues are yours" in text_of(saved)
    file = await exported(stage, saved, ".ipuz")
    ours = dict(zip(["2 down"], clues.suggest(last), strict=False))
    assert (file.clues, file.title) == ({"1 across": typed, "1 down": "Old", **ours}, "Día 1")
    refilled = await reply(stage, saved, f"ban {down}")
    assert f"had clued are gone: {down}." in text_of(refilled)
    kept = (await exported(stage, refilled)).clues
    assert kept["1 across"] == typed and "Old" not in kept.values()
    back = await reply(stage, refilled, "undo")
    assert f"1 {down} – Old" in text_of(await stage.red.open(back, "Clues"))
    assert "yours" not in text_of(await reply(stage, await reply(stage, back, "undo"), "clues"))


async def test_suggestions_can_be_declined_and_a_clue_taken_back(stage):
    first = await stage.red.ask(HAPPY)
    assert (await exported(stage, first)).clues["1 across"] == clues.suggest("HAPPY")[0]
    saved = await stage.red.ask("clue 1a: Glad\nno suggestions")
    assert (await exported(stage, saved)).clues == {"1 across": "Glad"}
    assert "Still to write: 1a, 1d, 2d." in text_of(await reply(stage, saved, "clue 1a:"))


async def test_a_clue_for_a_file_replaces_its_own_until_undone(stage):
    source = crossword.Crossword(crossword.parse("CAT/O#E/WIN"), {"1 across": "Pet", "2 down": "X"})
    first = await stage.red.ask("", upload=Upload("a.puz", crossword.write_puz(source)))
    saved = await reply(stage, first, "clue cat: Tom")
    assert (await exported(stage, saved)).clues == {"1 across": "Tom", "2 down": "X"}
    assert await exported(stage, await stage.red.open(saved, "Undo")) == source


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("clue 9a: Glad", "no “9a”"),
        ("clue 1a: " + "x" * 201, "200"),
        ("clue 1a:", "after the colon"),
    ],
)
async def test_a_clue_that_cannot_be_kept(stage, text, said):
    assert said in text_of(await reply(stage, await stage.red.ask(HAPPY), text))


async def test_a_group_writes_clues_and_prints_them(stage, club):
    first = await club[0].ask(HAPPY)
    await stage.quiet()
    saved = await club[1].ask("clue 1a: Glad 漢", reply_to=first["message_id"])
    sent = await club[2].open(saved, "PDF")
    assert len(re.findall(rb"/Type /Page\b", file_of(stage, sent))) == 2
    assert "Left out of this .pdf file: 漢." in text_of(sent)


async def test_the_clue_command_writes_one_or_solves_one(stage):
    await stage.red.ask(HAPPY)
    assert "1 HAPPY – Glad" in text_of(await stage.red.ask("/clue 1a: Glad"))
    assert "CAT" in text_of(solved := await stage.red.ask("/clue 1a: Feline pet (3)"))
    assert "Saved" not in text_of(solved)


async def test_a_clue_with_the_wrong_length_is_saved_with_a_warning(stage):
    warning = "HAPPY has a length of 5, but its clue says (3)."
    await stage.red.ask(HAPPY)
    saved = text_of(await stage.red.ask("clue 1a: Feline pet (3)"))
    assert "Saved" in saved and warning in saved
    assert warning in text_of(await stage.red.ask("pdf"))
    assert "its clue says" not in text_of(await stage.red.ask("clue 1a: Glad (5)"))
    assert warning in text_of(await stage.red.ask(f"{HAPPY}\nclue 1a: Feline pet (3)"))


async def test_a_file_can_be_asked_for_politely(stage):
    await stage.red.ask("/crossword HAPPY/A###./T###.")
    for text, kind in (("pdf please", ".pdf"), ("Can I have it as a .puz file?", ".puz")):
        assert (await stage.red.ask(text))["document"]["file_name"].endswith(kind)
    await stage.red.ask("/language de")
    assert (await stage.red.ask("als PDF bitte"))["document"]["file_name"].endswith(".pdf")


async def test_capitals_are_a_theme_in_any_language(stage):
    await stage.red.ask("/language es")
    assert "a partir de 2 palabras" in text_of(await stage.red.ask("crucigrama con SOL LUNA"))
