"""What the bot says about numbers puzzles."""

import re
from collections.abc import Sequence

from bot.puzzles.views import hidden
from solvers.numbers import Puzzle, Solution, Survey
from solvers.numbers.rules import TELEVISION_TARGETS
from solvers.text import counted

_SIGNS = {"-": "−", "*": "×", "/": "÷"}
_MOST_TARGETS_NAMED = 40


def explain(solution: Solution, survey: Survey | None, *, hide: bool = False) -> str:
    working = "\n".join(steps_of(solution))
    if len(solution.steps) > 1:
        expression = _signed(solution.expression)
        working += f"\n\nIn one line: {expression if hide else f'<code>{expression}</code>'}"
    footer = "\n".join(filter(None, [understood(solution.puzzle), _standing(survey)]))
    return "\n\n".join(filter(None, [_verdict(solution), hidden(working, when=hide), footer]))


def steps_of(solution: Solution) -> list[str]:
    return [_signed(str(step)) for step in solution.steps]


def understood(puzzle: Puzzle) -> str:
    return f"Puzzle: <code>{puzzle}</code>"


def rows_to_enter(solution: Solution, *, hide: bool) -> str:
    steps = hidden("\n".join(steps_of(solution)), when=hide)
    opening = _verdict(solution) + " Enter these rows:" * bool(steps)
    return "\n\n".join(filter(None, [opening, steps, understood(solution.puzzle)]))


def hint_heading(solution: Solution, shown: int) -> str:
    if not solution.steps:
        return _verdict(solution)
    heading = f"<b>Step {shown} of {len(solution.steps)}</b>"
    return heading if solution.exact else f"{heading}\n{_verdict(solution)}"


def overview(survey: Survey) -> str:
    if not survey.most_outlandish:
        return f"<b>No solution.</b>\n{understood(survey.puzzle)}"
    wildest = survey.most_outlandish
    peak = max((step.result for step in wildest.steps), default=wildest.value)
    detour = f", by way of {peak}" * (peak > wildest.value)
    return (
        f"<b>{_count(survey).capitalize()}</b>\n{understood(survey.puzzle)}\n\n"
        f"Simplest:\n{_signed(survey.solutions[0].expression)}\n"
        f"Most outlandish{detour}:\n{_signed(wildest.expression)}"
    )


def listed(solutions: Sequence[Solution], first: int) -> str:
    numbered = enumerate(solutions, first + 1)
    return "\n".join(
        f"{number}. <code>{_signed(one.expression)}</code>" for number, one in numbered
    )


def reach(tiles: Sequence[int], reached: Sequence[int]) -> str:
    missed = sorted(set(TELEVISION_TARGETS) - set(reached))
    share = f"{len(reached)} of the {len(TELEVISION_TARGETS)} targets" if missed else "every target"
    lines = [f"These tiles reach <b>{share}</b> from 100 to 999."]
    for label, few in (("Out of reach", missed), ("In reach", reached)):
        if 0 < len(few) <= _MOST_TARGETS_NAMED:
            lines.append(f"{label}: {', '.join(map(str, few))}")
    spelled = " ".join(map(str, tiles))
    return "\n".join([*lines, f"\nFor the steps, add a target:\n<code>{spelled} target 500</code>"])


def posed(puzzle: Puzzle, survey: Survey | None) -> str:
    lines = [f"Tiles: {' '.join(map(str, puzzle.tiles))}", f"Target: {puzzle.target}"]
    if puzzle.required:
        lines.append(f"Must use: {' '.join(map(str, puzzle.required))}")
    if survey and survey.difficulty:
        lines.append(f"Difficulty: {survey.difficulty.level}")
    return "\n".join(lines)


def best_possible(solution: Solution, *, proven: bool) -> str:
    label = "Best possible" if proven or solution.exact else "Best that I found"
    working = f", from\n<code>{_signed(solution.expression)}</code>" * bool(solution.steps)
    return f"{label}: {solution.value}{working}"


def _signed(working: str) -> str:
    """Only signs between spaces: the slash in a fraction such as 8/3 stays."""
    return re.sub(r"(?<= )[-*/](?= )", lambda sign: _SIGNS[sign[0]], working)


def _count(survey: Survey) -> str:
    return "at least " * (not survey.complete) + counted(len(survey.solutions), "solution")


def _standing(survey: Survey | None) -> str:
    if not (survey and survey.difficulty):
        return ""
    level = survey.difficulty.level
    if survey.puzzle.as_on_television:
        tenths = min(max(round(10 * survey.difficulty.chance), 1), 9)
        level += f" (on television, solved about {tenths} in 10 times)"
    return f"It has {_count(survey)}. Difficulty: {level}."


def _verdict(solution: Solution) -> str:
    value, steps = f"<b>{solution.value}</b>", counted(len(solution.steps), "step")
    if solution.exact and not solution.steps:
        return f"{value} is one of the tiles, so it takes no steps."
    if solution.exact and solution.proven:
        return f"{value} in {steps}, the fewest possible."
    if solution.exact:
        return f"{value} in {steps}. It is not proven shortest: {_doubt(solution)}."
    away = f"{solution.distance} away"
    if solution.proven:
        return f"{value} is the closest, {away}. That is proven: nothing comes nearer."
    return f"{value} is the closest I found, {away}. That is not proven: {_doubt(solution)}."


def _doubt(solution: Solution) -> str:
    return "I left out steps past 18 digits" if solution.finished else "I ran out of time"
