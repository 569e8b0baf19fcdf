"""Marked-up text to plain text and entities: a bot's HTML, and the marks that people type.

Entities count UTF-16 units. Telegram's HTML is far stricter than a browser's, so no HTML library
would refuse the right things.
"""

import html
import re
from typing import NamedTuple

from bot.playground.refusal import Json, RefusedError

_TAGS = {
    **dict.fromkeys(("b", "strong"), "bold"),
    **dict.fromkeys(("i", "em"), "italic"),
    **dict.fromkeys(("u", "ins"), "underline"),
    **dict.fromkeys(("s", "strike", "del"), "strikethrough"),
    **dict.fromkeys(("tg-spoiler", "span"), "spoiler"),
    "a": "text_link",
    "code": "code",
    "pre": "pre",
    "blockquote": "blockquote",
}
_HTML = re.compile(r"<(/?)([\w-]*)([^<>]*)(>?)|&(?:lt|gt|amp|quot|#\d+|#x[0-9a-fA-F]+);|[^<&]+|&")
_MARKS = {"**": "bold", "__": "italic", "~~": "strikethrough", "||": "spoiler", "`": "code"}
_TYPED = re.compile(r"```\n?(?P<block>(?s:.+?))\n?```|(?P<mark>\*\*|__|~~|\|\||`)(?P<inner>.+?)\2")
_COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@\w+)?(?![\w/<>])")


class Formatted(NamedTuple):
    text: str
    entities: list[Json]


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def from_html(source: str) -> Formatted:
    text, entities = "", []
    opened: list[tuple[str, Json]] = []
    for token in _HTML.finditer(source):
        closing, name, attributes, end = token.groups()
        if name is None:
            text += html.unescape(token[0]) if token[0].startswith("&") else token[0]
        elif not end:
            raise _unparsable("Unclosed start tag")
        elif not closing:
            entity = {**_entity_of(name.lower(), attributes), "offset": utf16_length(text)}
            opened.append((name.lower(), entity))
        elif not opened or opened[-1][0] != name.lower():
            raise _unparsable(f'Unmatched end tag "</{name}>"')
        else:
            entity = opened.pop()[1]
            entities.append({**entity, "length": utf16_length(text) - entity["offset"]})
    if opened:
        raise _unparsable(f'Can\'t find end tag corresponding to start tag "{opened[-1][0]}"')
    return finished(text, entities)


def from_typing(source: str) -> Formatted:
    """As the Android client does it: the marks are removed, and spans that touch are merged."""
    text, position = "", 0
    entities: list[Json] = []
    for found in _TYPED.finditer(source):
        text += source[position : found.start()]
        inner, kind = found["block"] or found["inner"], _MARKS.get(found["mark"], "pre")
        last: Json = entities[-1] if entities else {"type": None}
        if last["type"] == kind and last["offset"] + last["length"] == utf16_length(text):
            last["length"] += utf16_length(inner)
        else:
            entities.append(_entity(kind, text, inner))
        text, position = text + inner, found.end()
    return finished(text + source[position:], entities)


def finished(text: str, entities: list[Json]) -> Formatted:
    """Trim the text, and find the commands outside code, as Telegram's server does."""
    code = [e for e in entities if e["type"] in ("code", "pre")]
    for found in _COMMAND.finditer(text):
        command = _entity("bot_command", text[: found.start()], found[0])
        if not any(0 <= command["offset"] - e["offset"] < e["length"] for e in code):
            entities = [*entities, command]
    cut = 0 if any(e["offset"] == 0 for e in code) else len(text) - len(text.lstrip())
    text, clipped = text[cut:].rstrip(), []
    for entity in sorted(entities, key=lambda e: (e["offset"], -e["length"])):
        start = max(entity["offset"] - cut, 0)
        end = min(entity["offset"] + entity["length"] - cut, utf16_length(text))
        if start < end:
            clipped.append({**entity, "offset": start, "length": end - start})
    return Formatted(text, clipped)


def _entity(kind: str, before: str, inner: str) -> Json:
    return {"type": kind, "offset": utf16_length(before), "length": utf16_length(inner)}


def _entity_of(tag: str, attributes: str) -> Json:
    if tag not in _TAGS or (tag == "span" and "tg-spoiler" not in attributes):
        raise _unparsable(f'Unsupported start tag "{tag}"')
    if tag == "blockquote" and "expandable" in attributes:
        return {"type": "expandable_blockquote"}
    link = re.search(r"""href=["']([^"']*)""", attributes)
    return {"type": _TAGS[tag], **({"url": html.unescape(link[1])} if link else {})}


def _unparsable(reason: str) -> RefusedError:
    return RefusedError(f"can't parse entities: {reason}")
