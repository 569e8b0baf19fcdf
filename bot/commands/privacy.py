"""What is kept of a person, and erasing it."""

from bot.commands.context import Context
from bot.commands.leftovers import check_nothing_left
from bot.core import events as on
from bot.core.actions import Forget
from bot.core.effects import Intent
from bot.core.messages import Message, row
from bot.core.text import say
from bot.modes import daily_post
from bot.puzzles import PUZZLES

_PRIVACY = say(
    "<b>What I keep</b>\n"
    "• If you play: your Telegram id and name, your points and times in each chat, "
    "your rating there, and your daily "
    "results. Your answers are kept until their round ends, and your team until the match does.\n"
    "• The groups in which you opened a daily. Your daily times show there, until you leave.\n"
    "• Whether you are coming to a games night, until it starts.\n"
    "• Your best times. Your name shows beside one only in groups where you raced, and to those "
    "who raced there.\n"
    "• When you last used my solver for each kind of puzzle, for three days or while you have a "
    "game open.\n"
    "• A request, until I have answered it. Then ids, a hash of it and the puzzle itself, for two "
    "days. A puzzle behind a button is kept for 30 days, with nothing to say whose it is.\n"
    "• A game of yours, until it ends, and for a touch board two days more. Photos and files of "
    "puzzles are never kept, but a game holds the grid and the clues that it needs.\n"
    "• A word list that you upload.\n"
    "• Each chat's settings and language, and your reminder.\n\n"
    "I never store ordinary chat. To erase your name, scores, streak and word list for "
    "good, in every chat, send <code>/forgetme</code>."
)
_ARE_YOU_SURE = say(
    "<b>Erase all that I keep of you?</b> Your name, scores, streak, open games and word list "
    "would go, in every chat. It cannot be undone.\n\nPuzzles that are open now would not be "
    "ranked for you. For that, I keep a short hash of your id for three days."
)


async def privacy(context: Context, text: str) -> Intent:
    check_nothing_left(text, say("/privacy lists what I keep, and /forgetme erases it."), "policy")
    return context.reply(Message(_PRIVACY))


async def ask_first(context: Context, text: str) -> Intent:
    check_nothing_left(text, say("/forgetme erases all that I keep of you, and of nobody else."))
    if (user := context.user) < 0:  # A group or a channel, whose button a person would press.
        return context.refuse(say("I can't tell who you are here. Send that to me in private."))
    choices = Forget(user, 1).button(say("Erase it all")), Forget(user, 0).button(say("Keep it"))
    return context.reply(Message(_ARE_YOU_SURE, buttons=row(*choices)))


async def decide(context: Context, choice: Forget) -> Intent:
    if choice.user != context.user:
        return context.refuse(say("That is someone else's choice. /forgetme asks for yours."))
    if not choice.is_sure:
        return context.reply(Message(say("I have erased nothing.")), in_place=True)
    done = Message(say("Done. I have erased your name, scores, streak, games and word list."))
    return await _forget(context, context.user) + context.reply(done, in_place=True)


async def _forget(context: Context, user: int) -> Intent:
    records = context.records
    if word_list := await records.word_lists.of(user):
        for puzzle in PUZZLES.values():
            puzzle.erase_copies(word_list)
    groups = await records.dailies.groups_of(user)
    if (await records.preferences.of(user)).chose_language:
        context.turn.new_menus[user] = None
    await records.forget(user, context.turn.now)
    theirs = (
        *context.games.of(user),
        *await records.machines_in(user),
        *context.turn.requests_of(user),
    )
    changed: Intent = [(daily_post.address_of(group), on.StandingsChanged()) for group in groups]
    return changed + [(address, on.Forgotten(user)) for address in dict.fromkeys(theirs)]
