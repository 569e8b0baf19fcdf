"""The setter's few words, such as `with OCEAN` or `keep 1a 3d`: reading them, and obeying them."""

import re
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from msgspec.structs import replace

from bot.core.text import say
from bot.puzzles.common.languages import take_language
from bot.puzzles.crossword import writing
from bot.puzzles.crossword.drafts import Draft, short
from bot.puzzles.crossword.phrases import around_an_order
from solvers import AmbiguousError, IllegalError, LimitError, NotationError
from solvers.crossword import Grid, Options
from solvers.crossword.rules import OPEN
from solvers.text import quoted
from solvers.words.alphabets import Alphabet
from solvers.words.languages import language_named
from solvers.words.lists import TOP_SCORE

LANGUAGE = "in a language"  # A verb that is no word, as one might be in a theme.

_MOST_CLAUSES = 80
_FORMATS = "puz", "ipuz", "pdf"
# What is asked for rather than changed. Each is the name of a task.
_OF_A_FILL = ("words", "clues", *_FORMATS)
_REQUESTS = ("count", "download", "another", "improve", *_OF_A_FILL)
_ALONE = (*_REQUESTS, "repeats", "norepeats", "suggest", "nosuggest", "undo", "reset", "fill")
_SYNONYMS = {"include": "with", "require": "with", "without": "ban", "exclude": "ban"} | {
    "minimum": "min",
    "fit": "fits",
    "unban": "free",
    "unkeep": "free",
    "refill": "another",
    "print": "pdf",
}
_PHRASES = (
    (r"\b(?:no|without|ban) repeats\b", "norepeats"),
    (r"\b(?:allow|with) repeats\b", "; repeats"),
    (r"\b(?:no|without) suggestions\b", "nosuggest"),
    (r"\bsuggest (?:clues|the rest)\b", "suggest"),
    (r"^(?:show|list|see)(?: me)?(?: all)?(?: the| my)? clues\b", "clues"),
    (r"\b(count|download|another) fills?\b", r"\1"),
    (r"^improve (?:it|this|more|(?:the )?fill)\b", "improve"),
    (r"\b(min(?:imum)?)(?: score)?(?: of)? ?(?=\d)", r"\1 "),
    (r"\b(\d{1,3})[ -]?(?:(a)(?:c|cross)?|(d)(?:n|own)?)\b", r"\1\2\3"),
    (r"(?<!\w)\.(i?puz|pdf)\b", r"\1"),
)
_SLOT = re.compile(r"\d{1,3}[ad]", re.IGNORECASE)
_TOKEN = re.compile(r'(?:([,;])\s*+)?("[^"“”\n]+"|“[^"“”\n]+["”]|[^\s,;:=]+)')
_CELLS = re.compile(r"[*#/_?■█⬛⬜□…]|\.\.|^\.(?!i?puz|pdf)")


class Clause(NamedTuple):
    verb: str
    objects: tuple[str, ...] = ()


class _Token(NamedTuple):
    mark: str  # Any comma or semicolon before it.
    text: str


def clauses_in(text: str) -> list[Clause] | None:
    """None if some line of `text` is not steering."""
    lines = [_clauses(line) for line in writing.lines_of(text)]
    return [clause for line in lines for clause in line] if lines and all(lines) else None


def without_courtesies(text: str) -> str:
    """`pdf`, for “can I have it as a PDF?”. Any other text stays as it is."""
    if not re.fullmatch(r"(?:[^\W\d_]|[ ,.!?'’¿-]){,80}", text):
        return text
    words = set(re.findall(r"\w+", text.lower())) - around_an_order()
    if words & {*_FORMATS}:
        words -= {"print", "download"}
    return words.pop() if len(words) == 1 and words <= {*_FORMATS, "improve", "clues"} else text


def set_apart(text: str) -> tuple[str, str]:
    """The grid in a message, and the steering that came above, below or beside it."""
    lines = writing.lines_of(text)
    parts = [_parted(line) for line in lines]
    widths = {len(rest.strip()) for rest, _ in parts}
    for index, line in enumerate(map(str.strip, lines)):
        row, _, rest = line.partition(" ")
        if not parts[index][1] and row.isalpha() and len(row) in widths and _clauses(rest):
            parts[index] = row, rest  # A row with no open cell left.
        elif parts[index][1] and line.isalpha() and len(line) in widths:
            if line.islower() and index in (0, len(lines) - 1):
                raise AmbiguousError(
                    say(
                        "{line} could be a row. Write it in capitals if it is, "
                        "or else with a comma after it.",
                        line=quoted(line),
                    )
                )
            parts[index] = line, ""
    return "\n".join(rest for rest, _ in parts), "\n".join(words for _, words in parts).strip()


