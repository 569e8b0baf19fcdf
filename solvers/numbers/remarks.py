"""Telling a player's working from the talk around it, as in `I got 843: 100*9-25*2-7, yes!`."""

import re
from typing import NamedTuple

from solvers.errors import IllegalError, NotationError
from solvers.text import plain
from solvers.wording import say

MAX_CHARACTERS = 500

_SIGNS = {"*": "×✕✖·⋅∙•∗", "/": "÷∕⁄➗", "-": "—―➖", "+": "➕", "(": "[{⟨〈", ")": "]}⟩〉"}
_PLAIN_SIGNS = {ord(typed): sign for sign, spellings in _SIGNS.items() for typed in spellings}
_NO_LETTER_BEFORE, _NO_LETTER_AFTER = r"(?<![a-z'’])", r"(?![a-z'’])"
_A_NUMBER = r"(?=\s*[\d(])"
_WORDS = {
    "*": rf"(?:(?:times|multipl(?:y|ied))(?: (?:it|that))?(?: by)?|x){_A_NUMBER}",
    "/": rf"(?:divided?(?: (?:it|that))? by|over){_A_NUMBER}",
    "+": rf"(?:plus|add(?: on)?){_A_NUMBER}",
    "-": rf"(?:minus|subtract|take(?: ?away| off)?|less){_A_NUMBER}",
    "=": r"is|makes|equals|gives|leaves",
    "\n": r"and|then|so",
}
_SPELLED = [
    (re.compile(f"{_NO_LETTER_BEFORE}(?:{words}){_NO_LETTER_AFTER}"), sign)
    for sign, words in _WORDS.items()
]
_POWER = re.compile(r"[\d)] *(?:(?:\*\*|\^) *[\d(]|[⁰¹²³⁴-⁹])|√")
_LIST_MARKER = re.compile(r"^(?:\d[.)]|[-•]) +", re.MULTILINE)
_ASIDE = re.compile(
    r"[:;]-?(?:\)+|\(+(?! *\d)|[dp]\b)|<3\b"  # Faces.
    r"|(?<![-+*/\d])(?<![-+*/] )\d+ ?"
    r"(?:away|off|short|out|under|points?|pts|steps?|tiles|s|secs?|seconds?)\b"
)
_MATHS = re.compile(r"[-+*/:=>→().,;\d\s]+")
_STEP = re.compile(r"\d[ )]*[-+*/:][ (]*\d|\d ?\( *\d")
_GOES_ON = re.compile(r"\A[\s,;.]*[-+*/][ (]*(\d+)")
_BEFORE, _AFTER = re.compile(r"\A[-\s,;.:=>→)]+"), re.compile(r"[-\s,;.:=>→(+*/]+\Z")
_ARITHMETIC = re.compile(
    r"\b(?:doubl|twice|hal[fv]|tripl|trebl|squar|cube|less|more|remov|add|tak|multipl"
    r"|divid|subtract|times|plus|minus|hundred|fifty|twenty|seventy"
    r"|(?:x|one|two|three|four|five|six|seven|eight|nine|ten)\b)"
)


class Found(NamedTuple):
    working: str  # In ASCII signs.
    claims: tuple[int, ...] = ()  # Numbers in the talk, which should be the working's value.
    unclear: str = ""  # Talk that may have been meant as a step.


def find_working(message: str, target: int) -> Found:
    if _POWER.search(message):
        raise IllegalError(say("Powers and roots are not allowed: only + − × ÷."))
    text = _with_signs(message)
    runs = [run for run in _MATHS.finditer(text) if re.search(r"\d", run[0])]
    steps = _steps_among(runs, target) or runs[-1:]
    if not steps:
        raise NotationError(say("I found no working there."))
    lines = [_trimmed(run, text) for run in steps]
    claims = [int(n[:24]) for run in runs if run not in steps for n in re.findall(r"\d+", run[0])]
    return Found("\n".join(lines), tuple(claims), _unclear(text, steps))


def has_a_step(message: str) -> bool:
    start = " ".join(message[:MAX_CHARACTERS].split())
    return bool(_POWER.search(start) or _STEP.search(_with_signs(start)))


def _with_signs(message: str) -> str:
    text = plain(message).strip(" \n`")
    if len(_LIST_MARKER.findall(text)) == len(text.splitlines()) > 1:
        text = _LIST_MARKER.sub("", text)
    text = text.translate(_PLAIN_SIGNS)
    for words, sign in _SPELLED:
        text = words.sub(sign, text)
    return _ASIDE.sub("!", text)


def _steps_among(runs: list[re.Match[str]], target: int) -> list[re.Match[str]]:
    """A run such as `× 7` goes on from the one before, but `- 843` only names the target."""
    steps: list[re.Match[str]] = []
    for run in runs:
        onward = steps and _GOES_ON.match(run[0])
        if _STEP.search(run[0]) or (onward and onward[1] != str(target)):
            steps.append(run)
    return steps


def _trimmed(run: re.Match[str], text: str) -> str:
    """Without the punctuation that joins it to the talk on either side."""
    line = run[0]
    if run.start() and not (_GOES_ON.match(line) and _STEP.search(text, 0, run.start())):
        line = _BEFORE.sub("", line)
    return _AFTER.sub("", line) if run.end() < len(text) else line.rstrip(". ")


def _unclear(text: str, steps: list[re.Match[str]]) -> str:
    starts = [0, *(step.end() for step in steps)]
    ends = [*(step.start() for step in steps), len(text)]
    for start, end in zip(starts, ends, strict=True):
        talk, sign = text[start:end], re.search(r"[-+*/]?\s*\Z", text[:start])
        follows_a_sign = start and sign and sign[0].strip() in ("+", "*", "/")
        if _ARITHMETIC.search(talk) or (talk.strip() and follows_a_sign):
            return " ".join(talk.split())
    return ""
