"""Reading what a player types: `1a OCEAN`, `ocean 1 across`, `reveal 3d` or a bare word."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.core.rules import HINT
from bot.core.text import Text, plural, say
from bot.puzzles.crossword.play import alphabets, phrases
from bot.puzzles.crossword.play.puzzle import EMPTY, Clue, Puzzle
from solvers import IllegalError, NotationError
from solvers.text import quoted
from solvers.words.alphabets import GAP, script_of

WRITE, GUESS, ERASE, SHOW, CHECK, REVEAL = "write", "guess", "erase", "show", "check", "reveal"
HELP = HINT, CHECK, REVEAL

_VERBS = {
    **dict.fromkeys(("erase", "clear", "delete", "remove"), ERASE),
    **dict.fromkeys(("show", "clue"), SHOW),
    **{verb: verb for verb in HELP},
}
_PLACE = re.compile(
    r"(?<![\w?])(?:(?P<number>\d{1,3})[ .-]?(?P<way>across|down|acr?|dn|a|d)"
    r"|(?P<heading>across|down) (?P<after>\d{1,3})"
    r"|r(?P<row>\d\d?) ?c(?P<column>\d\d?))\b(?!\?+\w)(?:\.(?![.?]))?",
    re.IGNORECASE,
)
_NUMBERED = re.compile(r"(\d{1,3})[.:)]? +(\D+)")
_HEADING = re.compile(r"(across|down):?", re.IGNORECASE)
_IS_IT_RIGHT = re.compile(r"^is (.+?) (?:right|correct|ok)\W*$", re.IGNORECASE)
_STEERING = re.compile(
    r"(?:[Ww]ith|[Bb]an) [A-Z]{2,}$"
    r"|(?:[Kk]eep|[Ff]its|[Bb]an|[Ff]ree) \d+ ?[ad]|[Cc]lue \d+ ?[ad]\w*:"
)
_WORD = re.compile(r"(?:[^\W\d]|[?.·*…])+|\d+(?:st|nd|rd|th)?")
_END_OF_A_WORD = re.compile(r"[\s:,]")
_ENUMERATION = re.compile(r"\([\d, -]+\)")
_FILLER = re.compile(
    r"(?i)i|think|maybe|perhaps|try|put|is|its?|must|should|could|be|actually|no|sorry|oops|wait"
    r"|make|change|to|and|then|for|in|at|as|of|please|pls|thanks|ok|a|the|me|my|answer|word|[?.]+"
)
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "last": 0}
_WHOLE = {"all", "grid", "puzzle", "everything", "crossword"}
_MOST_WORDS = 12


class Step(NamedTuple):
    """A guess has no `cells` yet, but the `clues` whose word it could be."""

    verb: str
    cells: tuple[int, ...] = ()
    word: str = ""
    clues: tuple[Clue, ...] = ()


def read(puzzle: Puzzle, text: str) -> list[Step]:
    """Nothing if it is not for a crossword, and a `PuzzleError` if it is but cannot be done."""
    steps: list[Step] = []
    way, unread = "", []
    for line in filter(None, map(str.strip, _tidied(text).splitlines())):
        if heading := _HEADING.fullmatch(line):
            way = heading[1]
        elif found := _read_line(puzzle, line, way):
            steps += found
        elif not _is_filler(_words(line)):
            unread.append(line)
    if unread and any(step.verb != GUESS for step in steps):
        raise NotationError(not_understood(puzzle, unread[0]))
    return [] if unread else steps


def asks_for_help(text: str) -> bool:
    lines = (_as_an_order(line.strip()) for line in _tidied(text).splitlines())
    return any(_verb_of(line) in HELP for line in lines)


def is_terse(text: str) -> bool:
    """Whether it names its slots as nobody would by chance, unlike “1 down, lol”."""
    places = list(_PLACE.finditer(text))
    is_marked = ":" in text or any(word.isupper() for word in _words(text) if len(word) > 1)
    return bool(places) and (is_marked or all(" " not in one[0] for one in places))


def not_understood(puzzle: Puzzle, text: str) -> Text:
    return say(
        "I can't read {it}. Give the clue's number and your word, as in <code>{slot} WORD</code>.",
        it=quoted(text),
        slot=puzzle.clues[0].name,
    )


def _tidied(text: str) -> str:
    text = unicodedata.normalize("NFKC", text)
    text = "".join(one for one in text if unicodedata.category(one) != "Cf" and one not in "'’")
    text = re.sub(r"(?i)(?<=\d)а\b", "a", text)  # The Cyrillic letter looks the same.
    return "\n".join(_in_english(line) for line in text.splitlines())


def _in_english(line: str) -> str:
    """Only beside a slot, as its words could otherwise be an answer."""
    return respelled if _PLACE.search(respelled := phrases.in_english(line)) else line


def _words(text: str) -> list[str]:
    return _WORD.findall(_ENUMERATION.sub(" ", text))


def _is_filler(words: Sequence[str]) -> bool:
    return all(map(_FILLER.fullmatch, words))


def _as_an_order(line: str) -> str:
    line = re.sub(r"(?i)^(?:(?:please|pls|can you|could you),? )+", "", line)
    return _IS_IT_RIGHT.sub(r"check \1", line)


def _verb_of(line: str) -> str:
    """`ERASE` and `ERASE 1a` are answers, as their capitals stand out."""
    first = _END_OF_A_WORD.split(line)[0]
    is_an_answer = first.isupper() and (first == line or not line.isupper())
    return "" if is_an_answer else _VERBS.get(first.lower(), "")


def _read_line(puzzle: Puzzle, line: str, way: str) -> list[Step]:
    if _STEERING.match(line):
        raise IllegalError(say("That steers a fill, so send it as a reply to the fill."))
    if verb := _verb_of(order := _as_an_order(line)):
        return _orders(puzzle, verb, "".join(_END_OF_A_WORD.split(order, 1)[1:]))
    if _PLACE.search(line):
        return _answers(puzzle, line)
    if numbered := _NUMBERED.fullmatch(line):
        if way:
            return _answers(puzzle, f"{numbered[1]} {way} {numbered[2]}")
        return _guess(
            puzzle, numbered[2], [c for c in puzzle.clues if c.number == int(numbered[1])]
        )
    return _guess(puzzle, line, puzzle.clues)


def _guess(puzzle: Puzzle, text: str, among: Sequence[Clue]) -> list[Step]:
    """Several words are a sentence, unless they are in capitals."""
    word = re.sub("[ -]", "", text) if text.isupper() else text
    word = alphabets.capitals(word.rstrip(".!"), puzzle.keys)
    clues = tuple(clue for clue in among if len(clue.cells) == len(word))
    is_one = clues and word.isalpha() and not _stranger_in(puzzle, word)
    return [Step(GUESS, (), word, clues)] if is_one else []


def _orders(puzzle: Puzzle, verb: str, text: str) -> list[Step]:
    words = [word.lower().strip("?.") for word in _words(_PLACE.sub(" ", text))]
    words = [word for word in words if word and not _FILLER.fullmatch(word)]
    nths = [word for word in words if word[0].isdecimal() or word in _ORDINALS]
    if len(nths) > 1 or set(words) - {*nths, "letter", *(_WHOLE if verb == CHECK else ())}:
        return []
    verb = HINT if verb == REVEAL and "letter" in words and not nths else verb
    if not (places := [_place(puzzle, one, verb) for one in _PLACE.finditer(text)]):
        if verb != HINT and re.search(r"(?i)\b(?:word|letter)\b", text):
            example = f"{verb} {puzzle.clues[0].name}"
            raise IllegalError(say("Say which, as in <code>{example}</code>.", example=example))
        is_whole = not nths and verb in (HINT, CHECK)
        return [Step(verb, puzzle.cells)] if words and is_whole else []
    return [_narrowed(step, nths[0]) for step in places] if nths else places


def _narrowed(step: Step, nth: str) -> Step:
    """To one letter of its word."""
    place = _ORDINALS[nth] or len(step.cells) if nth in _ORDINALS else int(nth.strip("stndrh")[:4])
    if not 1 <= place <= len(step.cells):
        raise IllegalError(say("That word has no letter {n}.", n=place))
    return step._replace(cells=(step.cells[place - 1],))


def _place(puzzle: Puzzle, found: re.Match[str], verb: str) -> Step:
    if found["row"]:
        row, column = int(found["row"]) - 1, int(found["column"]) - 1
        if not 0 <= column < puzzle.width or row * puzzle.width + column not in puzzle.cells:
            raise IllegalError(say("{cell} is not a white cell of this crossword.", cell=found[0]))
        return Step(verb, (row * puzzle.width + column,))
    number, way = int(found["number"] or found["after"]), found["way"] or found["heading"]
    name = f"{number}{way[0].lower()}"
    if clue := puzzle.named.get(name):
        return Step(verb, clue.cells, clues=(clue,))
    if other := next((one.name for one in puzzle.clues if one.number == number), None):
        raise IllegalError(say("There is no {slot}. Did you mean {it}?", slot=name, it=other))
    raise IllegalError(say("This crossword has no {slot}.", slot=name))


def _answers(puzzle: Puzzle, line: str) -> list[Step]:
    """The words all follow their slots, or all come before them."""
    places = list(_PLACE.finditer(line))
    edges = [0, *(edge for one in places for edge in one.span()), len(line)]
    between = [_words(line[start:end]) for start, end in zip(edges[::2], edges[1::2], strict=True)]
    if any(word[0].isdecimal() for words in between for word in words):
        return []  # Such as a move in another puzzle.
    if (between[0] and not between[-1]) or not _is_filler(between[0]):
        *between, rest = between
    else:
        rest, *between = between
    if not _is_filler(rest):
        return []
    steps = [_place(puzzle, one, WRITE) for one in places]
    return [_written(puzzle, step, words) for step, words in zip(steps, between, strict=True)]


def _written(puzzle: Puzzle, step: Step, words: Sequence[str]) -> Step:
    if not any(word.strip("?.") for word in words) and step.clues:
        return step._replace(verb=SHOW)
    spellings = [alphabets.capitals(one, puzzle.keys) for one in _spellings(words[:_MOST_WORDS])]
    fitting = (one for one in spellings if len(one) == len(step.cells))
    if len(words) > _MOST_WORDS or not (word := next(fitting, "")):
        raise IllegalError(_wrong_length(step, spellings[-1] if spellings else ""))
    if stranger := _stranger_in(puzzle, word):
        raise IllegalError(say("{it} is not in this crossword's alphabet.", it=quoted(stranger)))
    return step._replace(word=re.sub(r"[\W_]", GAP, word))


def _spellings(words: Sequence[str]) -> Iterator[str]:
    """All of them joined up, and then with less and less of the filler around them."""
    for start in range(len(words)):
        for end in range(len(words), start, -1):
            if _is_filler([*words[:start], *words[end:]]):
                yield (word := "".join(words[start:end]))
                yield word.rstrip(f"?{EMPTY}")


def _wrong_length(step: Step, word: str) -> Text:
    if not step.clues:
        return say("A cell takes one letter.")
    return plural(
        "{word} has {n} letter, but {slot} takes {length}.",
        "{word} has {n} letters, but {slot} takes {length}.",
        len(word),
        word=quoted(word),
        slot=step.clues[0].name,
        length=len(step.cells),
    )


def _stranger_in(puzzle: Puzzle, word: str) -> str:
    scripts = {script_of(key) for row in puzzle.keys for key in row}
    return next((c for c in word if c.isalpha() and script_of(c) not in scripts), "")
