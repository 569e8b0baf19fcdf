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
from bot.puzzles.common.timing import Allowance
from bot.puzzles.crossword import clueing, files, searches, steering, wordlist, writing
from bot.puzzles.crossword.clueing import Clued
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.crossword.searches import Search
from bot.puzzles.crossword.steering import Clause
from bot.puzzles.crossword.themes import Order
from solvers import Budget, IllegalError, NotationError, crossword
from solvers.crossword import Count, Crossword, Grid, Matches, Outcome, Rating, Tally
from solvers.crossword.rules import OPEN
from solvers.words import WordList
from solvers.words.languages import language_named, not_a_letter

FLAGS = MappingProxyType(
    {
        "count": "count the fills (crossword)",
        "all": "print every fill as it is found (crossword)",
        "repeats": "let a word appear twice (crossword)",
        "first": "stop at the first fill, and do not improve it (crossword)",
        "improve": "spend all of --seconds on a better fill, even of a full grid (crossword)",
        "clues": "print a clue for each word, suggested where you wrote none (crossword)",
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
        "clue": Option("TEXT", "your clue for a word, as '1a: Glad' (crossword)", True),
        "save": Option("FILE", "write the fill and clues as .puz, .ipuz or .pdf (crossword)", True),
    }
)
_PARTS_A_PROCESS = 8
_MODES = {"count", "all", "fits", "save"}
_OF_ONE_FILL = {"first", "improve", "clues", "clue"}
_OPTION_FOR = {"download": "--all", "another": "--all"} | dict.fromkeys(
    ("puz", "ipuz", "pdf"), "--save"
)


@dataclass(frozen=True)
class Puzzle:
    draft: Draft
    task: str = "solve"
    source: Crossword | None = None
    order: Order | None = None  # For a grid that is still to be built, in place of the draft's.

    def __str__(self) -> str:
        if order := self.order:
            return " ".join([order.level, "with", *order.theme, *order.steering.split()]).strip()
        return " ".join([self.draft.grid, *self.draft.steering])


@dataclass(frozen=True)
class Answer:
    draft: Draft
    found: Outcome | Count | Matches | Grid  # A bare grid is one fill of many.
    losses: Text | None = None  # Of the file that was saved.
    rating: Rating | None = None
    clued: Clued | None = None  # If the clues are to be printed.

    @property
    def note(self) -> Text:
        return sentences(self.draft.note, self.losses)


def check(options: SolveOptions) -> None:
    given = {*options.flags, *options.values}
    if len(modes := sorted(given & _MODES)) > 1:
        raise IllegalError(f"--{modes[0]} cannot go with --{modes[1]}.")
    if (one := sorted(given & _OF_ONE_FILL)) and (other := sorted(given & _MODES - {"save"})):
        raise IllegalError(f"--{one[0]} cannot go with --{other[0]}.")
    if {"first", "improve"} <= given:
        raise IllegalError("--first cannot go with --improve.")
    if not all(writing.read(f"clue {clue}") for clue in options.values.get("clue", ())):
        raise NotationError("--clue takes a slot and its clue, as in '1a: Glad'.")
    for option, needed in (("limit", "all"), ("extend", "words")):
        if option in given and needed not in given:
            raise IllegalError(f"--{option} goes with --{needed}.")
    limit, save = options.last("limit"), options.last("save")
    if limit is not None and not (limit.isdecimal() and int(limit)):
        raise NotationError("--limit takes a number above 0.")
    if save is not None and Path(save).suffix.lower() not in files.WRITERS:
        raise NotationError("--save takes a name that ends in .puz, .ipuz or .pdf.")
    if "words" in given:
        crossword.index(_list(options))
        _say_what_is_left_out(_list(options))


def _say_what_is_left_out(own: WordList) -> None:
    from solvers.words.scoring import dropped_from

    for dropped in dropped_from(own):
        print(f"puzzlebot: --words: {wordlist.left_out(dropped)}", file=sys.stderr)


