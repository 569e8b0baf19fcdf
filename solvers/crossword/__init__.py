"""Crosswords: filling, counting and matching. See docs/library/crosswords.md."""

from solvers.crossword.files import lost_in, read_file, write_ipuz, write_puz
from solvers.crossword.formats.common import Crossword
from solvers.crossword.generator import LEVELS, generate
from solvers.crossword.notation import parse, parse_pattern
from solvers.crossword.options import Options
from solvers.crossword.outcomes import (
    Blame,
    Count,
    Fills,
    Match,
    Matches,
    Outcome,
    Rated,
    Rating,
    Tally,
    combine,
)
from solvers.crossword.rules import Grid, Slot
from solvers.crossword.solver import (
    around,
    count,
    count_part,
    fills,
    find,
    fitting,
    improve,
    index,
    match,
    prepare,
    rate,
    resolved,
    solve,
)

__all__ = [
    "LEVELS",
    "Blame",
    "Count",
    "Crossword",
    "Fills",
    "Grid",
    "Match",
    "Matches",
    "Options",
    "Outcome",
    "Rated",
    "Rating",
    "Slot",
    "Tally",
    "around",
    "combine",
    "count",
    "count_part",
    "fills",
    "find",
    "fitting",
    "generate",
    "improve",
    "index",
    "lost_in",
    "match",
    "parse",
    "parse_pattern",
    "prepare",
    "rate",
    "read_file",
    "resolved",
    "solve",
    "write_ipuz",
    "write_puz",
]
