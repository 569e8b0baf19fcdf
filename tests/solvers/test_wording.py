"""Every English word of an error, a note or a step is in a source that a translator will see."""

import pickle
import re
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from random import Random

import pytest
from babel.messages.extract import extract_from_dir

import solvers
from bot.core.text import sentences
from solvers import Budget, PuzzleError, numbers, sliding, sudoku
from solvers.sudoku import Step, variants
from solvers.sudoku.tutor import small
from solvers.sudoku.tutor.examples import example_of
from solvers.sudoku.tutor.techniques import TECHNIQUES
from solvers.sudoku.variants.links import DRAWINGS
from solvers.sudoku.variants.rules import RULES
from solvers.wording import Wording, capitalised, joined, say

GRID = "8.1....7...4.3.9.2.35.49.......95.8....2.6....6.38.......91.23.9.2.6.8...8....6.5"
ROWS = "\n".join(GRID[at : at + 9] for at in range(0, 81, 9))
ROUND = "100 25 3 2 7 9 target 843"
READERS = [
    (numbers.parse, f"{ROUND} must use 25 fractions"),
    (partial(numbers.check, numbers.parse(f"{ROUND} must use 3")), "(100-7)*9=837, 3*2=6, 837+6"),
    (sliding.parse, "3x3 1 3 4 / 8 0 2 / 7 5 6 goal 1 2 3 / 8 0 4 / 7 6 5"),
    (sudoku.parse, ROWS),
    (sudoku.parse, "1 . . .\n. . 2 .\n. 3 . .\n. . . 4"),
    (sudoku.parse, f"jigsaw {GRID} {''.join(digit * 9 for digit in '123456789')}"),
    (sudoku.parse, f"killer {GRID}"),
    (sudoku.parse_attempt, f"{GRID} r1c2 9, r1c4 7"),
    (variants.parse_cage, "cage 17 in 3 cells with 2 without 9"),
]


@cache
def extracted() -> set[str]:
    keywords = {"say": None, "plural": (1, 2)}
    found = extract_from_dir(Path(solvers.__file__).parent, keywords=keywords)
    return {one if isinstance(one, str) else one[0] for _, _, one, *_ in found}


def strays(value: object) -> Iterator[str]:
    """The words that no catalogue could reach. What a person typed is quoted, and stays."""
    if isinstance(value, Wording):
        if value.source not in extracted():
            yield from strays(re.sub(r"\{.*?\}", "", value.source))
        yield from strays([it for name, it in value.values.items() if name != "typed"])
    elif isinstance(value, str):
        yield from re.findall("[A-Za-z]{2,}", re.sub("^“.*”$", "", value))
    elif isinstance(value, tuple | list):
        yield from (word for item in value for word in strays(item))


def check(texts: list[str]) -> None:
    assert {text: words for text in texts if (words := list(strays(text)))} == {}
    assert [sentences(text).plain() for text in texts] == texts


def words_of(step: Step) -> list[str]:
    return [step.technique, step.text, step.nudge, step.idea, *step.units, *step.nudged]


def damaged(text: str, rng: Random) -> str:
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        slip = rng.choice(["", "", "\n", " 25 ", " zz ", "9" * 12, *"0179()-/*. "])
        text = text[:at] + slip + text[at + rng.choice([0, 1, 1, 9]) :]
    return text


def test_a_word_outside_a_source_is_found():
    assert list(strays(say("Look at {place}.", place="row 3"))) == ["row"]
    assert list(strays(joined(" ", [Wording("Never extracted", "", {})]))) == ["Never", "extracted"]


def test_errors():
    rng, errors = Random(1), list[str]()
    for read, text in READERS * 200:
        try:
            read(damaged(text, rng))
        except PuzzleError as error:
            errors.append(error.args[0])
    check(errors)
    assert len({getattr(error, "source", "") for error in errors}) > 35


def test_classic_steps():
    steps = [one.step for technique in TECHNIQUES if (one := example_of(technique.name))]
    notes: list[str] = []
    budget = Budget(on_progress=lambda progress: notes.append(progress.note))
    hard = example_of("XY-wing")
    assert hard
    steps += sudoku.explain(hard.puzzle, budget).steps
    steps += sudoku.explain(sudoku.parse("." * 81)).steps[:1]
    grid = sudoku.parse("1... ..2. .3.. ...4")
    while step := small.next_step(grid):
        steps, grid = [*steps, step], grid.with_digit(*step.place[0])
    check([*filter(None, notes), *(text for step in steps for text in words_of(step))])
    assert len({step.technique for step in steps}) > 50


@pytest.mark.parametrize("kind", variants.KINDS)
def test_steps_of_variants(kind):
    steps = sudoku.explain(variants.generate(kind, "hard", Random(1))).steps
    check([text for step in steps for text in words_of(step)])


def test_names_and_reasons():
    puzzle = sudoku.parse(f"anti-knight anti-king diagonal disjoint {GRID}")
    boards = (sliding.parse(tiles) for tiles in ("2 1 / 3 0", "2 1 / 0 3", "0 1 / 2 3"))
    reasons = [obstacle.reason for board in boards if (obstacle := board.obstacle())]
    titles = [rule.title for rule in RULES.values()]
    check([*(name for name, _ in puzzle.groups()), *titles, *DRAWINGS, *reasons])
    assert reasons


def test_a_wording_keeps_its_source_through_pickling():
    text = capitalised(say("{unit} needs the digit {digit}.", unit="row 1", digit=2))
    copy = pickle.loads(pickle.dumps(text))
    assert copy == "Row 1 needs the digit 2." and copy.values["text"].values["digit"] == 2
