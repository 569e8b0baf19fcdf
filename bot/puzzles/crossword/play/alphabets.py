"""The letters that a crossword can take, whatever its language."""

from collections.abc import Sequence
from math import ceil

from solvers.text import unaccented
from solvers.words.alphabets import script_of

_KEYBOARDS = {
    "LATIN": ("QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"),
    "CYRILLIC": ("ЙЦУКЕНГШЩЗХЪ", "ФЫВАПРОЛДЖЭ", "ЯЧСМИТЬБЮЁ"),
    "GREEK": ("ΕΡΤΥΘΙΟΠ", "ΑΣΔΦΓΗΞΚΛ", "ΖΧΨΩΒΝΜ"),
    "HEBREW": ("קראטוןםפ", "שדגכעיחלךף", "זסבהנמצתץ"),
    "ARABIC": ("ضصثقفغعهخحج", "شسيبلاتنمكط", "ذءرىةوزظد"),
}
_KEYS_A_ROW, _MOST_DECOYS = 10, 20


def are_alike(one: str, other: str) -> bool:
    """Crosswords ignore accents, as a rule, so none is ever held against a player."""
    return one == other or unaccented(one).upper() == unaccented(other).upper()


def keys_for(solution: str, clues: str) -> tuple[str, ...]:
    """Rows of keys: the usual ones for its script, under any others that it needs.

    Letters from the clues go among those, so that the keys do not spell out the answers.
    """
    scripts = [script_of(letter) for letter in solution]
    usual = _KEYBOARDS.get(script := max(sorted(set(scripts)), key=scripts.count), ())
    if not (needed := set(solution).difference(*usual)):
        return usual
    others = {one for one in clues.upper() if one.isalpha() and script_of(one) == script}
    decoys = sorted(others.difference(needed, *usual))[:_MOST_DECOYS]
    more = "".join(sorted({*needed, *decoys}))
    size = ceil(len(more) / ceil(len(more) / _KEYS_A_ROW))
    return *(more[start : start + size] for start in range(0, len(more), size)), *usual


def capitals(word: str, keys: Sequence[str]) -> str:
    """With no accent that the crossword itself does not use."""
    known = "".join(keys)

    def capital(letter: str) -> str:
        if found := next((one for one in (letter, letter.upper()) if one in set(known)), None):
            return found
        bare = unaccented(letter).upper()
        return bare if bare and set(bare) <= set(known) else letter.upper()

    return "".join(map(capital, word))
