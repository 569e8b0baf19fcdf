"""How people ask about Sudoku. `bot.core.phrases` has the notation."""

from collections.abc import Sequence

from bot.core.phrases import CHECK, HINT, LEVELS, Phrase
from bot.core.text import Text, joined, say
from bot.puzzles.sudoku.techniques import IN_A_SENTENCE

_GRID = r"(?<![^\s:])[\d._*|+-][^a-wyz]{30,}(?:[\s\S]*\d)?(?<=[\d._*|+x-])"
_SUDOKU = say("sudoku/sudokus/soduku/sodoku/suduko/soduko/sudoko/suduku/sodukos, su doku")
_AROUND = say("where/did/grid/grids/board/classic/standard/regular")
# These are passed on for the command to refuse, so that nobody gets another puzzle in silence.
_VARIANTS = ("killer", "jigsaw", "samurai", "diagonal", "hyper", "thermo")
_CHOICES = {
    **LEVELS,
    "#x#": say("# x/×/by #"),
    "6x6": say("mini"),
    **{name: Text(name) for name in _VARIANTS},
}


def _printed(options: Sequence[str]) -> str | None:
    return " ".join(dict.fromkeys(["print", *options])) if "print" in options else None


_ABOUT_A_TECHNIQUE = say(
    "what/is/are/does/how/explain/teach/about/work/works/mean/use/spot/example/technique/strategy"
)

PHRASES = (
    Phrase("sudoku", filler=_ABOUT_A_TECHNIQUE, data=rf"(?!bugs?\b|kites?\b){IN_A_SENTENCE}"),
    Phrase(
        "sudoku",
        joined(", ", [_SUDOKU, say("technique/strategy/explain")]),
        filler=_ABOUT_A_TECHNIQUE,
        data=IN_A_SENTENCE,
    ),
    Phrase("hint", HINT, filler=joined(", ", [_SUDOKU, _AROUND]), data=_GRID),
    Phrase("check", CHECK, filler=joined(", ", [_SUDOKU, _AROUND]), data=_GRID),
    Phrase(
        "sudoku",
        _SUDOKU,
        _CHOICES
        | {
            "print": say("print/printable/printed/printing/printout/pdf/paper/booklet/printer/🖨"),
            "#": say("#"),
        },
        joined(", ", [_AROUND, say("off/sheet/page/pack/few/can/that/worth")]),
        compose=_printed,
    ),
)

DEAL = Phrase("sudoku", _SUDOKU, _CHOICES, _AROUND)
