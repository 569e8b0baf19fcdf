"""How a request can be put in words. A vocabulary is a `Text`, so a catalogue can translate it.

It lists expressions, with commas between. In one, `a/b` is either word, `word?` may be left out,
`stem*` is any word that starts so, `#` is a number, `~` is any filler, and `_` is the word asked
about, or `__` the words. Case and accents make no difference.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.core.text import Text, say


def _once_each(options: Sequence[str]) -> str:
    return " ".join(dict.fromkeys(options))


@dataclass(frozen=True, eq=False)
class Phrase:
    """One of its `cues` asks for `command`. What else the message holds becomes its argument."""

    command: str
    cues: Text = field(default_factory=Text)
    # What the command is given for each expression. A `#` in that is the number that was read.
    options: Mapping[str, Text] = field(default_factory=dict)
    filler: Text = field(default_factory=Text)  # Besides the usual.
    slot: str = ""  # A regular expression for the word asked about, without its spaces.
    data: str = ""  # One for a puzzle that is written out, which is passed on as it is.
    is_data_prose: bool = False  # So a remark may hold it by chance.
    compose: Callable[[Sequence[str]], str | None] = _once_each  # None if they make no request.
    unless: Callable[[str], object] = lambda _: False  # The message is something else.
    reads_numbers: bool = True  # Words such as “two” are read as digits, unless it has a `slot`.
    is_distinct: bool = False  # Nobody would say that by chance, whatever else they say.


LEVELS = {
    "easy": say(
        "easy/easier/easiest/easyish/simple/simpler/gentle/beginner/beginners/basic/relaxing/ez, "
        "starter/novice/eazy, easy peasy, "
        "not/nothing too/very/that/so? hard/difficult/tricky/tough/taxing"
    ),
    "medium": say(
        "medium/moderate/intermediate/average/normal/middling/mid/med/middle, middle of the road, "
        "moderately hard/difficult, not too easy ~ not too hard, not too hard ~ not too easy"
    ),
    "hard": say(
        "hard/harder/difficult/tough/tougher/tricky/trickier/challenging/advanced/toughie/stinker"
    ),
    "expert": say(
        "expert/hardest/toughest/fiendish/evil/diabolical/extreme/insane/brutal/master/nightmare, "
        "most difficult, hard/difficult as possible"
    ),
}
HINT = say("hint/hints/nudge/clue/tip/pointer/💡, first/next step/move, dont ~ solve/spoil/tell")
CHECK = say(
    "check/verify/mistake/mistakes/error/errors, go/gone/went/going wrong, anything/whats wrong, "
    "is/are this/it/that/these/they ~ right/correct/ok/okay, am i ~ right/correct, "
    "right/correct/ok so far, on the right track, how am i doing, mess/messed up"
)
