"""A fill's clues: the setter's, then those of their file, and then our suggestions."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from bot.core.tasks import Work
from bot.core.text import Text, plural, say, sentences
from bot.locales import ENGLISH
from bot.puzzles.crossword import messages
from bot.puzzles.crossword.drafts import Draft, short
from solvers import NotationError, clues, crossword
from solvers.crossword import Crossword
from solvers.crossword.rules import OPEN

_MOST_NAMED = 20
_MOST_EXPLAINED = 2
_ENUMERATION = re.compile(
    r"(?i)[(\[] ?\d{1,2}(?:[-–,.'’ +/]{1,3}\d{1,2})*(?: letters?)? ?[)\]](?=[ .?!]*$)"
)
_LONGEST_FILLER = 3  # THE and FOR give nothing away.


class Clued(NamedTuple):
    """Slots are known by name."""

    crossword: Crossword
    suggested: tuple[str, ...]
    stale: tuple[str, ...]  # The file's clue was written for another word.
    miscounted: Text

    def summary(self) -> Text:
        written = self.crossword.clues
        own, ours = len(written) - len(self.suggested), len(self.suggested)
        blank = [slot.name for slot in self.crossword.grid.slots if slot.name not in written]
        return sentences(
            own > 0 and plural("{n} clue is yours.", "{n} clues are yours.", own),
            ours > 0 and plural("I suggested {n} clue.", "I suggested {n} clues.", ours),
            bool(blank) and say("Still to write: {slots}.", slots=_named(blank)),
            bool(self.stale)
            and say(
                "These have a new word, so look at their clues again: {slots}.",
                slots=_named(self.stale),
            ),
            self.miscounted,
        )


def source_for(work: Work) -> Crossword | None:
    return crossword.read_file(work.job.supplies.file) if work.job.upload else None


def clued(draft: Draft, source: Crossword | None) -> Clued:
    """A file that has clues of its own gets none of ours, unless they are asked for."""
    grid, own = draft.shown, draft.standing_clues
    if source and source.grid.slots != grid.slots:
        raise NotationError(say("That file holds another grid."))
    base = source or Crossword(grid)
    old, new = base.grid.words, grid.words
    changed = (name for name in base.clues if OPEN not in old[name] and old[name] != new[name])
    stale = tuple(name for name in changed if name not in own)
    written = {**base.clues, **own}
    wanted = [name for name in new if name not in written or name in stale]
    suggests = not base.clues if draft.suggests is None else draft.suggests
    suggests = suggests and draft.language == ENGLISH  # We have clues in no other language.
    ours = _suggestions(new, wanted, {*written.values()}) if suggests else {}
    credits = {"title": draft.title or base.title, "author": draft.author or base.author}
    whole = replace(base, grid=grid, clues=written | ours, **credits)  # type: ignore[arg-type]
    stale = tuple(name for name in stale if name not in ours)
    return Clued(whole, tuple(ours), stale, miscounted(draft))


def miscounted(draft: Draft) -> Text:
    """Only a warning, since one clue may serve an answer that runs over several slots."""
    words = draft.shown.words
    wrong = {
        name: stated[0]
        for name, clue in draft.standing_clues.items()
        if (stated := _ENUMERATION.search(clue))
        and sum(map(int, re.findall(r"\d+", stated[0]))) != len(words[name])
    }
    if len(wrong) > _MOST_EXPLAINED:
        return say("These clues give the wrong length: {slots}.", slots=_named([*wrong]))
    return sentences(*(_mismatch(words[name], stated) for name, stated in wrong.items()))


def _mismatch(word: str, stated: str) -> Text:
    return say(
        "{word} has a length of {n}, but its clue says {stated}.",
        word=word,
        n=len(word),
        stated=stated,
    )


def _suggestions(words: Mapping[str, str], wanted: list[str], taken: set[str]) -> dict[str, str]:
    """No clue is used twice, and one that gives away another answer is the last choice."""
    found, answers = {}, {word for word in words.values() if len(word) > _LONGEST_FILLER}
    for name in wanted:
        some = () if OPEN in words[name] else clues.suggest(words[name])
        ranked = sorted(some, key=lambda it: not answers.isdisjoint(re.split(r"\W", it.upper())))
        if clue := next((one for one in ranked if one not in taken), None):
            found[name] = clue
            taken.add(clue)
    return found


def _named(slots: list[str] | tuple[str, ...]) -> Text:
    return messages.first_of(list(map(short, slots)), _MOST_NAMED)
