"""From what people type to a job."""

import re
from contextlib import suppress

from bot.core.jobs import Job
from bot.core.messages import Subject
from bot.core.puzzles import Command, Example
from bot.core.text import Text, say
from bot.locales import ENGLISH, spoken
from bot.puzzles.clue import tasks
from solvers import PuzzleError, clues
from solvers.clues.notation import LONGEST
from solvers.words.alphabets import widened

_SHORTEST = 3
_WORDS = widened(r"(?=.*[A-Za-z]{2})[^/\n]{2,150}")  # Any other script is told why not.
_LENGTHS = r"\( ?\d\d?(?:[-, ]+\d\d?)*(?: letters)? ?\)"
_ENUMERATED = re.compile(rf"{_WORDS}{_LENGTHS}(?:,? [A-Za-z?_.* ]+|\.)?")
# In capitals, and with a gap before a letter or two gaps after one, which no sentence has.
_GAPPED = re.compile(rf"{_WORDS} (?:[A-Z?_]*[?_][A-Z][A-Z?_]*|[A-Z][?_]{{2,}})")
_LOOSELY_GAPPED = re.compile(rf"{_WORDS} [a-z]{{0,2}}(?:[?_]+[a-z]{{1,2}})+[?_]*")
_COUNTED = re.compile(rf"(?i){_WORDS}, ?\w+ letters\W*")
_ONLY_LETTERS = re.compile(
    rf"(?i)(?:{_LENGTHS}|\d\d? letters)|(?=.*(?:[?_.*][a-z]|[a-z](?:_"
    rf"|\?\?)))(?:[a-z]*[?_.*][a-z?_.*]*+ ?)+|(?-i:[A-Z]+\?)"
)
_WHOLE_WORD = re.compile(widened(r"(?<![\w?*])[a-z']{2,}(?![\w*]|\?[\w?])"))
_OTHER_REQUEST = re.compile(r"(?i)^\W*(?:anagrams?|unscramble|rearrange)\b|(?:\d+\D+){4}")
# How a remark to someone opens. A few clues do too, so the sender is asked.
_TALK = re.compile(
    r"(?i)\W*(?:(?:see|meet|call|text|ring|catch|join|thank|love|miss) (?:you|u|ya|me|us)"
    r"|meet (?:at|by|outside)|thanks(?! to)|cheers \w+|sorry,? i|im|(?:i|we)['’](?:m|ll|re|ve)"
    r"|(?:i|we) (?:am|are|will)|let['’]s|are (?:you|we)|happy birthday|good (?:luck|night))\b"
    r"(?=.*\w.*\()"
)
# Beside a pattern, these ask for its matches, and are no clue.
_ASKING = frozenset(
    re.split(
        r"\s+",
        """what what's whats which word words is are could can would that goes crossword clue
        letter letters help got i've ive have so far fit fits match matches matching
        pattern fill in the for blanks anything please pls stuck on it be find solve
        any ideas with me my and of min""",
    )
)


def _resemblance(text: str) -> float:
    text = text.strip()
    is_plain = _ENUMERATED.fullmatch(text) or _GAPPED.fullmatch(text)
    is_likely = _COUNTED.fullmatch(text) or _LOOSELY_GAPPED.fullmatch(text)
    if not (is_plain or is_likely) or _OTHER_REQUEST.search(text):
        return 0
    if (stated := re.search(_LENGTHS, text)) and not _is_a_usual_length(stated[0]):
        return 0
    with suppress(PuzzleError):
        text = clues.parse(text).text
    if _ASKING.issuperset(_WHOLE_WORD.findall(text.lower())):
        return 0
    return 0.55 if is_plain else 0.45


def _doubt(text: str) -> Text | None:
    return say("Is that a crossword clue?") if _TALK.match(text) else None


def _offer(word: str) -> Text | None:
    return say("Words that mean {word}", word=word) if spoken() == ENGLISH else None


def _is_a_usual_length(lengths: str) -> bool:
    """As opposed to the number in “thanks (1)” or “happy birthday (30)”."""
    return _SHORTEST <= sum(map(int, re.findall(r"\d+", lengths))) <= LONGEST


def follow_up(subject: Subject, verb: str | None, text: str) -> Job | None:
    """A length or some letters, for the same clue."""
    if verb or not _ONLY_LETTERS.fullmatch(text := text.strip()):
        return None
    before = clues.parse(subject.spelling)
    if re.match(r"[(\d]", text):
        return tasks.SOLVE.reread(f"{before.text} {text}")
    if not subject.is_replied_to and _is_a_new_pattern(text, before):
        return None
    return tasks.SOLVE.reread(f"{clues.Clue(before.text, '', before.lengths)} {text}")


def _is_a_new_pattern(text: str, before: clues.Clue) -> bool:
    length = len(text.replace(" ", ""))
    return "*" in text or length != (sum(before.lengths) or length)


COMMANDS = (
    Command(
        tasks.NAME,
        say("Answer a crossword clue"),
        say(
            "Send an English clue with its length, as in <code>Capital of Peru (4)</code>, or with "
            "the letters that you have, as in <code>Feline pet C?T</code>."
        ),
        (
            Example(say("Answer a clue"), "Capital of Peru (4)"),
            Example(say("Find synonyms"), "synonyms for happy, 5 letters"),
        ),
        tasks.SOLVE.reread,
        resemblance=_resemblance,
        doubt=_doubt,
        offer=_offer,
    ),
)
