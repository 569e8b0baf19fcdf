"""What the bot says about letters. A rare word is in italics, and an offensive one is hidden."""

from collections.abc import Sequence
from html import escape
from itertools import groupby, islice

from bot.puzzles.views import hidden
from solvers.letters import Anagrams, Rack
from solvers.text import counted
from solvers.words import Entry, Meaning, define

_LENGTHS_SHOWN, _WORDS_A_LENGTH = 4, 6
_LONGEST_MEANING = 160


def understood(letters: str) -> str:
    return f"Letters: {' '.join(letters.upper())}"


def by_length(entries: Sequence[Entry]) -> str:
    groups = groupby(entries, lambda entry: len(entry.word))
    return "\n".join(f"<b>{length}:</b> {_listed(list(group))}" for length, group in groups)


def summary(rack: Rack, entries: Sequence[Entry], *, hide: bool) -> tuple[str, int]:
    """The best few words, and how many that is."""
    if not entries:
        return f"These letters make no word that I know.\n\n{understood(rack.letters)}", 0
    groups = islice(groupby(entries, lambda entry: len(entry.word)), _LENGTHS_SHOWN)
    shown = [entry for _, group in groups for entry in islice(group, _WORDS_A_LENGTH)]
    opening = f"The longest word has <b>{counted(len(entries[0].word), 'letter')}</b>."
    key = "\nRare words are in italics." * any(not entry.common for entry in shown)
    body = hidden("\n\n".join(filter(None, [by_length(shown), _gloss(entries[0])])), when=hide)
    return f"{opening}\n\n{body}\n\n{understood(rack.letters)}{key}", len(shown)


def conundrum(rack: Rack, entries: Sequence[Entry], *, hide: bool) -> str:
    answers = [entry for entry in entries if len(entry.word) == len(rack.letters)]
    if not answers:
        return f"No word that I know takes all nine letters.\n\n{understood(rack.letters)}"
    body = _glossed(f"<b>{_listed(answers[:20])}</b>", answers)
    more = f"\nAnd {len(answers) - 20} more: try /letters." * (len(answers) > 20)
    return f"{hidden(body, when=hide)}{more}\n\n{understood(rack.letters)}"


def anagram_count(found: Anagrams) -> str:
    total = len(found.words) + found.count
    if not total:
        return "I found no anagram of up to three words."
    kept = f" Here are the best {len(found.phrases)}." * (len(found.phrases) < found.count)
    return f"<b>{'At least ' * (not found.complete)}{counted(total, 'anagram')}.</b>{kept}"


def anagrams(found: Anagrams, phrases: Sequence[str]) -> str:
    single = [f"<b>{_listed(found.words)}</b>"] if found.words else []
    return "\n".join([*single, *map(str.upper, phrases)])


def ruling(word: str, entry: Entry | None, meanings: Sequence[Meaning]) -> str:
    if entry is None:
        return f"<b>{word.upper()}</b> does not count: it is not in my dictionary."
    caveat = "it may offend" if entry.offensive else "it is rare"
    remark = f", though {caveat}" * (not entry.common)
    lines = [f"<i>{one.part_of_speech}</i>{_of(one, word)}: {_short(one)}" for one in meanings]
    body = hidden("\n".join(lines), when=entry.offensive) or "I have no definition for it."
    return f"<b>{word.upper()}</b> counts{remark}.\n\n{body}"


def best_possible(entries: Sequence[Entry]) -> str:
    longest = [entry for entry in entries if len(entry.word) == len(entries[0].word)]
    return _glossed(f"Best possible: {_listed(longest[:5])}", longest)


def hints(entries: Sequence[Entry]) -> tuple[str, ...]:
    word = entries[0].word.upper()
    lengths = range(1, 1 if entries[0].offensive else min(len(word) - 1, 5))
    return f"It has {counted(len(word), 'letter')}.", *(f"It starts {word[:n]}." for n in lengths)


def _listed(entries: Sequence[Entry]) -> str:
    def styled(entry: Entry) -> str:
        if entry.offensive:
            return hidden(entry.word.upper(), when=True)
        return entry.word.upper() if entry.common else f"<i>{entry.word.upper()}</i>"

    return ", ".join(map(styled, entries))


def _glossed(listing: str, entries: Sequence[Entry]) -> str:
    """With the meaning of the first word, which is named again only if it is not alone."""
    if len(entries) == 1:
        return listing + _meaning(entries[0])
    return f"{listing}\n{_gloss(entries[0])}".strip()


def _gloss(entry: Entry) -> str:
    meaning = _meaning(entry)
    return meaning and entry.word.upper() + meaning


def _meaning(entry: Entry) -> str:
    """To follow the word."""
    meanings = () if entry.offensive else define(entry.word)
    return "".join(f"{_of(m, entry.word)}: {_short(m)}" for m in meanings[:1])


def _of(meaning: Meaning, word: str) -> str:
    return f", from {meaning.base}" * (meaning.base != word)


def _short(meaning: Meaning) -> str:
    text = meaning.text
    return escape(
        text if len(text) <= _LONGEST_MEANING else f"{text[:_LONGEST_MEANING]}…", quote=False
    )
