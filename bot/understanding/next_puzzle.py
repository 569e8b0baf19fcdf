"""What “another”, “harder” and “easier” ask for."""

from bot.core.actions import RunCommand
from bot.core.messages import Message, Subject, row
from bot.core.text import say
from bot.puzzles import GAMES, USUAL_GAME
from bot.puzzles.common.orders import take_level

VERBS_FOR_ANOTHER = {"another": 0, "harder": 1, "easier": -1}  # And the levels that each goes up.


def command_for(subject: Subject, verb: str) -> str | Message | None:
    again = subject.again or (subject.puzzle in GAMES and f"/{subject.puzzle} play")
    if not (again and VERBS_FOR_ANOTHER[verb]):
        return again or None
    level, rest = take_level(again)
    named = (word for word in rest.lstrip("/").split() if word in GAMES)
    levels = GAMES[next(named, USUAL_GAME)].levels
    place = (levels.index(level) if level in levels else 1) + VERBS_FOR_ANOTHER[verb]
    if 0 <= place < len(levels):
        return f"{rest} {levels[place]}"
    furthest = (
        say("That is the hardest that I deal.")
        if place > 0
        else say("That is the easiest that I deal.")
    )
    return Message(furthest, buttons=row(RunCommand(again).button(say("Another"))))
