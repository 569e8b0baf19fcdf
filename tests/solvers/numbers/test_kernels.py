"""Tables and sketches, against the brute force."""

from random import Random

import numpy as np
import pytest

from solvers.numbers import prepare
from solvers.numbers.sketch_kernel import fill_sketch, might_make
from solvers.numbers.table_kernel import CANONICAL, START, describe_sets, fill_table
from tests.solvers.numbers.checker import made_from_all

HANDS = [(1, 1, 2, 2), (3, 7, 25, 100), (2, 5, 9, 50, 75), (11, 4099, 65_537, 999_983)]


def with_parts_tabled(tiles):
    prepare()
    values, efforts = np.empty(2**16, np.int64), np.empty(2**16, np.int16)
    sets = describe_sets(np.array(tiles), values, efforts)
    for part in sorted(set(sets[1:-1, CANONICAL].tolist())):
        assert part.bit_count() == 1 or fill_table(sets, values, efforts, part, True)
    return sets, values, efforts


@pytest.mark.parametrize("tiles", HANDS)
def test_a_table_has_every_value_in_order(tiles):
    sets, values, efforts = with_parts_tabled(tiles)
    assert fill_table(sets, values, efforts, len(sets) - 1, True)
    assert values[slice(*sets[-1, START:])].tolist() == made_from_all(tiles).tolist()


@pytest.mark.parametrize("tiles", HANDS)
def test_a_sketch_knows_the_values_but_for_whole_turns(tiles):
    sets, values, _ = with_parts_tabled(tiles)
    assert fill_sketch(sets, values, len(sets) - 1)
    (start, end), rng = sets[-1, START:].tolist(), Random(1)
    turn = 64 * (end - start)
    bits = {0, *(value % turn for value in made_from_all(tiles).tolist())}  # 0 is no result.
    for _ in range(2000):
        low = rng.randint(1, 3 * turn)
        high = low + rng.choice([0, 0, 1, 5, 63, 64, 200])
        expected = any(value % turn in bits for value in range(low, high + 1))
        assert might_make(values, start, end, low, high) == expected
