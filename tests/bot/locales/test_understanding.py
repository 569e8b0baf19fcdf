"""The phrases in `data` are model-labelled, and were written without sight of the catalogues."""

from pathlib import Path

import pytest
from msgspec import json

from bot.commands.times import take_minute
from bot.core.jobs import Job
from bot.core.messages import Message
from bot.locales import ENGLISH, LANGUAGES, reading_in
from bot.puzzles import COMMANDS, GAMES
from bot.puzzles.common.views import level_of
from bot.puzzles.sudoku.techniques import TITLES
from bot.puzzles.work import perform
from bot.understanding.phrases import readings
from solvers import Budget
from tests.support.phrasing import action_of

DATA = Path(__file__).with_name("data")
ENGLISH_DATA = DATA.parents[1] / "understanding" / "data"


@pytest.fixture(params=[language for language in LANGUAGES if language != ENGLISH])
def language(request):
    with reading_in(request.param):
        yield request.param


def misread(file, every=1):
    rows = [line.split("\t") for line in file.read_text("utf-8").splitlines()]
    assert len(rows) >= 60
    return [
        said
        for said, meant in rows[::every]
        if action_of(said) != ((meant != "-" and action_of(meant)) or None)
    ]


def test_a_phrase_means_its_command(language):
    assert misread(DATA / f"{language}.tsv") == []


def test_english_is_understood_too(language):
    assert misread(ENGLISH_DATA / "phrases.tsv", every=3) == []


def test_a_game_and_a_level_are_known_by_the_names_that_we_give_them(language):
    for name, game in GAMES.items():
        assert action_of(f"/race {game.called}") == action_of(f"/race {name}"), name
    for level in GAMES["sudoku"].levels:
        assert action_of(f"/sudoku {level_of(level)}") == action_of(f"/sudoku {level}"), level


def test_an_example_suits_its_language(language, kernels):
    """Its words are in that language's dictionary."""

    def answer(command):
        job = COMMANDS[command].read(COMMANDS[command].examples[0].text)
        assert isinstance(job, Job)
        done = perform(job.shown(language=language), Budget())
        return json.decode(done, type=Message).text.plain(ENGLISH)

    assert "The longest word has 9 letters" in answer("letters")
    assert " counts" in answer("word")
    assert "No " not in answer("conundrum") + answer("anagram") + answer("pattern")


@pytest.mark.parametrize(
    ("language", "said"), [("pt", "isso não existe"), ("es", "dame la cartera")]
)
def test_a_word_of_the_readers_is_no_slip(language, said):
    with reading_in(language):
        assert action_of(said) is None


@pytest.mark.parametrize("said", ["8h15", "8 h 15", "8:15", "8.15 uhr", "8:15 uhr", "8.15am"])
def test_a_time_of_day(said):
    assert take_minute(said) == (8 * 60 + 15, " ")


@pytest.mark.parametrize(
    ("language", "question"),
    [
        ("ru", "что такое"),
        ("de", "was ist"),
        ("es", "qué es"),
        ("fr", "explique"),
        ("pt", "o que é"),
    ],
)
def test_a_technique_is_known_by_its_translated_name(language, question):
    with reading_in(language):
        heard = [str(readings(f"{question} {title}")[0]).lower() for title in TITLES.values()]
    assert heard == [f"/sudoku {name}".lower() for name in TITLES]


@pytest.mark.parametrize(
    ("language", "said", "meant"),
    [
        ("fr", "/crossword jouer", "/crossword play"),
        ("de", "/letters schwer", "/letters hard"),
        ("de", "/anagram schwer", "/anagram SCHWER"),
        ("es", "/top semana", "/top week"),
    ],
)
def test_a_command_takes_options_in_the_readers_words(language, said, meant):
    with reading_in(language):
        assert action_of(said) == action_of(meant)
