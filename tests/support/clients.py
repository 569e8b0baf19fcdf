"""What Telegram's clients do to typed marks, as the text and the spans that the bot hears."""

import re

from bot.core.incoming import Span, Typed

_ON_ANDROID = re.compile(r"()(\*\*|__)(.+?)\2()")
_ON_APPLE = re.compile(r"(^|\s)(\*\*|__)(.+?)\2([\s.,:?!;]|\Z)")


def android(source):
    return _eaten(source, _ON_ANDROID)


def apple(source):
    return _eaten(source, _ON_APPLE)


def desktop(source):
    return Typed(source)


def _eaten(rest, pattern):
    text, spans = "", []
    while found := pattern.search(rest):
        before, mark, inner, after = found.groups()
        start = len(text := text + rest[: found.start()])
        text, rest = text + before + inner + after, rest[found.end() :]
        if spans and (spans[-1].end, spans[-1].mark) == (start, mark):
            start = spans.pop().start
        spans.append(Span(start, len(text), mark))
    return Typed(text + rest, tuple(spans))


def paste(user, client, source):
    """Send `source` to the bot as `client` would."""
    typed, kinds = client(source), {"**": "bold", "__": "italic"}
    entities = [
        {"type": kinds[span.mark], "offset": span.start, "length": span.end - span.start}
        for span in typed.spans
    ]
    content = {"text": typed.text} | ({"entities": entities} if entities else {})
    user.chat.barred = None
    message = user.world.post(user.chat, user.user, content, None, None)
    user.world.notify("message", message)
    return message
