"""Pool against pool."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from dice_almanac.dice.contest import ties, wins
from dice_almanac.families.roll_and_keep import rulings
from dice_almanac.families.roll_and_keep.rolls import Rolls, Topic, pool_axis
from dice_almanac.families.roll_and_keep.rules import RAISE, Pool, Rules
from dice_almanac.model.page import Grid
from dice_almanac.model.table import Measure, Table, Unit
from dice_almanac.precision import Floats, pin

TYPICAL_OPPONENT = Pool(6, 3)
MARGINS = (RAISE, 2 * RAISE, 3 * RAISE)


def contested(rolls: Rolls) -> Topic:
    spec, opposing = rolls.spec, rolls.spec.opposing_pools
    their_rules = [spec.against.over(rules) for rules in rolls.rule_sets]
    theirs = [rolls.under(rules, opposing) for rules in their_rules]

    def each(outcome: Callable[..., Floats]) -> Floats:
        return np.array(list(map(outcome, rolls.totals, theirs, strict=True)))

    def chance(key: str, heading: str, values: Floats, verb: str, digits: int = 0) -> Measure:
        reading = f"Against {{against}}, {{pool}} {verb} on {{{key}}}% of rolls."
        return Measure(key, heading, Unit.CHANCE, values, digits, reading=reading)

    def describe(rules: Rules) -> str:
        ours = rulings.describe(rules, rolls.pools)
        opponent = rulings.describe(spec.against.over(rules), opposing)
        return f"{ours}, on both sides" if ours == opponent else f"{ours}; for the opponent {opponent}"

    won, lost = each(wins), each(lambda ours, others: wins(others, ours).T)
    settled = pin(won / (won + lost), impossible=won == 0, certain=lost == 0)
    margins = [
        chance(f"wins_by_{n}", f"Wins by {n}+", each(partial(wins, margin=n)), f"wins by {n} or more")
        for n in MARGINS
    ]
    table = Table(
        "contested",
        "Who wins a contested roll?",
        [
            spec.variant_axis(rolls.rule_sets, describe),
            rolls.pool,
            pool_axis("against", "Opponent", opposing, TYPICAL_OPPONENT, prefix="against_"),
        ],
        [
            chance("wins", "Wins", won, "wins"),
            chance("ties", "Ties", each(ties), "ties", digits=1),
            chance("loses", "Loses", lost, "loses"),
            chance("wins_ties_rerolled", "Wins, ties rerolled", settled, "wins in the end"),
            *margins,
        ],
        [
            "The higher total wins. Ties are rerolled where a tie makes no sense.",
            "Each raise needs 5 more margin: one raise must win by 5 or more, two by 10.",
            *rulings.definitions([*rolls.rule_sets, *their_rules], [*rolls.pools, *opposing]),
        ],
    )
    # On a phone, one pool against each opponent; on paper, everyone against everyone.
    one_pool = table.to_digits(1)
    everyone = replace(table.showing("wins", "ties"), title="How do all the pools match up?")
    return Topic(
        [table],
        [
            Grid(one_pool, down="against"),
            Grid(everyone, down="pool", across="against", spanner="Chance (%) against"),
        ],
    )
