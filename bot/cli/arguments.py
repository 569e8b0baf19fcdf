"""The command line's grammar."""

import math
from argparse import SUPPRESS, Action, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from bot.puzzles import PUZZLES
from solvers.words import LANGUAGES


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """argparse's own would bury it under the usage."""
        self.exit(2, f"puzzlebot: {message}\nSee {self.prog} --help.\n")


class _Subcommand(_Parser):
    """Lets FILE follow the options. Before Python 3.12, argparse wants it right after KIND."""

    _mixing = False

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> tuple[Any, list[str]]:
        if self._mixing:
            return super().parse_known_args(args, namespace)
        self._mixing = True
        return self.parse_known_intermixed_args(args, namespace)


class _Version(Action):
    """argparse's own would have every command look the version up."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from bot.runtime.version import version

        print(f"puzzlebot {version()}")
        parser.exit()


def parser() -> ArgumentParser:
    top = _Parser(prog="puzzlebot", description="Solve puzzles, in Telegram or right here.")
    top.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = top.add_subparsers(
        title="commands", metavar="COMMAND", dest="command", required=True, parser_class=_Subcommand
    )

    def command(name: str, summary: str) -> Callable[..., object]:
        return commands.add_parser(name, help=summary, description=summary).add_argument

    kinds = [puzzle.command_line for puzzle in PUZZLES.values()]

    command("run", "serve Telegram, or the playground if TELEGRAM_BOT_TOKEN is not set")

    add = command("ask", "print the bot's own reply to a message")
    add("text", nargs="+", help='such as "100 25 3 2 7 9 target 843"; - reads stdin')
    add("--image", type=Path, metavar="FILE", help="save the reply's picture or file")

    add = command("solve", "solve puzzles from a file or standard input")
    add("kind", type=str.lower, choices=PUZZLES)
    add("file", nargs="?", default="-", help="default: standard input")
    add("more", nargs="*", help=SUPPRESS)  # Of a puzzle that was given in place of a file.
    add("--json", action="store_true", help="print one JSON object a line")
    add("--lines", action="store_true", help="read one puzzle a line")
    add("--jobs", type=_count, default=1, metavar="N", help="processes (default: 1)")
    add("--seconds", type=_seconds, metavar="S", help="budget for each (default: 10)")
    add("--image", type=Path, metavar="FILE", help="save the picture as a PNG")
    _add_language(add)
    _add_the_puzzles_own(add)

    add = command("new", "print new puzzles, one a line")
    add("kind", type=str.lower, choices=PUZZLES)
    levels = dict.fromkeys(level for kind in kinds for level in kind.levels)
    add("--level", type=str.lower, metavar="L", help=", ".join(levels))
    add("--count", type=_count, default=1, metavar="N", help="how many (default: 1)")
    add("--seed", metavar="S", help="the same seed gives the same puzzles")
    _add_language(add)
    printed = ", ".join(name for name, puzzle in PUZZLES.items() if puzzle.command_line.booklet)
    add(
        "--pdf",
        type=Path,
        metavar="FILE",
        help=f"also save them to print, with solutions ({printed})",
    )

    add = command("words", "clean a word list for PUZZLEBOT_WORDS, and report what was dropped")
    add("file", nargs="?", default="-", help="default: standard input")
    add("--drop-names", action="store_true", help="drop words that have a capital")
    add("--drop-hyphenated", action="store_true", help="drop words with - ' . or a space")

    for name, function in subcommands().items():
        command(name, function.__doc__ or "")

    add = command("doctor", "check the set-up, and say how to mend it; safe while the bot runs")
    add("--chat", type=_chat, metavar="ID", help="also make every kind of call in this chat")

    add = command("prepare", "build every table and kernel now")
    add("--large", action="store_true", help="also the optional tables, which take minutes")

    add = command("backup", "copy the database safely, even while the bot runs")
    add("file", nargs="?", default=".", help="a file, or a folder for a dated one (default: here)")

    add = command("restore", "put a backup in the database's place, while the bot is stopped")
    add("file", help="one that backup saved")

    add = command("move", "copy a SQLite database into the PostgreSQL one in DATABASE_URL")
    add("file", nargs="?", help="default: the one in the data folder")

    command("health", "ask the running bot whether it is well, and exit with 0 if so")
    command("worker", "solve for a bot on another machine, through PUZZLEBOT_BROKER_URL")
    return top


def subcommands() -> dict[str, Callable[[], None]]:
    """Those that a puzzle brings."""
    return {k: v for one in PUZZLES.values() for k, v in one.command_line.subcommands.items()}


def _add_language(add: Callable[..., object]) -> None:
    kinds = ", ".join(name for name, puzzle in PUZZLES.items() if puzzle.command_line.has_words)
    add("--language", type=str.lower, choices=LANGUAGES, help=f"that of the words ({kinds})")


def _add_the_puzzles_own(add: Callable[..., object]) -> None:
    """Flags gather in `flags`, and options in `values` as pairs of a name and a value."""
    kinds = [puzzle.command_line for puzzle in PUZZLES.values()]
    for flag in dict.fromkeys(flag for kind in kinds for flag in kind.flags):
        summary = "; ".join(kind.flags[flag] for kind in kinds if flag in kind.flags)
        add(f"--{flag}", dest="flags", action="append_const", const=flag, help=summary)
    for name, option in {k: v for kind in kinds for k, v in kind.options.items()}.items():
        shown = {"metavar": option.metavar, "help": option.summary}
        add(f"--{name}", dest="values", action="append", type=_named(name), **shown)


def _chat(text: str) -> int:
    try:
        return int(text.replace("−", "-"))
    except ValueError:
        raise ArgumentTypeError("must be a number, such as 123456 or -1001234567890") from None


def _named(name: str) -> Callable[[str], tuple[str, str]]:
    return lambda value: (name, value)


def _positive(kind: Callable[[str], float], noun: str) -> Callable[[str], float]:
    def number(text: str) -> float:
        with suppress(ValueError):
            if 0 < (value := kind(text)) < math.inf:
                return value
        raise ArgumentTypeError(f"must be {noun} above 0")

    return number


_count, _seconds = _positive(int, "a whole number"), _positive(float, "a number")
