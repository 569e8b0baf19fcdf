"""Turning the page of a list with words, such as “more”."""

from collections.abc import Sequence

from bot.core.actions import read_action
from bot.core.incoming import IncomingMessage
from bot.core.messages import Message
from bot.core.text import say
from bot.runtime.store import SentMessage
from bot.understanding import buttons, phrases
from bot.understanding.meanings import Meaning

NO_MORE = Message(say("I have no more pages to show."))
_FIRST = Message(say("That is the first page."))


def turned(message: IncomingMessage, text: str, sent: Sequence[SentMessage]) -> Meaning:
    """The list must be what is replied to, or else the latest of the puzzles that were `sent`."""
    earlier = (one.subject for one in sent if one.message < (message.origin.message or 0))
    subject = next(earlier, None)
    if not (subject and subject.has_pages and (way := phrases.pages_turned(text))):
        return None
    data, end = (subject.next_page, NO_MORE) if way > 0 else (subject.previous_page, _FIRST)
    if data:
        return buttons.meaning(read_action(data), message)
    is_an_undo = way < 0 and any(one.is_sure for one in phrases.readings(text))  # “Go back”.
    return None if is_an_undo else end
