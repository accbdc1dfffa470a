"""A page for each pool, with its variants side by side."""

from dataclasses import replace

import numpy as np

from dice_almanac.families.roll_and_keep import odds
from dice_almanac.families.roll_and_keep.rolls import Rolls
from dice_almanac.families.roll_and_keep.rules import GAME
from dice_almanac.model.page import Chart, Grid, Page
from dice_almanac.model.table import Axis, Measure, Table, Unit

# What a tenth of a percent can tell from nothing.
VISIBLE = 0.0005


def pool_pages(rolls: Rolls) -> list[Page]:
    tables = [topic(rolls).tables[0] for topic in (odds.at_least, odds.summary, odds.targets)]
    return [_page(rolls, at, *(table.only(pool=[at]) for table in tables)) for at in range(len(rolls.pools))]


def _page(rolls: Rolls, at: int, at_least: Table, summary: Table, targets: Table) -> Page:
    pool = rolls.pools[at]
    tn = Axis.numbered("tn", "TN", rolls.spec.tn, example=rolls.totals[0][at].median)
    at_least = replace(at_least, axes=[*at_least.axes[:-1], tn])
    distribution = _distribution(rolls, at)
    neighbours = [pool.plus(-1, 0), pool.plus(1, 0), pool.plus(0, -1), pool.plus(0, 1), pool.plus(1, 1)]
    return Page(
        title=str(pool),
        game=GAME,
        description=f"Exact odds of rolling {pool.rolled} and keeping {pool.kept} ten-sided dice.",
        tables=[at_least, summary, targets, distribution],
        figures=[
            Chart(at_least, "lines", along="tn", series="variant"),
            Grid(_in_doubt(at_least).to_digits(1), down="tn", across="variant"),
            Grid(summary, down="variant"),
            odds.targets_grid(targets, down="variant"),
            Chart(distribution, "bars", along="total"),
        ],
        name=str(pool),
        see_also=[str(other) for other in sorted(neighbours) if other in rolls.pools],
    )


def _in_doubt(at_least: Table) -> Table:
    """Without the long runs of rows at each end that would all read alike."""
    chances = at_least.measures[0].values[:, 0]
    first = max(int((chances.min(axis=0) > 1 - VISIBLE).sum()) - 1, 0)
    last = min(int((chances.max(axis=0) >= VISIBLE).sum()), chances.shape[1] - 1)
    return at_least.only(tn=range(first, last + 1))


def _distribution(rolls: Rolls, at: int) -> Table:
    variants = [totals[at] for totals in rolls.totals]
    highest = max(int(roll.highest_target(VISIBLE)) for roll in variants)
    totals = list(range(min(roll.minimum for roll in variants), highest + 1))
    exactly = np.array([[roll.exactly(totals)] for roll in variants])
    at_least = np.array([[roll.at_least(totals)] for roll in variants])
    cut = [f"Totals over {highest} are left out; together they come up less than once in 2,000 rolls."]
    return Table(
        "distribution",
        "How often does each total come up?",
        [rolls.variant, rolls.pool.only([at]), Axis.numbered("total", "Total", totals, variants[0].median)],
        [
            Measure("exactly", "Chance of exactly this total", Unit.CHANCE, exactly),
            Measure("at_least", "Chance of this total or more", Unit.CHANCE, at_least),
        ],
        [*(cut if any(roll.maximum > highest for roll in variants) else []), *rolls.definitions],
    )
