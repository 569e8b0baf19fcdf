"""Crosswords: filling and counting, patterns, and a setter's own words."""

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from random import Random
from types import MappingProxyType

from msgspec import Struct
from msgspec.structs import replace

from bot.core.values import Job, Subject
from bot.puzzles.crossword import (
    batch,
    commands,
    counting,
    drafts,
    files,
    filling,
    lists,
    looks,
    matching,
    picture,
)
from bot.puzzles.crossword.batch import Answer, Puzzle
from bot.puzzles.crossword.drafts import Draft
from bot.puzzles.kind import Loaded, PuzzleKind, SolveOptions
from solvers import Budget, PuzzleError, crossword
from solvers.crossword.files import format_of

_ABOUT_A_DRAFT = {
    "solve": filling.solve,
    "show": filling.show,
    "undo": filling.undo,
    "another": filling.another,
    "refill": filling.refill,
    "steer": filling.steer,
    "count": counting.count,
    "download": counting.download,
    "fits": matching.fits,
    "words": files.listing,
    "puz": files.write,
    "ipuz": files.write,
}
_ABOUT_A_LIST: dict[str, Callable[[Job, Budget], Struct]] = {
    "list": lists.show,
    "extend": lists.keep,
    "replace": lists.keep,
    "clear": lists.clear,
    "send": lists.send,
}


class Crossword(PuzzleKind[Puzzle, Answer]):
    name = drafts.NAME
    commands = commands.COMMANDS
    levels = crossword.LEVELS
    flags = batch.FLAGS
    options = batch.OPTIONS
    streaming = ("all",)
    tasks = MappingProxyType(
        {
            **_ABOUT_A_DRAFT,
            **_ABOUT_A_LIST,
            "menu": filling.menu,
            "blank": filling.blank,
            "file": files.open_file,
            "pattern": matching.pattern,
        }
    )
    views = (*_ABOUT_A_DRAFT, *_ABOUT_A_LIST, "blank", "pattern")

    def parse(self, text: str) -> Puzzle:
        return Puzzle(*commands.read_draft(text))

    def reread(self, task: str, spelling: str) -> Job:
        if task in _ABOUT_A_LIST:
            return lists.reread(task, spelling)
        if task == "blank":
            return commands.blank_job(spelling)
        if task == "pattern":
            return commands.read_pattern(spelling)
        return drafts.read(spelling).job(task)

    def follow_up(self, subject: Subject, command: str | None, text: str) -> Job | None:
        return commands.follow_up(subject, command, text)

    def is_comment(self, line: str) -> bool:
        """A grid may begin with a block."""
        if not super().is_comment(line) or looks.resemblance(line):
            return False
        with suppress(PuzzleError):
            return not ("/" in line and self.parse(line))
        return True

    def prepare(self) -> None:
        crossword.prepare()

    def perform(self, job: Job, budget: Budget) -> Struct:
        """A task that makes a grid, from a file or a level, answers with the job to do on it."""
        result = super().perform(job, budget)
        if not isinstance(result, Job):
            return result
        upload = result.upload and job.upload
        then = replace(result, in_group=job.in_group, shelf=job.shelf, upload=upload)
        if then.task in ("count", "download"):
            return counting.of_a_new_grid(then, budget)
        return super().perform(then, budget)

    def load(self, content: bytes, budget: Budget) -> Loaded[Puzzle] | None:
        if not format_of(content):
            return None
        source = crossword.read_file(content)
        draft = Draft(str(source.grid), note=source.grid.note)
        return Loaded(Puzzle(draft, source=source))

    def check(self, options: SolveOptions) -> None:
        batch.check(options)

    def answers(self, puzzle: Puzzle, budget: Budget, options: SolveOptions) -> Iterator[Answer]:
        return batch.answers(puzzle, budget, options)

    def solve(self, puzzle: Puzzle, budget: Budget, flags: Collection[str] = ()) -> Answer:
        return next(self.answers(puzzle, budget, SolveOptions(tuple(flags))))

    def generate(self, level: str | None, rng: Random) -> Puzzle:
        return Puzzle(Draft(str(crossword.generate(level, rng))))

    def html(self, answer: Answer) -> str:
        return answer.html()

    def picture(self, answer: Answer) -> bytes:
        outcome = answer.outcome
        blamed = outcome.blame.slots if outcome.blame else ()
        return picture.draw(outcome.puzzle, outcome.fill, blamed)

    def fields(self, answer: Answer) -> dict[str, object]:
        return answer.fields() | ({"note": answer.draft.note} if answer.draft.note else {})
