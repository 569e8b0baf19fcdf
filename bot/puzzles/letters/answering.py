"""The replies to letters, a phrase or a word."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.core.disputes import offer_to_allow
from bot.core.messages import Message, row
from bot.core.tasks import Work
from bot.core.text import lines, paragraphs, say
from bot.puzzles.common import languages
from bot.puzzles.common.views import challenge, hidden
from bot.puzzles.letters import messages, picture, tasks
from bot.puzzles.letters.finding import fit_to_show
from solvers import letters
from solvers.letters import Rack
from solvers.letters.notation import parse_word
from solvers.words import Entry, look_up

_WORDS_A_PAGE = 90  # Each rare one is an entity, and a message takes 100.
_PHRASES_A_PAGE = 25


def solve(rack: Rack, work: Work) -> Message:
    entries = _found(rack, work)
    text, shown = messages.summary(rack, entries, hide=work.reply.in_group)
    if work.reply.inline and shown < len(entries):
        text = lines(text, say("These are the best {n} of {all} words.", n=shown, all=len(entries)))
    rest = work.button(say("All {n} words", n=len(entries)), tasks.ALL, rack)
    dare = say("<b>What is the longest word you can make?</b>")
    dared = challenge(work, lines(dare, messages.understood(rack)), tasks.spelled(rack))
    buttons = row(rest if shown < len(entries) else None)
    photo = _picture(rack, entries, work)
    subject = tasks.SOLVE.subject(rack)
    return Message(text, photo, buttons, subject=subject, challenge=None if rack.blanks else dared)


def check(declared: tasks.Declared, work: Work) -> Message:
    rack, word = Rack(declared.letters, declared.language), declared.word
    entry, ruling = _ruling(word, rack.language, work, most_meanings=1)
    made = say("These letters make it: {length}.", length=messages.length(len(word)))
    text = paragraphs(ruling.text, lines(entry and made, messages.understood(rack)))
    return replace(ruling, text=text, subject=tasks.SOLVE.subject(rack))


def list_all(rack: Rack, work: Work) -> Message:
    _, entries, buttons = work.page_of(_found(rack, work), _WORDS_A_PAGE, tasks.ALL, rack)
    return Message(messages.listing(rack, entries), None, buttons)


def conundrum(rack: Rack, work: Work) -> Message:
    entries = _found(rack, work)
    text = messages.conundrum(rack, entries, hide=work.reply.in_group)
    subject = replace(tasks.SOLVE.subject(rack), again="/conundrum")
    return Message(text, _picture(rack, entries, work), subject=subject)


def anagram(phrase: tasks.Asked, work: Work) -> Message:
    languages.make_time_for(phrase.language, work)
    rules = work.job.house_rules
    found = letters.anagrams(phrase.text, work.budget, rules=rules, language=phrase.language)
    _, phrases, buttons = work.page_of(found.phrases, _PHRASES_A_PAGE, tasks.ANAGRAM, phrase)
    body = hidden(messages.anagrams(found, phrases), when=work.reply.in_group)
    text = paragraphs(messages.anagram_count(found), body, messages.understood(found))
    return Message(text, None, buttons)


def rule_on(asked: tasks.Asked, work: Work) -> Message:
    ruling = _ruling(parse_word(*asked), asked.language, work, typed=asked.text)[1]
    return replace(ruling, text=paragraphs(ruling.text, languages.shown(asked.language)))


def _found(rack: Rack, work: Work) -> tuple[Entry, ...]:
    languages.make_time_for(rack.language, work)
    return fit_to_show(rack, work.job.house_rules)


def _ruling(
    word: str, language: str, work: Work, most_meanings: int | None = None, typed: str = ""
) -> tuple[Entry | None, Message]:
    languages.make_time_for(language, work)
    rules = work.job.house_rules.in_language(language)
    if entry := look_up(word, rules, language=language):
        if word in rules.allowed and not look_up(word, language=language):
            return entry, Message(
                say("<b>{word}</b> counts here: an admin allowed it.", word=word.upper())
            )
        return entry, Message(messages.ruling(entry, language, most_meanings, typed))
    offer = offer_to_allow(word) if work.reply.in_group and not work.reply.inline else ()
    return None, Message(messages.rejection(word, is_american=rules.bars(word)), buttons=offer)


def _picture(rack: Rack, entries: Sequence[Entry], work: Work) -> bytes:
    return picture.posed(rack) if work.reply.in_group else picture.solved(rack, entries)
