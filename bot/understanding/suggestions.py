"""When a message is not understood: the two or three things that it might mean."""

from collections.abc import Iterator, Sequence
from itertools import islice

from bot.core.actions import RunCommand
from bot.core.messages import Message, in_rows
from bot.core.text import Text, capitalised, say
from bot.locales import ENGLISH, reader
from bot.puzzles import COMMANDS, GAMES, USUAL_GAME
from bot.understanding import manual, phrases, reading
from bot.understanding.attempt import Heard
from bot.understanding.expressions import is_common
from bot.understanding.own_phrases import VERBS

_FEWEST, _MOST, _LONGEST_LABEL, _LONGEST_WORD = 2, 3, 36, 15
_NOT_SURE = say("I'm not sure what you mean. Is it one of these?")


def asking(commands: Sequence[str], question: Text = _NOT_SURE) -> Message:
    parts = (one[1:].partition(" ")[::2] for one in commands)
    buttons = tuple((reading.running(*one).button(_label(*one)),) for one in parts)
    return Message(question, buttons=buttons)


def _label(name: str, text: str) -> Text | str:
    if offer := _offer(name, text):
        return offer
    if name == "help" and text:
        return say("Help with /{name}", name=text)
    if reader() == ENGLISH:
        return _cut(f"{name.capitalize()} {text}".strip(), _LONGEST_LABEL)
    topic = None if text else manual.topics().get(name)  # Its name would be no word of theirs.
    return topic.summary if topic else _cut(f"/{name} {text}".strip(), _LONGEST_LABEL)


def _offer(name: str, text: str) -> Text | None:
    is_about_a_word = name in COMMANDS and text.isalpha()
    return COMMANDS[name].offer(_cut(text.upper(), _LONGEST_WORD)) if is_about_a_word else None


def _cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest - 1]}…"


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
    rows = in_rows(deals, 2)
    return Message(say("What would you like to play?"), buttons=rows)


def _possible(text: str, heard: Sequence[Heard]) -> Iterator[str]:
    yield from (str(one) for one in heard if one.command not in VERBS)
    words = text.lower().rstrip("?!.").split()[:12]
    for word in words:
        topic = manual.nearest(word) if len(word) > 3 else None
        # A real word is no slip: “page” is not for /cage.
        if topic and (word[:4] == topic.name[:4] or not is_common(word)):
            yield f"/{topic.name}"
    if len(words) == 1:
        yield from (
            f"/{name} {words[0]}" for name in phrases.taking(words[0]) if _offer(name, words[0])
        )
