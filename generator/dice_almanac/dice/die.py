"""One die: plain, exploding, or with a reroll."""

from dataclasses import replace
from math import ceil, inf, log

import numpy as np

from dice_almanac.dice.distribution import Distribution

# Chances above 1e-9 are promised to a relative 1e-8. That allows 1e-17 for a whole roll,
# and this leaves a pool of a thousand dice inside it.
NEGLIGIBLE = 1e-20
# How small the uncounted part stays beside the chance of the highest total that was asked for.
HEADROOM = 1e-10


def die(sides: int) -> Distribution:
    return Distribution(np.full(sides, 1 / sides), 1, sides)


def exploding(sides: int, lowest: int, reach: int = 0) -> Distribution:
    """A die that rolls again and adds on `lowest` or more, without limit.

    Totals up to `reach` keep their relative accuracy, however unlikely they are.
    """
    if not 1 < lowest <= sides:
        raise ValueError(f"a d{sides} can explode from 2 to {sides}, not from {lowest}")
    again = (sides - lowest + 1) / sides
    throws = ceil(max(log(NEGLIGIBLE, again), reach / lowest + log(HEADROOM, again)))
    stops = np.where(np.arange(sides + 1) < lowest, 1 / sides, 0.0)
    explodes = 1 / sides - stops
    stops[0] = 0.0

    so_far = np.ones(1)
    chances = np.zeros(throws * sides + 1)
    for _ in range(throws):
        chances[: len(so_far) + sides] += np.convolve(so_far, stops)
        so_far = np.convolve(so_far, explodes)
    return Distribution(np.trim_zeros(chances[1:], "b"), 1, inf, uncounted=again**throws)


def reroll_once(roll: Distribution, up_to: int) -> Distribution:
    """Throw again, once, on a result of `up_to` or less. The new throw stands."""
    stands = roll.totals > up_to
    again = float(roll.chances[~stands].sum())
    return replace(roll, chances=roll.chances * (stands + again), uncounted=roll.uncounted * (1 + again))
