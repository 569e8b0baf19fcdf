"""A letters round and a conundrum: dealing them, and judging a word."""

import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from bot.core.games import Game, Picker
from bot.core.rules import DisputedWordError, Order, Verdict, WrongGuessError
from bot.core.tasks import Work
from bot.core.text import Text, markup, say
from bot.core.touch import Json, Sight
from bot.locales import ENGLISH, spoken
from bot.puzzles.common import languages
from bot.puzzles.common.answers import Answering, AnswerRules, AnswerTouch, AnswerView, Question
from bot.puzzles.common.orders import sole
from bot.puzzles.letters import messages, phrases, picture, tasks
from bot.puzzles.letters.finding import fit_to_show
from solvers import IllegalError, NotationError, PuzzleError, letters
from solvers.letters import Rack
from solvers.letters.generator import CONUNDRUM_LEVELS, VOWEL_COUNTS
from solvers.letters.remarks import find_word, is_offered
from solvers.letters.rules import TELEVISION_LETTERS
from solvers.words import HouseRules
from solvers.words.languages import language_named

_TOO_LONG_FOR_CHANCE = 7
_MOST_DEALS = 40
_FINDS_ANAGRAMS = ("clue",)  # In a cryptic one.
# A daily needs the longest word, so it is harder the longer that is: the opposite of a round.
_WEEK = "expert", "hard", "hard", "medium", "medium", "easy", "easy"
_VOWELS = re.compile(r"\b(\d) vowels?\b")
_HOW_MANY_VOWELS = say("A round has 3, 4 or 5 vowels.")


class LettersDeal(Question, frozen=True, kw_only=True, tag="letters"):
    words: tuple[str, ...]  # Those that count and may be shown, longest first.
    offensive: tuple[str, ...] = ()  # These count too.
    american: tuple[str, ...] = ()  # These would, in a chat that took any spelling.

    @property
    def rack(self) -> Rack:
        return tasks.rack_of(self.spelling)

    @property
    def legal(self) -> tuple[str, ...]:
        return self.words + self.offensive

    @staticmethod
    def hints_for(word: str) -> tuple[Text, ...]:
        return say("It has {length}.", length=messages.length(len(word))), *messages.starts(word)

    def verdict(self, word: str, points: int = 0) -> Verdict:
        if word in self.american:
            why = say(
                "{word} is an American spelling, and only British ones count here.",
                word=word.upper(),
            )
            raise DisputedWordError(why, word)
        verdict = verdict_on(word, self.words[0], points)
        if word in self.offensive:
            return replace(verdict, answer=messages.masked(word), may_offend=True)
        return verdict


class ConundrumDeal(LettersDeal, frozen=True, tag="conundrum"):
    @staticmethod
    def hints_for(word: str) -> tuple[Text, ...]:
        return messages.starts(word)


_Deal = TypeVar("_Deal", bound=LettersDeal)


class LettersRules(AnswerRules[LettersDeal]):
    deal_type = LettersDeal
    runs_to_the_bell = True

    def judge(self, deal: LettersDeal, text: str) -> Verdict:
        if (word := _word_in(deal, text)) not in deal.legal + deal.american:
            raise DisputedWordError(say("{word} is not in my dictionary.", word=word.upper()), word)
        return deal.verdict(word)

    def most_points(self, deal: LettersDeal) -> int:
        return self.judge(deal, deal.words[0]).points

    def allowing(self, deal: LettersDeal, words: tuple[str, ...]) -> LettersDeal:
        allowed = HouseRules(allowed=words).in_language(deal.rack.language).allowed
        new = [word for word in allowed if self._is_disputed(deal, word)]
        ranked = tuple(sorted((*deal.words, *new), key=len, reverse=True))
        if (best := ranked[0]) in new:
            solution = messages.best_is(best.upper())
            deal = replace(deal, solution=solution, hints=deal.hints_for(best))
        american = tuple(word for word in deal.american if word not in new)
        return replace(deal, words=ranked, american=american)

    def _is_disputed(self, deal: LettersDeal, word: str) -> bool:
        try:
            self.judge(deal, word)
        except PuzzleError as error:
            return isinstance(error, WrongGuessError)
        return False

    def is_a_try(self, deal: LettersDeal, text: str) -> bool:
        with suppress(PuzzleError):
            return is_offered(text) or bool(self.judge(deal, text))
        return False

    def is_plainly_meant(self, deal: LettersDeal, text: str) -> bool:
        with suppress(PuzzleError):
            rack = deal.rack
            word = find_word(text, rack.letters, deal.legal, rack.language)
            return is_offered(text) and is_near(word, rack.letters)
        return False

    def is_no_chatter(self, deal: LettersDeal, text: str) -> bool:
        try:
            return self.judge(deal, text).merit >= (3 if is_offered(text) else _TOO_LONG_FOR_CHANCE)
        except PuzzleError as error:
            return self.is_on_the_buzzer and isinstance(error, WrongGuessError) and is_offered(text)


