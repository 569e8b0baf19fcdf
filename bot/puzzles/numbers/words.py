"""What the bot says about a numbers solution."""

from solvers.numbers import Solution
from solvers.text import counted

_SIGNS = str.maketrans("-*/", "−×÷")


def explain(solution: Solution) -> str:
    steps = "\n".join(map(str, solution.steps)).translate(_SIGNS)
    footer = f"Puzzle: <code>{solution.puzzle}</code>"
    if len(solution.steps) > 1:
        footer = f"In one line: <code>{solution.expression.translate(_SIGNS)}</code>\n{footer}"
    return "\n\n".join(part for part in (_verdict(solution), steps, footer) if part)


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
