from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from math import inf

import icepool
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import oracle
from dice_almanac.dice.die import die, exploding, reroll_once
from dice_almanac.dice.distribution import Distribution
from dice_almanac.dice.keep import keep_highest

VARIANTS = list(product([None, 10, 9], [False, True]))
TNS = range(1, 151)


@cache
def grid(explode, emphasis):
    one = exploding(10, explode, reach=150) if explode else die(10)
    return keep_highest(reroll_once(one, 1) if emphasis else one, 10)


def assert_promise(chances, truths):
    """Within 1e-12, and within a relative 1e-8 however small the chance."""
    truths = np.array(truths, dtype=float)
    np.testing.assert_allclose(chances, truths, rtol=0, atol=1e-12)
    np.testing.assert_allclose(chances, truths, rtol=1e-8, atol=0)


@pytest.mark.parametrize(("explode", "emphasis"), [*VARIANTS, (7, True)])
def test_small_pools_match_enumeration(explode, emphasis):
    for rolled in range(1, 4 if explode else 5):
        for kept in range(1, rolled + 1):
            truth = oracle.totals(rolled, kept, explode, emphasis, cap=32)
            chances = grid(explode, emphasis)[rolled, kept].at_least(range(33))
            assert_promise(chances, [oracle.at_least(truth, tn) for tn in range(33)])


@pytest.mark.parametrize(("explode", "emphasis"), VARIANTS)
@pytest.mark.parametrize("pool", [(1, 1), (7, 3), (10, 1), (10, 5), (10, 10)])
def test_large_pools_match_icepool_at_every_tn(pool, explode, emphasis):
    # Seventeen explosions pass 150 by themselves, so this die is exact up to there.
    one = icepool.d10.explode(range(explode, 11), depth=17).clip(None, 150) if explode else icepool.d10
    if emphasis:
        one = one.reroll([1], depth=1)
    truth = one.highest(*pool)
    assert_promise(grid(explode, emphasis)[pool].at_least(TNS), [truth.probability(">=", tn) for tn in TNS])


@pytest.mark.parametrize("lowest", [10, 9, 5, 2])
def test_mean_and_spread_count_the_whole_tail(lowest):
    # Two identities from the first throw: X = face + (X if it explodes).
    again, exploding_faces = Fraction(11 - lowest, 10), Fraction(sum(range(lowest, 11)), 10)
    mean = Fraction(11, 2) / (1 - again)
    square = (Fraction(77, 2) + 2 * exploding_faces * mean) / (1 - again)
    roll = keep_highest(exploding(10, lowest), 4)[4, 4]
    assert roll.mean == pytest.approx(4 * mean, rel=1e-12)
    assert roll.sd**2 == pytest.approx(4 * (square - mean**2), rel=1e-12)


def test_far_targets_keep_their_relative_accuracy():
    roll = keep_highest(exploding(10, 10, reach=500), 2)[1, 1]
    assert roll.at_least(500) == pytest.approx(1e-50, rel=1e-8, abs=0)


def test_what_is_left_uncounted_is_bounded():
    shallow, deep = (keep_highest(exploding(10, 9, reach), 10)[10, 6] for reach in (0, 600))
    missed = deep.chances[len(shallow.chances) :].sum()
    assert 0 < missed < shallow.uncounted < 1e-18
    assert shallow.maximum == inf


@given(
    st.lists(st.integers(0, 4), min_size=1, max_size=5).filter(lambda w: w[0] and w[-1]), st.integers(0, 3)
)
def test_any_die_matches_enumeration(weights, lowest):
    one = Distribution(np.array(weights) / sum(weights), lowest, lowest + len(weights) - 1)
    for (rolled, kept), roll in keep_highest(one, 4).items():
        truth = np.zeros(len(roll.chances))
        for throw in product(range(len(weights)), repeat=rolled):
            truth[sum(sorted(throw)[-kept:])] += np.prod(one.chances[list(throw)])
        assert_promise(roll.chances, truth)
        assert (roll.minimum, roll.maximum) == (kept * one.minimum, kept * one.maximum)


variants = st.sampled_from(VARIANTS)
pools = st.lists(st.integers(1, 10), min_size=2, max_size=2).map(lambda pair: (max(pair), min(pair)))


@given(variants, pools, st.booleans())
def test_chances_sum_to_one(variant, pool, luck):
    roll = grid(*variant)[pool]
    chances = (roll.better_of_two() if luck else roll).chances
    assert chances.min() >= 0
    assert chances.sum() == pytest.approx(1, abs=1e-13)


@given(variants, pools)
def test_chances_never_rise_with_the_tn(variant, pool):
    assert all(easy >= hard for easy, hard in pairwise(grid(*variant)[pool].at_least(range(-5, 600))))


@given(variants, pools.filter(lambda pool: pool[0] < 10))
def test_chances_never_fall_with_one_more_die(variant, pool):
    rolled, kept = pool
    steps = [
        grid(*variant)[more].at_least(TNS) for more in [pool, (rolled + 1, kept), (rolled + 1, kept + 1)]
    ]
    assert all((larger >= smaller * (1 - 1e-12)).all() for smaller, larger in pairwise(steps))


def test_a_die_that_always_explodes_is_refused():
    with pytest.raises(ValueError, match="from 2 to 6"):
        exploding(6, 1)