def steered(draft: Draft, clauses: Sequence[Clause]) -> tuple[Draft, str]:
    """The new draft, and the task that shows it."""
    written = [clause for clause in clauses if clause.verb in writing.VERBS]
    if len(clauses) - len(written) > _MOST_CLAUSES:
        raise LimitError(say("I take up to {n} instructions at a time.", n=_MOST_CLAUSES))
    verbs = [clause.verb for clause in clauses]
    _check_one_request(verbs)
    for _ in range(verbs.count("undo")):
        draft = draft.undone()
    task = "show" if "undo" in verbs and draft.fill else "solve"
    if changes := [clause for clause in clauses if clause.verb in _CHANGES]:
        draft, task = draft.next(), "refill" if "keep" in verbs else "solve"
        for verb, objects in changes:
            draft = _CHANGES[verb](draft, _as_filled(draft, objects))
        _ = draft.puzzle, draft.options  # Each raises if the steering contradicts itself.
    if written:
        draft = writing.written(draft if changes else draft.next(), written)
        task = "clued" if draft.fill and not changes else task
    for verb, objects in clauses:
        if verb == "fits":
            draft, task = replace(draft, slot=draft.shown.slot(" ".join(objects)).name), verb
        elif verb in _REQUESTS and task != "download":
            task = verb
    return draft, task


def started(draft: Draft, clauses: Sequence[Clause]) -> tuple[Draft, str]:
    """As `steered`, for steering that came with its grid, and so is not to be undone."""
    changed, task = steered(draft, clauses)
    return replace(changed, note=draft.note, past=()), task


def _as_filled(draft: Draft, words: Sequence[str]) -> Sequence[str]:
    """Once there is a fill, we know which accents its word list does without."""
    respelled = language_named(draft.language).in_grids
    folded = Alphabet(draft.alphabet, respelled).folded
    return [word if word.isascii() or not draft.fill else folded(word) for word in words]


def _check_one_request(verbs: Sequence[str]) -> None:
    """A reply answers one, though a download has the count too."""
    asked = [verb for verb in dict.fromkeys(verbs) if verb in (*_REQUESTS, "fill")]
    asked += ["fits"] * verbs.count("fits")
    if len(asked) > 1 and set(asked) not in ({"count", "download"}, {"fill", "another"}):
        raise IllegalError(say("Ask for one thing at a time: {a}, or {b}.", a=asked[0], b=asked[1]))
    if {*asked} & {*_OF_A_FILL} and _CHANGES.keys() & {*verbs}:
        raise IllegalError(
            say("Steer the fill first, and then reply to it with {it}.", it=asked[0])
        )


def _parted(line: str) -> tuple[str, str]:
    """Steering is a whole run of words between cells, so a title that has `with` is left alone."""
    if writing.read(line):
        return "", line
    runs = [" ".join(run) for _, run in groupby(line.split(), lambda word: not _CELLS.search(word))]
    steering = [run for run in runs if not _CELLS.search(run) and _clauses(run)]
    rest = " ".join(run for run in runs if run not in steering)
    return (rest, "\n".join(steering)) if steering else (line, "")


def _clauses(line: str) -> list[Clause]:
    if written := writing.read(line):
        return [Clause(*written)]
    language, line = take_language(line)
    found = _commands(line)
    return [Clause(LANGUAGE, (language,)), *found] if language and (found or not line) else found


def _commands(line: str) -> list[Clause]:
    for phrase, word in _PHRASES:
        line = re.sub(phrase, word, line, flags=re.IGNORECASE)
    found: list[tuple[str, list[str]]] = []
    tokens = [_Token(*one) for one in _TOKEN.findall(line.rstrip(".! "))]
    for this, following in zip_longest(tokens, tokens[1:]):
        token, (verb, objects) = this.text, found[-1] if found else ("", [])
        word = _SYNONYMS.get(token.lower(), token.lower())
        is_awaited = bool(verb) and verb not in _ALONE and len(objects) < 1 + (verb == "put")
        is_spelled_out = token.isupper() and not line.isupper() and verb in ("with", "ban")
        is_listed = verb == "with" and objects and _goes_on(objects[-1], this, following)
        if word in (*_CHANGES, *_ALONE, "fits") and not (is_awaited or is_spelled_out or is_listed):
            found.append((word, []))
        elif _SLOT.fullmatch(token) and not (is_awaited or verb in ("keep", "free")):
            found.append(("put", [token]))
        elif verb and verb not in _ALONE:
            objects += [token.strip('"“”')] * (token != "and" or is_awaited)
        elif not (verb and word == "and"):
            return []
    is_whole = all(verb in _ALONE or len(objects) > (verb == "put") for verb, objects in found)
    return [Clause(verb, tuple(objects)) for verb, objects in found] if is_whole else []


