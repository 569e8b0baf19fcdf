"""Reading crosswords and their steering, and fitting any reply under its picture."""

from io import BytesIO
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image, ImageColor

from bot.core.incoming import Typed
from bot.core.text import paragraphs, say, sentences
from bot.drawing import theme
from bot.playground import limits
from bot.puzzles.crossword import commands, looks, messages, picture, steering
from bot.puzzles.crossword.drafts import Draft
from bot.understanding import reading
from solvers import PuzzleError, crossword
from tests.support.puzzles import GRID, NUMBERS, ROWS

RING = "***/*#*/***"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{} with cat, Dog and emu", "with CAT DOG EMU"),
        ("With CAT {} ban x-ray", "with CAT; ban XRAY"),
        ('min score 50\n{}\nwith "la la"; allow repeats', "with LALA; min 50; allow repeats"),
        ("{}\n1-Across: cat, 2 down ten", "1a CAT; 2d TEN"),
        ("{}\nwith ban\nban keep", "with BAN; ban KEEP"),
        ("{} with CAT BAN", "with CAT BAN"),
        ("{}\nwith CAT\nban CAT\nrepeats\nno repeats", "ban CAT"),
        ("{}\n1a cat\nban dog\nfree 1a dog", ""),
        ("Fill this with care:\n{}", ""),
    ],
)
@pytest.mark.parametrize("between", ["/", "\n"])
def test_steering_as_people_write_it(text, expected, between):
    draft, _ = commands.read_draft(text.format(RING.replace("/", between)))
    assert (draft.grid, "; ".join(draft.steering)) == (RING, expected)
    again, _ = commands.read_draft(" ".join([draft.grid, *draft.steering]))
    assert again == replace(draft, note="")


def test_a_row_that_spells_a_keyword_is_a_row():
    assert commands.read_draft("COUNT\n*****\n*****")[0].grid == "COUNT/*****/*****"
    assert commands.read_draft("***\n***\ncat min 50")[0] == Draft("***/***/CAT", min_score=50)
    assert commands.read_draft("*****\n*****\ncount,")[1] == "count"


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("*****\n*****\ncount", "could be a row"),
        ("with OCEAN", "with a grid"),
        (f"{RING} 1a ocean", "takes 3 letters"),
        (f"{RING} 1a cat 1d dog", "does not fit 1 down, which is C??"),
        (f"{RING} keep 1a", "no word yet"),
        (f"{RING} min high", "A score is a number"),
        (f"{RING} free cat", "not kept"),
    ],
)
def test_steering_that_cannot_be_obeyed(text, complaint):
    with pytest.raises(PuzzleError) as raised:
        commands.read_draft(text)
    assert complaint in str(raised.value)


@pytest.mark.parametrize("talk", ["thanks", "I can do it with ease", "count me in", "keep", ""])
def test_talk_is_not_steering(talk):
    assert steering.clauses_in(talk) is None


@pytest.mark.parametrize(
    "text",
    [
        RING,
        "*** *#* ***",
        "???.????????, ????????????, ????????.???",
        "* * *\n* # *\n* * *",
        "⬜️⬜️⬜️\n⬜️⬛️⬜️\n⬜️⬜️⬜️",
        "…\n.■.\n…",
        "c?t\n???\n???",
        "CAT\nO■E\nWIN",
        "\n".join(["*" * 9] * 9),
        "Monday 3:\n___\n_#_\n___\nwith cat, min 50",
        "*****#****",
    ],
)
def test_a_bare_grid_is_recognised(text):
    guess = reading.guess(Typed(text))
    assert (guess.puzzle.puzzle, guess.is_unmistakable) == ("crossword", True)


@pytest.mark.parametrize(
    "text",
    [
        *(between.join(ROWS).replace(".", blank) for between in "\n/" for blank in "*_?.⬛#"),
        GRID,
        "1**4\n**1*\n*1**\n4**1",
        NUMBERS.removeprefix("/numbers"),
        "gyhdno?ur",
        "what?\nwhy??",
        "???",
        "...\n...",
        "#fun\n#sun",
        "*hug*\n*hug*",
        "is c# ok?",
        "and/or?",
        "-_-",
        "_" * 60 + "!",
        "oh #*?! no",
    ],
)
def test_nothing_else_looks_like_a_grid(text):
    assert looks.resemblance(text) == 0


def test_any_caption_fits():
    rng = Random(0)
    for side in range(4, 26):
        rows = ("".join(rng.choices("AAA#", k=side)) for _ in range(side))
        grid, banned = str(crossword.parse("/".join(rows))), ("B" * 25,) * side
        draft = Draft(grid, grid, banned=banned, note="A note. " * 10)
        hint, note = messages.how_to_steer(draft), sentences("I did not use that. " * 3)
        caption = messages.caption(say("<b>Filled.</b>"), draft, hint, note)
        shown = limits.formatted(paragraphs(caption, note).html(), "html", limits.CAPTION).text
        assert draft.shown.text in shown and ("Across" in shown or side > 12)


def test_the_picture_marks_blocks_givens_and_blame():
    png = picture.draw(crossword.parse("**T/*#*/***"), blamed=["3 across"])
    image = Image.open(BytesIO(png)).convert("RGB")
    seen = [image.getpixel((385 + 150 * c, 40 + 150 * r)) for r in range(3) for c in range(3)]
    colours = [theme.PAPER] * 2 + [theme.SHADE, theme.PAPER, theme.INK, theme.PAPER]
    assert seen == list(map(ImageColor.getrgb, colours + [theme.RED_WASH] * 3))


def test_a_vast_count_keeps_every_digit():
    fills = 10**45 + 7
    text = messages.how_many(crossword.Count(fills, exact=True), repeats=True)
    assert f"Exactly {fills:,} fills" in text.plain()
