"""From what people type to a job or a game."""

import re

from bot.core.jobs import Job
from bot.core.messages import Subject
from bot.core.puzzles import Command, Example
from bot.core.rules import Order, Play
from bot.core.text import say
from bot.locales import spoken
from bot.puzzles.common import text_files
from bot.puzzles.common.languages import take_language
from bot.puzzles.common.orders import PLAY, asks_to_play, check_no_level, only_orders, read_play
from bot.puzzles.common.sharing import CHECK_SUMMARY
from bot.puzzles.letters import tasks
from bot.puzzles.letters.games import CONUNDRUM, LETTERS, is_near, nine
from solvers import NotationError, letters
from solvers.letters import Rack
from solvers.letters.enumerations import take_lengths, with_lengths
from solvers.letters.notation import parse_word
from solvers.letters.phrases import parse_phrase
from solvers.letters.rules import TELEVISION_LETTERS
from solvers.text import composed, plain, quoted, unaccented
from solvers.words.alphabets import LETTER
from solvers.words.entries import common_words
from solvers.words.languages import language_named, language_of

# A phrase may hold any word, so these are a request only around one word, or a quotation.
_ASKING = r"(?:please|pls|thanks|solve|find|unscramble|anagrams?|of|for)\b[\s,:.!]*"
_ANAGRAM_OF = re.compile(
    rf"""\s*(?:{_ASKING})*+(\w{{5,}}|["“][^"”]+["”])[\s,]*(?:(?:please|pls|thanks)\W*)?"""
)
_THANKS = re.compile(r"(?<=[\d)\]])[ ,]{1,3}(?:please|pls|thanks)\W{0,3}\Z")  # After lengths.
_LOOK_UP = re.compile(
    r"\s*(?:please )?(?:(?:define|check|look up|is|does|what (?:is|does)) )?(\S+?),?"
    r"(?: (?:a (?:valid )?word|allowed|valid|count|mean))?(?:,? (?:please|pls|thanks))?[?.!\s]*"
)
_OWN_WORD = re.compile(
    rf"(?:(is|(?:what|how) about|can i have|i (?:got|had|have|found)) )?({LETTER}{{3,}})"
    r"( (?:ok|okay|good|right|possible|there|in there|for \d))?[?.!\s]*"
)


def _rack(text: str) -> Rack:
    named, text = take_language(text, bare=" " in text.strip())
    return letters.parse(text, named, usual=spoken())


def _take_language(text: str) -> tuple[str, str]:
    """Of a word or a phrase, which may itself be a language's name."""
    named, rest = take_language(text)
    if not re.search(LETTER, rest):
        named, rest = "", text
    return named or language_of(rest, spoken()), rest


def _read_letters(text: str) -> Job | Play:
    is_a_rack = text.strip().isalpha() and not PLAY.search(text)  # Even if it spells PLEASE.
    if asks_to_play(text) or only_orders(LETTERS, text):
        play = read_play(LETTERS, text)
        if play.order != Order() or not is_a_rack:
            return play
    check_no_level(text.rpartition(":")[2].strip().rpartition("\n")[2])  # But for a title.
    return tasks.SOLVE.job(_rack(text))


def _read_conundrum(text: str) -> Job | Play:
    is_a_scramble = len(re.findall(r"[^\W\d_]", text)) == TELEVISION_LETTERS  # As PLAY TONES is.
    if is_a_scramble and text.strip().isalpha():  # Even if it is the name of a language.
        return tasks.CONUNDRUM.job(nine(_rack(text)))
    if only_orders(CONUNDRUM, text) or (asks_to_play(text) and not is_a_scramble):
        return read_play(CONUNDRUM, text)
    return tasks.CONUNDRUM.job(nine(_rack(text)))


def _read_anagram(text: str) -> Job:
    language, text = _take_language(_THANKS.sub("", plain(text)))
    lengths, rest = take_lengths(text)
    asked = _ANAGRAM_OF.fullmatch(rest)
    phrase = parse_phrase(with_lengths(asked[1] if asked else rest, lengths), language)
    return tasks.ANAGRAM.job(tasks.Asked(phrase, language))


def _read_word(text: str) -> Job:
    language, text = _take_language(composed(text))
    asked = _LOOK_UP.fullmatch(text)
    words = re.findall(r"[^\W\d_]{2,}", re.sub(r"\d ?letters?", "", plain(text)))
    if not asked and len(words) > 1:
        both = {"first": quoted(words[0]), "second": quoted(words[1])}
        raise NotationError(say("I see both {first} and {second}. Give one word.", **both))
    typed = tasks.as_typed(asked[1] if asked else text, language)
    word = parse_word(typed, language)
    if (length := re.search(r"\d+", plain(text))) and int(length[0]) != len(word):
        stated = {"word": word.upper(), "stated": length[0]}
        raise NotationError(say("{word} has a length of {n}, not {stated}.", n=len(word), **stated))
    return tasks.WORD.job(tasks.Asked(typed, language))


