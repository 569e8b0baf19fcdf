"""Teaching by example: the menu, /help, and the replies to what cannot be read."""

from collections.abc import Callable
from functools import cache

from msgspec.structs import replace
from rapidfuzz import fuzz, process

from bot.core.actions import RunCommand, RunExample
from bot.core.messages import Button, Message, Rows, in_rows
from bot.core.puzzles import Command, Example, Topic
from bot.core.text import Text, lines, markup, paragraphs, say, sentences, text_of
from bot.puzzles import COMMANDS, GAMES, PUZZLES, games_called
from bot.puzzles.common.views import folded
from bot.understanding.own_phrases import VERBS
from solvers import PuzzleError
from solvers.text import quoted

STALE_BUTTON = say("That button no longer works. Send /help to start again.")


def _own_topics() -> list[Topic]:
    raced = GAMES.values()
    names, letters = tuple(game.name for game in raced), tuple(game.letter for game in raced)
    return [
        Topic(
            "race",
            say("First to the answer"),
            say(
                "One round against the clock: {games:or}. Add a level, a clock or your own tiles "
                "if you like. To play the computer, add “vs novice”, "
                "“vs contestant” or “vs champion”.",
                games=games_called(),
            ),
            (
                Example(say("Race {game}", game=games_called()[0]), f"{names[0]} 45s"),
                Example(say("Race the computer"), "vs contestant"),
            ),
        ),
        Topic(
            "match",
            say("Several rounds, as on television"),
            say(
                "Rounds with sealed answers, usually five. Or ask for “full”, a number of rounds, "
                "or {letters:or} for each round of {games:or}. Add “teams”, “vs champion”, "
                "or a time such as “friday 8pm”.",
                letters=letters,
                games=games_called(),
            ),
            (Example(say("Four rounds"), "4 30s"), Example(say("A full match"), "full")),
        ),
        Topic(
            "daily",
            say("Today's puzzles, the same for all"),
            say(
                "One of each kind a day, played in private: easy on Monday, and harder through the "
                "week. Solve any one each day to build a streak. Add a kind, or “yesterday”."
            ),
            (Example(say("Daily puzzles"), ""),),
        ),
        Topic(
            "along",
            say("Play along with television"),
            say(
                "After it, each round that you send keeps its answer hidden, and I keep your score."
            ),
            (Example(say("Play along"), ""),),
        ),
        Topic(
            "remind",
            say("A reminder of the daily puzzles"),
            say("Send it with a time, or with “off”."),
            (Example(say("Remind me at 8"), "8am"),),
        ),
        Topic(
            "top",
            say("This chat's leaderboard"),
            say("The points won here, and ratings. Add a kind, and day, week, month, year or all."),
            (),
        ),
        Topic("stats", say("Your own record"), say("Your points, wins, streak and form."), ()),
        Topic(
            "a",
            say("Answer the open puzzle"),
            say("Send it with your answer, or just reply to the puzzle."),
            (),
        ),
        Topic(
            "games",
            say("What you have open"),
            say(
                "It lists the open games, to resume or close. In one, you can say hint, undo, "
                "check, steps, give up, another, harder or easier."
            ),
            (),
        ),
        Topic(
            "cancel",
            say("Stop your search, or the game"),
            say(
                "It stops your searches here. With none running, it ends a race or match, if you "
                "started that or are an admin, or else closes your newest game."
            ),
            (),
        ),
        Topic(
            "settings",
            say("For admins: clock, rounds, time zone"),
            say("Send it alone to see them all, or name one: <code>/settings clock 45</code>"),
            (),
        ),
        Topic(
            "allow",
            say("For admins: let a word count in a group"),
            say("Send it with a word that I lack, or alone to list and remove such words."),
            (),
        ),
        Topic(
            "language",
            say("Change my language"),
            say("Send it alone to choose. In a group, an admin does."),
            (),
        ),
        Topic(
            "privacy",
            say("What I keep, and how to erase it"),
            say("It lists all that I keep, and the command that erases it."),
            (),
        ),
        Topic(
            "help",
            say("What I do, with examples"),
            say("Send it alone, or with a command's name."),
            (),
        ),
    ]


def _scoring() -> Text:
    rules = (
        markup("<b>/{name}:</b> {rule}", name=name, rule=game.scoring)
        for name, game in GAMES.items()
        if game.scoring
    )
    return paragraphs(
        say(
            "<b>Points</b> come from races and matches. Only the best answer scores: in a race the "
            "first to give it, and in a match all who do."
        ),
        lines(*rules),
        say(
            "/top has the leaderboard. Each day in a row that you solve a /daily adds to your "
            "streak."
        ),
    )


_ANSWERS: dict[str, Callable[[], Text]] = {
    "scoring": _scoring,
    "fairness": lambda: say(
        "A result is <b>not ranked</b> if you took a hint, or used my solver for that kind of "
        "puzzle while it was open to you. I warn you first."
    ),
    "groups": lambda: say(
        "<b>Add me to a group</b> from my profile, and send /race there. People answer by "
        "replying to the round. /settings can post the daily puzzles each morning."
    ),
}


