"""Explaining a chain whose links are strong and weak by turns.

A chain is a sequence of nodes, each a group of marks. The first is taken to be false, which makes
the second true, the third false, and so on to the last, which is true. `sets` has, for each
strong link, the area of the almost-locked set that it passes through, or else 0.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise, zip_longest

from solvers.sudoku.steps import Link
from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.almost_locked import introduction, letters_of
from solvers.sudoku.tutor.board import Board, Finding, Marks
from solvers.sudoku.tutor.geometry import Unit, area_of, units_around
from solvers.wording import say, sentences

Chain = Sequence[Marks]


def open_chain(board: Board, chain: Chain, extra: int = 0, sets: Sequence[int] = ()) -> Finding:
    """One of its two ends is true, so whatever clashes with both is false."""
    first, last = chain[0], chain[-1]
    if first == last and len(first) == 1:
        closing = partial(_contradiction, first)
        return _finding(board, chain, sets, closing, extra, place=first)
    remove = _clashing(board, first + last)
    return _finding(board, chain, sets, partial(_either_end, first, last, remove), extra, remove)


def _contradiction(first: Marks) -> str:
    return say("That contradicts where we began, so {claim}.", claim=prose.claim(first))


def _either_end(first: Marks, last: Marks, remove: Marks) -> str:
    if first[0].digit == last[0].digit:
        reason = prose.one_of(area_of(mark.cell for mark in first + last), first[0].digit)
        return sentences(reason, prose.removal(remove), prose.SEEING)
    # Translators: Each place holds a claim, such as “r1c2 is 5”.
    reason = say(
        "So {claim} or {other}. Either way, {results:and}.",
        claim=prose.claim(first),
        other=prose.claim(last),
        results=[prose.claim([mark], False) for mark in remove],
    )
    return sentences(reason, prose.removal(remove))


def closed_chain(board: Board, chain: Chain, extra: int = 0, sets: Sequence[int] = ()) -> Finding:
    """Its ends clash, so every weak link has one true end."""
    weak = zip(chain[1::2], [*chain[2::2], chain[0]], strict=True)
    remove = tuple(sorted({mark for a, b in weak for mark in _clashing(board, a + b)}))
    closing = partial(_loop_closed, chain[0], remove)
    return _finding(board, chain, sets, closing, extra, remove, closed=True)


def _loop_closed(first: Marks, remove: Marks) -> str:
    reason = say(
        "Then {result}, which closes a loop. If instead {claim}, the loop runs backwards and each "
        "of these claims is reversed. A candidate that is ruled out both ways is false.",
        result=prose.claim(first, False),
        claim=prose.claim(first),
    )
    return sentences(reason, prose.removal(remove))


def _clashing(board: Board, marks: Marks) -> Marks:
    """The candidates that any one of `marks` would rule out."""
    return tuple(sorted(set.intersection(*(set(board.rivals(mark)) for mark in marks))))


def _links_of(chain: Chain) -> tuple[Link, ...]:
    return tuple(Link(a, b, index % 2 == 0) for index, (a, b) in enumerate(pairwise(chain)))


def _finding(
    board: Board,
    chain: Chain,
    sets: Sequence[int],
    closing: Callable[[], str],
    extra: int,
    remove: Marks = (),
    place: Marks = (),
    closed: bool = False,
) -> Finding:
    strong = list(zip_longest(chain[::2], chain[1::2], sets))
    letters = letters_of([area for area in sets if area])
    units = (_unit_of(board, a + b) for a, b, area in strong if not area)
    return Finding(
        lambda: _text(board, strong, letters, closing()),
        prose.set_nudge(next(iter(letters))) if letters else _nudge(chain),
        place=place,
        remove=remove,
        units=tuple(dict.fromkeys(filter(None, units))),
        pattern=sum(chain[1::2], ()),
        opposed=sum(chain[2 if place else 0 :: 2], ()),
        links=_links_of([*chain, chain[0]] if closed else chain),
        extra=extra,
        sets=tuple(letters),
    )


def _text(
    board: Board, strong: list[tuple[Marks, Marks, int]], letters: dict[int, str], closing: str
) -> str:
    (unless, then), *rest = (_inference(board, a, b, letters.get(area)) for a, b, area in strong)
    opening = sentences(
        introduction(board, list(letters)) if letters else "",
        say("If {claim}, then {result}.", claim=unless, result=then),
    )
    steps = [say("Then {claim}, so {result}.", claim=false, result=true) for false, true in rest]
    return prose.fitted(opening, steps, closing)


def _inference(board: Board, false: Marks, true: Marks, letter: str | None) -> tuple[str, str]:
    if letter:
        # Translators: It fills {claim}, after “If” or “Then”.
        lacks = say("set {letter} has no {digit}", letter=letter, digit=false[0].digit)
        return lacks, prose.claim(true)
    return prose.claim(false, False), _forced(true, _unit_of(board, false + true))


def _unit_of(board: Board, marks: Marks) -> Unit | None:
    """The unit in which `marks` are a digit's only places, or none if they share a cell."""
    area = area_of(mark.cell for mark in marks)
    if area.bit_count() == 1:
        return None
    places = board.places[marks[0].digit]
    return next(unit for unit in units_around(area)[::-1] if places & unit.area == area)


def _forced(node: Marks, unit: Unit | None) -> str:
    if not unit:
        # Translators: It fills {result}. “It” is the cell that was just named.
        return say("it is {digit} (its only other candidate)", digit=node[0].digit)
    # Translators: It fills {result}. No other cell of the unit can be that digit.
    return say("{claim} (nowhere else in {unit} can be)", claim=prose.claim(node), unit=unit.name)


def _nudge(chain: Chain) -> str:
    digits = {node[0].digit for node in chain}
    if len(digits) == 1:
        return say("Look at where {digit} can go, across the whole grid.", digit=digits.pop())
    return prose.chain_nudge(chain[0][0].cell)
