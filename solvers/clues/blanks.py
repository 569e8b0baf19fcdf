"""Filling in a blank from the phrases that we know."""

from collections.abc import Iterator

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
    found, anchor = dict[str, tuple[float, str]](), max(anchors, key=len)
    for phrase, text in index.phrases(f"*{anchor}*"):
        if anchor in (parts := phrase.split()):
            for filling, shared, rest in _fillings(parts, before, after):
                if not set(shared).isdisjoint(anchors):
                    fit = len(shared) / (len(before + after) * rest) ** 0.5
                    found[filling] = max(found.get(filling, (0, "")), (fit, text))
    return found


def _fillings(
    parts: list[str], before: list[str], after: list[str]
) -> Iterator[tuple[str, list[str], int]]:
    """Each with the words around it that the clue has too, and how many are around it in all."""
    lefts = [_shared(before[::-1], parts[:at][::-1]) for at in range(len(parts))]
    rights = [_shared(after, parts[at:]) for at in range(len(parts) + 1)]
    for start, left in enumerate(lefts):
        for end in range(start + 1, min(start + _MOST_WORDS, len(parts)) + 1):
            if left or rights[end]:
                yield "".join(parts[start:end]), left + rights[end], len(parts) - end + start


def _sides(words: list[str]) -> tuple[list[str], list[str]]:
    at = next((at for at, word in enumerate(words) if word[0] == "_"), None)
    return ([], []) if at is None else (words[:at], [word for word in words[at:] if word[0] != "_"])


def _shared(ours: list[str], theirs: list[str]) -> list[str]:
    if ours[:1] != theirs[:1] or not ours:
        return []
    return [ours[0], *_shared(ours[1:], theirs[1:])]
