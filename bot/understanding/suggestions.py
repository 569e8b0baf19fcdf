"""When a message is not understood: the two or three things that it might mean."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.core.actions import RunCommand
from bot.core.messages import Message
from bot.core.text import Text, capitalised, say
from bot.locales import ENGLISH, reader
from bot.puzzles import COMMANDS, GAMES, USUAL_GAME
from bot.understanding import manual, phrases, reading
from bot.understanding.attempt import Heard
from bot.understanding.own_phrases import VERBS

_FEWEST, _MOST, _LONGEST_LABEL = 2, 3, 36
_NOT_SURE = say("I'm not sure what you mean. Is it one of these?")


def asking(commands: Sequence[str], question: Text = _NOT_SURE) -> Message:
    def label(command: str) -> Text | str:
        if reader() != ENGLISH:  # There, its name would be no word of theirs.
            topic = manual.topics().get(command[1:])
            return (
                topic.summary
                if topic
                else command[:_LONGEST_LABEL] + "…" * (len(command) > _LONGEST_LABEL)
            )
        return (
            command[1].upper() + command[2:_LONGEST_LABEL] + "…" * (len(command) > _LONGEST_LABEL)
        )

    parts = ((label(one), *one[1:].partition(" ")[::2]) for one in commands)
    buttons = tuple((reading.running(name, text).button(shown),) for shown, name, text in parts)
    return Message(question, buttons=buttons)


def nearest(text: str, heard: Sequence[Heard]) -> Message:
    likely = list(islice(dict.fromkeys(_possible(text.strip(), heard)), _MOST))
    usual = (one for one in (f"/{USUAL_GAME}", "/daily", "/help") if one not in likely)
    return asking([*likely, *usual][:_MOST] if len(likely) < _FEWEST else likely)


def cannot(puzzle: Text) -> Message:
    question = say("I can't do that for {it}. Send your answer, or choose:", it=puzzle)
    return asking(["/games", "/help games"], question)


def nothing_open() -> Message:
    question = say("You have no puzzle open here for that. Would you like one?")
    return asking([f"/{USUAL_GAME}", "/daily", "/games"], question)


def games() -> Message:
    deals = [
        RunCommand.of(name, "play").button(capitalised(it.called)) for name, it in GAMES.items()
    ]
    deals += (
        RunCommand.of("daily").button(say("Daily puzzles")),
        RunCommand.of("race").button(say("Race")),
    )
    rows = tuple(tuple(deals[start : start + 2]) for start in range(0, len(deals), 2))
    return Message(say("What would you like to play?"), buttons=rows)


def _possible(text: str, heard: Sequence[Heard]) -> Iterator[str]:
    yield from (str(one) for one in heard if one.command not in VERBS)
    words = text.lower().rstrip("?!.").split()[:12]
    topics = (manual.nearest(word) for word in words if len(word) > 3)
    yield from (f"/{topic.name}" for topic in topics if topic)
    if len(words) == 1:
        yield from (f"/{name} {words[0]}" for name in phrases.taking(words[0]) if name in COMMANDS)
