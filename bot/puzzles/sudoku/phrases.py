"""How people ask about Sudoku. `bot.core.phrases` has the notation."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core.phrases import CHECK, HINT, LEVELS, Phrase
from bot.core.text import Text, joined, say
from bot.locales import ENGLISH, reader
from bot.puzzles.sudoku.techniques import IN_A_SENTENCE, TITLES
from solvers.sudoku.extra_rules import rules_in
from solvers.sudoku.variants.spelling import CLUE

_GRID = r"(?<![^\s:])[\d._*|+-][^a-wyz]{30,}(?:[\s\S]*\d)?(?<=[\d._*|+x-])"
_SUDOKU = say("sudoku/sudokus/soduku/sodoku/suduko/soduko/sudoko/suduku/sodukos, su doku")
_AROUND = say("where/did/grid/grids/board/classic/standard/regular")
# These are passed on for the command to refuse, so that nobody gets another puzzle in silence.
_NOT_MADE = (
    "samurai",
    "hyper",
    "windoku",
    "thermo",
    "arrow",
    "sandwich",
    "kropki",
    "little killer",
    "anti knight",
    "anti king",
)
_CHOICES = {
    **LEVELS,
    "#x#": say("# x/×/by #"),
    "6x6": say("mini"),
    "killer": say("killer/killers"),
    "jigsaw": say("jigsaw/jigsaws/irregular/squiggly"),
    "x": say("x"),
    "diagonal": say("diagonal"),  # After a grid, an x would be read as a blank.
    **{name: Text(name) for name in _NOT_MADE},
}


# A hint or a check is passed these rules, if they are named beside its grid.
_RULES = {
    "diagonal": say("diagonal/diagonals/x/sudokux"),
    "anti-knight": say("antiknight, anti knight, knights/knight move"),
    "anti-king": say("antiking, anti king, kings/king move"),
    "non-consecutive": say("nonconsecutive, non consecutive"),
    "disjoint": say("disjoint, disjoint groups"),
    "jigsaw": say("jigsaw/irregular/squiggly"),
    "killer": say("killer"),
}
_IS_PASSED_ON = re.compile(
    r"(?i)(?:sudoku\W?)?(?:diagonals?|x|anti\W?(?:knight|king)|(?:knight|king)\W?s? move|killer"
    r"|non\W?consecutive|disjoint(?: groups)?|jigsaw|irregular|squiggly)(?:\W?sudoku)?"
)
_LINK_OR_CAGES = r"(?<!\S)(?:\S*N4Ig|3x3:d?:k:|(?=\S*[<^])\S{81}|(?:[a-z.]{9}\s+){9}(?=[a-z]\W*\d))"
_PUZZLE = rf"{_LINK_OR_CAGES}[\s\S]*|{_GRID}"


def _has_other_rules(text: str) -> bool:
    """Those would be lost on the way to the command."""
    others = (word for word in rules_in(text) if not _IS_PASSED_ON.fullmatch(word))
    return any(others) or any(one[2] for one in CLUE.finditer(text))


def _printed(options: Sequence[str]) -> str | None:
    return " ".join(dict.fromkeys(["print", *options])) if "print" in options else None


def _caged(options: Sequence[str]) -> str | None:
    return " ".join(options) if len(options) > 1 else None


_A_CAGE = Phrase(
    "cage",
    say("cage"),
    {
        "in # cells": say("# cell/cells"),
        "without #": say("without #"),
        "with #": say("with #"),
        "#": Text("#"),
    },
    say("sum/total/combinations/killer"),
    compose=_caged,
    unless=lambda _: reader() == ENGLISH,  # The command's own parser knows more of that.
)

_ABOUT_A_TECHNIQUE = say(
    "what/is/are/does/how/explain/teach/about/work/works/mean/use/spot/example/technique/strategy"
)

_BY_ITS_TRANSLATED_NAME = Phrase(
    "sudoku",
    options={str(name): title for name, title in TITLES.items()},
    filler=joined(", ", [_SUDOKU, _ABOUT_A_TECHNIQUE]),
    compose=lambda names: names[0] if len(names) == 1 else None,
    reads_numbers=False,
    unless=lambda _: reader() == ENGLISH,  # Other phrases know more of its spellings.
)

PHRASES = (
    _A_CAGE,
    _BY_ITS_TRANSLATED_NAME,
    replace(_BY_ITS_TRANSLATED_NAME, cues=_ABOUT_A_TECHNIQUE),
    Phrase("sudoku", filler=_ABOUT_A_TECHNIQUE, data=rf"(?!bugs?\b|kites?\b){IN_A_SENTENCE}"),
    Phrase(
        "sudoku",
        joined(", ", [_SUDOKU, say("technique/strategy/explain")]),
        filler=_ABOUT_A_TECHNIQUE,
        data=IN_A_SENTENCE,
    ),
    Phrase(
        "hint",
        HINT,
        _RULES,
        joined(", ", [_SUDOKU, _AROUND]),
        data=_PUZZLE,
        unless=_has_other_rules,
    ),
    Phrase(
        "check",
        CHECK,
        _RULES,
        joined(", ", [_SUDOKU, _AROUND]),
        data=_PUZZLE,
        unless=_has_other_rules,
    ),
    Phrase(
        "sudoku",
        _SUDOKU,
        _CHOICES
        | {
            "print": say("print/printable/printed/printing/printout/pdf/paper/booklet/printer/🖨"),
            "#": say("#, x #"),
        },
        joined(", ", [_AROUND, say("off/sheet/page/pack/few/can/that/worth")]),
        compose=_printed,
    ),
)

DEAL = Phrase("sudoku", _SUDOKU, _CHOICES, _AROUND)
