"""How people ask about sliding tiles. `bot.core.phrases` has the notation."""

from bot.core.phrases import HINT, LEVELS, Phrase
from bot.core.text import joined, say

_ROW = r"(?>(?:\d\d?|_)(?:[ ,]*(?:\d\d?|_)){1,7})"  # Atomic, as 11 can be read in two ways.
_BOARD = rf"(?<![\w/]){_ROW}(?: *[/\n|;] *{_ROW})+(?![\w/])"
_IN_A_LINE = r"(?<![\w/])(?:\d\d?|_)(?:[ ,]*(?:\d\d?|_)){8,}+"
_SLIDE = say(
    "slide/slider/sliders/sliding/slidey/klotski, slide/sliding/slider/tile/tiles puzzle/game/"
    "tiles/tile, "
    "8/15/24/35 tile? puzzle"
)
_AROUND = say(
    "finish/board/grid/tile/tiles/block/blocks/size/moves/fewest/shortest/how/is/blank/gap/many/solvable/way"
)
_GOAL = {"blank first": say("blank/gap first")}
_ALL_AROUND = joined(", ", [_SLIDE, _AROUND, say("# x/× #, 0 is/as")])

PHRASES = (
    Phrase("slide", options=_GOAL, filler=_ALL_AROUND, data=_BOARD),
    Phrase("slide", _SLIDE, _GOAL, _ALL_AROUND, data=f"{_BOARD}|{_IN_A_LINE}"),
    Phrase("hint", HINT, _GOAL, _ALL_AROUND, data=_BOARD),
)

DEAL = Phrase(
    "slide",
    _SLIDE,
    LEVELS
    | {
        "#x#": say("# x/×/by #, # rows ~ # columns"),
        "3x3": say("8 tile? puzzle"),
        "4x4": say("15 tile? puzzle"),
        "5x5": say("24 tile? puzzle"),
        "6x6": say("35 tile? puzzle"),
    },
    say(
        "board/grid/tile/tiles/block/blocks/size/tiny/small/big/around/that/where/classic/scramble/scrambled/shuffle/shuffled"
    ),
)