@cache
def topics() -> dict[str, Topic]:
    return {**COMMANDS, **{topic.name: topic for topic in _own_topics()}}


def is_ours(command: str) -> bool:
    """The menu has no room for every one."""
    return command in topics() or command in ("start", "forgetme", *VERBS)


def nearest(name: str) -> Topic | None:
    """The command that `name` is, or is a slip for."""
    found = process.extractOne(name, list(topics()), scorer=fuzz.ratio, score_cutoff=65)
    return topics()[found[0]] if found else None


def has_a_page(name: str) -> bool:
    return name.strip().removeprefix("/").lower() in (*topics(), *_ANSWERS)


def page(name: str, *, private: bool) -> Message:
    name = name.strip().removeprefix("/").lower()
    if name in _ANSWERS:
        return Message(_ANSWERS[name]())
    if topic := nearest("privacy" if name == "forgetme" else name):
        return usage(topic, private=private)
    whole = overview(private=private)
    unknown = name not in ("", "me", "please") and say("I have no page on {it}.", it=quoted(name))
    return Message(paragraphs(unknown, whole.text), buttons=whole.buttons)


def welcome() -> Message:
    """The three things that most people want, on one screen of the smallest phone."""
    first, second, *_ = _chief_commands()
    text = lines(
        say("<b>I solve</b> the puzzle that you type, paste or photograph:"),
        _example(first),
        say("<b>Play</b> the daily puzzles, and build a streak."),
        say("<b>Race</b> the computer, or your friends in a group."),
    )
    solving = _buttons(first)[0], _buttons(second)[0]
    playing = *_buttons(topics()["daily"]), RunCommand.of("race").button(say("Race"))
    rest = RunCommand.of("help").button(say("All that I do"))
    return Message(text, buttons=(solving, playing, (rest,)))


def overview(*, private: bool) -> Message:
    """Every command, with the lesser ones folded away."""
    chief = [*_chief_commands(), topics()["race"]]
    lesser = [topic for topic in topics().values() if topic not in chief]
    opening = lines(
        say("I solve puzzles and host games. Tap a button, or send"), _example(chief[0])
    )
    more = say("For more, try <code>/help race</code>.")
    closing = sentences(private and say("Here you can just ask, in plain words."), more)
    games = RunCommand.of("race").button(say("Race")), *_buttons(topics()["daily"])
    text = paragraphs(opening, lines(_listed(chief), folded(_listed(lesser)), closing))
    return Message(text, buttons=(*_chief_examples(), games))


def usage(topic: Topic, *, private: bool) -> Message:
    heading = markup("<b>/{name}</b> – {summary}", name=topic.name, summary=topic.summary)
    # In a group, a command in a caption may not arrive.
    by_reply = say(
        "Here, post a photo or a file first, and then reply to it with /{name}.", name=topic.name
    )
    takes_files = isinstance(topic, Command) and topic.files is not None
    return with_examples(
        Message(lines(heading, topic.usage, takes_files and not private and by_reply)), topic
    )


def unreadable(topic: Topic, error: PuzzleError) -> Message:
    return with_examples(Message(text_of(error)), topic)


def unknown_command(command: str) -> Message:
    opening = say("I don't know that command.")
    if meant := nearest(command):
        text = sentences(opening, say("Did you mean /{name}?", name=meant.name))
        return Message(text, buttons=_example_rows(meant)[:1])
    return _hint(opening)


def not_text(topic: Topic) -> Message:
    text = say(
        "/{name} can't read pictures or files, so please type or paste the puzzle.", name=topic.name
    )
    return with_examples(Message(text), topic)


def _hint(opening: Text) -> Message:
    text = sentences(opening, say("Try an example, or see /help."))
    return Message(text, buttons=_chief_examples())


def _listed(listed: list[Topic]) -> Text:
    return lines(*(markup("/{name} – {it}", name=one.name, it=one.summary) for one in listed))


def with_examples(message: Message, topic: Topic) -> Message:
    has_one = bool(topic.examples and topic.examples[0].text)
    text = paragraphs(message.text, has_one and lines(say("For example:"), _example(topic)))
    return replace(message, text=text, buttons=_example_rows(topic))


def _example(topic: Topic) -> Text:
    text = topic.examples[0].text
    source = "<pre>/{name}\n{text}</pre>" if "\n" in text else "<code>/{name} {text}</code>"
    return markup(source, name=topic.name, text=text)


def _chief_commands() -> list[Topic]:
    return [COMMANDS[puzzle.commands[0].name] for puzzle in PUZZLES.values()]


def _chief_examples() -> Rows:
    return tuple(_buttons(command)[:2] for command in _chief_commands())


def _example_rows(topic: Topic) -> Rows:
    buttons = _buttons(topic)
    return in_rows(buttons, 2)


def _buttons(topic: Topic) -> tuple[Button, ...]:
    """A puzzle can be too long for a button, so that carries only its number."""
    if topic.name not in COMMANDS:
        return tuple(RunCommand.of(topic.name, it.text).button(it.label) for it in topic.examples)
    return tuple(
        RunExample(topic.name, n).button(one.label) for n, one in enumerate(topic.examples)
    )
