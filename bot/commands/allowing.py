"""/allow: the words that a group's admins have let count there, beside the dictionary's."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from bot.commands.context import Context
from bot.core.actions import RunCommand
from bot.core.disputes import LONGEST, SHORTEST
from bot.core.effects import Intent
from bot.core.events import WordsAllowed
from bot.core.messages import Message, in_rows
from bot.core.text import Text, paragraphs, say, sentences
from solvers import LimitError, NotationError
from solvers.text import composed, quoted

MOST_WORDS = 60  # Each has a button.
_BUTTONS_A_ROW = 2
_NOT_IN_DAILIES = say("They don't count in the dailies, which are the same for everyone.")


async def allow(context: Context, text: str) -> Intent:
    """Anyone may see them."""
    if context.request.origin.private:
        return context.refuse(say("Words are allowed for a group. Send /allow there."))
    chosen, words = await context.preferences(), re.findall(r"[^\s,;.!]+", composed(text))
    if not words:
        return context.reply(_listed(chosen.allowed_words))
    if not context.is_admin():
        return context.refuse(say("Only this group's admins can allow or remove a word."))
    is_removal = words[0] == "remove"
    after = (_without if is_removal else _with)(chosen.allowed_words, words[is_removal:])
    await context.records.preferences.put(
        context.request.chat, replace(chosen, allowed_words=after)
    )
    if is_removal:
        gone = say("Removed: {words}.", words=_shown(words[1:]))
        return context.reply(_listed(after, gone), in_place=True)
    return _now_allowed(context, tuple(words))


def _now_allowed(context: Context, words: tuple[str, ...]) -> Intent:
    changed = [
        (address, WordsAllowed(words))
        for address, one in context.games.in_chat(context.request.chat).items()
        if one.deal and one.game.rules.allowing(one.deal, words) != one.deal
    ]
    done = sentences(
        say("Allowed here: <b>{words}</b>. /allow lists all such words.", words=_shown(words)),
        bool(changed) and say("To play it in the open puzzle, send it again."),
        _NOT_IN_DAILIES,
    )
    return [*changed, *context.reply(Message(done))]


def _with(allowed: tuple[str, ...], words: list[str]) -> tuple[str, ...]:
    for word in words:
        if not (word.isalpha() and SHORTEST <= len(word) <= LONGEST):
            limits = {"least": SHORTEST, "most": LONGEST}
            raise NotationError(
                say("{it} is not a word of {least} to {most} letters.", it=quoted(word), **limits)
            )
    if len(after := {*allowed, *words}) > MOST_WORDS:
        raise LimitError(
            say("A group can allow {most} words. Send /allow to remove some.", most=MOST_WORDS)
        )
    return tuple(sorted(after))


def _without(allowed: tuple[str, ...], words: list[str]) -> tuple[str, ...]:
    if not words:
        raise NotationError(say("Name the word, as in <code>/allow remove woader</code>"))
    if stray := next((word for word in words if word not in allowed), None):
        raise NotationError(say("{it} is not one of the words allowed here.", it=quoted(stray)))
    return tuple(word for word in allowed if word not in words)


def _listed(allowed: tuple[str, ...], opening: Text | None = None) -> Message:
    if not allowed:
        how = say("No extra word counts here. An admin can add one: <code>/allow woader</code>")
        return Message(paragraphs(opening, how))
    buttons = [
        RunCommand.of("allow remove", word).button(say("Remove {word}", word=word.upper()))
        for word in allowed
    ]
    listed = say("These also count here: {words}.", words=_shown(allowed))
    return Message(
        paragraphs(opening, sentences(listed, _NOT_IN_DAILIES)),
        buttons=in_rows(buttons, _BUTTONS_A_ROW),
    )


def _shown(words: Iterable[str]) -> str:
    return ", ".join(dict.fromkeys(words)).upper()
