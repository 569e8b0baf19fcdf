"""`puzzlebot solve crossword`: its options, and the answers that they ask for."""

import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, partial
from itertools import islice
from pathlib import Path
from types import MappingProxyType

from msgspec.structs import replace

from bot.core.command_line import Option, SolveOptions
from bot.core.text import Text, sentences
from bot.puzzles.crossword import files, steering, wordlist
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.searches import Search
from bot.puzzles.crossword.steering import Clause
from solvers import Budget, IllegalError, NotationError, crossword
from solvers.crossword import Count, Crossword, Grid, Matches, Outcome, Tally
from solvers.crossword.rules import OPEN
from solvers.words import WordList

FLAGS = MappingProxyType(
    {
        "count": "count the fills (crossword)",
        "all": "print every fill as it is found (crossword)",
        "repeats": "let a word appear twice (crossword)",
        "extend": "add --words to the built-in list, rather than replace it (crossword)",
    }
)
OPTIONS = MappingProxyType(
    {
        "limit": Option("N", "stop --all after so many (crossword)"),
        "words": Option("FILE", "the word list, as WORD or WORD;50 on each line (crossword)"),
        "with": Option("WORDS", "words that must appear, split by commas (crossword)"),
        "ban": Option("WORDS", "words that must not (crossword)"),
        "keep": Option("SLOTS", "of a full grid keep these, as 1a,3d, and refill (crossword)"),
        "min": Option("SCORE", "the lowest score for a word (crossword)"),
        "fits": Option("SLOT", "list the words that still fit it (crossword)"),
        "save": Option("FILE", "write the fill as .puz or .ipuz, with any clues (crossword)", True),
    }
)
_PARTS_A_PROCESS = 8
_MODES = {"count", "all", "fits", "save"}
_OPTION_FOR = {"download": "--all", "another": "--all", "puz": "--save", "ipuz": "--save"}


@dataclass(frozen=True)
class Puzzle:
    draft: Draft
    task: str = "solve"
    source: Crossword | None = None

    def __str__(self) -> str:
        return " ".join([self.draft.grid, *self.draft.steering])


@dataclass(frozen=True)
class Answer:
    draft: Draft
    found: Outcome | Count | Matches | Grid  # A bare grid is one fill of many.
    losses: Text | None = None  # Of the file that was saved.

    @property
    def note(self) -> Text:
        return sentences(self.draft.note, self.losses)


def check(options: SolveOptions) -> None:
    given = {*options.flags, *options.values}
    if len(modes := sorted(given & _MODES)) > 1:
        raise IllegalError(f"--{modes[0]} cannot go with --{modes[1]}.")
    for option, needed in (("limit", "all"), ("extend", "words")):
        if option in given and needed not in given:
            raise IllegalError(f"--{option} goes with --{needed}.")
    limit, save = options.last("limit"), options.last("save")
    if limit is not None and not (limit.isdecimal() and int(limit)):
        raise NotationError("--limit takes a number above 0.")
    if save is not None and Path(save).suffix.lower() not in files.WRITERS:
        raise NotationError("--save takes a name that ends in .puz or .ipuz.")
    if "words" in given:
        crossword.index(_list(options))
        _say_what_is_left_out(_list(options))


def _say_what_is_left_out(own: WordList) -> None:
    from solvers.words.scoring import dropped_from

    for dropped in dropped_from(own):
        print(f"puzzlebot: --words: {wordlist.left_out(dropped)}", file=sys.stderr)


def answers(puzzle: Puzzle, budget: Budget, options: SolveOptions) -> Iterator[Answer]:
    _check_request(puzzle.task, options)
    draft, _ = steering.steered(puzzle.draft, _clauses(options))
    draft = replace(draft, note=puzzle.draft.note, slot=draft.slot or puzzle.draft.slot)
    crossword.prepare()
    search = Search(draft, _list(options), budget)
    if "all" in options.flags:
        yield from _every_fill(search, options.last("limit"))
    elif "count" in (*options.flags, puzzle.task):
        yield Answer(draft, _count(search, budget, options))
    elif draft.slot:
        yield Answer(draft, search.fitting())
    else:
        yield _fill(search, puzzle.source, options.last("save"))


def _check_request(task: str, options: SolveOptions) -> None:
    """Of one that was written with the grid, as in a chat."""
    if task in _OPTION_FOR:
        raise IllegalError(f"“{task}” is for a chat. Here, use {_OPTION_FOR[task]}.")
    others = (_MODES - {task}) & {*options.flags, *options.values}
    if task in _MODES and others:
        raise IllegalError(f"“{task}” cannot go with --{min(others)}.")


def _list(options: SolveOptions) -> WordList:
    return WordList(options.last("words"), "extend" in options.flags)


def _clauses(options: SolveOptions) -> list[Clause]:
    clauses = [Clause("repeats")] * ("repeats" in options.flags)
    for verb in ("keep", "with", "ban", "min", "fits"):
        for value in options.values.get(verb, ()):
            clauses.append(Clause(verb, tuple(filter(None, map(str.strip, value.split(","))))))
    return clauses


def _fill(search: Search, source: Crossword | None, save: str | None) -> Answer:
    """A file that is full already is only converted."""
    is_full = source and OPEN not in search.draft.grid
    outcome = Outcome(search.puzzle, search.puzzle) if is_full else search.fill()
    if not (save and outcome.fill):
        return Answer(search.draft, outcome)
    suffix, written = Path(save).suffix.lower(), files.with_fill(source, outcome.fill)
    Path(save).write_bytes(files.WRITERS[suffix](written))
    return Answer(search.draft, outcome, files.losses(suffix, written))


def _every_fill(search: Search, limit: str | None) -> Iterator[Answer]:
    """One last answer has no fill if the time ran out, or if there was none at all."""
    fills, listed, most = search.fills(), 0, min(int(limit), 2**62) if limit else None
    for fill in islice(fills, most):
        listed += 1
        yield Answer(search.draft, fill)
    if listed != most and not fills.complete:
        yield Answer(search.draft, Outcome(search.puzzle))
    elif not listed:
        blame = search.fill().blame or crossword.Blame("Every try failed.")
        yield Answer(search.draft, Outcome(search.puzzle, blame=blame))


def _count(search: Search, budget: Budget, options: SolveOptions) -> Count:
    if options.jobs == 1:
        return search.count()
    first = search.first_count()
    if first.exact or not first.within_reach:
        return first
    parts = options.jobs * _PARTS_A_PROCESS
    count_part = partial(_tally, search.draft, search.words, budget.seconds)
    tallies = list(options.spread(count_part, ((part, parts) for part in range(parts))))
    return Search(search.draft, search.words, budget).joined(tallies, first)


def _tally(draft: Draft, words: WordList, seconds: float, part: tuple[int, int]) -> Tally:
    left = _ready_at(words) + seconds - time.monotonic()
    return Search(draft, words, Budget(max(left, 0))).tally(part)


@cache
def _ready_at(words: WordList) -> float:
    """Each process has the whole budget for all its parts, from when it has loaded."""
    crossword.prepare()
    crossword.index(words)
    return time.monotonic()
