"""From a request in plain words to the command that it means.

Each `Phrase` whose cue is there accounts for as many words as it can, as options or filler. The
one that leaves the fewest is the reading.
"""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import TypeVar

from bot.core.phrases import Phrase
from bot.core.text import Text
from bot.locales import ENGLISH, for_each_language, reading_in, spoken
from bot.puzzles import GAMES, PUZZLES
from bot.understanding import expressions, own_phrases, vocabulary
from bot.understanding.attempt import Attempt, Heard, Sentence
from bot.understanding.expressions import BREAK, of
from bot.understanding.small_talk import REPLIES
from solvers.words.entries import common_words

_Result = TypeVar("_Result")
_MOST_WORDS, _MOST_WORDS_AND_SIGNS, _MOST_CHARACTERS = 40, 100, 1500


@cache
def _phrases() -> list[Phrase]:
    theirs = [phrase for puzzle in PUZZLES.values() for phrase in puzzle.phrases]
    return [*theirs, *(game.asked_for for game in GAMES.values()), *own_phrases.phrases()]


@for_each_language
def _known() -> dict[str, int]:
    """Every word that we have a use for: 0 for a cue, 1 for an option and 2 for filler."""
    filler = [one for one in vars(vocabulary).values() if isinstance(one, Text)]
    filler += [phrase.filler for phrase in _phrases()]
    options = [one for phrase in _phrases() for one in phrase.options.values()]
    sorts = (2, filler), (1, options), (0, [phrase.cues for phrase in _phrases()])
    known = {word: sort for sort, texts in sorts for text in texts for word in of(text).words}
    unwanted = {"", "#", "_", "__", "~"}
    return {word: sort for word, sort in known.items() if word not in unwanted}


def _sentence(text: str) -> Sentence:
    is_short = len(re.findall(r"\w+", text)) <= _MOST_WORDS
    words = expressions.split(text, _known()) if is_short else []
    return Sentence(words if len(words) <= _MOST_WORDS_AND_SIGNS else [], _known())


def prepare() -> None:
    """So that the first message is read as quickly as any."""
    common_words()
    readings("warming up")


def readings(text: str) -> list[Heard]:
    """The likeliest first."""
    if len(text) > _MOST_CHARACTERS:
        return []
    found = [heard for some in _in_each_language(_readings, text) for heard in some]
    kept = (heard for heard in found if not _mistakes_their_word(heard))
    return _distinct(sorted(kept, key=lambda heard: (not heard.is_sure, heard.rank)))


def _mistakes_their_word(heard: Heard) -> bool:
    """For a slip in English, as “existe” could be."""
    if heard.language == spoken():
        return False
    return any(it in _known() or expressions.is_common(it) for it in heard.corrected)


def _in_each_language(read: Callable[[str], _Result], text: str) -> list[_Result]:
    """The reader's own, and English. Each is read apart, as “die” or “pain” is a word in two."""
    found = []
    for language in dict.fromkeys((spoken(), ENGLISH)):
        with reading_in(language):
            found.append(read(text))
    return found


def _readings(text: str) -> list[Heard]:
    text = expressions.respelled(text, vocabulary.BEFORE_ALL)
    sentence, in_digits = cache(_sentence), cache(expressions.counted)
    is_barred = cache(lambda test: test(text))
    found: list[Heard] = []
    for phrase in _phrases():
        rest, data = _without_data(phrase, text)
        if (data or not phrase.data) and not is_barred(phrase.unless):
            counted = in_digits(rest) if phrase.reads_numbers and not phrase.slot else rest
            attempt = Attempt(phrase, sentence(counted), data)
            found += filter(None, [attempt.heard()])
    return found


def _distinct(ranked: Sequence[Heard]) -> list[Heard]:
    first: dict[str, Heard] = {}
    for heard in ranked:
        first.setdefault(str(heard), heard)
    return list(first.values())


def _without_data(phrase: Phrase, text: str) -> tuple[str, str]:
    pieces = re.finditer(phrase.data, text, re.IGNORECASE) if phrase.data else ()
    if (piece := max(pieces, key=lambda one: len(one[0]), default=None)) is None:
        return text, ""
    return f"{text[: piece.start()]}, {text[piece.end() :]}", piece[0].strip()


def taking(word: str) -> list[str]:
    """The commands that could be asked about `word`."""
    return [
        one.command for one in reversed(_phrases()) if one.slot and re.fullmatch(one.slot, word)
    ]


def asks_only_to_play(text: str) -> bool:
    return any(_in_each_language(_asks_only_to_play, text))


def _asks_only_to_play(text: str) -> bool:
    sentence = _sentence(text[:_MOST_CHARACTERS])
    return _says_only(sentence, vocabulary.PLAYING, *vocabulary.AROUND_ANY_REQUEST)


def pages_turned(text: str) -> int:
    """1 if it asks only for the next page, -1 for the one before, and else 0."""
    return next(filter(None, _in_each_language(_pages_turned, text)), 0)


def _pages_turned(text: str) -> int:
    sentence = _sentence(text[:_MOST_CHARACTERS])
    around = vocabulary.AROUND_A_PAGE, vocabulary.PLEAS, *vocabulary.COURTESIES
    ways = (1, vocabulary.NEXT_PAGE), (-1, vocabulary.PREVIOUS_PAGE)
    return next((way for way, cue in ways if _says_only(sentence, cue, *around)), 0)


def _says_only(sentence: Sentence, cue: Text, *around: Text) -> bool:
    return bool(sentence.found(cue)) and _is_all(sentence, cue, *around)


def _is_all(sentence: Sentence, *texts: Text) -> bool:
    covered = sentence.covered(*texts)
    return all(at in covered or word.text == BREAK for at, word in enumerate(sentence.words))


def small_talk(text: str) -> tuple[Text, bool] | None:
    """Our reply, and whether `text` holds nothing else."""
    found = filter(None, _in_each_language(_small_talk, text))
    return max(found, key=lambda talk: talk[1], default=None)


def _small_talk(text: str) -> tuple[Text, bool] | None:
    sentence = _sentence(text[:_MOST_CHARACTERS])
    said = [(one.span, reply) for it, reply in REPLIES.items() for one in sentence.found(it)]
    if not said:
        return None
    is_all = _is_all(sentence, vocabulary.FILLER, *vocabulary.SMALL_TALK)
    # Of several, a greeting gives way: it opens many a message.
    return max(said, key=lambda pair: (len(pair[0]), pair[0].start))[1], is_all
