"""Reading themes and clues, marking weak entries, and laying out a page to print."""

from io import BytesIO
from itertools import permutations

import pytest
from PIL import Image
from reportlab.pdfgen.canvas import Canvas

from bot.puzzles.crossword import clueing, commands, picture, printing, steering, themes
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.themes import Order
from bot.understanding import phrases
from solvers import crossword

VERBS = "COUNT", "UNDO", "KEEP", "BAN", "MIN", "PLAY", "WITH", "MINI", "BRITISH"


@pytest.mark.parametrize("start", ["", "with ", "american 15 with ", "AMERICAN 15 WITH "])
def test_no_theme_word_is_obeyed(start):
    for theme in permutations(VERBS, 2):
        for words in (theme, ("CASTLE", *theme), (*theme, "CASTLE")):
            job = commands.COMMANDS[0].read(start + " ".join(words))
            assert (job.task, job.payload.split()[-len(words) :]) == ("theme", [*words])
        listed = ("CASTLE", *theme)
        assert themes.read(f"{start}{' '.join(listed)}".lower())[1:] == (listed, "")


@pytest.mark.parametrize(
    ("text", "level", "theme", "steers"),
    [
        ("santa holly elves carol angel", "", "SANTA HOLLY ELVES CAROL ANGEL", ""),
        ("ice cream, hot dog and café", "", "ICECREAM HOTDOG CAFÉ", ""),
        ('"ice cream" X-RAY please', "", "ICECREAM XRAY", ""),
        ("turkey\n\nsanta\ncount\n", "", "TURKEY SANTA COUNT", ""),
        ("british empire", "", "BRITISH EMPIRE", ""),
        ("british CASTLE KEEP ban EMU", "british", "CASTLE KEEP", "ban EMU"),
        ("castle keep 13x13 min 50", "british13", "CASTLE KEEP", "min 50"),
        ("mini ban EMU with CAT", "mini", "CAT", "ban EMU with CAT"),
        ("9 by 9 american", "american9", "", ""),
    ],
)
def test_a_theme_as_people_write_it(text, level, theme, steers):
    assert themes.read(text) == Order(level, tuple(theme.split()), steers)


@pytest.mark.parametrize(
    "text", ["HEART EMBER ABUSE RESIN TREND", "CAT/DOG", "c-t\n---", "with CAT\n...\n...", "count"]
)
def test_what_is_no_theme(text):
    assert themes.read(text) is None


@pytest.mark.parametrize(
    ("text", "order"),
    [
        ("make me a christmas crossword with turkey and holly", Order("", ("TURKEY", "HOLLY"))),
        ("american 15 with WATERMELON PLAY", Order("american15", ("WATERMELON", "PLAY"))),
        ("can I have a small crossword using cat please", Order("mini", ("CAT",))),
        ("crossword COUNT SUDOKU RACE", Order("", ("COUNT", "SUDOKU", "RACE"))),
        ("i did a crossword with grandma", None),
        ("love crosswords with coffee", None),
        ("make a crossword with my friends", None),
    ],
)
def test_a_theme_in_a_sentence(text, order):
    heard = next((one for one in phrases.readings(text) if one.is_sure), None)
    assert (themes.read(heard.argument) if heard and heard.argument else None) == order


@pytest.mark.parametrize("text", ["with castle keep count", "WITH CASTLE KEEP COUNT"])
def test_words_for_a_given_grid_are_not_obeyed_either(text):
    assert steering.clauses_in(text) == [("with", tuple(text.split()[1:]))]


@pytest.mark.parametrize(
    "text",
    [
        "clue 1a: A/b #1?\nclue 2d: Sad",
        "Clues:\n\n1-Across. A/b #1?\n2 dn) Sad",
        "CLUE FOR 1A - A/b #1?\r\n 2D Sad ",
    ],
)
def test_clues_as_people_write_them(text):
    draft, _ = commands.read_draft(f"CAT/O#E/WIN\n{text}")
    assert draft.standing_clues == {"1 across": "A/b #1?", "2 down": "Sad"}


