"""Building a grid around theme words: place them, add blocks, try to fill it, and try again."""

from dataclasses import replace
from random import Random

import numpy as np

from solvers.budget import Meter
from solvers.crossword.blocking import Blocking
from solvers.crossword.filling import Filling
from solvers.crossword.options import Options
from solvers.crossword.outcomes import Outcome
from solvers.crossword.placing import paired, placed
from solvers.crossword.rules import OPEN, Grid
from solvers.crossword.stock import Stock
from solvers.crossword.styles import Style
from solvers.errors import OutOfTimeError
from solvers.wording import say
from solvers.words.lexicon import Lexicon
from solvers.words.lists import GOOD_SCORE

# Each stage asks less: its tries, the lowest score, and the share of words more than is usual.
_STAGES = (8, GOOD_SCORE, 0.0), (12, GOOD_SCORE - 10, 0.03), (20, 0, 0.06)
_LAST_STAGE = 150, 0, 0.1
_EFFORT_A_SLOT = 6e4


def around(styles: list[Style], lexicon: Lexicon, options: Options, meter: Meter) -> Outcome:
    """The theme is the required words of `options`."""
    lexicon = lexicon.including(options.required, range(styles[-1].side + 1))
    for style in styles:
        theming = _Theming(style, lexicon, options)
        for stage, (tries, lowest, extra) in enumerate(
            _STAGES + (_LAST_STAGE,) * (style == styles[-1])
        ):
            for _ in range(tries):
                if not meter.allows(say("Building a grid")):
                    raise OutOfTimeError(say("Time ran out before I found a grid for those words."))
                grid = theming.grid(stage, extra)
                if grid and (fill := theming.fill(grid, lowest, meter)):
                    return Outcome(grid, fill)
    raise OutOfTimeError(say("I found no grid for those words. Try fewer, or a larger grid."))


class _Theming:
    def __init__(self, style: Style, lexicon: Lexicon, options: Options) -> None:
        self._style, self._lexicon, self._options = style, lexicon, options
        self._rng = Random(options.seed)
        lowest = max(options.min_score or 0, min(GOOD_SCORE, int(np.median(lexicon.scores))))
        self._good = lexicon.scores >= lowest
        self._blocking = Blocking(style, self._choices)

    def grid(self, stage: int, extra: float) -> Grid | None:
        """Only at the last stage may words of one length be parted."""
        style, rng, theme = self._style, self._rng, self._options.required
        pairs = paired(theme, rng, apart=stage == len(_STAGES) and rng.random() < 0.5)
        sketch = placed(pairs, style, rng, whim=2.0 ** (stage + 1))
        words = round(style.usual_words * (1 + extra))
        grid = None if sketch is None else self._blocking.grid(sketch, words, rng)
        return grid if grid and set(theme) <= set(grid.words.values()) else None

    def fill(self, grid: Grid, lowest: int, meter: Meter) -> Grid | None:
        options = replace(self._options, seed=self._rng.getrandbits(32))
        filling = Filling(Stock(grid, self._lexicon, options, offering=True), meter)
        return filling.within(lowest, _EFFORT_A_SLOT * len(grid.slots))

    def _choices(self, pattern: str) -> int:
        places = self._lexicon.matching(pattern)
        if OPEN not in pattern:
            return len(places)
        return int(np.count_nonzero(self._good[self._lexicon.span(len(pattern))][places]))