def _goes_on(last: str, this: _Token, following: _Token | None) -> bool:
    """Whether a list of words does, though `this` is a verb: “with castle keep moat”."""
    word = _SYNONYMS.get(this.text, this.text)
    if this.mark == ";" or word in ("norepeats", "nosuggest"):
        return False
    if following and not following.mark and word.lower() not in _ALONE:
        is_apart = this.mark or (word.islower() and not following.text.islower())
        if is_apart or following.text[0].isdigit() or word in ("ban", "with"):
            return False
    return not word.islower() or not last.isupper()


def _entries(words: Iterable[str]) -> tuple[str, ...]:
    return Options(banned=tuple(words)).banned


def _merged(old: Sequence[str], new: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*old, *new)))


def _without(draft: Draft, gone: Sequence[str]) -> Draft:
    """With no rule left about these words or slots."""
    return replace(
        draft,
        required=tuple(word for word in draft.required if word not in gone),
        banned=tuple(word for word in draft.banned if word not in gone),
        kept=tuple(pair for pair in draft.kept if set(pair).isdisjoint(gone)),
    )


def _require(draft: Draft, objects: Sequence[str]) -> Draft:
    words = _entries(objects)
    banned = _without(draft, words).banned
    return replace(draft, required=_merged(draft.required, words), banned=banned)


def _ban(draft: Draft, objects: Sequence[str]) -> Draft:
    shown = draft.shown
    words = _entries(_word_in(shown, one) if _SLOT.fullmatch(one) else one for one in objects)
    return replace(_without(draft, words), banned=_merged(draft.banned, words))


def _word_in(shown: Grid, name: str) -> str:
    slot = shown.slot(name)
    if OPEN in (word := shown.pattern(slot)):
        named = {"slot": slot.label, "short": short(slot.name)}
        raise IllegalError(say("{slot} has no word yet. To give it one: {short} WORD.", **named))
    return word


def _keep(draft: Draft, objects: Sequence[str]) -> Draft:
    shown = draft.shown
    kept = {shown.slot(name).name: _word_in(shown, name) for name in dict.fromkeys(objects)}
    return replace(draft, kept=tuple((dict(draft.kept) | kept).items()))


def _put(draft: Draft, objects: Sequence[str]) -> Draft:
    name, (word,) = draft.shown.slot(objects[0]).name, _entries(["".join(objects[1:])])
    kept = (*_without(draft, [name]).kept, (name, word))
    return replace(draft, kept=kept, banned=_without(draft, [word]).banned)


def _free(draft: Draft, objects: Sequence[str]) -> Draft:
    shown = draft.shown
    for one in objects:
        gone = shown.slot(one).name if _SLOT.fullmatch(one) else _entries([one])[0]
        if (freed := _without(draft, [gone])) == draft:
            raise IllegalError(say("{it} is not kept, required or banned.", it=gone))
        draft = freed
    return draft


def _minimum(draft: Draft, objects: Sequence[str]) -> Draft:
    return replace(draft, min_score=read_score(" ".join(objects)) or None)


def _in_a_language(draft: Draft, objects: Sequence[str]) -> Draft:
    if objects[0] == draft.language:
        return draft
    return replace(draft, language=objects[0], fill="", filled_from="")


def _reset(draft: Draft, _: Sequence[str]) -> Draft:
    """What the setter wrote is no rule, so it stays."""
    free = replace(draft, required=(), banned=(), kept=(), min_score=None, repeats=False)
    return replace(free, fill="", filled_from="", seed=0)


def read_score(text: str) -> int:
    if not re.fullmatch(r"\d{1,4}", text) or int(text) > TOP_SCORE:
        raise NotationError(say("A score is a number from 0 to {n}, as in: min 50.", n=TOP_SCORE))
    return int(text)


_CHANGES: dict[str, Callable[[Draft, Sequence[str]], Draft]] = {
    "with": _require,
    "ban": _ban,
    "keep": _keep,
    "put": _put,
    "free": _free,
    "min": _minimum,
    "repeats": lambda draft, _: replace(draft, repeats=True),
    "norepeats": lambda draft, _: replace(draft, repeats=False),
    "reset": _reset,
    LANGUAGE: _in_a_language,
}
