"""The lines in `data` are model-labelled, and were written without sight of the grammar."""

from pathlib import Path

import pytest

from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.rules import Play
from tests.support.phrasing import action_of, meaning_of
from tests.support.shared import DATA, needs_outside_data

OURS = Path(__file__).with_name("data")


def misread(file):
    rows = [line.split("\t") for line in file.read_text("utf-8").splitlines()]
    assert len(rows) > 50
    return [
        said
        for said, meant in rows
        if action_of(said) != ((meant != "-" and action_of(meant)) or None)
    ]


def test_a_phrase_means_its_command():
    assert misread(OURS / "phrases.tsv") == []


@needs_outside_data
def test_the_outside_phrases():
    assert misread(DATA / "phrases.tsv") == []


def test_small_talk_does_nothing():
    lines = (OURS / "small_talk.txt").read_text("utf-8").splitlines()
    assert len(lines) > 200 and list(filter(action_of, lines)) == []


@pytest.mark.parametrize("word", ["brilliant", "chocolate", "hahahahah", "smart", "reign", "march"])
def test_a_word_is_not_taken_for_a_puzzle_or_a_slip(word):
    assert isinstance(meaning_of(word), Message)


def test_conundrum_is_a_request_and_not_nine_letters():
    assert meaning_of("conundrum") == Play("conundrum")


@pytest.mark.parametrize(
    ("said", "unused"),
    [
        ("samurai sudoku please", "samurai"),
        ("/numbers 1 2 3 8 target -5", "-5"),
        ("make -5 from 1 2 3 8", "-5"),
        ("make 843 from 100 25 3 2 7 9 without division", "without"),
    ],
)
def test_a_rule_that_we_lack_is_never_dropped(said, unused):
    assert unused in meaning_of(said).text.plain().lower()


@pytest.mark.parametrize(
    "text",
    [
        "/solve 100 25 3 2 7 9 843",
        "/numbers make eight hundred and forty three from 100 25 3 2 7 9",
    ],
)
def test_a_command_can_be_followed_by_a_phrase(text):
    job = meaning_of(text)
    assert isinstance(job, Job) and job.payload == "100 25 3 2 7 9=843"


@pytest.mark.parametrize("rule", ["but don't use the 25", "in 3 steps", "with 2 to spare"])
def test_a_number_in_a_rule_is_no_tile(rule):
    assert action_of(f"can you get 952 from 25 50 75 100 3 6 {rule}") is None


def test_a_shared_command_gives_the_fault_of_the_puzzle_that_could_read_it():
    assert "There is no P" in meaning_of("/check gyhdnoeur potato").text.plain()
