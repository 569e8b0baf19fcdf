"""Building a grid around theme words: place them, add blocks, try to fill it, and try again."""

import math
from dataclasses import replace
from itertools import product
from random import Random
from typing import NamedTuple

import numpy as np

from solvers.budget import Meter
from solvers.crossword.blocking import Blocking
from solvers.crossword.filling import Filling
from solvers.crossword.options import Options
from solvers.crossword.outcomes import Outcome
from solvers.crossword.placing import Pair, Placement, paired, placed
from solvers.crossword.problem import Problem
from solvers.crossword.ratings import WEAK_BELOW
from solvers.crossword.rules import OPEN, Grid
from solvers.crossword.styles import Style
from solvers.errors import OutOfTimeError
from solvers.wording import say
from solvers.words.lexicon import Lexicon
from solvers.words.lists import GOOD_SCORE

_EFFORT_A_SLOT = 6e4
_FEW_GOOD_WORDS = 0.05  # As a share of a list, whose poorer words must then count too.
_FORGETTING = 1.5  # Added to the cost of the easiest grid at each try, so that it is left in time.
_FAULTY_TRY = 0.3  # A try that gives no grid is quick, and counts as this much of one.


class _Stage(NamedTuple):
    tries: int
    lowest: int  # Score.
    extra: float  # The share of words more than is usual.
    noise: float  # In placing the theme.
    parting: bool = False  # Words of one length are not paired.


_STAGES = _Stage(8, GOOD_SCORE, 0.02, 4), _Stage(14, WEAK_BELOW, 0.04, 10)
_LAST_STAGES = _Stage(8, 25, 0.06, 12), _Stage(50, 0, 0.08, 16), _Stage(50, 0, 0.1, 16, True)


def around(styles: list[Style], lexicon: Lexicon, options: Options, meter: Meter) -> Outcome:
    """The theme is the required words of `options`. A larger grid comes before poor words."""
    lexicon = lexicon.including(options.required, range(styles[-1].side + 1))
    themings = [_Theming(style, lexicon, options, meter) for style in styles]
    for stages in (_STAGES, _LAST_STAGES):
        for theming, stage in product(themings, stages):
            if outcome := theming.search(stage):
                return outcome
    raise OutOfTimeError(say("I found no grid for those words. Try fewer, or a larger grid."))


class _Theming:
    def __init__(self, style: Style, lexicon: Lexicon, options: Options, meter: Meter) -> None:
        self._style, self._lexicon, self._options, self._meter = style, lexicon, options, meter
        self._rng = Random(options.seed)
        has_good_words = float(np.mean(lexicon.scores >= GOOD_SCORE)) > _FEW_GOOD_WORDS
        self._good = lexicon.scores >= max(options.min_score or 0, GOOD_SCORE * has_good_words)
        self._blocking = Blocking(style, self._choices)
        self._easiest: tuple[float, Placement] = math.inf, {}

    def search(self, stage: _Stage) -> Outcome | None:
        """Each try moves a pair or two from where they were in the easiest grid so far."""
        tries, theme = 0.0, self._options.required
        pairs = paired(theme, apart=stage.parting)
        while tries < stage.tries:
            if not self._meter.allows(say("Building a grid")):
                raise OutOfTimeError(say("Time ran out before I found a grid for those words."))
            grid = self._grid(pairs, stage)
            is_whole = grid and set(theme) <= set(grid.words.values())
            if grid and is_whole and (fill := self._fill(grid, stage.lowest)):
                return Outcome(grid, fill)
            tries += 1 if grid else _FAULTY_TRY
        return None

    def _grid(self, pairs: list[Pair], stage: _Stage) -> Grid | None:
        style, rng, (least, easiest) = self._style, self._rng, self._easiest
        moved = rng.choices(pairs, k=rng.randint(1, 2))
        kept = {pair: cells for pair, cells in easiest.items() if pair not in moved}
        if not (found := placed(pairs, kept, style, rng, stage.noise)):
            self._easiest = least + _FORGETTING, easiest
            return None
        cost, grid = self._blocking.grid(
            found[1], round(style.usual_words * (1 + stage.extra)), rng
        )
        self._easiest = (cost, found[0]) if cost < least else (least + _FORGETTING, easiest)
        return grid

    def _fill(self, grid: Grid, lowest: int) -> Grid | None:
        options = replace(self._options, seed=self._rng.getrandbits(32))
        filling = Filling(Problem(grid, self._lexicon, options, offering=True), self._meter)
        return filling.within(lowest, _EFFORT_A_SLOT * len(grid.slots))

    def _choices(self, pattern: str) -> int:
        places = self._lexicon.matching(pattern)
        if OPEN not in pattern:
            return len(places)
        return int(np.count_nonzero(self._good[self._lexicon.span(len(pattern))][places]))
