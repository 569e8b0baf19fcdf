"""Inline mode: answers offered in any chat, as someone types `@bot` and a puzzle.

A query is stale within seconds, so it is never stored, and a newer one stops the last.
"""

import asyncio
import logging
import re
from contextlib import suppress
from functools import partial

import telegram
from msgspec import json
from telegram.constants import ParseMode
from telegram.error import TelegramError

from bot.commands import fairness, languages
from bot.core.actions import RunTask, read_action
from bot.core.addresses import Player
from bot.core.incoming import Typed, split_command
from bot.core.jobs import Job
from bot.core.messages import Button, Message
from bot.core.puzzles import UNMISTAKABLE
from bot.core.text import Text, from_html, lines, say
from bot.locales import reading_in
from bot.puzzles import COMMANDS
from bot.runtime.engine import Engine
from bot.runtime.turn import Turn
from bot.runtime.workers.pool import JobError
from bot.telegram.delivery import NO_PREVIEW, keyboard
from bot.understanding import reading

log = logging.getLogger(__name__)

_SECONDS_TO_SEARCH = 2
_HOW = say("Type tiles and a target, a rack, or a pattern")
_BUSY = say("I'm busy just now. Try again in a moment")
_CUT = say("That is only the start of the list. Ask me in private for the rest.")
_CHALLENGE = say("Send it as a challenge")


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
        # Shielded, as a newer query must never cut into a transaction.
        asker = query.from_user
        finding = partial(languages.of_a_person, user=asker.id, code=asker.language_code)
        with reading_in(await asyncio.shield(self._engine.run(finding))):
            await self._offer(query)

    async def _offer(self, query: telegram.InlineQuery) -> None:
        user, jobs = query.from_user.id, _jobs_for(query.query)
        answers: list[tuple[Job, Message]] = []
        for job in jobs:
            with suppress(JobError):
                found = await self._engine.perform(job, user, seconds=_SECONDS_TO_SEARCH)
                answers.append((job, json.decode(found, type=Message)))
        offers = (
            await asyncio.shield(self._engine.run(partial(_offers, user, answers)))
            if answers
            else []
        )
        notice = offers if isinstance(offers, Text) else _BUSY if jobs else _HOW
        results = (
            [] if isinstance(offers, Text) else [self._article(*one) for one in enumerate(offers)]
        )
        button = telegram.InlineQueryResultsButton(notice.plain(), start_parameter="help")
        try:  # Telegram must not keep an answer, or it would outlast the start of a round.
            await self._bot.answer_inline_query(
                query.id,
                results,
                cache_time=0,
                is_personal=True,
                button=None if results else button,
            )
        except TelegramError as error:
            log.debug("An inline query went unanswered: %s", error)

    def _article(self, number: int, offer: Message) -> telegram.InlineQueryResultArticle:
        html = offer.text.html()
        # What is a spoiler stays hidden.
        shown = from_html(re.sub(r"(?s)<tg-spoiler>.*?</tg-spoiler>", "…", html)).plain()
        title, *rest = filter(
            None, [bool(offer.buttons) and _CHALLENGE.plain(), *shown.split("\n")]
        )
        return telegram.InlineQueryResultArticle(
            str(number),
            str(title),
            telegram.InputTextMessageContent(html, ParseMode.HTML, link_preview_options=NO_PREVIEW),
            reply_markup=keyboard(offer, self._bot),
            description=" · ".join(map(str, rest))[:120],
        )


async def _offers(
    user: int, answers: list[tuple[Job, Message]], turn: Turn
) -> list[Message] | Text:
    """Each answer and its challenge, or why there are none. Nothing can be confirmed from here."""
    offers = []
    for job, answer in answers:
        if fairness.spoils_a_round(turn, job, user):
            return say("That puzzle is in a live round")
        if await fairness.at_stake(turn, job, Player(user, "")):
            return say("That would unrank your game. Ask me in private")
        is_cut = any(_turns_a_page(button) for buttons in answer.buttons for button in buttons)
        offers.append(Message(lines(answer.text, is_cut and _CUT)))
        if answer.challenge:
            offers.append(await turn.records.spellings.shorten(answer.challenge, turn.now))
    for job, _ in answers:
        await fairness.note(turn, job, user)
    return offers


def _turns_a_page(button: Button) -> bool:
    action = read_action(button.data)
    return isinstance(action, RunTask) and action.page > 1


def _jobs_for(text: str) -> list[Job]:
    """Every puzzle that the text could be, or just the one that its command names."""
    name, _, typed = split_command(Typed(text))
    commands = [one for one in COMMANDS.values() if one.inline and name in (None, one.name)]
    commands.sort(key=lambda command: -command.resemblance(typed.text))
    if commands and commands[0].resemblance(typed.text) >= UNMISTAKABLE:
        commands = commands[:1]
    readings = [(one, reading.read(one, typed)) for one in commands if typed.text.strip()]
    jobs = [job for one, job in readings if isinstance(job, Job) and job.task in one.inline]
    return [job.shown(inline=True) for job in jobs]
