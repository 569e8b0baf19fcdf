"""Filling in a blank from the phrases that we know."""

from itertools import takewhile

from solvers.clues.index import Index
from solvers.clues.terms import STOP_WORDS

_MOST_WORDS = 3  # In a blank.


def beside(words: list[str]) -> tuple[str, str]:
    """The words next to the blank, if there is one."""
    before, after = _sides(words)
    return "".join(before[-1:]), "".join(after[:1])


def completions(index: Index, words: list[str]) -> dict[str, tuple[float, str]]:
    """For each filling, how well its best phrase fits, up to 1, and that phrase."""
    before, after = _sides(words)
    anchors = [word for word in before[-2:] + after[:2] if word not in STOP_WORDS]
    if not (anchors := anchors or before[-1:] + after[:1]):
        return {}
    found: dict[str, tuple[float, str]] = {}
    for phrase, text in index.phrases(f"*{max(anchors, key=len)}*"):
        parts = phrase.split()
        for start in range(len(parts)):
            for end in range(start + 1, min(start + _MOST_WORDS, len(parts)) + 1):
                shared = _shared(before[::-1], parts[:start][::-1]) + _shared(after, parts[end:])
                if set(shared).intersection(anchors):
                    fit = len(shared) ** 2 / (len(before + after) * (len(parts) - end + start))
                    filling = "".join(parts[start:end])
                    found[filling] = max(found.get(filling, (0, "")), (fit**0.5, text))
    return found


def _sides(words: list[str]) -> tuple[list[str], list[str]]:
    at = next((at for at, word in enumerate(words) if word[0] == "_"), None)
    return ([], []) if at is None else (words[:at], [word for word in words[at:] if word[0] != "_"])


def _shared(ours: list[str], theirs: list[str]) -> list[str]:
    return [
        one for one, _ in takewhile(lambda two: two[0] == two[1], zip(ours, theirs, strict=False))
    ]
