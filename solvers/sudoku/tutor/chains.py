"""Long chains, and the forcing chains that branch. The kernel finds them; this explains them."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Link
from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.alternation import closed_chain, open_chain
from solvers.sudoku.tutor.board import Board, Finding
from solvers.sudoku.tutor.geometry import ALL_UNITS, area_of
from solvers.sudoku.tutor.proofs import Inference, Proof, Rules
from solvers.wording import say, sentences

if TYPE_CHECKING:
    from solvers.sudoku.tutor.search import Search

# A proof gains a tenth for each of these sizes that it exceeds.
_SIZES = [2 + factor * 2**power for power in range(1, 12) for factor in (2, 3)]


def load() -> None:
    from solvers.sudoku.tutor import search

    search.load()


def _search(board: Board, rules: Rules) -> "Search":
    from solvers.sudoku.tutor import search

    return search.ready(board.masks, rules)


def chains(rules: Rules, board: Board) -> Iterator[Finding]:
    for marks in _search(board, rules).chains():
        size = len(marks) if marks[0] == marks[-1] else len(marks) + 2
        yield open_chain(board, [(mark,) for mark in marks], extra_for(size))


def loops(rules: Rules, board: Board) -> Iterator[Finding]:
    for marks in _search(board, rules).loops():
        yield closed_chain(board, [(mark,) for mark in marks], extra_for(len(marks)))


def contradictions(rules: Rules, board: Board) -> Iterator[Finding]:
    for size, proof, clash in _search(board, rules).refutations():
        verdict = proof[0]._replace(true=not proof[0].true)
        text = partial(_refutation, proof, clash, verdict)
        yield _finding(
            text, prose.chain_nudge(verdict.mark.cell), verdict, [proof], clash.unit, size
        )


def _refutation(proof: Proof, clash: Inference, verdict: Inference) -> str:
    cell, digit = cell_name(clash.mark.cell), clash.mark.digit
    if clash.unit:
        end = say(
            "Now {unit} has no place left for {digit}, which cannot be.",
            unit=clash.unit,
            digit=digit,
        )
    else:
        end = say("Now {cell} has no candidate left, which cannot be.", cell=cell)
    return prose.fitted(
        say("Suppose that {claim}.", claim=_claim(proof[0])),
        [_step(inference) for inference in proof[1:] if inference.true and inference != clash],
        sentences(end, _conclusion(verdict)),
    )


def forks(rules: Rules, board: Board) -> Iterator[Finding]:
    if fork := _search(board, rules).fork():
        size, branches, unit = fork
        options, verdict = [proof[0].mark for proof in branches], branches[0][-1]
        cells, digit = prose.cells(area_of(mark.cell for mark in options)), options[0].digit
        if unit:
            opening: str = say(
                "In {unit}, {digit} must go in {cells:or}.", unit=unit, digit=digit, cells=cells
            )
            nudge = say(
                "Look at the places for {digit} in {unit}, and where each leads.",
                digit=digit,
                unit=unit,
            )
        else:
            opening = prose.options(options[0].cell, [mark.digit for mark in options])
            nudge = say("Look at the candidates in {cell}, and where each leads.", cell=cells[0])
        text = partial(_cases, opening, branches, _in_every_case(verdict))
        finding = _finding(text, nudge, verdict, branches, unit, size)
        yield replace(finding, nudged=finding.units)


def _cases(opening: str, branches: Iterable[Proof], closing: str) -> str:
    """Every case in full if there is room. If not, the longest are cut short first."""
    for room in range(prose.MAX_TEXT, 0, -20):
        text = sentences(opening, *(_case(proof, room) for proof in branches), closing)
        if len(text) <= prose.MAX_TEXT:
            return text
    return sentences(
        opening, say("Each case leads along its own chain, too long to list."), closing
    )


def _case(proof: Proof, room: int) -> str:
    start, end = _claim(proof[0]), _claim(proof[-1])
    if len(proof) == 1:
        return say("If {claim}, there is nothing to prove.", claim=start)
    if len(proof) == 2:
        return say("If {claim}, {result}.", claim=start, result=end)
    steps = [_step(inference) for inference in proof[1:] if inference.true]
    closing = "" if proof[-1].true else say("So {claim}.", claim=end)
    return prose.fitted(say("Suppose {claim}.", claim=start), steps, closing, room)


def _claim(inference: Inference) -> str:
    return prose.claim([inference.mark], inference.true)


def _step(inference: Inference) -> str:
    cell, digit, unit = cell_name(inference.mark.cell), inference.mark.digit, inference.unit
    if unit:
        return say(
            "Then {cell} is {digit} (last place in {unit}).", cell=cell, digit=digit, unit=unit
        )
    return say("Then {cell} is {digit} (its last candidate).", cell=cell, digit=digit)


def _conclusion(verdict: Inference) -> str:
    if verdict.true:
        return prose.placing(verdict.mark)
    return say("So {claim}: remove that candidate.", claim=_claim(verdict))


def _in_every_case(verdict: Inference) -> str:
    if verdict.true:
        return say("In every case, {claim}.", claim=_claim(verdict))
    return say("In every case, {claim}: remove that candidate.", claim=_claim(verdict))


def _finding(
    text: Callable[[], str],
    nudge: str,
    verdict: Inference,
    proofs: Iterable[Proof],
    unit: str | None,
    size: int,
) -> Finding:
    inferences = [inference for proof in proofs for inference in proof]
    links = (Link(causes, (mark,), true) for mark, true, causes, _ in inferences if causes)
    taken_true = tuple(dict.fromkeys(i.mark for i in inferences if i.true))
    return Finding(
        text,
        nudge,
        place=(verdict.mark,) if verdict.true else (),
        remove=() if verdict.true else (verdict.mark,),
        units=tuple(u for u in ALL_UNITS if u.name == unit),
        pattern=taken_true,
        opposed=tuple(dict.fromkeys(i.mark for i in inferences if i.mark not in taken_true)),
        links=tuple(dict.fromkeys(links)),
        extra=extra_for(size),
    )


def extra_for(size: int) -> int:
    return sum(size > limit for limit in _SIZES)
