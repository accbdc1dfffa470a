"""The chance of each total of a roll."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import inf, sqrt
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from dice_almanac.precision import TINY, Floats, pin, settle


@dataclass(frozen=True, eq=False)
class Distribution:
    """`chances[i]` is the chance of `minimum + i`.

    `maximum` is the true one, infinite when dice explode. The array then stops short of it,
    and `uncounted` bounds the chance that it leaves out.
    """

    chances: Floats
    minimum: int
    maximum: float
    uncounted: float = 0.0

    @property
    def totals(self) -> NDArray[np.int64]:
        return np.arange(self.minimum, self.minimum + len(self.chances))

    @property
    def unbounded(self) -> bool:
        return self.maximum == inf

    @cached_property
    def mean(self) -> float:
        return float(self.chances @ self.totals)

    @property
    def sd(self) -> float:
        return sqrt(self.chances @ (self.totals - self.mean) ** 2)

    @property
    def median(self) -> int:
        """The lowest total that half of all rolls do not exceed."""
        return self.minimum + int(np.searchsorted(settle(self.chances.cumsum()), 0.5))

    @cached_property
    def _tail(self) -> Floats:
        # Summed from the top: 1 - cdf would lose the small chances.
        return np.append(self.chances[::-1].cumsum()[::-1], 0.0)

    def exactly(self, totals: ArrayLike) -> Floats:
        padded = np.concatenate(([0.0], self.chances, [TINY if self.unbounded else 0.0]))
        return np.asarray(padded.take(np.asarray(totals) - self.minimum + 1, mode="clip"))

    def at_least(self, targets: ArrayLike) -> Floats:
        targets = np.asarray(targets)
        chances = self._tail.take(targets - self.minimum, mode="clip")
        return pin(chances, impossible=targets > self.maximum, certain=targets <= self.minimum)

    def highest_target(self, chances: ArrayLike) -> NDArray[np.int64]:
        """The highest target that is met at least this often, for each chance given."""
        return self.minimum - 1 + np.searchsorted(-settle(self._tail), -np.asarray(chances), side="right")

    def plus(self, bonus: int) -> Self:
        return replace(self, minimum=self.minimum + bonus, maximum=self.maximum + bonus)

    def better_of_two(self) -> Self:
        lower = np.append(0.0, self.chances.cumsum()[:-1])
        return replace(self, chances=self.chances * (2 * lower + self.chances), uncounted=2 * self.uncounted)
