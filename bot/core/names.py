"""Showing people's names, which can look blank, run right to left, or be the same as another's."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from bot.core.addresses import Player
from bot.core.text import say

_COMPUTERS = {  # No person or chat has these ids.
    -1: say("🤖 Computer (novice)"),
    -2: say("🤖 Computer (contestant)"),
    -3: say("🤖 Computer (champion)"),
}
_LONGEST = 24
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINERS = "\u200c\u200d"  # Some scripts, and emoji, need these.


def labels(players: Iterable[Player]) -> dict[int, str]:
    """Plain text for each player. Namesakes get the end of their id."""
    names = {player.id: _tidy(player) for player in players}
    shared = Counter(names.values())
    return {
        id_: f"{name} ({_tail(id_)})" if shared[name] > 1 else name for id_, name in names.items()
    }


def shown(players: Iterable[Player]) -> dict[int, str]:
    """As `labels`, for a line that has other text too."""
    return {id_: _isolated(label) for id_, label in labels(players).items()}


def of(player: Player) -> str:
    return shown([player])[player.id]


def _isolated(label: str) -> str:
    """A right-to-left name is isolated, or it would drag the numbers after it along."""
    turns = any(unicodedata.bidirectional(character) in ("R", "AL") for character in label)
    return f"\u2068{label}\u2069" if turns else label


def _tidy(player: Player) -> str:
    if player.id in _COMPUTERS:
        return _COMPUTERS[player.id].plain()

    def shows(character: str) -> bool:
        is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs")
        return character in _JOINERS or not (is_control or character in _BLANK_LETTERS)

    name = " ".join("".join(filter(shows, " ".join(player.name.split()))).split())
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        return say("Player {id}", id=_tail(player.id)).plain()
    return name if len(name) <= _LONGEST else f"{name[: _LONGEST - 1]}…"


def _tail(id_: int) -> str:
    return str(abs(id_))[-4:]
