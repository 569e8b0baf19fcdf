"""The `puzzlebot` command. Each subcommand is imported only when it is used, for a quick start."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from importlib import import_module

from bot.cli.arguments import parser, subcommands
from bot.runtime.errors import SetupError
from solvers import PuzzleError

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    arguments = parser().parse_args(_as_meant(sys.argv[1:] if argv is None else argv))
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except BrokenPipeError:  # As under `| head`. Python would complain again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except KeyboardInterrupt:
        return 130
    except (SetupError, PuzzleError) as error:
        print(f"puzzlebot: {error}", file=sys.stderr)
        return 2
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        print(f"puzzlebot: {place}{error.strerror or error}", file=sys.stderr)
        return 2
    return status


def _as_meant(argv: Sequence[str]) -> Sequence[str]:
    """Nothing at all, `help` and `help COMMAND` each ask for the help."""
    return [*argv[1:], "--help"] if not argv or argv[0] == "help" else argv


def _run(arguments: Namespace) -> int:
    if own := subcommands().get(arguments.command):
        own()
        return 0
    status: int = import_module(f"bot.cli.{arguments.command}").main(arguments)
    return status
