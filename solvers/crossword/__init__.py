"""Crosswords: filling, counting and matching. See docs/library/crosswords.md."""

from solvers.crossword.files import lost_in, read_file, write_ipuz, write_puz
from solvers.crossword.formats.common import Crossword
from solvers.crossword.generator import LEVELS, generate
from solvers.crossword.notation import parse, parse_pattern
from solvers.crossword.options import Options
from solvers.crossword.outcomes import Blame, Count, Fills, Match, Matches, Outcome, Tally, combine
from solvers.crossword.rules import Grid, Slot
from solvers.crossword.solver import (
    count,
    count_part,
    fills,
    fitting,
    index,
    match,
    prepare,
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
    "Slot",
    "Tally",
    "combine",
    "count",
    "count_part",
    "fills",
    "fitting",
    "generate",
    "index",
    "lost_in",
    "match",
    "parse",
    "parse_pattern",
    "prepare",
    "read_file",
    "solve",
    "write_ipuz",
    "write_puz",
]
