"""Reading a message as one `Phrase`, and judging whether that is sure enough to act on.

Words are known by their places. The *odd* ones are those for which the phrase has no use.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import cycle, groupby
from typing import NamedTuple

from bot.core.phrases import Phrase
from bot.core.text import Text
from bot.locales import reader
from bot.understanding import expressions, vocabulary
from bot.understanding.expressions import BREAK, Found, Word, of

_MOST_ODD_IN_A_REQUEST, _MOST_ODD_BESIDE_AN_OPTION = 4, 2


class Heard(NamedTuple):
    command: str
    argument: str
    is_sure: bool  # Enough to act on.
    is_plain: bool  # No word was corrected or passed over.
    rank: tuple[int, ...]  # The lowest is the likeliest. It starts with the count of odd words.
    language: str
    corrected: tuple[str, ...]  # The words, as they were typed.

    def __str__(self) -> str:
        return f"/{self.command} {self.argument}".strip()


class Sentence:
    def __init__(self, words: Sequence[Word], known: Collection[str]) -> None:
        self.words, self.known = words, known
        self.found = cache(lambda text: of(text).within(words))

    def covered(self, *texts: Text) -> set[int]:
        return {at for text in texts for found in self.found(text) for at in found.span}

    def typed(self, span: range) -> str:
        return " ".join(self.words[at].typed for at in span)

    def is_marked(self, span: range) -> bool:
        """By quotes, or by capitals among words that have none."""
        is_shouted = all(word.typed == word.typed.upper() for word in self.words)
        words = (self.words[at] for at in span)
        return all(one.is_quoted or (one.typed.isupper() and not is_shouted) for one in words)

    def clause_around(self, span: range, reasons: Collection[str] = ()) -> range:
        words = self.words
        starts = (at + 1 for at in range(span.start) if words[at].text == BREAK)
        ends = (at for at in range(span.stop, len(words)) if words[at].text in (BREAK, *reasons))
        return range(max(starts, default=0), next(ends, len(words)))


class Attempt:
    def __init__(self, phrase: Phrase, sentence: Sentence, data: str) -> None:
        self._phrase, self._sentence, self._words, self._data = (
            phrase,
            sentence,
            sentence.words,
            data,
        )

    def heard(self) -> Heard | None:
        phrase, sentence = self._phrase, self._sentence
        cues = [one for one in sentence.found(phrase.cues) if not one.slot or self._fits(one.slot)]
        if phrase.cues and not cues:
            return None
        slot = max((one.slot for one in cues if one.slot), key=self._merit_of, default=range(0))
        self._cues = [one for one in cues if not one.slot or one.slot == slot]
        options = self._options()
        self._meant = {at for one in (*self._cues, *options) for at in one.span}
        self._own = self._meant | sentence.covered(phrase.filler)
        usual = sentence.covered(*vocabulary.AROUND_ANY_REQUEST)
        odd = (
            {
                at
                for at, word in enumerate(self._words)
                if word.typed.isalnum() or len(word.typed) > 1
            }
            - self._own
            - usual
        )
        if phrase.slot and not (slot := slot or self._likely_slot(odd)):
            return None
        self._odd = odd - {*slot}
        self._clause = self._own_clause()
        chosen = [meaning for found, meaning in options.items() if self._applies(found)]
        if (composed := phrase.compose(chosen)) is None:
            return None
        argument = " ".join(filter(None, (self._data, composed, sentence.typed(slot))))
        meant = (self._words[at] for at in self._meant - {*slot})
        corrected = tuple(word.typed.lower() for word in meant if word.is_corrected)
        rank = len(self._odd), not self._data, -len(self._meant | {*slot}), bool(corrected)
        is_sure = self._is_sure(slot, has_options=bool(chosen))
        return Heard(
            phrase.command,
            argument,
            is_sure,
            not (self._odd or corrected),
            rank,
            reader(),
            corrected,
        )

    def _options(self) -> dict[Found, str]:
        """Where two overlap, the longer stands, and then the later. Filler can hide an option."""
        phrase, taken, kept = self._phrase, set[int](), dict[Found, str]()
        meanings = ("", phrase.filler), *phrase.options.items()
        found = [(one, meaning) for meaning, it in meanings for one in self._sentence.found(it)]
        for one, meaning in sorted(found, key=lambda it: (-len(it[0].span), -it[0].span.start)):
            if taken.isdisjoint(one.span):
                taken.update(one.span)
                kept[one] = self._filled(meaning, one)
        return {one: kept[one] for one in sorted(kept, key=lambda it: it.span.start) if kept[one]}

    def _filled(self, meaning: str, found: Found) -> str:
        numbers = cycle(found.numbers)
        return re.sub("#", lambda _: next(numbers), meaning).replace(
            "_", self._sentence.typed(found.slot)
        )

    def _applies(self, option: Found) -> bool:
        """In “a hard day, so a puzzle please”, it does not."""
        if self._phrase.is_distinct or option.numbers or option.span.start in self._clause:
            return True
        its_own = self._sentence.clause_around(option.span)
        is_later = option.span.start > self._clause.start and not self._has(
            vocabulary.REMARKS, its_own
        )
        return is_later or self._odd.isdisjoint(its_own)

    def _fits(self, slot: range) -> bool:
        first, *rest = (self._words[at].text for at in slot)
        is_a_pronoun = not rest and first in of(vocabulary.PRONOUNS).words
        is_a_reason = not of(vocabulary.REASONS).words.isdisjoint(rest)
        bare = re.sub(r"[\s'’]", "", self._sentence.typed(slot)).lower()
        return bool(re.fullmatch(self._phrase.slot, bare)) and not (is_a_pronoun or is_a_reason)

    def _merit_of(self, slot: range) -> tuple[int, bool, int]:
        """It should start and end with no filler. Then it should be marked, and then long."""
        filler = expressions.skippable() | of(vocabulary.COURTESIES[1]).words
        ends = sum(
            expressions.folded(self._words[at].typed) not in filler for at in (slot[0], slot[-1])
        )
        return ends, self._sentence.is_marked(slot), len(slot)

    def _likely_slot(self, odd: set[int]) -> range:
        """With no cue to say where, it must be the only word or run of words that it could be."""
        sentence, places = self._sentence, range(len(self._words))
        marked = [range(at, at + 1) for at in sorted(odd) if sentence.is_marked(range(at, at + 1))]
        new = {at for at in odd if expressions.folded(self._words[at].typed) not in sentence.known}
        runs = [range(run[0], run[-1] + 1) for run in _runs(places, new)]
        singles = [range(at, at + 1) for at in sorted(new)]
        for choices in (marked, singles if len(runs) > 1 else [], runs, singles):
            if len(fitting := [one for one in choices if self._fits(one)]) == 1:
                return fitting[0]
        return range(0)

    def _own_clause(self) -> range:
        if not self._cues:
            return range(len(self._words))
        reasons = () if self._is_everyday() else of(vocabulary.REASONS).words
        clauses = (self._sentence.clause_around(one.span, reasons) for one in self._cues)
        return min(clauses, key=lambda clause: len(self._odd.intersection(clause)))

    def _is_everyday(self) -> bool:
        everyday = of(vocabulary.EVERYDAY).words
        return all(
            len(one.span) == 1 and self._words[one.span[0]].text in everyday for one in self._cues
        )

    def _has(self, text: Text, places: range) -> bool:
        found = self._sentence.found(text)
        return any(one.span.start in places and not {*one.span} <= self._own for one in found)

    def _is_a_remark(self, places: range) -> bool:
        ending = tuple(of(vocabulary.PAST_ENDING).words)
        is_past = any(self._words[at].text.endswith(ending) for at in self._odd if at in places)
        return is_past or self._has(vocabulary.REMARKS, places)

    def _requests(self) -> set[int]:
        """Their places. A verb asks if it leads up to the cue, with no odd word as its subject."""
        sentence, last = self._sentence, max((one.span.start for one in self._cues), default=0)

        def asks(verb: range) -> bool:
            clause = sentence.clause_around(verb)
            has_a_subject = len(verb) == 1 and self._odd.intersection(
                range(clause.start, verb.start)
            )
            is_told = any(verb.start in one.span[1:] for one in sentence.found(vocabulary.REMARKS))
            return not (has_a_subject or is_told) and (verb.start <= last or last not in clause)

        verbs = (one.span.start for one in sentence.found(vocabulary.REQUESTS) if asks(one.span))
        return sentence.covered(vocabulary.PLEAS).union(verbs)

    def _is_sure(self, slot: range, *, has_options: bool) -> bool:
        if self._phrase.is_data_prose and self._is_a_remark(self._clause) and not self._requests():
            return False
        is_marked = bool(slot) and self._sentence.is_marked(slot)
        if self._phrase.is_distinct or (self._cues and (self._data or is_marked)):
            return True
        harmless = self._own | self._sentence.covered(vocabulary.PLEAS)
        negations = (one.span for one in self._sentence.found(vocabulary.NEGATIONS))
        if any(span.start in self._clause and not {*span} <= harmless for span in negations):
            return False
        return self._is_sure_of(slot) if slot else self._is_a_request(has_options=has_options)

    def _is_sure_of(self, slot: range) -> bool:
        """A word is asked about where a whole expression puts it, or in a request or a question."""
        is_a_remark, clause = self._is_a_remark(self._clause), self._clause
        odd_here = self._odd.intersection(clause)
        for cue in (one for one in self._cues if one.slot):
            is_an_order = len(cue.span) == len(slot) + 1 and cue.span.start < min(
                odd_here, default=clause.stop
            )
            if (cue.spelled > 1 and len(slot) == 1) or (
                (cue.spelled > 1 or is_an_order) and not is_a_remark
            ):
                return True
        if self._requests() or (self._sentence.found(vocabulary.QUESTIONS) and not is_a_remark):
            return len(odd_here) <= _MOST_ODD_IN_A_REQUEST
        is_a_jumble = not expressions.is_common(self._sentence.typed(slot).lower().split()[0])
        is_beside = any(abs(slot.start - one.span.start) <= len(one.span) + 2 for one in self._cues)
        return not is_a_remark and (
            len(self._odd) < 2 if is_a_jumble else is_beside and not self._odd
        )

    def _is_a_request(self, *, has_options: bool) -> bool:
        clause, asks, is_everyday = self._clause, self._requests(), self._is_everyday()
        odd_here, is_a_remark = len(self._odd.intersection(clause)), self._is_a_remark(clause)
        is_weak = is_everyday and not (has_options and self._cues) and not self._data
        if asks.intersection(clause) or (asks and not is_a_remark and not is_weak):
            return odd_here <= (0 if is_weak else _MOST_ODD_IN_A_REQUEST)
        if is_a_remark or (self._odd and (is_weak or self._is_a_remark(range(len(self._words))))):
            return False
        # Odd words before the cue describe it, but those after it say something about it.
        goes_on = self._odd.intersection(
            range(min((one.span.stop for one in self._cues), default=0), clause.stop)
        )
        is_specific = has_options and not (is_everyday or goes_on)
        return odd_here <= (_MOST_ODD_BESIDE_AN_OPTION if is_specific else 0)


def _runs(places: range, chosen: set[int]) -> Iterator[list[int]]:
    return (list(run) for is_chosen, run in groupby(places, chosen.__contains__) if is_chosen)
