"""Long chains, and the forcing chains that branch. The kernel finds them; this explains them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from solvers.sudoku.rules import cell_name
from solvers.sudoku.steps import Link
from solvers.sudoku.tutor import prose
from solvers.sudoku.tutor.alternation import closed_chain, open_chain
from solvers.sudoku.tutor.board import Board, Finding
from solvers.sudoku.tutor.geometry import ALL_UNITS, area_of
from solvers.sudoku.tutor.proofs import Inference, Proof, Rules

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
        start, digit = proof[0], clash.mark.digit
        verdict = start._replace(true=not start.true)
        dead_end = (
            f"{clash.unit} has no place left for {digit}"
            if clash.unit
            else f"{cell_name(clash.mark.cell)} has no candidate left"
        )
        text = prose.fitted(
            f"Suppose that {_claim(start)}.",
            [_step(inference) for inference in proof[1:] if inference.true and inference != clash],
            f"Now {dead_end}, which cannot be. {_conclusion(verdict, 'So')}",
        )
        nudge = f"Look at the candidates in {cell_name(start.mark.cell)}, and where they lead."
        yield _finding(text, nudge, verdict, [proof], clash.unit, size)


def forks(rules: Rules, board: Board) -> Iterator[Finding]:
    if fork := _search(board, rules).fork():
        size, branches, unit = fork
        options, verdict = [proof[0].mark for proof in branches], branches[0][-1]
        cells, digit = prose.cells(area_of(mark.cell for mark in options), "or"), options[0].digit
        if unit:
            opening = f"In {unit}, {digit} must go in {cells}."
            nudge = f"Look at the places for {digit} in {unit}, and where each leads."
        else:
            opening = f"{cells} is {prose.listed((mark.digit for mark in options), 'or')}."
            nudge = f"Look at the candidates in {cells}, and where each leads."
        text = _cases(opening, branches, _conclusion(verdict, "In every case,"))
        finding = _finding(text, nudge, verdict, branches, unit, size)
        yield replace(finding, nudged=finding.units)


def _cases(opening: str, branches: Iterable[Proof], closing: str) -> str:
    """Every case in full if there is room. If not, the longest are cut short first."""
    for room in range(prose.MAX_TEXT, 0, -20):
        text = " ".join([opening, *(_case(proof, room) for proof in branches), closing])
        if len(text) <= prose.MAX_TEXT:
            return text
    return f"{opening} Each case leads along its own chain, too long to list. {closing}"


def _case(proof: Proof, room: int) -> str:
    start, end = _claim(proof[0]), _claim(proof[-1])
    if len(proof) <= 2:
        return f"If {start}, {end if proof[1:] else 'there is nothing to prove'}."
    steps = [_step(inference) for inference in proof[1:] if inference.true]
    return prose.fitted(f"Suppose {start}.", steps, "" if proof[-1].true else f"So {end}.", room)


def _claim(inference: Inference) -> str:
    return prose.claim([inference.mark], inference.true)


def _step(inference: Inference) -> str:
    reason = f"last place in {inference.unit}" if inference.unit else "its last candidate"
    return f"Then {_claim(inference)} ({reason})."


def _conclusion(verdict: Inference, lead: str) -> str:
    return f"{lead} {_claim(verdict)}{'' if verdict.true else ': remove that candidate'}."


def _finding(
    text: str, nudge: str, verdict: Inference, proofs: Iterable[Proof], unit: str | None, size: int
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
