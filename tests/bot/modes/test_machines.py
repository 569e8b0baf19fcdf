import pytest
from msgspec import Struct

from bot.modes.machines import Machine


class Score(Struct):
    points: int


def test_old_states_are_upgraded_and_newer_ones_refused():
    upgrades = lambda old: {"score": old["n"]}, lambda old: {"points": 10 * old["score"]}
    machine = Machine(lambda: Score, print, upgrades=upgrades)
    assert machine.decode(1, '{"n": 4}') == machine.decode(2, '{"score": 4}') == Score(40)
    assert machine.decode(3, machine.encode(Score(7))) == Score(7)
    with pytest.raises(ValueError, match="newer release"):
        machine.decode(4, "{}")
