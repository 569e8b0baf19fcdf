"""Showing people's names, which can look blank, run right to left, or be the same as another's."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from hashlib import sha256
from html import escape

from bot.core.values import Player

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


def alias_of(user: int, secret: str) -> int:
    """What a game keeps of someone who asked to be forgotten, so that they get no second try.

    It is one of 65,536 values, so each is shared by a great many of Telegram's users.
    """
    return int.from_bytes(sha256(f"{secret}:{user}".encode()).digest()[:2]) + 2**62


def html_labels(players: Iterable[Player]) -> dict[int, str]:
    return {id_: _as_html(label) for id_, label in labels(players).items()}


def _as_html(label: str) -> str:
    """A right-to-left name is isolated, or it would drag the numbers after it along."""
    turns = any(unicodedata.bidirectional(character) in ("R", "AL") for character in label)
    return escape(f"\u2068{label}\u2069" if turns else label, quote=False)


def _tidy(player: Player) -> str:
    def shows(character: str) -> bool:
        is_control = unicodedata.category(character) in ("Cc", "Cf", "Cs")
        return character in _JOINERS or not (is_control or character in _BLANK_LETTERS)

    name = " ".join("".join(filter(shows, " ".join(player.name.split()))).split())
    if not any(unicodedata.category(character)[0] in "LNPS" for character in name):
        return f"Player {_tail(player.id)}"
    return name if len(name) <= _LONGEST else f"{name[: _LONGEST - 1]}…"


def _tail(id_: int) -> str:
    return str(abs(id_))[-4:]
