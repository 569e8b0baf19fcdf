import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solvers import LimitError, NotationError, PuzzleError, clues
from solvers.clues import Clue


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Capital of Peru (4)", Clue("Capital of Peru", "", (4,))),
        ("12a. Capital  of Peru [4].", Clue("Capital of Peru", "", (4,))),
        ("Feline pet C?T", Clue("Feline pet", "C?T", (3,))),
        ("Feline pet c_t", Clue("Feline pet", "C?T", (3,))),
        ("Feline pet C _ T", Clue("Feline pet", "C?T", (3,))),
        ("Feline pet CA?", Clue("Feline pet", "CA?", (3,))),
        ("Feline pet ???", Clue("Feline pet", "", (3,))),
        ("Feline pet (3) c..", Clue("Feline pet", "C??", (3,))),
        ("Feline pet C?T (3)", Clue("Feline pet", "C?T", (3,))),
        ("Feline pet C*", Clue("Feline pet", "C*")),
        ("Big Apple N?W ?O?K", Clue("Big Apple", "N?W?O?K", (3, 4))),
        ("Big Apple (3-4)", Clue("Big Apple", "", (3, 4))),
        ("Head light? (4)", Clue("Head light?", "", (4,))),
        ("Head of the FBI? (8)", Clue("Head of the FBI?", "", (8,))),
        ("Head of the FBI? D???????", Clue("Head of the FBI?", "D???????", (8,))),
        ("Oak, e.g. (4)", Clue("Oak, e.g.", "", (4,))),
        ("Ice ___ (5)", Clue("Ice ___", "", (5,))),
        ("Ice ___ C????", Clue("Ice ___", "C????", (5,))),
        ("500 sheets (4)", Clue("500 sheets", "", (4,))),
        ("Part (of a play) (3)", Clue("Part (of a play)", "", (3,))),
        ("synonyms for happy, 5 letters", Clue("synonyms for happy", "", (5,))),
        ("Feline pet\t3\t", Clue("Feline pet", "", (3,))),
        ("Feline pet;3;;", Clue("Feline pet", "", (3,))),
        ('"Oak, e.g.","4"\r\n', Clue("Oak, e.g.", "", (4,))),
        ("Feline pet,3.0", Clue("Feline pet", "", (3,))),
        ("Feline pet: 3", Clue("Feline pet", "", (3,))),
        ("Ratio of 2:1", Clue("Ratio of 2:1")),
        ('"Oak, e.g. (4)",,', Clue("Oak, e.g.", "", (4,))),
        ('"Hello!" (2)', Clue('"Hello!"', "", (2,))),
        ("Feline pet (three)", Clue("Feline pet", "", (3,))),
        ("Feline pet (3) C-T", Clue("Feline pet", "C?T", (3,))),
        ("Big Apple (3—4)", Clue("Big Apple", "", (3, 4))),
        ("Big Apple (7, 2 wds.)", Clue("Big Apple", "", (7,))),
        ("Big Apple (3,4) NEW YORK", Clue("Big Apple", "NEWYORK", (3, 4))),
        ("Big Apple (3,4)\nN?W ?O?K", Clue("Big Apple", "N?W?O?K", (3, 4))),
        ("Feline pet C?T\n(3)", Clue("Feline pet", "C?T", (3,))),
        ("five-letter word for happy", Clue("happy", "", (5,))),
    ],
)
def test_a_clue_is_read_as_it_is_typed(text, expected):
    assert clues.parse(text) == expected == clues.parse(str(expected))


@pytest.mark.parametrize(
    ("text", "error", "cause"),
    [
        ("(4)", NotationError, "Give a clue"),
        ("Столица Перу (4)", NotationError, "English"),
        ("Feline pet (4) C?T", NotationError, "length of 3, not 4"),
        ("Long (26)", LimitError, "25 letters"),
        ("Nothing (0)", LimitError, "from 1"),
        ("word " * 50, LimitError, "200 characters"),
    ],
)
def test_a_refusal_names_its_cause(text, error, cause):
    with pytest.raises(error, match=cause):
        clues.parse(text)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(
    st.lists(st.sampled_from(["pet", "FBI?", "C?T", "___", "(3)", "(1,2)", "??", "B*", "A", "?"]))
)
def test_a_stored_clue_can_be_read_again(pieces):
    try:
        clue = clues.parse(" ".join(pieces))
    except PuzzleError:
        return
    assert clues.parse(str(clue)) == clue


def test_thanks_are_no_part_of_a_clue():
    assert clues.parse("Feline pet (3), please!") == clues.parse("Feline pet (3)")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Feline pet (3)\nCapital of Peru (4)", "one clue"),
        ("Feline pet C?T\nCapital of Peru L??A", "one clue"),
        ("1a", "Give a clue"),
    ],
)
def test_a_list_or_a_bare_label_is_refused(text, why):
    with pytest.raises(PuzzleError, match=why):
        clues.parse(text)


def test_the_longest_clue_can_be_read_again_with_its_length():
    clue = clues.parse("x" * 196 + " pet C?T")
    assert clues.parse(str(clue)) == clue and len(clue.text) == 200
