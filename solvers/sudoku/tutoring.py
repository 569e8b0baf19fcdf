"""Each puzzle goes to its own tutor. Classic reasoning would be false under other rules."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from solvers.sudoku import tutor
from solvers.sudoku.variants import hints
from solvers.sudoku.variants.puzzle import Variant

_Function = TypeVar("_Function", bound=Callable[..., Any])


def _either(classic: _Function, for_a_variant: Callable[..., Any]) -> _Function:
    @wraps(classic)
    def chosen(*arguments: Any, **named: Any) -> Any:
        is_variant = any(isinstance(one, Variant) for one in (*arguments, *named.values()))
        return (for_a_variant if is_variant else classic)(*arguments, **named)

    return cast(_Function, chosen)


explain = _either(tutor.explain, hints.explain)
grade = _either(tutor.grade, hints.grade)
next_steps = _either(tutor.next_steps, hints.next_steps)
position_of = _either(tutor.position_of, hints.position_of)
