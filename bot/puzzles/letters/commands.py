"""From what people type to a job."""

import re

from bot.core.values import Job, Order
from bot.puzzles import text_files
from bot.puzzles.kind import Command, Example
from bot.puzzles.orders import PLAY, asks_to_play, check_no_level, only_orders, read_deal
from solvers import NotationError, letters
from solvers.letters import Rack
from solvers.letters.notation import parse_word
from solvers.letters.phrases import parse_phrase
from solvers.letters.rules import TELEVISION_LETTERS
from solvers.text import plain, quoted

# A phrase may hold any word, so these are a request only around one word, or a quotation.
_ASKING = r"(?:please|pls|thanks|solve|find|unscramble|anagrams?|of|for)\b[\s,:.!]*"
_ANAGRAM_OF = re.compile(
    rf"""\s*(?:{_ASKING})*+(\w{{5,}}|["“][^"”]+["”])[\s,]*(?:(?:please|pls|thanks)\W*)?"""
)
_LOOK_UP = re.compile(
    r"\s*(?:please )?(?:(?:define|check|look up|is|does|what (?:is|does)) )?(\S+?),?"
    r"(?: (?:a (?:valid )?word|allowed|valid|count|mean))?(?:,? (?:please|pls|thanks))?[?.!\s]*"
)


def job_for(rack: Rack, task: str = "solve") -> Job:
    return Job("letters", rack.letters, task)


def deal_for(order: Order, given: str = "") -> Job:
    _check_no_large(order)
    return Job("letters", given and _to_play(letters.parse(given)), "deal", order=order)


def conundrum_for(order: Order, given: str = "") -> Job:
    _check_no_large(order)
    if order.level:
        raise NotationError(f"Conundrums have no levels, so leave out {quoted(order.level)}.")
    return Job("letters", given and _to_play(_nine(given)), "set", order=order)


def _to_play(rack: Rack) -> str:
    if rack.blanks:
        raise NotationError("A round is played with no blanks.")
    return rack.letters


def _check_no_large(order: Order) -> None:
    if order.large is not None:
        raise NotationError(f"Only a numbers round can have “{order.large} large”.")


def _read_letters(text: str) -> Job:
    is_a_rack = text.strip().isalpha() and not PLAY.search(text)  # Even if it spells PLEASE.
    if asks_to_play(text) or only_orders(text):
        order, given = read_deal(PLAY.sub(" ", text))
        if order.level or not is_a_rack:
            return deal_for(order, given)
    rack = letters.parse(text)
    check_no_level(
        " ".join(word for word in re.findall(r"\w+", text.lower()) if word in rack.letters)
    )
    return job_for(rack)


def _read_conundrum(text: str) -> Job:
    is_a_scramble = len(re.findall(r"[^\W\d_]", text)) == TELEVISION_LETTERS  # As PLAY TONES is.
    if only_orders(text) or (asks_to_play(text) and not is_a_scramble):
        return conundrum_for(*read_deal(PLAY.sub(" ", text)))
    return job_for(_nine(text), "conundrum")


def _nine(text: str) -> Rack:
    rack = letters.parse(text)
    if len(rack.letters) != TELEVISION_LETTERS:
        raise NotationError(f"A conundrum has nine letters, not {len(rack.letters)}. Try /anagram.")
    return rack


def read_anagram(text: str) -> Job:
    asked = _ANAGRAM_OF.fullmatch(plain(text))
    return Job("letters", parse_phrase(asked[1] if asked else text), "anagram", may_be_long=True)


def _read_word(text: str) -> Job:
    asked = _LOOK_UP.fullmatch(plain(text))
    words = re.findall(r"[^\W\d_]{2,}", re.sub(r"\d ?letters?", "", plain(text)))
    if not asked and len(words) > 1:
        raise NotationError(f"I see both {quoted(words[0])} and {quoted(words[1])}. Give one word.")
    word = parse_word(asked[1] if asked else text)
    if (length := re.search(r"\d+", plain(text))) and int(length[0]) != len(word):
        raise NotationError(f"{word.upper()} has a length of {len(word)}, not {length[0]}.")
    return Job("letters", word, "word")


def _resemblance(text: str) -> float:
    """Nine letters in a run, or any several set apart. Any other word is only talk."""
    rack = r"[a-z][a-z?]{7}[a-z]|(?:letters: *)?[a-z?](?:[ ,]+[a-z?]){5,}"
    return 0.4 if re.fullmatch(rack, text.strip(), re.IGNORECASE) else 0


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
        "Countdown letters",
        "Send up to 15 letters, with ? for a blank, or nothing to be dealt nine. To try your "
        "own letters, put “play” first.",
        (Example("Find words", "gyhdnoeur"), Example("Deal letters", "medium")),
        _read_letters,
        deal_for(Order()),
        _resemblance,
        text_files.files("letters", "letters", _is_a_rack),
        inline=("solve",),
    ),
    Command(
        "conundrum",
        "Solve one, or get one",
        "Send nine letters, or nothing to be set a conundrum.",
        (Example("Solve PIPEATONE", "pipeatone"),),
        _read_conundrum,
        conundrum_for(Order()),
        files=text_files.files("letters", "conundrum"),
    ),
    Command(
        "anagram",
        "Find anagrams",
        "Send a word or a phrase of up to 20 letters.",
        (Example("Anagrams of DORMITORY", "dormitory"),),
        read_anagram,
        files=text_files.files("letters", "anagram"),
    ),
    Command(
        "word",
        "Look up a word",
        "Send one word, to see whether it counts and what it means.",
        (Example("Look up GUERDON", "guerdon"),),
        _read_word,
        files=text_files.files("letters", "word"),
    ),
)
