"""The button under a word that did not count in a group."""

from bot.core.actions import RunCommand
from bot.core.messages import Rows, row
from bot.core.rules import DisputedWordError
from bot.core.text import say

SHORTEST, LONGEST = 2, 15


def offer_to_allow(word: str) -> Rows:
    button = RunCommand.of("allow", word).button(say("Admins: allow {word}", word=word.upper()))
    return row(button if SHORTEST <= len(word) <= LONGEST else None)


def offer_after(error: Exception) -> Rows:
    return offer_to_allow(error.word) if isinstance(error, DisputedWordError) else ()