def follow_up(subject: Subject, verb: str | None, text: str) -> Job | None:
    rack = tasks.rack_of(subject.spelling)
    if verb in ("steps", "giveup"):
        return tasks.SOLVE.job(rack)
    if verb == "all":
        return tasks.ALL.job(rack)
    if verb not in (None, "check") or not (found := _OWN_WORD.fullmatch(composed(text).strip())):
        return None
    word = language_named(rack.language).tiles.folded(found[2])
    is_bare = not (verb or found[1] or found[3])
    if is_bare and (word == rack.letters or not is_near(word, rack.letters)):
        return None
    return _check(rack, word)


def _check(rack: Rack, word: str) -> Job:
    rack.check_spells(word)
    return tasks.CHECK.job(tasks.Declared(rack.letters, word, rack.language))


def _read_check(text: str) -> Job:
    named, text = take_language(composed(text))
    if not (found := re.fullmatch(rf"(?s)(.*(?:{LETTER}|\?))[\s,:;]+({LETTER}{{2,}})\W*", text)):
        raise NotationError(say("To check a word, send the letters and then the word."))
    rack = letters.parse(found[1], named, usual=spoken())
    return _check(rack, parse_word(found[2], rack.language))


def _resemblance(text: str) -> float:
    """Nine letters in a run, or any several set apart. Any other word is talk, as is a laugh."""
    alphabet = language_named(language := language_of(text, spoken())).tiles
    line, one = alphabet.folded(text.strip()), f"[{alphabet.letters}]"
    tile = f"[{alphabet.letters}?]"
    if not re.fullmatch(rf"{one}{tile}{{7}}{one}|(?:letters: *)?{tile}(?:[ ,]+{tile}){{5,}}", line):
        return 0
    is_a_laugh = re.search(rf"({one})\1\1|({one}{{2}})\2\2", line)
    return 0 if is_a_laugh or _is_a_word(unaccented(line), language) else 0.4


def _is_a_word(line: str, language: str) -> bool:
    return line.isalpha() and (line in common_words(language) or line in common_words())


def _is_a_rack(text: str) -> bool:
    """One line, since more may be a word list or a grid. So may a ? with no label."""
    line = text.strip().lower()
    is_labelled = bool(re.fullmatch(r"(?:letters|rack) *:.+", line))
    return (is_labelled or ("?" not in line and _resemblance(line) > 0)) and bool(
        letters.parse(line)
    )


COMMANDS = (
    Command(
        "letters",
        say("Countdown letters"),
        say(
            "Send up to 15 letters, with ? for a blank, or nothing to be dealt nine. To try your "
            "own letters, put “play” first."
        ),
        # Translators: give each example, and the word on its button, in your own language.
        (Example(say("Find words"), say("gyhdnoeur")), Example(say("Deal letters"), "medium")),
        _read_letters,
        Play(LETTERS.name),
        _resemblance,
        text_files.files("letters", _is_a_rack),
        inline=("solve",),
        offer=lambda word: say("Words from {word}", word=word),
    ),
    Command(
        "conundrum",
        say("Solve one, or get one"),
        say("Send nine letters, or nothing or a level to be set a conundrum."),
        (Example(say("Solve PIPEATONE"), say("pipeatone")),),
        _read_conundrum,
        Play(CONUNDRUM.name),
        files=text_files.files("conundrum"),
        offer=lambda word: say("Solve {word}", word=word),
    ),
    Command(
        "check",
        CHECK_SUMMARY,
        say("For a letters round, send the letters and your word."),
        (Example(say("Check HYDROGEN"), say("gyhdnoeur hydrogen")),),
        _read_check,
    ),
    Command(
        "anagram",
        say("Find anagrams"),
        say("Send a word or a phrase of up to 20 letters. Word lengths may follow, as in (4,6)."),
        (Example(say("Anagrams of DORMITORY"), say("dormitory")),),
        _read_anagram,
        files=text_files.files("anagram"),
        offer=lambda word: say("Anagrams of {word}", word=word),
    ),
    Command(
        "word",
        say("Look up a word"),
        say("Send one word, to see whether it counts and what it means."),
        (Example(say("Look up GUERDON"), say("guerdon")),),
        _read_word,
        files=text_files.files("word"),
        offer=lambda word: say("Look up {word}", word=word),
    ),
)
