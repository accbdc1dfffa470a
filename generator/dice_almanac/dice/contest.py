"""One roll against another."""

from collections.abc import Sequence

import numpy as np

from dice_almanac.dice.distribution import Distribution
from dice_almanac.precision import Floats, pin


def wins(ours: Sequence[Distribution], theirs: Sequence[Distribution], margin: int = 1) -> Floats:
    """`[i, j]`: the chance that `ours[i]` is at least `margin` higher than `theirs[j]`."""
    totals = _totals(theirs)
    high_enough = np.array([roll.at_least(totals + margin) for roll in ours])
    (our_low, our_high), (their_low, their_high) = _limits(ours), _limits(theirs)
    return pin(
        high_enough @ _exactly(theirs, totals).T,
        impossible=np.less.outer(our_high, their_low + margin),
        certain=np.greater_equal.outer(our_low, their_high + margin),
    )


def ties(ours: Sequence[Distribution], theirs: Sequence[Distribution]) -> Floats:
    """`[i, j]`: the chance that `ours[i]` and `theirs[j]` are equal."""
    totals = _totals(theirs)
    (our_low, our_high), (their_low, their_high) = _limits(ours), _limits(theirs)
    return pin(
        _exactly(ours, totals) @ _exactly(theirs, totals).T,
        impossible=np.less.outer(our_high, their_low) | np.greater.outer(our_low, their_high),
        certain=np.equal.outer(our_high, their_low) & np.equal.outer(our_low, their_high),
    )


def _totals(rolls: Sequence[Distribution]) -> np.ndarray:
    return np.arange(min(roll.minimum for roll in rolls), max(roll.totals[-1] for roll in rolls) + 1)


def _exactly(rolls: Sequence[Distribution], totals: np.ndarray) -> Floats:
    return np.array([roll.exactly(totals) for roll in rolls])


def _limits(rolls: Sequence[Distribution]) -> Floats:
    return np.array([(roll.minimum, roll.maximum) for roll in rolls], dtype=np.float64).T
