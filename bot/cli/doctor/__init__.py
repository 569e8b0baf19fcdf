"""`puzzlebot doctor`: check the set-up, and say how to mend it. It is safe beside a live bot."""

import asyncio
import logging
import shutil
import sys
import textwrap
from argparse import Namespace
from collections import Counter
from collections.abc import AsyncIterator

from bot.cli.doctor.cache import check_cache
from bot.cli.doctor.database import check_database
from bot.cli.doctor.mini_app import check_mini_app
from bot.cli.terminal import print_text
from bot.runtime.clock import Clock
from bot.runtime.findings import Finding, Verdict
from bot.runtime.logs import redacted
from bot.runtime.settings import Settings
from bot.runtime.version import version
from bot.telegram.checks.account import check_telegram

_MARGIN, _WIDEST = 26, 100
_WITHOUT_A_CHAT = "To try pictures, edits, reactions and files in a chat, add --chat ID."
_WITH_A_CHAT = (
    "Only a person can start the other two calls. With the bot running, tap a button under /help, "
    "and type the bot's @name and a puzzle in any chat."
)


def main(arguments: Namespace) -> int:
    logging.disable()  # The findings say it all, and a library's log could hold the token.
    return asyncio.run(examine(Settings.read(), arguments.chat, Clock()))


async def examine(settings: Settings, chat: int | None, clock: Clock) -> int:
    """Prints each finding as it comes, and returns the exit status."""
    print(f"puzzlebot {version()}")
    verdicts: Counter[Verdict] = Counter()
    async for finding in _findings(settings, chat, clock):
        verdicts[finding.verdict] += 1
        print_text(_laid_out(finding, settings.token))
        sys.stdout.flush()
    failed, warned = verdicts[Verdict.FAILURE], verdicts[Verdict.WARNING]
    print(f"\nPassed: {verdicts[Verdict.OK]}. Warnings: {warned}. Failed: {failed}.")
    if not failed:
        print(_wrapped(_WITHOUT_A_CHAT if chat is None else _WITH_A_CHAT))
    return int(failed > 0)


async def _findings(settings: Settings, chat: int | None, clock: Clock) -> AsyncIterator[Finding]:
    yield await check_database(settings.database)
    yield check_cache()
    yield await check_mini_app(settings)
    async for finding in check_telegram(settings, chat, clock):
        yield finding


def _laid_out(finding: Finding, token: str | None) -> str:
    """What a server said may hold anything, so it is cleaned before it is broken into lines."""
    head = f"{finding.verdict.value:<6}{finding.subject}"
    detail = "".join(c if c.isprintable() else " " for c in redacted(finding.detail, token))
    said = _wrapped(detail[:500], head, _MARGIN) or head
    return f"{said}\n{_wrapped(f'-> {finding.remedy}', '', _MARGIN)}" if finding.remedy else said


def _wrapped(text: str, head: str = "", margin: int = 0) -> str:
    return textwrap.fill(
        text,
        min(shutil.get_terminal_size().columns, _WIDEST),
        initial_indent=head.ljust(margin),
        subsequent_indent=" " * margin,
        break_long_words=False,
        break_on_hyphens=False,
    )
