"""A working in the one form that all its reorderings and regroupings share.

A form is a tile, or a run: a sum of terms less others, or a product of terms over others. No term
is a run of the same kind, and terms are sorted, so equal workings are equal tuples.
"""

from math import prod
from typing import NamedTuple

from solvers.numbers.rules import Number, Operator, result_of
from solvers.numbers.terms import Term, applied

TILE, SUM, PRODUCT = range(3)


class Form(NamedTuple):
    value: Number
    kind: int = TILE
    ups: tuple["Form", ...] = ()  # What is added, or multiplied.
    downs: tuple["Form", ...] = ()  # What is subtracted, or divides.


def joined(left: Form, operator: Operator, right: Form, value: Number) -> Form:
    kind = SUM if operator in "+-" else PRODUCT
    ups, downs = left[2:] if left.kind == kind else ((left,), ())
    more_ups, more_downs = right[2:] if right.kind == kind else ((right,), ())
    if operator in "-/":
        more_ups, more_downs = more_downs, more_ups
    return Form(value, kind, _merged(ups, more_ups), _merged(downs, more_downs))


def _merged(some: tuple[Form, ...], others: tuple[Form, ...]) -> tuple[Form, ...]:
    return tuple(sorted(some + others, reverse=True)) if some and others else some or others


def runs_of(form: Form) -> list[Form]:
    runs = [form] if form.kind != TILE else []
    for term in form.ups + form.downs:
        if term.kind != TILE:
            runs += runs_of(term)
    return runs


def has_useless_part(run: Form) -> bool:
    """Whether less of this run would do. Its terms are judged when they are made."""
    if not run.downs:
        return False
    operator: Operator = "+" if run.kind == SUM else "*"
    ups = [term.value for term in run.ups]
    taken = (sum if run.kind == SUM else prod)(term.value for term in run.downs)
    if result_of(taken, operator, taken) in ups:
        return True
    totals: set[Number] = set()
    for value in ups:
        totals |= {value, *(result_of(total, operator, value) for total in totals)}
    return run.value in totals


def as_term(form: Form) -> Term:
    """The form written out, with all adding before any subtracting, so that each step is legal."""
    if form.kind == TILE:
        return int(form.value)
    term, *others = map(as_term, form.ups)
    for other in others:
        term = applied(term, "+" if form.kind == SUM else "*", other)
    for other in map(as_term, form.downs):
        term = applied(term, "-" if form.kind == SUM else "/", other)
    return term


def peak_of(form: Form) -> Number:
    """The largest number on the way to the form's value, as `as_term` writes it."""
    totals = [
        (sum if run.kind == SUM else prod)(term.value for term in run.ups) for run in runs_of(form)
    ]
    return max([form.value, *totals])
