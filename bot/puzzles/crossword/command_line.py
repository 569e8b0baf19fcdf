"""Crosswords on the command line: reading a grid, and printing an answer."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from bot.core.command_line import CommandLine, Loaded
from bot.core.text import Text, lines, say, sentences
from bot.locales import ENGLISH
from bot.puzzles.crossword import (
    batch,
    commands,
    drafts,
    looks,
    messages,
    picture,
    quality,
    tasks,
    themes,
)
from bot.puzzles.crossword.batch import Answer, Puzzle
from bot.puzzles.crossword.drafts import Draft
from solvers import Budget, PuzzleError, crossword
from solvers.crossword import Count, Grid, Matches, Outcome
from solvers.crossword.files import format_of
from solvers.text import plain


class CrosswordCommandLine(CommandLine[Puzzle, Answer]):
    levels = crossword.LEVELS
    flags = batch.FLAGS
    options = batch.OPTIONS
    has_words = True
    streaming = ("all",)
    check = staticmethod(batch.check)
    answers = staticmethod(batch.answers)

    def parse(self, text: str) -> Puzzle:
        plain(text)  # Refuses what is too long.
        if (order := themes.read(text)) and order.theme and not _are_rows(order, text):
            return Puzzle(Draft(""), order=tasks.read_order(tasks.spell_order(order)))
        return Puzzle(*commands.read_draft(text, self.language))

    def is_comment(self, line: str) -> bool:
        """A grid may begin with a block."""
        if not super().is_comment(line) or looks.resemblance(line):
            return False
        with suppress(PuzzleError):
            return not ("/" in line and self.parse(line))
        return True

    def load(self, content: bytes, budget: Budget) -> Loaded[Puzzle] | None:
        if not format_of(content):
            return None
        source = crossword.read_file(content)
        draft = replace(drafts.new(source.grid), language=self.language or ENGLISH)
        return Loaded(Puzzle(draft, source=source))

    def generate(self, level: str | None, rng: Random) -> Puzzle:
        return Puzzle(Draft(str(crossword.generate(level, rng))))

    def text(self, answer: Answer) -> Text:
        match answer.found:
            case Grid() as fill:
                return messages.rows_of(fill)
            case Count() as count:
                return lines(messages.how_many(count, repeats=answer.draft.repeats), answer.note)
            case Matches(matches):
                none = say("No word fits {slot}.", slot=answer.draft.slot)
                return lines(messages.by_score(matches) or none, answer.note)
            case Outcome() as outcome:
                return lines(*_described(answer, outcome), answer.note)

    def picture(self, answer: Answer) -> bytes:
        if isinstance(found := answer.found, Outcome):
            return picture.of(found, answer.rating)
        return picture.draw(answer.draft.puzzle, found if isinstance(found, Grid) else None)

    def fields(self, answer: Answer) -> dict[str, object]:
        note = {"note": answer.note.plain()} if answer.note else {}
        match answer.found:
            case Grid(rows):
                return {"fill": rows, "complete": True, **note}
            case Count(at_least, exact, estimate):
                guess = {} if exact else {"estimate": estimate}
                return {"count": at_least, "complete": exact, **guess, **note}
            case Matches(matches):
                return {"words": [match.word for match in matches], **note}
            case Outcome(_, fill, blame) as outcome:
                why = {"blame": blame.text, "slots": blame.slots} if blame else {}
                found = {"fill": fill and fill.rows, "complete": outcome.complete}
                return {**found, **_appraisal(answer), **why, **note}


def _are_rows(order: themes.Order, text: str) -> bool:
    """Words of one length, each on its line, are a full grid to check. A theme starts “with”."""
    is_even = len(set(map(len, order.theme))) == 1
    firsts = [line.split()[0] for line in text.upper().splitlines() if line.strip()]
    return not order.level and is_even and tuple(firsts[: len(order.theme)]) == order.theme


def _described(answer: Answer, outcome: Outcome) -> list[Text]:
    if not (fill := outcome.fill) or not (rating := answer.rating):
        return [messages.verdict(outcome)]
    words = messages.word_lists(fill)
    if clued := answer.clued:
        words = [
            messages.clued(fill, fill.slots, clued.crossword.clues, whole=True),
            clued.summary(),
        ]
    opening = sentences(messages.verdict(outcome), quality.score(rating))
    return [opening, messages.rows_of(fill), *words, quality.flags(rating, 3 * len(fill.slots))]


def _appraisal(answer: Answer) -> dict[str, object]:
    fields = quality.fields(answer.rating) if answer.rating else {}
    if clued := answer.clued:
        fields |= {"clues": clued.crossword.clues, "suggested": clued.suggested}
    return fields
