"""A spec's pools under each of its variants: the numbers and axes that all its tables start from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import ArrayLike

from dice_almanac.dice.distribution import Distribution
from dice_almanac.families.roll_and_keep import rulings
from dice_almanac.families.roll_and_keep.rules import MOST_DICE, RAISE, Pool, Rules, totals
from dice_almanac.families.roll_and_keep.spec import RollAndKeep
from dice_almanac.model.page import Figure
from dice_almanac.model.table import Axis, Table

TYPICAL = Pool(7, 3)
TYPICAL_PAST_TEN = Pool(13, 4)
LONGEST_PLAIN_RUN = 20


@dataclass(frozen=True)
class Topic:
    """What one name in a spec's `tables` puts on the page. Its last grid is the one for paper."""

    tables: Sequence[Table]
    figures: Sequence[Figure]


class Rolls:
    def __init__(self, spec: RollAndKeep) -> None:
        self.spec = spec
        self.pools = spec.pools
        self.rule_sets = spec.rule_sets(Rules())
        self.totals = [self.under(rules, self.pools) for rules in self.rule_sets]
        self.tns = np.array(spec.tn)

        self.variant = self.variant_axis(self.pools)
        example = TYPICAL if spec.rolled[0] < MOST_DICE else TYPICAL_PAST_TEN
        self.pool = pool_axis("pool", "Pool", self.pools, example, linked=spec.pool_pages)
        median = self.totals[0][self.pool.example].median
        self.tn = Axis.numbered("tn", "TN", spec.tn, example=RAISE * ceil(median / RAISE))
        self.definitions = rulings.definitions(self.rule_sets, self.pools)

    def under(self, rules: Rules, pools: Sequence[Pool]) -> list[Distribution]:
        return totals(pools, rules, highest_tn=self.spec.tn[-1])

    def each(self, value: Callable[[Distribution], ArrayLike]) -> np.ndarray:
        """`[variant, pool, ...]`"""
        return np.array([[value(roll) for roll in rolls] for rolls in self.totals])

    def variant_axis(self, pools: Sequence[Pool]) -> Axis:
        return self.spec.variant_axis(self.rule_sets, lambda rules: rulings.describe(rules, pools))

    def in_steps(self, table: Table) -> Table:
        """A long unbroken run of TNs is cut to steps of 5. TNs that were picked one by one all stay."""
        if len(self.tns) > LONGEST_PLAIN_RUN and np.ptp(self.tns) < len(self.tns):
            return table.only(tn=np.flatnonzero(self.tns % RAISE == 0).tolist())
        return table


def pool_axis(
    key: str, heading: str, pools: Sequence[Pool], example: Pool, *, linked: bool = False, prefix: str = ""
) -> Axis:
    labels = [str(pool) for pool in pools]
    fields = {f"{prefix}rolled": [p.rolled for p in pools], f"{prefix}kept": [p.kept for p in pools]}
    nearest = int(np.abs(np.subtract(pools, example)).sum(axis=1).argmin())
    return Axis(key, heading, labels, fields, nearest, links=labels if linked else ())


def confidence_axis(chances: Sequence[float], example: float) -> Axis:
    labels = [f"{chance:.0%}" for chance in chances]
    return Axis("confidence", "Chance", labels, {"confidence": chances}, chances.index(example))