def answers(puzzle: Puzzle, budget: Budget, options: SolveOptions) -> Iterator[Answer]:
    crossword.prepare()
    crossword.index(_list(options))
    allowance, clauses = Allowance(budget), _clauses(options)
    if puzzle.order:
        puzzle = Puzzle(*searches.around(puzzle.order, _list(options), budget, more=clauses))
        budget, clauses = allowance.take(), []
    _check_request(puzzle.task, options)
    draft, task = steering.steered(puzzle.draft, clauses)
    draft = replace(draft, note=puzzle.draft.note, slot=draft.slot or puzzle.draft.slot)
    if "improve" in (*options.flags, puzzle.task) and OPEN not in draft.grid:
        draft = draft.next()
    if "refill" in (task, puzzle.task):  # Only the kept words stay.
        draft = replace(draft, fill="")
    _check_letters(draft, options)
    search = Search(draft, _list(options), budget)
    draft = search.draft
    if "all" in options.flags:
        yield from _every_fill(search, options.last("limit"))
    elif "count" in (*options.flags, puzzle.task):
        yield Answer(draft, _count(search, budget, options))
    elif draft.slot:
        yield Answer(draft, search.fitting())
    else:
        yield _fill(search, puzzle, options)


def _check_letters(draft: Draft, options: SolveOptions) -> None:
    """Letters may choose the language, unless an option has."""
    if options.language and "words" not in options.values:
        for stray in language_named(options.language).grids.strays(draft.letters):
            raise not_a_letter(stray.upper(), options.language)


def _check_request(task: str, options: SolveOptions) -> None:
    """Of one that was written with the grid, as in a chat."""
    if task in _OPTION_FOR:
        raise IllegalError(f"“{task}” is for a chat. Here, use {_OPTION_FOR[task]}.")
    others = (_MODES - {task}) & {*options.flags, *options.values}
    if task in _MODES and others:
        raise IllegalError(f"“{task}” cannot go with --{min(others)}.")


def _list(options: SolveOptions) -> WordList:
    return WordList(options.last("words"), "extend" in options.flags, options.language)


def _clauses(options: SolveOptions) -> list[Clause]:
    clauses = [Clause("repeats")] * ("repeats" in options.flags)
    for verb in ("keep", "with", "ban", "min", "fits"):
        for value in options.values.get(verb, ()):
            clauses.append(Clause(verb, tuple(filter(None, map(str.strip, value.split(","))))))
    return clauses


def _fill(search: Search, puzzle: Puzzle, options: SolveOptions) -> Answer:
    outcome, asked = _outcome(search, puzzle, options), {*options.flags, puzzle.task}
    if not outcome.fill:
        return Answer(search.draft, outcome)
    typed = steering.clauses_in("\n".join(f"clue {it}" for it in options.values.get("clue", ())))
    draft = writing.written(replace(search.draft, fill=str(outcome.fill)), typed or ())
    save, is_shown = options.last("save"), bool(draft.clues) or "clues" in asked
    clued, losses = clueing.clued(draft, puzzle.source) if save or is_shown else None, None
    if save and clued:
        suffix = Path(save).suffix.lower()
        Path(save).write_bytes(files.WRITERS[suffix](clued.crossword))
        losses = files.losses(suffix, clued.crossword)
    return Answer(draft, outcome, losses, search.rating(outcome.fill), clued if is_shown else None)


def _outcome(search: Search, puzzle: Puzzle, options: SolveOptions) -> Outcome:
    """A file that is full already is only converted."""
    if puzzle.source and OPEN not in search.draft.grid:
        return Outcome(search.puzzle, search.puzzle)
    if "improve" in (*options.flags, puzzle.task):
        return search.best()
    if "first" in options.flags:
        return search.fill(polishing=False)
    themed = search.draft.level is not None and search.standing()
    return search.polished(themed) if themed else search.fill()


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
