"""The language of a puzzle's words: as a request names it, and as a reply shows it."""

import re
from functools import cache

from bot.core.tasks import Work
from bot.core.text import Text, lines, markup, say, sentences
from bot.locales import ENGLISH, LANGUAGES, spoken
from bot.puzzles.common.timing import announce_long
from solvers import AmbiguousError, wording
from solvers.text import unaccented
from solvers.words import languages
from solvers.words.alphabets import capital
from solvers.words.lookup import is_indexed

_LEAD = "in|en|em|auf|на|по"
_NAMED = re.compile(rf"(?i)(?<![^\s,;])(?:({_LEAD})[ -]+)?([^\W\d_]{{2,12}})(?![^\s,;:.!]|\.[^\s])")
_TAG = re.compile(r"\s*([a-z]{2}):(?=\S)")
_CODE = re.compile(rf"\blang:({'|'.join(languages.LANGUAGES)})\b")
_INFLECTED = re.compile("(?<=к)(?:ий|ом|и|ие)$")  # As in русский, на русском and по-русски.


def take_language(text: str, *, bare: bool = False) -> tuple[str, str]:
    """The one named as `in german`, if any, and what is left. If `bare`, `german` will do."""
    tag, text = untagged(text)
    found = [tag] * bool(tag) + _CODE.findall(text)

    def taken(words: re.Match[str]) -> str:
        code = _names(spoken()).get(_key(words[2]))
        if not (code and (words[1] or bare)):
            return words[0]
        found.append(code)
        return " "

    rest = _NAMED.sub(taken, _CODE.sub(" ", text))
    if len(set(found)) > 1:
        both = {"first": found[0], "second": next(one for one in found if one != found[0])}
        raise AmbiguousError(
            say("I see both {first:language} and {second:language}. Give one language.", **both)
        )
    return (found[0], rest.strip(" ,;")) if found else ("", text)


def starts_with_a_language(text: str) -> bool:
    first = _NAMED.match(text)
    return bool(first and take_language(first[0])[0])


def request_for(language: str) -> str:
    """What `take_language` reads, whoever's it is."""
    return language and f"in {markup('{it:language}', it=language).plain(ENGLISH).lower()}"


def with_tag(letters: str, language: str, *, always: bool = False) -> str:
    """As a button or a stored game has them. English needs no tag."""
    return letters if language == ENGLISH and not always else f"{language}:{letters}"


def untagged(spelling: str) -> tuple[str, str]:
    tag = _TAG.match(spelling)
    return (
        (tag[1], spelling[tag.end() :]) if tag and tag[1] in languages.LANGUAGES else ("", spelling)
    )


def shown(language: str, *, for_grids: bool = False, always: bool = False) -> Text:
    """Its name, unless it is the reader's, and any letters that it plays as two."""
    named = (always or language != spoken()) and say("Dictionary: {it:language}", it=language)
    rules = languages.language_named(language)
    respelled = (rules.grids if for_grids else rules.tiles).respelled
    pairs = ", ".join(f"{capital(one)} = {two.upper()}" for one, two in respelled.items())
    tiles = () if for_grids else tuple(map(str.upper, rules.in_grids))
    own = bool(tiles) and say("{letters:and} are letters of their own.", letters=tiles)
    return lines(named, sentences(own, pairs))


def make_time_for(language: str, work: Work, *, for_grids: bool = False) -> None:
    """Before a list's first use, which cannot pause. An inline answer has only its one try."""
    if not (work.reply.inline or is_indexed(language, for_grids=for_grids)):
        announce_long(work.budget, wording.say("Opening the dictionary."))


@cache
def _names(reader: str) -> dict[str, str]:
    """Each in English, in the reader's language, and in its own."""
    return {
        _key(name): code
        for code in languages.LANGUAGES
        for name in (
            *(markup("{it:language}", it=code).plain(one) for one in (ENGLISH, reader)),
            LANGUAGES.get(code, ""),
        )
    }


def _key(name: str) -> str:
    return unaccented(_INFLECTED.sub("", name.lower()))
