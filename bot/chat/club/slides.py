"""Sliding games' leaderboards, and the scrambles that a group shares."""

import secrets

from bot.chat import words
from bot.chat.club.contests import may_not_start
from bot.chat.club.desk import Desk
from bot.chat.routing import Intent
from bot.game import events as on
from bot.game import slide
from bot.game.scrambles import league_of
from bot.game.slide.words import leaderboard
from bot.game.values import Address, Button, Message
from bot.puzzles.slide import commands
from bot.runtime.store.slides import EVERYWHERE
from solvers import PuzzleError, sliding

_MOST_LISTED = 10
_USUAL_SIDES = 3, 4, 5
_STRANGERS = "You see the names of those who have raced in a group with you, and no others."


async def top(desk: Desk, text: str) -> Intent | None:
    """In a group, the times from its own scrambles. In private, everyone's."""
    try:
        wanted = commands.read_top(text)
    except PuzzleError as error:
        return desk.reply(Message.plain(str(error)))
    if wanted is None:
        return None
    heard, league = desk.heard, league_of(*wanted)
    private, user = heard.origin.private, heard.origin.user
    await desk.scores.rename(heard.player)
    chat = EVERYWHERE if private else heard.chat
    leaders = await desk.scores.slides.leaderboard(chat, league, user, _MOST_LISTED)
    heading = f"<b>Slide {league}: best times{'' if private else ' in this group'}</b>"
    html = f"{heading}\n{leaderboard(leaders, user if private else None) or 'No times yet.'}"
    if not all(placing.player for placing in leaders.placings):
        html += f"\n\n{_STRANGERS}"
    return desk.reply(Message(html, buttons=_others(*wanted)), in_place=True)


def _others(rows: int, columns: int, level: str) -> tuple[tuple[Button, ...], ...]:
    def button(label: str, options: str) -> Button:
        return Button(label, words.repeating(f"slide {options}"))

    size, sides = f"{rows}x{columns}", [n for n in _USUAL_SIDES if (n, n) != (rows, columns)]
    levels = [one for one in sliding.LEVELS if one != level]
    return (
        tuple(button(one.capitalize(), f"top {size} {one}") for one in levels),
        tuple(button(f"{side}×{side}", f"top {side}x{side} {level}") for side in sides),
        (button("Play", f"{size} {level}"),),
    )


async def shared_in_a_group(desk: Desk, intent: Intent) -> Intent:
    """A game that is asked for in a group becomes a scramble for everyone."""
    match intent:
        case [(Address(chat, slide.KIND), on.Challenged() as asked)] if not asked.origin.private:
            refusal = await may_not_start(desk)
            address = Address(chat, slide.shared.KIND, secrets.token_hex(8))
            return [(address, asked)] if refusal is None else refusal
    return intent


async def join(desk: Desk, key: str) -> Intent | None:
    if not desk.heard.origin.private:
        return None
    if address := desk.games.named(slide.shared.KIND, key):
        return desk.unless_in(address.chat) or [(address, on.Joined(desk.heard.origin, key))]
    return desk.refuse("That scramble has closed. /slide deals another.")
