"""The two kinds of cryptic wordplay that need no knowledge: anagrams and hidden words."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

_ANAGRAM_SIGNS = re.compile(
    r"anagram.*|abroad|about|adapt.*|adjust.*|alter.*|anew|around|(?:re)?arrang.*|astray|awful.*"
    r"|awkward.*|awry|bad|badly|batter.*|bizarre.*|blend.*|break.*|broken?|chang.*|chao.*|clums.*"
    r"|confus.*|convert.*|cook.*|corrupt.*|crash.*|craz.*|crook.*|damag.*|danc.*|destroy.*"
    r"|different.*|disguis.*|disorder.*|distort.*|disturb.*|drunk.*|errant|erratic.*|explod.*"
    r"|fault.*|free|freely|fresh.*|jumbl.*|mad|madly|mangl.*|mess.*|mix.*|modif.*|mov(?:ed|ing)"
    r"|muddl.*|new|newly|novel|odd|oddly|off|order.*|out|peculiar.*|perhaps|poor.*|possibly"
    r"|re(?:built|form|vis|writ|model|organi|pair|work|design|cycl).*|rough.*|ruin.*|scatter.*"
    r"|scrambl.*|shak.*|shatter.*|shuffl.*|silly|smash.*|somehow|sort.*|spoil.*|stir.*|strange.*"
    r"|stray.*|tangl.*|terribl.*|toss.*|transform.*|troubl.*|twist.*|unruly|unusual.*|upset.*"
    r"|variety|weird.*|wild.*|wreck.*|wrong.*"
)
_HIDING_SIGNS = re.compile(
    r"hid.*|conceal.*|within|inside|in|some|somewhat|part|partly|partially|piece|bit|hold.*|held"
    r"|contain.*|cover.*|buried|amid.*|among.*|from|found|featur.*|hous.*|harbou?r.*|includ.*"
    r"|keep.*|kept|shelter.*|carr(?:ies|ying|ied)|show.*|reveal.*|display.*|section|extract|sample"
    r"|embrac.*|captur.*"
)
_MOST_WORDS = 4  # That are used for their letters.


class Play(NamedTuple):
    is_hidden: bool
    letters: str
    source: str  # The words that give the letters.
    is_signalled: bool

    @property
    def odds(self) -> float:
        """In the units of the ranking. The longer it is, the less it can be chance."""
        signal = self.is_signalled * (0.5 if self.is_hidden and " " not in self.source else 1.3)
        return min(len(self.letters), 9) * (1.1 + signal) - 4


def plays_in(text: str, length: int) -> Iterator[Play]:
    """Each run of words that leaves some other word to be the definition."""
    typed = re.findall(r"[A-Za-z][A-Za-z']*", text)
    words = [word.replace("'", "").lower() for word in typed]
    for start in range(len(words) if length > 2 else 0):
        for end in range(start + 1, min(start + _MOST_WORDS, len(words)) + 1):
            if end - start == len(words):
                break
            letters, source = "".join(words[start:end]), " ".join(typed[start:end])
            around = words[max(start - 2, 0) : start] + words[end : end + 2]
            if len(letters) == length:
                yield Play(False, letters, source, any(map(_ANAGRAM_SIGNS.fullmatch, around)))
            has_room = len(words) - (end - start) > 1  # For a definition, beside the sign.
            is_signalled = has_room and any(map(_HIDING_SIGNS.fullmatch, around))
            for hidden in _hidden_in(words[start:end], length):
                if is_signalled or (end - start > 1 and length > 3):
                    yield Play(True, hidden, source, is_signalled)


def _hidden_in(words: list[str], length: int) -> Iterator[str]:
    """It takes letters from every one of the words, and has spare ones at both ends."""
    letters, ends = "".join(words), [0, *accumulate(map(len, words))]
    for at in range(1, ends[1]):
        if ends[-2] < at + length < ends[-1]:
            yield letters[at : at + length]
