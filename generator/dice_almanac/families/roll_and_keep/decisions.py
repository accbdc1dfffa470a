"""What a player can spend or risk: Void, Luck, emphasis, extra dice and raises."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from dice_almanac.dice.distribution import Distribution
from dice_almanac.families.roll_and_keep import rulings
from dice_almanac.families.roll_and_keep.rolls import Rolls, Topic, confidence_axis
from dice_almanac.families.roll_and_keep.rules import RAISE, Pool
from dice_almanac.model.page import Chart, Grid
from dice_almanac.model.table import Axis, Measure, Table, Unit


class Boost(NamedTuple):
    key: str
    label: str
    rolled: int = 0
    kept: int = 0
    switch: str = ""


BOOSTS = [
    Boost("void", "Void", rolled=1, kept=1),
    Boost("luck", "Luck", switch="luck"),
    Boost("emphasis", "Emphasis", switch="emphasis"),
    Boost("rolled-die", "+1k0", rolled=1),
    Boost("kept-die", "+0k1", kept=1),
]
BOOST = Axis("boost", "Boost", [boost.label for boost in BOOSTS], {"boost": [b.key for b in BOOSTS]})
CONFIDENCES = (0.9, 0.75, 0.5)


def worth(rolls: Rolls) -> Topic:
    gain = Measure(
        "gain",
        "Added to the mean total",
        Unit.NUMBER_GAINED,
        _boosted(rolls, lambda roll: roll.mean) - rolls.each(lambda roll: roll.mean)[..., None],
        digits=1,
        shades=(0.5, 1, 2, 4, 6, 8),
        reading="{boost} changes the mean total of {pool} by {gain}. A raise costs 5.",
    )
    table = _boost_table(rolls, "worth", "What is each boost worth?", [], [gain])
    return Topic([table], [Grid(table, down="pool", across="boost")])


def boosts(rolls: Rolls) -> Topic:
    def at_least(roll: Distribution) -> np.ndarray:
        return roll.at_least(rolls.tns)

    chance = _boosted(rolls, at_least)
    gain = Measure(
        "gain",
        "Chance gained",
        Unit.CHANCE_GAINED,
        chance - rolls.each(at_least)[:, :, None],
        reading="{boost} changes the chance of {pool} at TN {tn} by {gain} percentage points.",
    )
    measures = [gain, Measure("chance", "Chance with the boost", Unit.CHANCE, chance)]
    table = _boost_table(rolls, "boosts", "How much does a boost help at a TN?", [rolls.tn], measures)
    gains = table.showing("gain")
    chart = Chart(gains, "lines", along="tn", series="boost")
    return Topic([table], [chart, Grid(rolls.in_steps(gains), down="pool", across="tn")])


def raises(rolls: Rolls) -> Topic:
    margin = rolls.each(lambda roll: roll.highest_target(CONFIDENCES))[..., None] - rolls.tns
    skilled = np.array([rules.explode is not None for rules in rolls.rule_sets])
    affordable = Measure(
        "raises",
        "Raises that can be called",
        Unit.NUMBER,
        np.ma.masked_where(margin < 0, margin // RAISE * skilled[:, None, None, None]),
        shades=(0, 1, 2, 3, 4, 5),
        reading="Raises {pool} can call at TN {tn} and still succeed {confidence} of the time: {raises}.",
    )
    notes = [
        "A raise is +5 TN, and a character can call no more than their Void Ring.",
        "A dash means that the pool falls short of that chance even with no raise.",
    ]
    if not skilled.all():
        notes.append("A roll whose dice do not explode is unskilled, and allows no raises.")
    # A TN that the example pool can raise on.
    safe = int(rolls.totals[0][rolls.pool.example].highest_target(max(CONFIDENCES)))
    tn = Axis.numbered("tn", "TN", rolls.spec.tn, example=RAISE * (safe // RAISE - 1))
    table = Table(
        "raises",
        "How many raises can a pool afford?",
        [rolls.variant, rolls.pool, confidence_axis(CONFIDENCES, example=0.75), tn],
        [affordable],
        [*notes, *rolls.definitions],
    )
    return Topic([table], [Grid(rolls.in_steps(table), down="pool", across="tn", spanner="Raises at TN")])


def _boosted(rolls: Rolls, value: Callable[[Distribution], ArrayLike]) -> np.ndarray:
    """`[variant, pool, boost, ...]`"""
    values = [
        [
            [
                value(roll)
                for roll in rolls.under(
                    rules.model_copy(update={boost.switch: True}) if boost.switch else rules,
                    _pools_with(boost, rolls),
                )
            ]
            for boost in BOOSTS
        ]
        for rules in rolls.rule_sets
    ]
    return np.array(values).swapaxes(1, 2)


def _pools_with(boost: Boost, rolls: Rolls) -> list[Pool]:
    return [pool.plus(boost.rolled, boost.kept) for pool in rolls.pools]


def _boost_table(rolls: Rolls, id: str, title: str, axes: list[Axis], measures: list[Measure]) -> Table:
    pools = [pool for boost in BOOSTS for pool in _pools_with(boost, rolls)]
    notes = [rulings.VOID, rulings.LUCK, rulings.EMPHASIS, *rulings.definitions(rolls.rule_sets, pools)]
    if any(rules.luck or rules.emphasis for rules in rolls.rule_sets):
        notes.append("A boost that the roll already has adds nothing.")
    all_axes = [rolls.variant_axis(pools), rolls.pool, BOOST, *axes]
    return Table(id, title, all_axes, measures, list(dict.fromkeys(notes)))
