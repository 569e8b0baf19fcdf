"""Sliding games' leaderboards, and the scrambles that a group shares."""

import secrets

from bot.commands.contests import may_not_start
from bot.commands.context import Context
from bot.core import events as on
from bot.core.scrambles import league_of
from bot.core.values import Address, Button, Message
from bot.modes import slide
from bot.modes.slide.messages import leaderboard
from bot.puzzles.slide import commands
from bot.runtime.store.slides import EVERYWHERE
from bot.understanding import messages
from bot.understanding.routing import Intent
from solvers import PuzzleError, sliding

_MOST_LISTED = 10
_USUAL_SIDES = 3, 4, 5
_STRANGERS = "You see the names of those who have raced in a group with you, and no others."


async def top(context: Context, text: str) -> Intent | None:
    """In a group, the times from its own scrambles. In private, everyone's."""
    try:
        wanted = commands.read_top(text)
    except PuzzleError as error:
        return context.reply(Message.plain(str(error)))
    if wanted is None:
        return None
    heard, league = context.heard, league_of(*wanted)
    private, user = heard.origin.private, heard.origin.user
    await context.scores.rename(heard.player)
    chat = EVERYWHERE if private else heard.chat
    leaders = await context.scores.slides.leaderboard(chat, league, user, _MOST_LISTED)
    heading = f"<b>Slide {league}: best times{'' if private else ' in this group'}</b>"
    html = f"{heading}\n{leaderboard(leaders, user if private else None) or 'No times yet.'}"
    if not all(placing.player for placing in leaders.placings):
        html += f"\n\n{_STRANGERS}"
    return context.reply(Message(html, buttons=_others(*wanted)), in_place=True)


def _others(rows: int, columns: int, level: str) -> tuple[tuple[Button, ...], ...]:
    def button(label: str, options: str) -> Button:
        return Button(label, messages.repeating(f"slide {options}"))

    size, sides = f"{rows}x{columns}", [n for n in _USUAL_SIDES if (n, n) != (rows, columns)]
    levels = [one for one in sliding.LEVELS if one != level]
    return (
        tuple(button(one.capitalize(), f"top {size} {one}") for one in levels),
        tuple(button(f"{side}×{side}", f"top {side}x{side} {level}") for side in sides),
        (button("Play", f"{size} {level}"),),
    )


async def shared_in_a_group(context: Context, intent: Intent) -> Intent:
    """A game that is asked for in a group becomes a scramble for everyone."""
    match intent:
        case [(Address(chat, slide.KIND), on.Challenged() as asked)] if not asked.origin.private:
            refusal = await may_not_start(context)
            address = Address(chat, slide.shared.KIND, secrets.token_hex(8))
            return [(address, asked)] if refusal is None else refusal
    return intent


async def join(context: Context, key: str) -> Intent | None:
    if not context.heard.origin.private:
        return None
    if address := context.games.named(slide.shared.KIND, key):
        return context.unless_in(address.chat) or [(address, on.Joined(context.heard.origin, key))]
    return context.refuse("That scramble has closed. /slide deals another.")
