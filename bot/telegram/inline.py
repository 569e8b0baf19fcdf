"""Inline mode: answers offered in any chat, as someone types `@bot` and a puzzle.

A query is stale within seconds, so it is never stored, and a newer one stops the last.
"""

import asyncio
import html
import logging
import re
from contextlib import suppress
from typing import NamedTuple

import telegram
from msgspec import json
from msgspec.structs import replace
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.commands import locks
from bot.core.incoming import Typed, split_command
from bot.core.values import Job, Message
from bot.puzzles import COMMANDS, PUZZLES
from bot.puzzles.kind import UNMISTAKABLE
from bot.runtime.engine import Engine
from bot.runtime.turn import Turn
from bot.runtime.workers.pool import JobError
from bot.telegram.delivery import NO_PREVIEW, keyboard
from bot.understanding import reading

log = logging.getLogger(__name__)

_SECONDS_TO_SEARCH = 2
_HOW = "Type tiles and a target, letters, or a pattern"
_LOCKED = "That puzzle is in a live round"
_BUSY = "I'm busy just now. Try again in a moment"


class _Offer(NamedTuple):
    title: str
    message: Message


class Inline:
    def __init__(self, bot: telegram.Bot, engine: Engine) -> None:
        self._bot, self._engine = bot, engine
        self._latest: dict[int, asyncio.Task[object]] = {}

    def take(self, query: telegram.InlineQuery) -> None:
        user = query.from_user.id
        if older := self._latest.get(user):
            older.cancel()
        self._latest[user] = task = self._engine.tasks.spawn(self._answer(query))
        task.add_done_callback(lambda _: self._latest.get(user) is task and self._latest.pop(user))

    async def _answer(self, query: telegram.InlineQuery) -> None:
        user, jobs = query.from_user.id, _jobs_for(query.query)
        offers: list[_Offer] = []
        if not self._is_locked(jobs, user):
            for job in jobs:
                with suppress(JobError):
                    offers += await self._offers(job, user)
        if self._is_locked(jobs, user):  # Again, as a round may have begun meanwhile.
            offers, notice = [], _LOCKED
        else:
            notice = _BUSY if jobs else _HOW
        button = (
            None if offers else telegram.InlineQueryResultsButton(notice, start_parameter="help")
        )
        results = [self._article(str(number), offer) for number, offer in enumerate(offers)]
        try:  # Telegram must not keep an answer, or it would outlast the start of a round.
            await self._bot.answer_inline_query(
                query.id, results, cache_time=0, is_personal=True, button=button
            )
        except TelegramError as error:
            log.debug("An inline query went unanswered: %s", error)

    def _is_locked(self, jobs: list[Job], user: int) -> bool:
        return any(locks.is_locked(self._engine.games, job, user, chat=None) for job in jobs)

    async def _offers(self, job: Job, user: int) -> list[_Offer]:
        result = await self._engine.perform(
            replace(job, inline=True), user, seconds=_SECONDS_TO_SEARCH
        )
        whole = json.decode(result, type=Message)
        answer, challenge = Message(whole.html), PUZZLES[job.puzzle].challenge(job, whole)

        async def prepare(turn: Turn) -> Message | None:
            await locks.note_look_ups(turn.records.scores, job, user)
            return challenge and await turn.records.spellings.shorten(challenge, turn.now)

        # Shielded, as a newer query must never cut into a transaction.
        challenge = await asyncio.shield(self._engine.run(prepare))
        challenges = [_Offer("Send it as a challenge", challenge)] if challenge else []
        return [_Offer(_plain(answer.html).partition("\n")[0], answer), *challenges]

    def _article(self, id_: str, offer: _Offer) -> telegram.InlineQueryResultArticle:
        content = telegram.InputTextMessageContent(
            offer.message.html, ParseMode.HTML, link_preview_options=NO_PREVIEW
        )
        preview = " · ".join(
            filter(None, _plain(offer.message.html).removeprefix(offer.title).split("\n"))
        )
        return telegram.InlineQueryResultArticle(
            id_,
            offer.title,
            content,
            reply_markup=keyboard(offer.message, self._bot),
            description=preview[:120],
        )


def _jobs_for(text: str) -> list[Job]:
    """Every puzzle that the text could be, or just the one that its command names."""
    name, _, typed = split_command(Typed(text))
    commands = [one for one in COMMANDS.values() if one.inline and name in (None, one.name)]
    commands.sort(key=lambda command: -command.resemblance(typed.text))
    if commands and commands[0].resemblance(typed.text) >= UNMISTAKABLE:
        commands = commands[:1]
    readings = [(one, reading.read(one, typed)) for one in commands if typed.text.strip()]
    return [job for one, job in readings if isinstance(job, Job) and job.task in one.inline]


def _plain(markup: str) -> str:
    """What was a spoiler stays hidden."""
    markup = re.sub(r"<tg-spoiler>.*?</tg-spoiler>", "…", markup, flags=re.DOTALL)
    return html.unescape(re.sub(r"<[^>]*>", "", markup))
