"""Sudoku on the command line. In JSON, rows and columns count from 1."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from random import Random
from types import MappingProxyType
from typing import TextIO

from bot import vision
from bot.core.command_line import CommandLine, Loaded, SolveOptions
from bot.core.text import Text, paragraphs
from bot.puzzles.sudoku import bare_lines, batch, booklet, files, marking, messages, photos, picture
from bot.puzzles.sudoku.solving import Answer, answer_for
from bot.vision import Reading
from solvers import AmbiguousError, Budget, sudoku
from solvers.sudoku import Grid, Step
from solvers.sudoku.pencil_marks import MarkedGrid, marks_in, with_marks
from solvers.sudoku.rules import SIDE
from solvers.sudoku.variants import Variant
from solvers.sudoku.variants.notation import less_rules


class SudokuCommandLine(CommandLine[Grid, Answer]):
    levels = sudoku.LEVELS
    flags = MappingProxyType({"explain": "give every step, and the grade (sudoku)"})
    booklet = staticmethod(booklet.pdf)
    quick_fields = staticmethod(bare_lines.fields)
    quick_texts = staticmethod(bare_lines.texts)

    def parse(self, text: str) -> Grid:
        if isinstance(grid := sudoku.parse(text), Variant):
            return replace(grid, marks=marks_in(less_rules(text)))
        return with_marks(grid, text)

    def records(self, source: TextIO, lines_after: Callable[[str], Iterator[str]]) -> Iterable[str]:
        return files.records(source, lines_after)

    def load(self, content: bytes, budget: Budget) -> Loaded[Grid]:
        if vision.is_picture(content):
            reading = vision.read_sudoku(content, budget)
            return Loaded(reading.grid, photos.remarks(reading), _of_reading(reading))
        source = files.puzzles_in(content, budget)
        if isinstance(source, batch.Found):
            count = len(source.pieces)
            raise AmbiguousError(
                f"I see {count} puzzles there. Give one at a time, or add --lines."
            )
        return Loaded(self.parse(source), messages.not_used(source))

    def answers(self, puzzle: Grid, budget: Budget, options: SolveOptions) -> Iterator[Answer]:
        answer = answer_for(puzzle, budget)
        explains = "explain" in options.flags and answer.outcome.solutions
        marks = puzzle.marks if isinstance(puzzle, MarkedGrid | Variant) else None
        yield answer._replace(lesson=sudoku.explain(puzzle, budget, marks)) if explains else answer

    def generate(self, level: str | None, rng: Random) -> Grid:
        return sudoku.generate(level, rng)

    def text(self, answer: Answer) -> Text:
        outcome, mistakes, lesson = answer
        verdict = messages.explain(outcome, lesson.grade if lesson else None, mistakes)
        steps = (marking.start_of(lesson), messages.lesson(lesson.steps)) if lesson else ()
        return paragraphs(*steps, verdict)

    def picture(self, answer: Answer) -> bytes:
        return picture.draw(answer.outcome, answer.suspects)

    def fields(self, answer: Answer) -> dict[str, object]:
        outcome, mistakes, lesson = answer
        first = outcome.puzzle.spell(outcome.solutions[0]) if outcome.solutions else None
        fields: dict[str, object] = {"solutions": len(outcome.solutions), "solution": first}
        fields |= _of_rules(outcome.puzzle)
        if mistakes:
            fields["suspects"] = _places((one.cell for one in mistakes), outcome.puzzle.side)
        if lesson:
            fields["rating"] = lesson.grade and lesson.grade.rating
            fields["level"] = lesson.grade and lesson.grade.level
            fields["steps"] = list(map(_of_step, lesson.steps))
        if lesson and lesson.erased is not None:
            fields["erased"] = [[*_place(cell), digit] for cell, digit in lesson.erased]
        return fields


def _of_rules(puzzle: Grid) -> dict[str, object]:
    if not isinstance(puzzle, Variant):
        return {}
    return {
        "variants": puzzle.rules.names,
        "spelling": puzzle.spelling,
        "only_drawn": puzzle.only_drawn,
    }


def _of_reading(reading: Reading) -> dict[str, object]:
    return {
        "sure": reading.sure,
        "doubtful": _places(reading.doubtful),
        "entries": str(reading.written),
        "several_grids": reading.several_grids,
        "unread_cages": reading.unread_cages,
        "settled": _places(reading.settled),
        "left_out": _places(entry.cell for entry in reading.entries),
    }


def _of_step(step: Step) -> dict[str, object]:
    return {
        "technique": step.technique,
        "rating": step.rating,
        "text": step.text,
        "place": [[*_place(cell), digit] for cell, digit in step.place],
        "remove": [[*_place(cell), digit] for cell, digit in step.remove],
    }


def _places(cells: Iterable[int], side: int = SIDE) -> list[list[int]]:
    return [_place(cell, side) for cell in cells]


def _place(cell: int, side: int = SIDE) -> list[int]:
    return [cell // side + 1, cell % side + 1]
