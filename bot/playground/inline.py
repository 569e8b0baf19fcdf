"""Inline mode: a person's query, the bot's results, and the message that one of them sends."""

import secrets
from dataclasses import dataclass

from bot.playground import limits
from bot.playground.refusal import Json, RefusedError

LONGEST_QUERY = 256
_MOST_RESULTS, _LONGEST_ID = 50, 64


@dataclass
class Query:
    user: int
    text: str
    id: str
    results: list[Json] | None = None
    button: Json | None = None

    @classmethod
    def new(cls, user: int, text: str) -> "Query":
        return cls(user, text[:LONGEST_QUERY], str(secrets.randbits(63)))


def checked(results: list[Json]) -> list[Json]:
    """Only articles, which are all that the page can show."""
    ids = [result["id"] for result in results]
    if len(ids) > _MOST_RESULTS:
        raise RefusedError("RESULTS_TOO_MUCH")
    if len(set(ids)) < len(ids) or not all(1 <= len(id_.encode()) <= _LONGEST_ID for id_ in ids):
        raise RefusedError("RESULT_ID_INVALID")
    for result in results:
        if result["type"] != "article" or not result["title"].strip():
            raise RefusedError("ARTICLE_TITLE_EMPTY")
        message_of(result)
    return results


def message_of(result: Json) -> Json:
    content = result["input_message_content"]
    words = limits.formatted(content["message_text"], content.get("parse_mode"), limits.TEXT)
    markup = limits.keyboard(result.get("reply_markup"))
    return {"text": words.text, "entities": words.entities, "reply_markup": markup}