def miscounted(clues):
    draft, _ = commands.read_draft(f"KITTEN/I####O/N####T\n{clues}")
    return clueing.miscounted(draft).plain()


@pytest.mark.parametrize("stated", ["(3)", "(3,4)", "(2-3)", "[7]", "(3 letters)"])
@pytest.mark.parametrize("name", ["1a", "KITTEN"])
def test_a_clues_wrong_length_is_named(name, stated):
    said = miscounted(f"clue {name}: Feline pet {stated}.")
    assert said == f"KITTEN has a length of 6, but its clue says {stated}."


def test_many_wrong_lengths_are_listed():
    said = miscounted("clue 1a: Pet (3)\n1d: Family (4)\n2d: Never (5)")
    assert said.startswith("These clues give the wrong length: 1a, 1d") and "2d" in said


@pytest.mark.parametrize(
    "clue", ["Pet (6)", "Pet (3,3)", "Pet (2 words)", "Film (1984)", "Catch 22", "See (2) below"]
)
def test_a_right_length_or_none_draws_no_remark(clue):
    assert miscounted(f"clue 1a: {clue}") == ""


def test_a_word_used_twice_may_have_two_clues():
    draft, _ = commands.read_draft("CAT/A#E/TEN\nclue 1a: Pet\n1d: Tom\n2d: X")
    assert draft.standing_clues == {
        "1 across": "Pet",
        "1 down": "Tom",
        "3 across": "X",
        "2 down": "X",
    }


def test_a_weak_entry_is_marked_without_colour():
    fill = crossword.parse("CAT/O#E/WIN")

    def dashes(weak):
        image = Image.open(BytesIO(picture.draw(fill, fill, weak=weak))).convert("L")
        edge = "".join(" x"[image.getpixel((x, 319)) < 128] for x in range(260, 700))
        return len(edge.split())

    assert dashes(["3 across"]) >= dashes([]) + 4


@pytest.mark.parametrize(
    ("level", "words", "runs_on"),
    [("mini", 3, False), ("american15", 4, False), ("american15", 40, True)],
)
def test_every_clue_is_printed_within_the_margins(monkeypatch, level, words, runs_on):
    drawn, draw = [], Canvas.drawString

    def noted(page, x, y, text, **how):
        drawn.append((page.getPageNumber(), x, y, x + page.stringWidth(text), text))
        draw(page, x, y, text, **how)

    monkeypatch.setattr(Canvas, "drawString", noted)
    grid = crossword.parse(str(crossword.generate(level)).replace("*", "E"))
    clues = {slot.name: "word " * words for slot in grid.slots} | {grid.slots[0].name: "Я" * 90}
    printing.pdf(crossword.Crossword(grid, clues, "A long title " * 15))
    text = " ".join(one[-1] for one in drawn)
    assert (text.count("word"), text.count("Я")) == (words * (len(clues) - 1), 90)
    assert not [one for one in drawn if min(one[1:3]) < 30 or one[3] > 565]
    (solution,) = (one[0] for one in drawn if one[-1] == "Solution")
    assert solution == drawn[-1][0] and (solution > 2) == runs_on


def test_no_suggestion_repeats_a_clue(monkeypatch):
    monkeypatch.setattr(clueing.clues, "suggest", lambda _: ("Pet", "Other"))
    draft, _ = commands.read_draft("CAT/O#E/WIN\nclue 1d: Pet")
    assert clueing.clued(draft, None).crossword.clues == {"1 down": "Pet", "1 across": "Other"}


def test_a_suggestion_gives_away_no_other_answer_if_it_can_be_helped(monkeypatch):
    monkeypatch.setattr(clueing.clues, "suggest", lambda word: ("Not a lamb", f"Clue {word[0]}"))
    written = clueing.clued(Draft("LAMB/####/COLT"), None).crossword.clues
    assert [*written.values()] == ["Clue L", "Clue C"]
