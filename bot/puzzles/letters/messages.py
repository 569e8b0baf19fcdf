"""What the bot says about letters. A rare word is in italics."""

from collections.abc import Sequence
from itertools import groupby, islice

from bot.core.text import (
    Text,
    joined,
    lines,
    markup,
    paragraphs,
    plural,
    say,
    sentences,
    tagged,
    verbatim,
)
from bot.locales import ENGLISH
from bot.puzzles.common import languages
from bot.puzzles.common.views import hidden
from solvers.letters import Anagrams, Rack
from solvers.words import Entry, Meaning, define, written
from solvers.words.entries import INFLECTED

_LENGTHS_SHOWN, _WORDS_A_LENGTH, _MOST_ANSWERS = 4, 6, 20
_LONGEST_MEANING = 160


def understood(asked: Rack | Anagrams, *, always: bool = False) -> Text:
    """With their language, if it is not the reader's or is `always` to be named."""
    tiles = say("Letters: {letters}", letters=" ".join(asked.letters.upper()))
    return lines(tiles, languages.shown(asked.language, always=always))


def length(count: int) -> Text:
    return plural("{n} letter", "{n} letters", count)


def listing(rack: Rack, entries: Sequence[Entry]) -> Text:
    return paragraphs(_by_length(entries), understood(rack))


def summary(rack: Rack, entries: Sequence[Entry], *, hide: bool) -> tuple[Text, int]:
    """The best few words, and how many that is."""
    if not entries:
        return paragraphs(say("These letters make no word that I know."), understood(rack)), 0
    groups = islice(groupby(entries, lambda entry: len(entry.word)), _LENGTHS_SHOWN)
    shown = [entry for _, group in groups for entry in islice(group, _WORDS_A_LENGTH)]
    opening = say("The longest word has <b>{length}</b>.", length=length(len(entries[0].word)))
    key = not all(entry.common for entry in shown) and _key(rack.language)
    body = hidden(paragraphs(_by_length(shown), _gloss(entries[0], rack.language)), when=hide)
    return paragraphs(opening, body, lines(understood(rack), key)), len(shown)


def _key(language: str) -> Text:
    if language == ENGLISH:
        return say("Rare words are in italics.")
    return say("Italics mark a rare word, or a form that I would not set.")


def conundrum(rack: Rack, entries: Sequence[Entry], *, hide: bool) -> Text:
    answers = [entry for entry in entries if len(entry.word) == len(rack.letters)]
    body = say("No word that I know takes all nine letters.")
    if answers:
        more = len(answers[_MOST_ANSWERS:])
        listed = tagged("b", _listed(answers[:_MOST_ANSWERS]))
        body = hidden(_glossed(listed, answers, rack.language), when=hide)
        body = lines(body, more > 0 and say("And {n} more: try /letters.", n=more))
    return paragraphs(body, understood(rack))


def anagram_count(found: Anagrams) -> Text:
    if not (total := len(found.words) + found.count):
        if found.lengths:
            return say("I found no anagram with those lengths.")
        return say("I found no anagram of up to three words.")
    count = plural("{n} anagram.", "{n} anagrams.", total)
    kept = len(found.phrases) < found.count and say("Here are the best {n}.", n=len(found.phrases))
    return sentences(tagged("b", count if found.complete else say("At least {it}", it=count)), kept)


def anagrams(found: Anagrams, phrases: Sequence[str]) -> Text:
    styled = (tagged("b", one.upper()) if one in found.known else one.upper() for one in phrases)
    return lines(tagged("b", _listed(found.words)), *styled)


def rejection(word: str, *, is_american: bool) -> Text:
    name = tagged("b", word.upper())
    if is_american:
        return say("{word} does not count here: it is an American spelling.", word=name)
    return say("{word} does not count: it is not in my dictionary.", word=name)


def masked(word: str) -> str:
    return word[0].upper().ljust(len(word), "•")


_PARTS_OF_SPEECH = {
    "noun": say("noun"),
    "verb": say("verb"),
    "adjective": say("adjective"),
    "adverb": say("adverb"),
}


def ruling(entry: Entry, language: str, most_meanings: int | None, typed: str = "") -> Text:
    name = tagged("b", masked(entry.word) if entry.offensive else entry.word.upper())
    if entry.offensive:
        return say("{word} counts, though it may offend.", word=name)
    opening = say("{word} counts.", word=name)
    if not entry.common and (language == ENGLISH or entry.rarity != INFLECTED):
        opening = say("{word} counts, though it is rare.", word=name)
    if language != ENGLISH:
        return sentences(opening, _in_print(entry, language, typed))
    body = (
        _defined(
            tagged("i", _PARTS_OF_SPEECH.get(one.part_of_speech) or say("meaning")), one, entry.word
        )
        for one in define(entry.word)[:most_meanings]
    )
    return paragraphs(opening, lines(*body) or say("I have no definition for it."))


def best_possible(entries: Sequence[Entry], language: str) -> Text:
    longest = [entry for entry in entries if len(entry.word) == len(entries[0].word)]
    return _glossed(best_is(_listed(longest[:5])), longest, language)


def best_is(words: Text | str) -> Text:
    return say("Best possible: {words}", words=words)


def starts(word: str) -> tuple[Text, ...]:
    lengths = range(1, min(len(word) - 1, 5))
    return tuple(say("It starts {start}.", start=word[:n].upper()) for n in lengths)


def _by_length(entries: Sequence[Entry]) -> Text:
    groups = groupby(entries, lambda entry: len(entry.word))
    return lines(*(markup("<b>{n}:</b> {it}", n=n, it=_listed(list(group))) for n, group in groups))


def _listed(entries: Sequence[Entry]) -> Text:
    def styled(entry: Entry) -> Text | str:
        word = entry.word.upper()
        return word if entry.common else tagged("i", word)

    return joined(", ", map(styled, entries))


def _glossed(listed: Text, entries: Sequence[Entry], language: str) -> Text:
    """With the meaning of the first word, which is named again only if it is not alone."""
    if len(entries) == 1 and language == ENGLISH:
        return _gloss(entries[0], language, listed) or listed
    return lines(listed, _gloss(entries[0], language))


def _gloss(entry: Entry, language: str, name: Text | None = None) -> Text:
    """We have meanings only in English. Another language's word may have accents to show."""
    if language != ENGLISH:
        return _in_print(entry, language)
    meanings = define(entry.word)
    return lines(*(_defined(name or entry.word.upper(), one, entry.word) for one in meanings[:1]))


def _in_print(entry: Entry, language: str, typed: str = "") -> Text:
    """A list keeps only one of the words that play alike, so ours may not be the one meant."""
    text = written(entry.word, language)
    if text == entry.word:
        return Text()
    word, ours = entry.word.upper(), tagged("i", text)
    if typed in ("", entry.word, text.lower()):
        return say("{word} can be written {it}.", word=word, it=ours)
    theirs = tagged("i", typed)
    return say("{typed} plays as {word}, and so does {it}.", typed=theirs, word=word, it=ours)


def _defined(name: Text | str, meaning: Meaning, word: str) -> Text:
    text = verbatim(meaning.text[:_LONGEST_MEANING] + "…" * (len(meaning.text) > _LONGEST_MEANING))
    if meaning.base == word:
        return markup("{name}: {text}", name=name, text=text)
    return say("{name}, from {base}: {text}", name=name, base=verbatim(meaning.base), text=text)
