"""Which language a chat reads, and /language."""

from msgspec.structs import replace

from bot.commands.context import Context
from bot.core.actions import RunCommand
from bot.core.effects import Intent
from bot.core.incoming import Request
from bot.core.messages import Message, in_rows, row
from bot.core.text import markup, say, sentences
from bot.locales import ENGLISH, LANGUAGES, PSEUDO, nearest
from bot.runtime.turn import Turn
from solvers.text import plain, quoted, unaccented

_AUTOMATIC = "auto"


async def of_a_request(turn: Turn, request: Request) -> str:
    theirs = request.language if request.origin.private else ""
    if theirs and request.refusal:  # Who is turned away leaves no trace.
        turn.languages[request.chat] = await of_a_person(turn, request.chat, theirs)
        return turn.languages[request.chat]
    return await followed(turn, request.chat, theirs)


async def followed(turn: Turn, chat: int, theirs: str) -> str:
    """A chat's language, which becomes that of its owner's Telegram unless they have chosen."""
    chosen = await turn.records.preferences.of(chat)
    if theirs not in ("", chosen.language) and not chosen.chose_language:
        await turn.records.preferences.put(chat, chosen := replace(chosen, language=theirs))
    turn.languages[chat] = chosen.language
    return chosen.language


async def of_a_person(turn: Turn, user: int, code: str | None) -> str:
    """Away from their own chat. `code` is Telegram's."""
    chosen = await turn.records.preferences.of(user)
    return chosen.language if chosen.chose_language else nearest(code) or chosen.language


async def language(context: Context, text: str) -> Intent:
    if not text:
        return context.reply(_choices(context))
    if not context.is_admin():
        return context.refuse(say("Only this chat's admins can change its language."))
    request, word = context.request, _bare(text)
    follows = word == _AUTOMATIC and request.origin.private
    if not (code := (request.language or ENGLISH) if follows else _named(word)):
        unknown = say("I don't speak {it} yet.", it=quoted(text))
        choices = _choices(context)
        return context.reply(replace(choices, text=sentences(unknown, choices.text)))
    chosen = replace(await context.preferences(), language=code, chose_language=not follows)
    await context.records.preferences.put(request.chat, chosen)
    context.turn.languages[request.chat] = code
    context.turn.new_menus[request.chat] = None if follows else code
    done = say(
        # Translators: name your own language here.
        "I now speak English here, and deal English words. /language changes that."
    )
    return context.reply(Message(done), in_place=True)


def _choices(context: Context) -> Message:
    keys = [RunCommand.of("language", code).button(name) for code, name in LANGUAGES.items()]
    rows = in_rows(keys, 2)
    follow = RunCommand.of("language", _AUTOMATIC).button(say("The same as my Telegram"))
    is_private = context.request.origin.private
    return Message(
        say("Which language shall I speak here?"), buttons=rows + row(follow) * is_private
    )


def _named(word: str) -> str | None:
    """By its code, or its name in any language that we speak."""
    names = {
        _bare(markup("{it:language}", it=code).plain(reader)): code
        for code in LANGUAGES
        for reader in LANGUAGES
    }
    return (names | {code: code for code in LANGUAGES} | {"pseudo": PSEUDO}).get(word)


def _bare(text: str) -> str:
    return unaccented(plain(text)).strip(" .!")
