"""Teaching by example: the menu, /help, and the replies to what cannot be read."""

import re
from difflib import get_close_matches
from html import escape, unescape

from msgspec.structs import replace

from bot.core.values import Button, Message
from bot.puzzles import COMMANDS, PUZZLES
from bot.puzzles.kind import Command, Example, Topic
from bot.puzzles.views import folded
from bot.understanding.messages import repeating
from solvers import PuzzleError
from solvers.text import MAX_CHARACTERS, quoted

EXAMPLE_BUTTON = "try"

_COMMAND = re.compile(r"(?<![^\s>(])/([a-z]+)\b(?![@/])")
_LONGEST_CAPTION = 1024
_Rows = tuple[tuple[Button, ...], ...]

_RACE = Topic(
    "race",
    "First to the answer",
    "One round against the clock: numbers, letters or conundrum. Add a level, a clock or your own "
    "tiles if you like.",
    (Example("Race numbers", "2 large 45s"), Example("Race letters", "letters")),
)
_DAILY = Topic(
    "daily",
    "Today's puzzle, the same for all",
    "One numbers puzzle a day, answered in private. Solve it each day to build a streak.",
    (Example("Daily puzzle", ""),),
)
_BUILT_IN = (
    _RACE,
    Topic(
        "match",
        "Several rounds, as on television",
        "Rounds with sealed answers, usually five. Or ask for “full”, a number of rounds, or an "
        "L, N or C for each round of letters, numbers or conundrum.",
        (Example("Four rounds", "LLNC 30s"), Example("A full match", "full")),
    ),
    _DAILY,
    Topic(
        "top",
        "This chat's leaderboard",
        "The points from races and matches here: this week, this month or all time.",
        (),
    ),
    Topic("stats", "Your own record", "Your points, wins and streak.", ()),
    Topic(
        "a", "Answer the open puzzle", "Send it with your answer, or just reply to the puzzle.", ()
    ),
    Topic(
        "cancel",
        "Stop your search, or the game",
        "It stops your searches here. With none running, it ends the game, if you started that or "
        "are an admin.",
        (),
    ),
    Topic(
        "settings",
        "For admins: clock, rounds, time zone",
        "Send it alone to see them all, or name one: <code>/settings clock 45</code>",
        (),
    ),
    Topic(
        "privacy",
        "What I keep, and how to erase it",
        "It lists all that I keep, and the command that erases it.",
        (),
    ),
    Topic("help", "What I do, with examples", "Send it alone, or with a command's name.", ()),
)


def topics() -> dict[str, Topic]:
    return {**COMMANDS, **{topic.name: topic for topic in _BUILT_IN}}


def is_ours(command: str) -> bool:
    """/forgetme is not in the menu, where one slip would erase."""
    return command in topics() or command in ("start", "forgetme")


def for_a_group(message: Message, username: str) -> Message:
    """There, only a command that names us is sure to arrive."""

    def addressed(found: re.Match[str]) -> str:
        return f"{found[0]}@{username}" if is_ours(found[1]) else found[0]

    html = _COMMAND.sub(addressed, message.html)
    length = len(unescape(re.sub("<[^>]*>", "", html)).encode("utf-16-le")) // 2
    fits = length <= (_LONGEST_CAPTION if message.has_media else MAX_CHARACTERS)
    return replace(message, html=html) if fits else message


def nearest(name: str) -> Topic | None:
    """The command that `name` is, or is a slip for."""
    return next((topics()[one] for one in get_close_matches(name, topics(), 1, 0.65)), None)


def page(name: str, *, private: bool) -> Message:
    name = name.strip().removeprefix("/").lower()
    topic = nearest("privacy" if name == "forgetme" else name)
    if topic:
        return usage(topic, private=private)
    whole = overview(private=private)
    if name in ("", "me", "please"):
        return whole
    return replace(whole, html=f"I have no page on {escape(quoted(name))}.\n\n{whole.html}")


def overview(*, private: bool) -> Message:
    """With the lesser commands folded away, it fits one screen of a phone."""
    chief = [*_chief_commands(), _RACE]
    named = {topic.name for topic in chief}
    lesser = [topic for name, topic in topics().items() if name not in named]
    opening = f"I solve puzzles and host games. Tap a button, or send\n{_example(chief[0])}"
    listing = f"{_listed(chief)}\n{folded(_listed(lesser))}"
    closing = (
        "Here a puzzle needs no command. " * private + "For more, try <code>/help race</code>."
    )
    games = Button("Race", repeating(_RACE.name)), *_buttons(_DAILY)
    return Message(f"{opening}\n\n{listing}\n{closing}", buttons=(*_chief_examples(), games))


def usage(topic: Topic, *, private: bool) -> Message:
    html = f"<b>/{topic.name}</b> – {topic.summary}\n{topic.usage}"
    if isinstance(topic, Command) and topic.files and not private:
        html += f"\nHere, post a photo or a file first, and then reply to it with /{topic.name}."
    return _with_examples(html, topic)


def unreadable(topic: Topic, error: PuzzleError) -> Message:
    return _with_examples(Message.plain(str(error)).html, topic)


def unknown_command(command: str) -> Message:
    if meant := nearest(command):
        html = f"I don't know that command. Did you mean /{meant.name}?"
        return Message(html, buttons=_example_rows(meant)[:1])
    return _hint("I don't know that command.")


def not_a_puzzle() -> Message:
    return _hint("I can't find a puzzle in that.")


def not_text(topic: Topic) -> Message:
    html = f"/{topic.name} can't read pictures or files, so please type or paste the puzzle."
    return _with_examples(html, topic)


def _hint(opening: str) -> Message:
    return Message(f"{opening} Try an example, or see /help.", buttons=_chief_examples())


def _listed(listed: list[Topic]) -> str:
    return "\n".join(f"/{topic.name} – {topic.summary}" for topic in listed)


def _with_examples(html: str, topic: Topic) -> Message:
    if topic.examples and topic.examples[0].text:
        html += f"\n\nFor example:\n{_example(topic)}"
    return Message(html, buttons=_example_rows(topic))


def _example(topic: Topic) -> str:
    name, text = topic.name, escape(topic.examples[0].text, quote=False)
    return f"<pre>/{name}\n{text}</pre>" if "\n" in text else f"<code>/{name} {text}</code>"


def _chief_commands() -> list[Topic]:
    return [face.commands[0] for face in PUZZLES.values()]


def _chief_examples() -> _Rows:
    return tuple(_buttons(command)[:2] for command in _chief_commands())


def _example_rows(topic: Topic) -> _Rows:
    buttons = _buttons(topic)
    return tuple(buttons[start : start + 2] for start in range(0, len(buttons), 2))


def _buttons(topic: Topic) -> tuple[Button, ...]:
    """A puzzle can be too long for a button, so that carries only its number."""
    if topic.name not in COMMANDS:
        return tuple(Button(label, repeating(f"{topic.name} {it}")) for label, it in topic.examples)
    numbered = enumerate(topic.examples)
    return tuple(Button(one.label, f"{EXAMPLE_BUTTON}:{topic.name}:{n}") for n, one in numbered)
