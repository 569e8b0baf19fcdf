"""What the bot says about numbers puzzles."""

import re
from collections.abc import Iterable, Sequence

from bot.core.text import Text, lines, markup, paragraphs, plural, say, sentences, tagged
from bot.puzzles.common.views import hidden, level_of
from solvers.numbers import Puzzle, Solution, Survey
from solvers.numbers.rules import TELEVISION_TARGETS

_SIGNS = {"-": "−", "*": "×", "/": "÷"}
_MOST_TARGETS_NAMED = 40


def explain(solution: Solution, survey: Survey | None, *, hide: bool = False) -> Text:
    expression = signed(solution.expression)
    in_one = say("In one line: {it}", it=expression if hide else tagged("code", expression))
    working = paragraphs(lines(*steps_of(solution)), len(solution.steps) > 1 and in_one)
    footer = lines(understood(solution.puzzle), _standing(survey))
    return paragraphs(_verdict(solution), hidden(working, when=hide), footer)


def steps_of(solution: Solution) -> list[str]:
    return [signed(str(step)) for step in solution.steps]


def understood(puzzle: Puzzle) -> Text:
    return say("Puzzle: <code>{puzzle}</code>", puzzle=str(puzzle))


def rows_to_enter(solution: Solution, *, hide: bool) -> Text:
    steps = hidden(lines(*steps_of(solution)), when=hide)
    opening = sentences(_verdict(solution), steps and say("Enter these rows:"))
    return paragraphs(opening, steps, understood(solution.puzzle))


def hint_heading(solution: Solution, shown: int) -> Text:
    if not solution.steps:
        return _verdict(solution)
    heading = say("<b>Step {n} of {last}</b>", n=shown, last=len(solution.steps))
    return lines(heading, not solution.exact and _verdict(solution))


def overview(survey: Survey) -> Text:
    if not (wildest := survey.most_outlandish):
        return lines(say("<b>No solution.</b>"), understood(survey.puzzle))
    peak, count = max((step.result for step in wildest.steps), default=0), _count(survey)
    detour = say("Most outlandish, by way of {peak}:", peak=str(peak))
    heading = count if survey.complete else say("At least {count}", count=count)
    return paragraphs(
        lines(tagged("b", heading), understood(survey.puzzle)),
        lines(
            say("Simplest:"),
            signed(survey.solutions[0].expression),
            detour if peak > wildest.value else say("Most outlandish:"),
            signed(wildest.expression),
        ),
    )


def listed(solutions: Sequence[Solution], first: int) -> Text:
    numbered = enumerate((signed(one.expression) for one in solutions), first + 1)
    return lines(*(markup("{n}. <code>{it}</code>", n=n, it=one) for n, one in numbered))


def reach(tiles: Sequence[int], reached: Sequence[int]) -> Text:
    missed = sorted(set(TELEVISION_TARGETS) - set(reached))
    some = say("{n} of the {all} targets", n=len(reached), all=len(TELEVISION_TARGETS))
    opening = say(
        "These tiles reach <b>{share}</b> from 100 to 999.",
        share=some if missed else say("every target"),
    )
    few = (
        sentences(label, ", ".join(map(str, targets)))
        for label, targets in ((say("Out of reach:"), missed), (say("In reach:"), reached))
        if 0 < len(targets) <= _MOST_TARGETS_NAMED
    )
    onward = say("For the steps, add a target:\n<code>{tiles} target 500</code>", tiles=_row(tiles))
    return paragraphs(lines(opening, *few), onward)


def posed(puzzle: Puzzle, survey: Survey | None) -> Text:
    difficulty = survey and survey.difficulty
    return lines(
        say("Tiles: {tiles}\nTarget: {n}", tiles=_row(puzzle.tiles), n=puzzle.target),
        bool(puzzle.required) and say("Must use: {tiles}", tiles=_row(puzzle.required)),
        say("Difficulty: {level}", level=level_of(difficulty.level)) if difficulty else None,
    )


def best_possible(solution: Solution, *, proven: bool) -> Text:
    label = say("Best possible:") if proven or solution.exact else say("Best that I found:")
    made = {"value": str(solution.value), "it": signed(solution.expression)}
    working = say("{value}, from\n<code>{it}</code>", **made)
    return sentences(label, working if solution.steps else str(solution.value))


def steps(solution: Solution) -> Text:
    return plural("{n} step", "{n} steps", len(solution.steps))


def _row(tiles: Iterable[int]) -> str:
    return " ".join(map(str, tiles))


def signed(working: str) -> str:
    """Only signs between spaces: the slash in a fraction such as 8/3 stays."""
    return re.sub(r"(?<= )[-*/](?= )", lambda sign: _SIGNS[sign[0]], working)


def _count(survey: Survey) -> Text:
    return plural("{n} solution", "{n} solutions", len(survey.solutions))


def _standing(survey: Survey | None) -> Text:
    if not (survey and survey.difficulty):
        return Text()
    level, count = level_of(survey.difficulty.level), _count(survey)
    if survey.puzzle.as_on_television:
        tenths = min(max(round(10 * survey.difficulty.chance), 1), 9)
        level = say("{level} (on television, solved about {n} in 10 times)", level=level, n=tenths)
    count = count if survey.complete else say("at least {count}", count=count)
    return say("It has {count}. Difficulty: {level}.", count=count, level=level)


def _verdict(solution: Solution) -> Text:
    doubt = (
        say("I left out steps past 18 digits") if solution.finished else say("I ran out of time")
    )
    found = {"value": tagged("b", str(solution.value)), "steps": steps(solution), "doubt": doubt}
    if solution.exact and not solution.steps:
        return say("{value} is one of the tiles, so it takes no steps.", **found)
    if solution.exact and solution.proven:
        return say("{value} in {steps}, the fewest possible.", **found)
    if solution.exact:
        return say("{value} in {steps}. It is not proven shortest: {doubt}.", **found)
    found["away"] = sentences(str(solution.distance))
    if solution.proven:
        return say(
            "{value} is the closest, {away} away. That is proven: nothing comes nearer.", **found
        )
    return say("{value} is the closest I found, {away} away. That is not proven: {doubt}.", **found)
