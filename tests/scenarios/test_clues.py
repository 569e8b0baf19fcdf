"""Clues, synonyms and the wider patterns."""

import pytest

from bot.core.incoming import Typed
from bot.puzzles import COMMANDS
from bot.puzzles.work import perform
from bot.understanding import reading
from solvers import Budget, clues
from tests.support.stage import buttons_of, text_of


async def test_a_clue_is_answered_and_narrowed(stage):
    assert "LIMA: capital" in text_of(await stage.red.ask("Capital of Peru (4)"))
    for text in ("Feline pet C?T", "feline pet c?t", "help me with this clue: Feline pet (3)"):
        assert "CAT: " in text_of(await stage.red.ask(text))
    message = await stage.red.ask("/clue Large bird (5)")
    first = text_of(message)
    await stage.red.turn(message, "Next")
    assert text_of(message) != first
    narrowed = text_of(await stage.red.ask("h?r??"))
    assert "Large bird (5) H?R??" in narrowed and "HERON" in narrowed
    assert "length of 3, not 4" in text_of(await stage.red.ask("Feline pet (4) C?T"))


@pytest.mark.parametrize("pattern", ["c*word", "n?w ?o?k", "c?t"])
async def test_a_pattern_that_is_not_for_the_last_clue_is_matched(stage, pattern):
    await stage.red.ask("Capital of Peru (4)")
    assert f"match {pattern.upper()}" in text_of(await stage.red.ask(pattern)).replace("es ", " ")


async def test_synonyms_in_words(stage):
    for text in ("synonyms for happy, 5 letters", "what's a 5 letter word for happy?"):
        assert "MERRY" in text_of(await stage.red.ask(text))
    assert "HUGE" in text_of(await stage.red.ask("another word for enormous please"))


async def test_patterns_take_runs_and_phrases(stage):
    for text, expected in (
        ("c*word", "CROSSWORD"),
        ("n?w ?o?k", "NEW YORK"),
        ("what fits n?w ?o?k", "NEW YORK"),
        ("????? river", "CONGO RIVER"),
        ("/pattern cro?? word", "ignored the spaces"),
        ("what word fits B?N?N?", "BANANA"),
    ):
        assert expected in text_of(await stage.red.ask(text))


@pytest.mark.parametrize(
    "text",
    [
        *("are you OK?", "WHAT??", "see you at 5 (ish)", "??? what", "f*ck", "sh*tting", "*sigh*"),
        *("thanks (1)", "bringing the kids (2)", "happy birthday (30)"),
    ],
)
def test_talk_is_no_clue_or_pattern(text):
    assert reading.guess(Typed(text)) == reading.Guess()


def test_a_look_up_counts_as_help():
    assert COMMANDS["clue"].read("Feline pet (3)").gist and COMMANDS["pattern"].read("c*t").gist


@pytest.mark.parametrize("game", ["letters", "conundrum"])
async def test_a_clue_is_help_in_a_ranked_game_of_letters(stage, game):
    await stage.red.ask(f"/daily {game}")
    assert "played with help" in text_of(await stage.red.ask("/clue mixed gnirebmit (9)"))


def test_an_index_that_is_not_built_in_time_is_offered_again(monkeypatch):
    monkeypatch.setattr(clues, "is_prepared", lambda: False)
    monkeypatch.setattr(clues, "prepare", lambda: None)
    job, budget = COMMANDS["clue"].read("Feline pet (3)"), Budget(1, lambda _: None)
    answer = perform(job, budget)
    assert b"still indexing" in answer and b"Try again" in answer


async def test_a_remark_with_a_number_is_a_clue_only_if_its_sender_says_so(stage):
    question = await stage.red.ask("see you at the pub (8)")
    assert text_of(question) == "Is that a crossword clue?"
    assert "see you at the pub (8)" in text_of(await stage.red.open(question, "Yes"))


@pytest.mark.parametrize(
    ("text", "is_talk"),
    [
        ("Call me later (5)", True),
        ("thanks mate (10)", True),
        ("I'll be there (7)", True),
        ("meet at the station (7)", True),
        ("Thanks (6)", False),
        ("Ill will (6)", False),
        ("Morning moisture (3)", False),
        ("It keeps you dry (8)", False),
        ("Take care of (4)", False),
    ],
)
def test_only_what_opens_as_a_remark_is_doubted(text, is_talk):
    assert bool(COMMANDS["clue"].doubt(text)) == is_talk


async def test_a_word_alone_is_offered_in_the_readers_words(stage):
    offered = await stage.red.ask("shuffle")
    labels = ["Words that mean SHUFFLE", "Look up SHUFFLE", "Anagrams of SHUFFLE"]
    assert list(buttons_of(offered)) == labels
    assert "SHUFFLE counts" in text_of(await stage.red.open(offered, labels[1]))
    assert "Cage" not in buttons_of(await stage.red.ask("that page"))
    await stage.red.ask("/language de")
    offered = await stage.red.ask("warum")
    assert list(buttons_of(offered)) == ["WARUM nachschlagen", "Anagramme von WARUM"]


async def test_a_clue_in_another_script_is_told_that_it_must_be_english(stage):
    await stage.red.ask("/language ru")
    assert "на английском" in text_of(await stage.red.ask("Столица Перу (4)"))