class ConundrumRules(LettersRules):
    deal_type = ConundrumDeal
    runs_to_the_bell, is_on_the_buzzer = False, True

    def judge(self, deal: LettersDeal, text: str) -> Verdict:
        if len(word := _word_in(deal, text)) < len(deal.tiles):
            raise IllegalError(say("The answer takes all {n} letters.", n=len(deal.tiles)))
        if word not in deal.legal + deal.american:
            raise WrongGuessError(say("{word} is not the word.", word=word.upper()))
        return deal.verdict(word, points=10)


def verdict_on(word: str, longest: str, points: int = 0) -> Verdict:
    points = points or len(word) * (2 if len(word) == TELEVISION_LETTERS else 1)
    return Verdict(len(word), points, len(word) >= len(longest), answer=word.upper())


def is_near(word: str, rack: str) -> bool:
    """Whether it is made from the rack, but for a slip."""
    return (Counter(word) - Counter(rack)).total() <= (len(word) > 3) + rack.count("?")


def _word_in(deal: LettersDeal, text: str) -> str:
    rack = deal.rack
    rack.check_spells(word := find_word(text, rack.letters, deal.legal, rack.language))
    return word


class LettersView(AnswerView[LettersDeal]):
    def summary(self, deal: LettersDeal, verdict: Verdict) -> Text:
        return markup(
            "{word}, {length}", word=verdict.answer, length=messages.length(verdict.merit)
        )


class LettersTouch(AnswerTouch[LettersDeal]):
    folder = Path(__file__).with_name("board")

    def data(self, sight: Sight[LettersDeal, Answering]) -> Json:
        takes_all = isinstance(sight.deal, ConundrumDeal)
        language = sight.deal.rack.language
        return super().data(sight) | {
            "shortest": len(sight.deal.tiles) if takes_all else 1,
            "alphabet": language_named(language).letters.upper(),
            "dictionary": languages.shown(language).plain(),
        }


def deal(order: Order, work: Work) -> LettersDeal:
    vowels = int(order.options[0]) if order.options else None
    rack = _rack(order, work, partial(_generated, order.level, vowels, work.job.house_rules))
    return _dealt(LettersDeal, rack, 1, say("Find the longest word."), order, work)


def _rack(order: Order, work: Work, fresh: Callable[[str], Rack]) -> Rack:
    given = tasks.rack_of(order.given) if order.given else None
    language = given.language if given else order.language or spoken()
    languages.make_time_for(language, work)
    return given or fresh(language)


def _generated(level: str | None, vowels: int | None, rules: HouseRules, language: str) -> Rack:
    """No offensive word should win. At a level, nor should a rare one, which few could find."""
    for _ in range(_MOST_DEALS):
        rack = letters.generate(level, vowels=vowels, language=language)
        entries = letters.solve(rack, rules=rules)
        longest = [one for one in entries if len(one.word) == len(entries[0].word)]
        is_decent = not any(one.offensive for one in longest)
        if is_decent and (not level or any(one.common for one in longest)):
            break
    return rack


