"""Pieces of a reply that several puzzles use."""

from bot.core.actions import RunTask
from bot.core.messages import Button, Message, row
from bot.core.tasks import Work
from bot.core.text import Text, say, sentences, tagged
from bot.puzzles.common.orders import PLAY_TASK

_LEVELS = {
    "easy": say("easy"),
    "medium": say("medium"),
    "hard": say("hard"),
    "expert": say("expert"),
    "extreme": say("extreme"),
}


def play_button(label: Text, game: str, given: str, *, to_private: bool = False) -> Button:
    return RunTask(game, PLAY_TASK, 0, given).button(label, to_private=to_private)


def challenge(work: Work, text: Text, given: str) -> Message | None:
    """For an inline answer. It goes to a chat that we are not in, so its button opens ours."""
    button = play_button(say("Have a go"), work.job.puzzle, given, to_private=True)
    return Message(text, buttons=row(button)) if work.reply.inline else None


def hidden(text: Text, *, when: bool) -> Text:
    """Telegram cannot hide code, so `text` must hold none."""
    return tagged("tg-spoiler", text) if when else text


def folded(text: Text) -> Text:
    """Telegram shows its first three lines, and the rest on a tap."""
    return tagged("blockquote expandable", text)


def level_of(level: str) -> Text:
    return _LEVELS[level]


def league_name(league: str) -> Text:
    return sentences(*(_LEVELS.get(word, word) for word in league.split()))
