"""The sets of digits that can fill a killer's cage."""

import re
from functools import reduce
from operator import and_

from bot.core.jobs import Job
from bot.core.messages import Message
from bot.core.puzzles import Command, Example
from bot.core.tasks import Payload, Task, Work
from bot.core.text import Text, lines, plural, say, sentences, tagged
from bot.puzzles.sudoku import tasks
from solvers.sudoku.variants.combinations import CageQuestion, parse_cage
from solvers.sudoku.variants.constraints import DIGITS

TASK = Task(tasks.NAME, "cage", Payload(parse_cage, gist=str))

_LONGEST_QUESTION = 80
_QUESTION = re.compile(
    r"^\s*(?:killer )?cage:? (?:of )?\d"
    r"|^(?=.*\d)(?=.*\bcells?\b).*\b(?:cage|combos?|combinations?)\b",
    re.IGNORECASE,
)


def is_asked(text: str) -> bool:
    return len(text) <= _LONGEST_QUESTION and bool(_QUESTION.search(text))


def read(text: str) -> Job:
    return TASK.job(parse_cage(text))


def answer(question: CageQuestion, _: Work) -> Message:
    found, asked = question.combinations(), _asked(question)
    if not found:
        return Message(
            sentences(say("<b>No combination</b> makes {cage}.", cage=asked), _range(question))
        )
    heading = plural(
        "<b>{n} combination</b> makes {cage}:",
        "<b>{n} combinations</b> make {cage}:",
        len(found),
        cage=asked,
    )
    rows = tagged("pre", "\n".join(" ".join(map(str, digits)) for digits in found))
    return Message(lines(heading, rows, len(found) > 1 and _in_common(found)))


def _asked(question: CageQuestion) -> Text:
    needed, barred = (tuple(map(str, digits)) for digits in (question.needed, question.barred))
    return sentences(
        plural("{total} in {n} cell", "{total} in {n} cells", question.size, total=question.total),
        bool(needed) and say("with {digits:and}", digits=needed),
        bool(barred) and say("without {digits:or}", digits=barred),
    )


def _range(question: CageQuestion) -> Text:
    least, most = sum(DIGITS[: question.size]), sum(DIGITS[-question.size :])
    if least <= question.total <= most:
        return Text()
    return say("A cage of that size adds up to between {least} and {most}.", least=least, most=most)


def _in_common(found: list[tuple[int, ...]]) -> Text:
    always = tuple(map(str, sorted(reduce(and_, map(set, found)))))
    never = tuple(str(digit) for digit in DIGITS if not any(digit in one for one in found))
    return sentences(
        bool(always) and say("Each has {digits:and}.", digits=always),
        bool(never) and say("None has {digits:or}.", digits=never),
    )


COMMAND = Command(
    "cage",
    say("Digits for a killer's cage"),
    say("Send a sum, a number of cells, and any digits that it must have or lack."),
    (Example(say("17 in 3 cells"), "17 in 3 cells without 9"),),
    read,
    resemblance=lambda text: 0.8 * is_asked(text),
)
