"""Cutting a definition down to a clue, and inflecting it."""

import re
from collections.abc import Iterator, Mapping
from typing import TypeAlias

from scripts.clues.sources import zipf

Forms: TypeAlias = Mapping[tuple[str, str], Mapping[str, str]]

LONGEST, _LONGEST_OPENING = 56, 80
_RELATING = re.compile("^(?:of or )?(?:relating|pertaining) to (?:or [a-z]+(?: of| with| in)? )?")
_LEAD_IN = re.compile(
    r"^(?:(?:any|one|either|each) of (?:the |a number of |several |various |numerous |many |two )+"
    r"|(?:an?|the|any|some|usually|typically|especially|relatively|very|to) )+"
)
_ASIDE = re.compile(
    r",? (?:especially|usually|typically|often|as if|as (?:in|by|of|for|with)|such as|e\.g\."
    r"|esp\.) .*"
)
_CLAUSE = re.compile(
    r",? (?:that|which|who|having|with|used|consisting|and having|in order|so as|native|found"
    r"|living|characterized|containing|formed|resembling|marked|served|grown) "
)
_PAUSE = re.compile(rf"{_CLAUSE.pattern}|, | (?:and|but|for|by|where|when|whose) ")
_AFTER_HEAD = re.compile(
    r"of|in|on|for|with|without|to|from|at|by|that|who|which|whose|where|when|as|between|under|over"
    r"|into|about|around|through|during|after|before|above|below|like|near|against|along|across"
    r"|made|worn|held|given|found|kept|built|left|full|used|having|capable|able|next|within"
)
_LOOSE_END = re.compile(
    r"\b(?:an?|the|of|and|or|is|are|be|that|which|its|as|not|etc\.?|more|very|but|one|used|made"
    r"|often|widely|chiefly|usually|specified|to be)$"
)
_FUNCTION_WORDS = re.compile(r"an?|the|not|in|on|to|for|with|as|by|so|up|down|out|off|well|back")


def shortened(gloss: str, part: str, forms: Forms) -> Iterator[tuple[str, float]]:
    """Clues from a definition, each with what it may have lost of the meaning."""
    pieces = re.sub(r" ?\([^)]*\)", "", gloss).split(";")
    for place, piece in enumerate(pieces[:2]):
        if place and (_RELATING.match(gloss) or (part == "n" and not re.match(" an? ", piece))):
            return  # What follows is a remark.
        text = _trimmed(piece.strip().split(":")[0], part, forms)
        cuts = [text[: at.start()] for at in _CLAUSE.finditer(text) if part == "n"]
        for clue in (text, *(cut for cut in reversed(cuts) if cut.count(" ") >= 2)):
            if 2 < len(clue) <= LONGEST and _is_whole(clue):
                yield clue, 0.5 * place + 0.8 * (clue != text)
                break


def opening_of(gloss: str, part: str, forms: Forms) -> str:
    """As much of a long definition as can stand alone, or else nothing."""
    first = re.split("[;:]", re.sub(r" ?\([^)]*\)", "", gloss))[0].strip()
    text = _trimmed(first, part, forms) or _LEAD_IN.sub("", first)
    ends = [len(text), *reversed([at.start() for at in _PAUSE.finditer(text)])]
    cuts = (text[:end] for end in ends if end <= _LONGEST_OPENING)
    return next((cut for cut in cuts if cut.count(" ") >= 2 and _is_whole(cut)), "")


def _trimmed(definition: str, part: str, forms: Forms) -> str:
    text = (
        _RELATING.sub("relating to ", definition) if part in "ar" else _LEAD_IN.sub("", definition)
    )
    if (aside := _ASIDE.search(text)) and (part != "n" or text[: aside.start()].count(" ") > 1):
        text = text[: aside.start()]
    if re.match("(?:any|one|either|each) of ", definition):
        text = _singular(text.split(), forms)
    elif part == "n" and _singular(text.split(), forms) and not re.match("an? |the ", definition):
        return ""  # It is in the plural, and its word may not be.
    return text.strip(" ,")


def _singular(words: list[str], forms: Forms) -> str:
    """Empty if it cannot be done. A clause that would have to agree is cut off."""
    end = _head_end(words, forms)
    head = words[end - 1] if words else ""
    bases = (head[:-1], head[:-2], head[:-3] + "y")
    base = next((one for one in bases if forms.get((one, "n"), {}).get("s") == head), None)
    if not base or {"or", "and", "of"} & set(words[:end]) or base in ("kind", "type", "form"):
        return ""
    rest = re.split(r"\b(?:that|which|who)\b", " ".join(words[end:]))[0]
    return " ".join((*words[: end - 1], base, rest))


