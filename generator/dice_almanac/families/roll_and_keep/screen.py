"""The GM screen: the most wanted columns of four tables, side by side on one sheet."""

from dataclasses import replace

from dice_almanac.families.roll_and_keep import decisions, odds
from dice_almanac.families.roll_and_keep.rolls import Rolls, Topic
from dice_almanac.model.page import Grid


def screen(rolls: Rolls) -> Topic:
    topics = (odds.at_least, odds.summary, odds.targets, decisions.worth)
    at_least, summary, targets, worth = tables = [topic(rolls).tables[0] for topic in topics]
    in_steps = rolls.in_steps(at_least)
    chances = replace(
        in_steps,
        title="Roll and keep at a glance",
        # The boosts can take a pool past ten dice, so theirs are the fuller rulings.
        axes=[worth.axis("variant"), *in_steps.axes[1:]],
        notes=["A raise is +5 TN.", *worth.notes],
    )
    beside = [
        Grid(summary.showing("mean"), down="pool"),
        odds.targets_grid(targets, down="pool"),
        Grid(worth, down="pool", across="boost", spanner="Added to the mean by"),
    ]
    return Topic(tables, [Grid(chances, down="pool", across="tn", even_odds=True, beside=beside)])
