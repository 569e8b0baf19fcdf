"""What a setter writes for solvers to read: `clue 1a: Glad`, `title: …` and `author: …`."""

import re
from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from bot.core.text import say
from bot.puzzles.crossword.drafts import Draft, short
from solvers import IllegalError, LimitError
from solvers.crossword import Options
from solvers.crossword.rules import OPEN
from solvers.text import quoted

VERBS = ("clue", "title", "author", "suggest", "nosuggest")
LONGEST = 200

_MOST_CLUES = 500  # With those whose words have left the grid. The oldest go first.
_SLOT = r"\d{1,3}[ -]?(?:across|ac|a|down|dn|d)\b"
_CLUE = re.compile(
    rf"(?i)clues?(?: for)?[\s:]*(?:({_SLOT})(?:\s*[:=]|[.)](?=\s)|\s+[-–—](?=\s)|(?=\s+\S))"
    r"|(?<=\s)([^\W\d_]{2,25})\s*:)(.*)"
)
_CREDIT = re.compile(r"(?i)(title|author)\s*:(.*)")
_HEADING = re.compile(r"(?i)clues?\s*:?")


def lines_of(text: str) -> list[str]:
    """Those that are not blank. Under a clue, `2d: Sad` is a clue too, and is spelled as one."""
    lines, is_a_list = list[str](), False
    for line in filter(str.strip, text.splitlines()):
        if is_a_list and re.match(rf"(?i)\s*{_SLOT}\s*(?:[:=.)–—-]|.*[a-z])", line):
            line = _continued(line.strip(), lines)
        is_a_list = bool(_HEADING.fullmatch(line.strip()) or _CLUE.fullmatch(line.strip()))
        lines.append(line)
    return lines


def _continued(line: str, above: list[str]) -> str:
    """But `2d OCEAN` still puts a word in its slot."""
    if re.fullmatch(rf"(?i:{_SLOT}) +[A-Z]+", line):
        return line
    if _HEADING.fullmatch(above[-1].strip()):
        above.pop()
    return f"clue {line}"


def read(line: str) -> tuple[str, tuple[str, ...]] | None:
    """A verb and its objects. The last is the setter's text, as they typed it."""
    if found := _CLUE.fullmatch(line.strip()):
        return "clue", (found[1] or found[2], found[3].strip())
    if found := _CREDIT.fullmatch(line.strip()):
        return found[1].lower(), (found[2].strip(),)
    return None


def written(draft: Draft, clauses: Iterable[tuple[str, Sequence[str]]]) -> Draft:
    for verb, objects in clauses:
        if objects and len(objects[-1]) > LONGEST:
            named = quoted(objects[-1])
            raise LimitError(say("{it} is too long: I take {n} characters.", it=named, n=LONGEST))
        if verb == "clue":
            draft = _with_clue(draft, *objects)
        elif objects:
            draft = replace(draft, **{verb: objects[0]})
        else:
            draft = replace(draft, suggests=verb == "suggest")
    return draft


def _with_clue(draft: Draft, name: str, clue: str) -> Draft:
    """An empty clue takes back the setter's."""
    slot, word = _answer(draft, name)
    repeats = {other for other, held in draft.shown.words.items() if held == word} - {slot}
    others = [one for one in draft.clues if one[1] != word or one[0] in repeats]
    if not clue and len(others) == len(draft.clues):
        raise IllegalError(
            say("Write the clue after the colon, as in: clue {it}: Glad", it=name.lower())
        )
    clues = (*others, *[(slot, word, clue)] * bool(clue))
    return replace(draft, clues=clues[-_MOST_CLUES:])


def _answer(draft: Draft, name: str) -> tuple[str, str]:
    """The slot, if the word has one yet, and the word."""
    puzzle = draft.puzzle
    if name.isalpha():
        (word,) = Options(required=(name,)).required
        if word in {*draft.required, *puzzle.words.values()} - {*draft.shown.words.values()}:
            return "", word
    slot = draft.shown.slot(name)
    if OPEN not in (word := puzzle.pattern(slot)) or OPEN not in (
        word := draft.shown.pattern(slot)
    ):
        return slot.name, word
    named = {"slot": slot.label, "short": short(slot.name)}
    raise IllegalError(say("{slot} has no word yet. To give it one: {short} WORD.", **named))
