"""What is kept of a person, and erasing it."""

from bot.commands.context import Context
from bot.commands.leftovers import check_nothing_left
from bot.core import events as on
from bot.core.incoming import ButtonPress
from bot.core.values import Button, Message
from bot.puzzles.crossword.lists import erase_copies
from bot.understanding import messages
from bot.understanding.routing import Intent

BUTTON = "forget"

_PRIVACY = Message(
    "<b>What I keep</b>\n"
    "• If you play: your Telegram id and name, your points and times in each chat, and your daily "
    "results. Your answers are kept until their round ends.\n"
    "• Your best time at each size and level of sliding puzzle. Your name shows beside it only in "
    "groups where you raced, and to those who raced there. While a game is open, I note the "
    "boards that you send to the solver.\n"
    "• A request, until I have answered it. Then ids, and the puzzle itself, for two days. "
    "A puzzle behind a button is kept for 30 days, with nothing to say whose it is.\n"
    "• A game of yours, until it ends. Photos and files of puzzles are never kept.\n"
    "• A word list that you upload.\n"
    "• Each chat's settings.\n\n"
    "I never store ordinary chat. To erase your name, scores, streak and word list for "
    "good, in every chat, send <code>/forgetme</code>."
)


_ARE_YOU_SURE = (
    "<b>Erase all that I keep of you?</b> Your name, scores, streak, open games and word list "
    "would go, in every chat. It cannot be undone."
)


async def privacy(context: Context, text: str) -> Intent:
    check_nothing_left(text, "/privacy lists what I keep, and /forgetme erases it", "policy")
    return context.reply(_PRIVACY)


async def ask_first(context: Context, text: str) -> Intent:
    check_nothing_left(text, "/forgetme erases all that I keep of you, and of nobody else")
    user = context.heard.origin.user
    if context.heard.player.anonymous or user < 0:  # A button would be pressed under another id.
        return context.refuse("I can't tell who you are here. Send that to me in private.")
    choices = {"Erase it all": "yes", "Keep it": "no"}
    buttons = tuple(Button(label, f"{BUTTON}:{user}:{key}") for label, key in choices.items())
    return context.reply(Message(_ARE_YOU_SURE, buttons=(buttons,)))


async def decide(context: Context, data: str) -> Intent:
    heard, (asker, _, choice) = context.heard, data.partition(":")
    if not isinstance(heard, ButtonPress):  # Anyone can write a link, and nobody reads one.
        return context.refuse(messages.STALE_BUTTON)
    if asker != str(heard.origin.user):
        return context.refuse("That is someone else's choice. /forgetme asks for yours.")
    if choice != "yes":
        return context.reply(Message("I have erased nothing."), in_place=True)
    done = Message("Done. I have erased your name, scores, streak, games and word list.")
    return await _forget(context, heard.origin.user) + context.reply(done, in_place=True)


async def _forget(context: Context, user: int) -> Intent:
    records = context.turn.records
    if word_list := await records.shelves.of(user):
        erase_copies(word_list)
    await records.shelves.put(user, None)
    await records.scores.forget(user)
    await records.forget_subjects(user)
    games = {*context.games.of(user), *await records.machines_in(user)}
    stopping: Intent = [(one, on.Cancelled(user)) for one in context.turn.requests_of(user)]
    return stopping + [(one, on.Forgotten(user)) for one in games]
