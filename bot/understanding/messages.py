"""The bot's fixed notices, and buttons that stand for a command."""

from collections.abc import Mapping

from bot.core.values import Button, Job, Message
from bot.telegram.members import Answer

COMMAND_BUTTON = "do"

STOPPED = Message("Stopped your search.")
NOTHING_TO_STOP = Message("You have no search running here.")
NO_GAME = Message("No puzzle is waiting for an answer here. /numbers or /letters deals one.")
TOO_FAST = Message(
    "That is more than I can send at once. I'll skip your requests until I catch up."
)
TOO_BIG = Message("That file is too big. Telegram gives me files of up to 20 MB.")
NEEDS_A_CHAT = Message("That takes a running bot. Try it in the playground: puzzlebot run")
NO_MEMBER = {
    Answer.NO: Message("That game is for the members of its group. /help has games for you."),
    Answer.UNKNOWN: Message(
        "That game is for the members of its group, which hides them from me. If you are one, "
        "reply “hi” to my message there, and then tap its button again."
    ),
}
STALE_BUTTON = "That button no longer works. Send /help to start again."


def which_one(readings: Mapping[str, Job]) -> Message:
    buttons = [
        Button(name.capitalize(), f"{COMMAND_BUTTON}:/{name} {job.spelling}")
        for name, job in readings.items()
    ]
    return Message("That could be more than one puzzle. Which is it?", buttons=(tuple(buttons),))


def repeating(command: str) -> str:
    """The data of a button that runs `command`, or only its first word if the rest cannot fit."""
    data = f"{COMMAND_BUTTON}:/{' '.join(command.replace(':', ' ').split())}"
    return data if Button("", data).fits else data.split()[0]