def set_conundrum(order: Order, work: Work) -> ConundrumDeal:
    def fresh(language: str) -> Rack:
        rules = work.job.house_rules
        return letters.conundrum(level=order.level, rules=rules, language=language).rack

    rack, task = _rack(order, work, fresh), say("Find the nine-letter word.")
    return _dealt(ConundrumDeal, rack, len(rack.letters), task, order, work)


def _dealt(
    kind: type[_Deal], rack: Rack, shortest: int, task: Text, order: Order, work: Work
) -> _Deal:
    rules = work.job.house_rules.in_language(rack.language)
    entries = [entry for entry in fit_to_show(rack, rules) if len(entry.word) >= shortest]
    usual = [entry for entry in letters.solve(rack) if len(entry.word) >= shortest]
    if not entries:
        raise NotationError(say("I have no word to make from {rack}.", rack=rack.letters.upper()))
    return kind(
        spelling=tasks.spelled(rack),
        task=task,
        # A daily's deal is shown as it is to readers of English.
        body=messages.understood(rack, always=order.language not in ("", ENGLISH)),
        solution=messages.best_possible(entries, rack.language),
        photo=picture.posed(rack),
        tiles=tuple(rack.letters.upper()),
        hints=kind.hints_for(entries[0].word),
        words=tuple(entry.word for entry in entries),
        offensive=tuple(entry.word for entry in usual if entry.offensive),
        american=tuple(one.word for one in usual if rules.bars(one.word) and not one.offensive),
    )


def nine(rack: Rack) -> Rack:
    if (count := len(rack.letters)) != TELEVISION_LETTERS:
        raise NotationError(say("A conundrum has nine letters, not {n}. Try /anagram.", n=count))
    return rack


def _to_play(rack: Rack) -> str:
    if rack.blanks:
        raise NotationError(say("A round is played with no blanks."))
    return tasks.spelled(rack)


def _take_vowels(text: str) -> tuple[str, str]:
    count = sole(_VOWELS.findall(text), say("number of vowels"))
    if count and int(count) not in VOWEL_COUNTS:
        raise NotationError(_HOW_MANY_VOWELS)
    return f"{count} vowels" if count else "", _VOWELS.sub(" ", text)


def _picked(picks: str) -> str:
    """Those that are not picked bring it as near to the usual four as can be."""
    possible = range(picks.count("v"), TELEVISION_LETTERS - picks.count("c") + 1)
    if not (counts := [count for count in VOWEL_COUNTS if count in possible]):
        raise IllegalError(_HOW_MANY_VOWELS)
    return f"{min(counts, key=lambda count: abs(count - 4))} vowels"


LETTERS = Game(
    tasks.NAME,
    say("letters round"),
    "L",
    LettersRules(),
    LettersView(),
    tasks.DEAL,
    letters.LEVELS,
    lambda text: _to_play(tasks.rack_of(text)),
    _take_vowels,
    week=tuple(map(Order, _WEEK)),
    solved_by=tasks.SOLVE.name,
    rival=tasks.RIVAL,
    picker=Picker(
        say("Vowel or consonant?"),
        {"v": say("Vowel"), "c": say("Consonant")},
        TELEVISION_LETTERS,
        _picked,
    ),
    tiles=TELEVISION_LETTERS,
    phrase=phrases.DEAL,
    touch=LettersTouch(),
    has_words=True,
    helped_by=_FINDS_ANAGRAMS,
    scoring=say("1 a letter, and 18 for all nine"),
    short_name=say("letters"),
)
CONUNDRUM = Game(
    "conundrum",
    say("conundrum"),
    "C",
    ConundrumRules(),
    AnswerView(),
    tasks.SET,
    CONUNDRUM_LEVELS,
    lambda text: _to_play(nine(tasks.rack_of(text))),
    solved_by=tasks.CONUNDRUM.name,
    rival=tasks.BUZZ,
    phrase=phrases.SET,
    touch=LettersTouch(),
    has_words=True,
    helped_by=_FINDS_ANAGRAMS,
    scoring=say("10 for the first right answer"),
    short_name=say("conundrum"),
)
