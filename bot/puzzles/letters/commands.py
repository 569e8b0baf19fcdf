"""From what people type to a job or a game."""

import re

from bot.core.jobs import Job
from bot.core.messages import Subject
from bot.core.puzzles import Command, Example
from bot.core.rules import Order, Play
from bot.core.text import say
from bot.puzzles.common import text_files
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
from solvers.text import plain, quoted
from solvers.words.entries import common_words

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
    r"(?:(is|(?:what|how) about|can i have|i (?:got|had|have|found)) )?([a-z]{3,})"
    r"( (?:ok|okay|good|right|possible|there|in there|for \d))?[?.!\s]*"
)


def _read_letters(text: str) -> Job | Play:
    is_a_rack = text.strip().isalpha() and not PLAY.search(text)  # Even if it spells PLEASE.
    if asks_to_play(text) or only_orders(LETTERS, text):
        play = read_play(LETTERS, text)
        if play.order != Order() or not is_a_rack:
            return play
    check_no_level(text.rpartition(":")[2].strip().rpartition("\n")[2])  # But for a title.
    return tasks.SOLVE.job(letters.parse(text))


def _read_conundrum(text: str) -> Job | Play:
    is_a_scramble = len(re.findall(r"[^\W\d_]", text)) == TELEVISION_LETTERS  # As PLAY TONES is.
    if only_orders(CONUNDRUM, text) or (asks_to_play(text) and not is_a_scramble):
        return read_play(CONUNDRUM, text)
    return tasks.CONUNDRUM.job(nine(text))


def _read_anagram(text: str) -> Job:
    lengths, rest = take_lengths(_THANKS.sub("", plain(text)))
    asked = _ANAGRAM_OF.fullmatch(rest)
    return tasks.ANAGRAM.job(parse_phrase(with_lengths(asked[1] if asked else rest, lengths)))


def _read_word(text: str) -> Job:
    asked = _LOOK_UP.fullmatch(plain(text))
    words = re.findall(r"[^\W\d_]{2,}", re.sub(r"\d ?letters?", "", plain(text)))
    if not asked and len(words) > 1:
        both = {"first": quoted(words[0]), "second": quoted(words[1])}
        raise NotationError(say("I see both {first} and {second}. Give one word.", **both))
    word = parse_word(asked[1] if asked else text)
    if (length := re.search(r"\d+", plain(text))) and int(length[0]) != len(word):
        stated = {"word": word.upper(), "stated": length[0]}
        raise NotationError(say("{word} has a length of {n}, not {stated}.", n=len(word), **stated))
    return tasks.WORD.job(word)


def follow_up(subject: Subject, verb: str | None, text: str) -> Job | None:
    rack = Rack(subject.spelling)
    if verb in ("steps", "giveup"):
        return tasks.SOLVE.job(rack)
    if verb not in (None, "check") or not (found := _OWN_WORD.fullmatch(plain(text).strip())):
        return None
    word, is_bare = found[2], not (verb or found[1] or found[3])
    if is_bare and (word == rack.letters or not is_near(word, rack.letters)):
        return None
    return _check(rack, word)


def _check(rack: Rack, word: str) -> Job:
    rack.check_spells(word)
    return tasks.CHECK.job(tasks.Declared(rack.letters, word))


def _read_check(text: str) -> Job:
    if not (found := re.fullmatch(r"(?s)(.*[a-z?])[\s,:;]+([a-z]{2,})\W*", plain(text))):
        raise NotationError(say("To check a word, send the letters and then the word."))
    return _check(letters.parse(found[1]), found[2])


def _resemblance(text: str) -> float:
    """Nine letters in a run, or any several set apart. Any other word is talk, as is a laugh."""
    if re.search(r"(?i)([a-z])\1\1|([a-z]{2})\2\2", text) or _is_a_word(text):
        return 0
    rack = r"[a-z][a-z?]{7}[a-z]|(?:letters: *)?[a-z?](?:[ ,]+[a-z?]){5,}"
    return 0.4 if re.fullmatch(rack, text.strip(), re.IGNORECASE) else 0


def _is_a_word(text: str) -> bool:
    return len(word := text.strip().lower()) == TELEVISION_LETTERS and word in common_words()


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
        (Example(say("Find words"), "gyhdnoeur"), Example(say("Deal letters"), "medium")),
        _read_letters,
        Play(LETTERS.name),
        _resemblance,
        text_files.files("letters", _is_a_rack),
        inline=("solve",),
    ),
    Command(
        "conundrum",
        say("Solve one, or get one"),
        say("Send nine letters, or nothing or a level to be set a conundrum."),
        (Example(say("Solve PIPEATONE"), "pipeatone"),),
        _read_conundrum,
        Play(CONUNDRUM.name),
        files=text_files.files("conundrum"),
    ),
    Command(
        "check",
        CHECK_SUMMARY,
        say("For a letters round, send the letters and your word."),
        (Example(say("Check HYDROGEN"), "gyhdnoeur hydrogen"),),
        _read_check,
    ),
    Command(
        "anagram",
        say("Find anagrams"),
        say("Send a word or a phrase of up to 20 letters. Word lengths may follow, as in (4,6)."),
        (Example(say("Anagrams of DORMITORY"), "dormitory"),),
        _read_anagram,
        files=text_files.files("anagram"),
    ),
    Command(
        "word",
        say("Look up a word"),
        say("Send one word, to see whether it counts and what it means."),
        (Example(say("Look up GUERDON"), "guerdon"),),
        _read_word,
        files=text_files.files("word"),
    ),
)
