import pytest

from dice_almanac.dice.die import die, exploding
from dice_almanac.dice.keep import keep_highest


@pytest.mark.parametrize("sides", range(2, 101, 2))
def test_a_threshold_that_is_met_exactly_does_not_move(sides):
    assert die(sides).median == sides // 2
    assert die(sides).highest_target(0.5) == sides // 2 + 1


def test_zero_and_one_are_kept_for_the_impossible_and_the_certain():
    plain = keep_highest(die(10), 10)[10, 10]
    assert plain.at_least([10, 101]).tolist() == [1, 0]
    assert plain.better_of_two().at_least(11) < 1
    assert plain.exactly([9, 101]).tolist() == [0, 0]
    assert exploding(10, 10).at_least(10_000) > 0
    assert exploding(10, 10).exactly(10_001) > 0
    assert exploding(10, 10).exactly(10) == 0
