"""Words as the index keeps them."""

import re

STOP_WORDS = frozenset(
    re.split(
        r"\s+",
        """a an the of to in on at by for with from as and or is are be it its that which who
        this some any something someone somebody one ones s eg etc usually especially
        often having used being may might perhaps say maybe abbr briefly informally
        kind type sort like when where what they their your you his her into""",
    )
)
ENDINGS = ("", "s", "ed", "ing", "er", "est")
PARTS = "nvarx"  # Noun, verb, adjective, adverb, unknown.


def words_of(text: str) -> list[str]:
    bare = text.lower().replace("e.g.", "").replace("'s ", " s ").replace("'", "")
    return re.findall(r"[a-z0-9]+|_+", bare)
