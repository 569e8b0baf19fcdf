"""Answers that are near a clue's words, but would insult a people if they were offered for it."""

import re
from collections.abc import Iterable

_APES = "ape|baboon|chimp|chimpanzee|gorilla|monkey|primate|simian"
_DEMEANING = re.compile(
    rf"(?i)\b(?:{_APES}|animal|beast|brute|creature|criminal|dog|mammal|pest|pig|rat|savage"
    r"|terrorist|thief|vermin)s?\b"
)
_AN_APE = re.compile(rf"(?i)(?:{_APES})s?")
_ASKS_FOR_A_PEOPLE = re.compile(
    r"(?i)\b(?:african|asian|black)(?:s\b| (?:person|people|m[ae]n|wom[ae]n|native|child))"
)
_DEFINES_A_PEOPLE = re.compile(r"\b(?:people|inhabitant|native of|person|believer|follower)s?\b")


def is_an_insult(clue: str, answer: str, glosses_as_a_name: Iterable[str]) -> bool:
    if _DEMEANING.search(clue):
        return any(map(_DEFINES_A_PEOPLE.search, glosses_as_a_name))
    return bool(_ASKS_FOR_A_PEOPLE.search(clue) and _AN_APE.fullmatch(answer))
