"""The prime factors of a number, by trial division."""

from solvers import NotationError, OutOfTimeError
from solvers.budget import Meter
from solvers.text import plain, quoted


def parse(text):
    digits = plain(text).strip().removeprefix("factor").strip()
    if not digits.isdecimal() or not 1 < int(digits[:50]) < 10**40:
        raise NotationError(f"{quoted(digits)} is not a number that I can factor.")
    return int(digits)


def solve(number, budget=None):
    meter, factors, divisor = Meter(budget), [], 2
    while divisor * divisor <= number:
        if divisor % 10_000 == 0 and not meter.allows(f"No factor below {divisor}."):
            raise OutOfTimeError("I ran out of time.")
        if number % divisor:
            divisor += 1
        else:
            factors.append(divisor)
            number //= divisor
    return [*factors, number]