def _head_end(words: list[str], forms: Forms) -> int:
    return next((at for at in range(1, len(words)) if _ends_head(words, at, forms)), len(words))


def _is_whole(clue: str) -> bool:
    remark = re.match(
        r"(?:used|especially|usually|often|as|of a|of an|or|and|also|informal"
        "|that|commonly|people who|one of"
        r"|being) ",
        clue,
    )
    return not (remark or _LOOSE_END.search(clue) or re.search(r"[^-a-zA-Z0-9 ',]| '", clue))


def inflected(clue: str, part: str, tag: str, forms: Forms) -> str | None:
    """None where that cannot be done safely."""
    if not tag:
        return clue
    clue, comma, remark = re.sub(
        "^[A-Z]", lambda m: m[0] if _is_name(clue) else m[0].lower(), clue
    ).partition(", ")
    if comma and not re.match("as |for short|informally|in ", remark):
        return None
    words = {"n": _plural, "v": _conjugated, "a": _compared}[part](clue.split(), tag, forms)
    return (words and " ".join(words) + comma + remark) or None


def _is_name(clue: str) -> bool:
    return clue[1:2].isupper()


def _plural(words: list[str], tag: str, forms: Forms) -> list[str] | None:
    end = _head_end(words, forms)
    head, rest = words[:end], words[end:]
    if head in (["someone"], ["somebody"], ["one"]):
        head = ["person"]
    if head in (["something"], ["anything"]):
        head = ["thing"]
    if "and" in head or ("or" in head and (len(head) != 3 or head[1] != "or")):
        return None
    for at in (0, 2) if "or" in head else (-1,):
        form = forms.get((head[at], "n"), {}).get(tag, "")
        if not form and (not head[at].endswith("er") or zipf(form := f"{head[at]}s") < 2):
            return None
        head[at] = form
    if rest[:1] in (["that"], ["who"], ["which"]):
        return _agreeing(head, rest, forms)
    return None if {"its", "it", "is", "his"} & set(rest) else head + rest


def _ends_head(words: list[str], at: int, forms: Forms) -> bool:
    """At a preposition, or at a participle that follows a noun and has more after it."""
    if _AFTER_HEAD.fullmatch(words[at]):
        return True
    following = words[at + 1] if at + 1 < len(words) else ""
    leads_on = _AFTER_HEAD.fullmatch(following) or following in ("a", "an", "the")
    is_participle = words[at].endswith("ed") or (words[at].endswith("ing") and following != "of")
    return bool(leads_on and is_participle and (words[at - 1], "n") in forms)


def _agreeing(head: list[str], rest: list[str], forms: Forms) -> list[str] | None:
    """A relative clause, with its verb in the plural."""
    if len(rest) < 2 or {"or", "and", "its", "it", "his"} & set(rest):
        return None
    verb = rest[1]
    bases = (verb[:-1], verb[:-2], verb[:-3] + "y", "have")
    base = next((one for one in bases if forms.get((one, "v"), {}).get("s") == verb), None)
    plural = {"is": "are", "can": "can"}.get(verb, base)
    return [*head, rest[0], plural, *rest[2:]] if plural else None


def _conjugated(words: list[str], tag: str, forms: Forms) -> list[str] | None:
    verbs = [0, 2] if words[1:2] in (["or"], ["and"]) and len(words) > 2 else [0]
    for at in range(verbs[-1] + 1, len(words) - 1):
        following = words[at + 1]
        if (
            words[at] in ("or", "and")
            and (following, "v") in forms
            and not _FUNCTION_WORDS.fullmatch(following)
        ):
            return None  # It may be a second verb, or a noun.
    for at in verbs:
        known = forms.get((words[at], "v"), {})
        if not (form := known.get(tag) or (tag == "en" and known.get("ed"))):
            return None
        words[at] = form
    return words


def _compared(words: list[str], tag: str, forms: Forms) -> list[str] | None:
    if len(words) == 2 and words[0] == "not":
        return [{"er": "less", "est": "least"}[tag], words[1]]
    if len(words) > 1 or words[0] in ("very", "more"):
        return None
    form = forms.get((words[0], "a"), {}).get(tag)
    return [form] if form and len(words[0]) < 7 else [{"er": "more", "est": "most"}[tag], *words]
