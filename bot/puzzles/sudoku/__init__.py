"""Sudoku."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from random import Random
from types import MappingProxyType
from typing import TextIO

from msgspec import Struct
from msgspec.structs import replace

from bot.core.values import Job, Message, Subject
from bot.modes import sudoku as game
from bot.modes.sudoku.messages import in_rows
from bot.puzzles.kind import Loaded, PuzzleKind
from bot.puzzles.sudoku import (
    booklet,
    checking,
    commands,
    fields,
    files,
    messages,
    picture,
    playing,
    solving,
    teaching,
)
from bot.puzzles.sudoku.asked import Asked, without_note
from bot.puzzles.sudoku.solving import Answer
from bot.puzzles.views import challenge
from solvers import Budget, sudoku
from solvers.sudoku import Grid


class Sudoku(PuzzleKind[Grid, Answer]):
    name = "sudoku"
    levels = sudoku.LEVELS
    commands = commands.COMMANDS
    flags = MappingProxyType({"explain": "give every step, and the grade (sudoku)"})
    tasks = MappingProxyType(
        {
            "solve": solving.solve,
            "hint": teaching.hint,
            "check": checking.check,
            "marks": teaching.marks,
            "steps": teaching.steps,
            "play": playing.deal,
            "board": playing.board,
            "file": files.open_file,
            "print": booklet.printed,
        }
    )
    views = ("solve", "hint", "check", "marks", "steps", "play")
    game = game.KIND
    another = "sudoku new"

    def parse(self, text: str) -> Grid:
        return sudoku.parse(text)

    def reread(self, task: str, spelling: str) -> Job:
        return commands.job_for(Asked.parse(spelling), task)

    def follow_up(self, subject: Subject, command: str | None, text: str) -> Job | None:
        return commands.follow_up(subject, command, text)

    def challenge(self, job: Job, answer: Message) -> Message | None:
        if not any(":play:" in button.data for row in answer.buttons for button in row):
            return None
        job = replace(job, spelling=str(Asked.parse(without_note(job.spelling)[0]).attempt.puzzle))
        rows = in_rows(job.spelling)
        return challenge(f"<b>Can you solve this Sudoku?</b>\n<pre>{rows}</pre>", job)

    def prepare(self) -> None:
        sudoku.prepare()

    def load(self, content: bytes, budget: Budget) -> Loaded[Grid] | None:
        return files.load(content, budget)

    def records(self, source: TextIO, lines_after: Callable[[str], Iterator[str]]) -> Iterable[str]:
        return files.records(source, lines_after)

    def perform(self, job: Job, budget: Budget) -> Struct:
        spelling, note = without_note(job.spelling)
        answer = super().perform(replace(job, spelling=spelling), budget)
        return messages.noted(answer, note) if isinstance(answer, Message) else answer

    def solve(self, puzzle: Grid, budget: Budget, flags: Collection[str] = ()) -> Answer:
        answer = solving.answer_for(puzzle, budget)
        if "explain" in flags and answer.outcome.solutions:
            return answer._replace(lesson=sudoku.explain(puzzle, budget))
        return answer

    def generate(self, level: str | None, rng: Random) -> Grid:
        return sudoku.generate(level, rng)

    def booklet(self, puzzles: Sequence[Grid]) -> bytes:
        return booklet.pdf(puzzles)

    def html(self, answer: Answer) -> str:
        outcome, mistakes, lesson = answer
        steps = f"{messages.lesson(lesson.steps)}\n\n" if lesson else ""
        return steps + messages.explain(outcome, lesson.grade if lesson else None, mistakes)

    def picture(self, answer: Answer) -> bytes:
        return picture.draw(answer.outcome, answer.suspects)

    def fields(self, answer: Answer) -> dict[str, object]:
        return fields.of_answer(answer)
