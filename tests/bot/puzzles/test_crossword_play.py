"""A crossword's rules of play: what people type, and what it does."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.core.rules import Move
from bot.puzzles.crossword.play import view
from bot.puzzles.crossword.play.pages import pages_of
from bot.puzzles.crossword.play.puzzle import CrosswordDeal, spelling_of
from bot.puzzles.crossword.play.rules import CrosswordRules
from solvers import PuzzleError
from solvers.crossword.formats.to_play import read_to_play
from tests.support.crosswords import MINI, RUSSIAN, across, as_ipuz, large

RULES = CrosswordRules()


def deal_of(*args, **fields):
    return CrosswordDeal(spelling=spelling_of(read_to_play(as_ipuz(*args, **fields).data)))


DEAL = deal_of()


def after(*moves, deal=DEAL):
    position = RULES.start(deal)
    for move in moves:
        move = Move(1, move) if isinstance(move, str) else move
        position = RULES.apply(deal, position, move).position
    return position


def row(position, number):
    return position.entries[5 * number - 5 : 5 * number]


@pytest.mark.parametrize(
    "text",
    [
        "4a OCEAN",
        "4 across ocean",
        "4A: ocean",
        "ocean 4a",
        "OCEAN 4 Across",
        "4-Across = Ocean",
        "4ac. ocean (5)",
        "4a ocean?",
        "4a o c e a n",
        "I think 4 across is ocean!",
        "no sorry, make 4a océan",
        "put ocean in 4a please",
        "across 4 ocean",
        "Across\n\n4. ocean",
        "４ａ\u00a0oce\u200ban",
        "4a oce??\n4a ???an",
        "4a other; 4a ocean",
        "r2c1 o, r2c2 c, r2c3 e, r2c4 a, r2c5 n",
    ],
)
def test_an_answer_is_read_as_people_type_it(text):
    assert after(text).entries == "#...#OCEAN..........#...#"
    assert RULES.is_a_try(DEAL, text) and not RULES.asks_for_help(Move(text=text))


@pytest.mark.parametrize("text", ["1a spa 4a storm", "spa 1a, storm 4a", "1a spa\nstorm 4a"])
def test_several_answers_are_one_move(text):
    assert after(text).entries.startswith("#SPA#STORM")
    assert after(text, Move(1, key="undo")).entries == after().entries


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("4a oceans", "6 letters, but 4a takes 5"),
        ("1a spa\n4a sea", "3 letters, but 4a takes 5"),
        ("2a ocean", "no 2a. Did you mean 2d"),
        ("40d ocean", "has no 40d"),
        ("1a spa\nwhat is this", "can't read “what is this”"),
        ("4a океан", "not in this crossword's alphabet"),
        ("r1c1 a", "not a white cell"),
        ("reveal 1a 4", "no letter 4"),
        ("check 1a", "no letter to check"),
        ("erase 4a", "nothing there"),
        ("reveal a word", "Say which, as in reveal 1a"),
        ("with OCEAN", "steers a fill"),
        ("keep 1a 3d", "steers a fill"),
        ("spa", "SPA fits 1a, 8a, 4d or 5d"),
    ],
)
def test_a_refusal_names_its_cause(text, reason):
    with pytest.raises(PuzzleError, match=reason):
        after(text)
    assert RULES.is_a_try(DEAL, text) and not RULES.is_no_chatter(DEAL, "spa")


@pytest.mark.parametrize(
    "text", ["r1c2 3", "c?t", "100 + 25", "Capital of Peru (4)", "gyhdnoeur", "see you", "show me"]
)
def test_other_messages_are_left_alone(text):
    assert not RULES.is_a_try(DEAL, text)


def test_only_a_plain_answer_is_overheard():
    heard = [RULES.is_no_chatter(DEAL, one) for one in ("4d lol", "4 down LOL", "4 down lol", "4d")]
    assert heard == [True, True, False, False]


def test_a_bare_word_goes_where_it_alone_fits():
    start = "1d start\n2d pours\n3d arson"
    assert row(after(start, "pause"), 3) == "PAUSE"
    with pytest.raises(PuzzleError, match="clashes with your letters"):
        after(start, "ocean")


def test_a_word_that_is_also_a_verb_is_an_answer_in_capitals_or_after_its_slot():
    assert row(after("ERASE 4a"), 2) == row(after("4a erase"), 2) == "ERASE"
    assert not RULES.asks_for_help(Move(text="CHECK"))
    assert row(after("4a storm", "erase 4a"), 2) == "....."


def test_a_clash_is_written_and_named_and_can_be_undone():
    clashed = after("1d start", "4a ocean")
    assert view.note_on(DEAL.puzzle, clashed).plain() == "That changed 1d to SCART."
    assert after("1d start", "4a ocean", Move(1, key="undo")).entries == after("1d start").entries


def test_erasing_a_word_spares_whole_crossing_words():
    assert row(after("1d start", "4a storm", "clear 4a"), 2) == ".T..."


def test_an_edit_takes_the_place_of_its_move_and_undo_is_each_players_own():
    edited = after(Move(1, "4a ocean", message=7), Move(1, "6a pause", message=7))
    assert (row(edited, 2), row(edited, 3)) == (".....", "PAUSE")
    undone = after("4a ocean", Move(2, "1d start"), Move(1, key="undo"))
    assert undone.entries == after("1d start").entries


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("reveal 4a", "STORM"),
        ("Reveal 4 across please", "STORM"),
        ("reveal 4a 3", "..O.."),
        ("reveal the last letter of 4a", "....M"),
        ("reveal 2nd letter of 4a", ".T..."),
        ("reveal r2c4", "...R."),
        ("hint 4a", "S...."),
        ("reveal a letter of 4a", "S...."),
    ],
)
def test_a_letter_or_a_word_is_revealed_as_help(text, shown):
    position = after(text)
    assert position.entries == f"#...#{shown}..........#...#"
    assert RULES.asks_for_help(Move(text=text)) and RULES.hints_taken(position) == 1


def test_a_check_marks_wrong_letters_until_they_change_and_fixes_right_ones():
    moves = "4a stamp", "6a wrong", "is 4a right?"
    assert (after(*moves).wrong, after(*moves).sure) == ((7, 8, 9), (5, 6))
    assert after(*moves, "4a stomp").wrong == (8, 9)
    assert after(*moves[:2], "check 4a 3").wrong == (7,)
    assert row(after(*moves[::2], Move(1, key="undo")), 2) == "ST..."
    with pytest.raises(PuzzleError, match="letter 1 is known to be S"):
        after(*moves, "4a ocean")


def test_a_full_grid_that_is_wrong_says_only_that():
    position = after(across(MINI).replace("STORM", "STORK"))
    assert "not quite right" in view.note_on(DEAL.puzzle, position).plain()
    assert (position.wrong, position.helps, RULES.progress(DEAL, position)) == ((), 0, 1)
    assert RULES.apply(DEAL, position, Move(1, "4a storm")).verdict


def test_another_alphabet_is_played_with_its_own_keys_and_accents_are_forgiven():
    deal = deal_of(RUSSIAN)
    assert set("".join(deal.puzzle.keys)) == set("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ")
    position = after("1a кот", "кит 1d", "2d ток", deal=deal)
    assert RULES.apply(deal, position, Move(1, "тек")).verdict


@pytest.mark.parametrize("length", [5, 90, 395])
def test_pages_hold_each_clue_once_and_fit_a_caption(length):
    puzzle = deal_of(
        large(25 if length < 100 else 11), lambda name: name + "x" * length, notes="𝒜 " * 900
    ).puzzle
    pages = pages_of(puzzle)
    assert [clue for page in pages for clue in page.clues] == list(puzzle.clues)
    assert "".join(page.notes for page in pages).count("𝒜") == 900
    for entries in (puzzle.unsolved, puzzle.solution):
        assert max(view.clue_lists(page.clues, entries).length() for page in pages) < 680


_PIECES = "1a", "4 down", "r2c2", "r9c9", "check", "reveal", "hint", "erase", "clue", "letter", "3"


@given(
    st.lists(st.lists(st.sampled_from([*_PIECES, "spa", "ß", "?", "é", "\n", "5th"]), max_size=5))
)
def test_any_text_is_a_move_or_a_refusal_and_no_help_goes_unannounced(messages):
    position = RULES.start(DEAL)
    for move in (Move(1, " ".join(words)) for words in messages):
        try:
            played = RULES.apply(DEAL, position, move).position
        except PuzzleError:
            continue
        assert [cell == "#" for cell in played.entries] == [cell == "#" for cell in "".join(MINI)]
        assert (played.sure, played.helps) == (position.sure, position.helps) or (
            RULES.asks_for_help(move) and played.helps > position.helps
        )
        position = played
