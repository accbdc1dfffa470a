"""What a pool rolls: its chance at each TN, its typical total, and the TN that it can be trusted with."""

import numpy as np

from dice_almanac.families.roll_and_keep import rulings
from dice_almanac.families.roll_and_keep.rolls import Rolls, Topic, confidence_axis
from dice_almanac.families.roll_and_keep.rules import Pool
from dice_almanac.model.page import Chart, Grid
from dice_almanac.model.table import Axis, Measure, Table, Unit

CONFIDENCES = (0.9, 0.75, 0.5, 0.25)


def at_least(rolls: Rolls) -> Topic:
    chance = Measure(
        "chance",
        "Chance to meet the TN",
        Unit.CHANCE,
        rolls.each(lambda roll: roll.at_least(rolls.tns)),
        reading="{pool} meets TN {tn} on {chance}% of rolls.",
    )
    table = Table(
        "at-least",
        "What is the chance to meet a TN?",
        [rolls.variant, rolls.pool, rolls.tn],
        [chance],
        [rulings.MEETS, *rolls.definitions],
    )
    grid = Grid(rolls.in_steps(table), down="pool", across="tn", even_odds=True)
    return Topic([table], [Chart(table, "lines", along="tn", series="variant"), grid])


def summary(rolls: Rolls) -> Topic:
    table = Table(
        "summary",
        "What does a pool usually roll?",
        [rolls.variant, rolls.pool],
        [
            Measure(
                "mean",
                "Mean",
                Unit.NUMBER,
                rolls.each(lambda roll: roll.mean),
                digits=1,
                reading="{pool} rolls {mean} on average.",
            ),
            Measure("sd", "Spread", Unit.NUMBER, rolls.each(lambda roll: roll.sd), digits=1),
            Measure("median", "Median", Unit.NUMBER, rolls.each(lambda roll: roll.median)),
        ],
        [
            "Spread is the standard deviation.",
            "The median is the lowest total that half of all rolls do not exceed.",
            *rolls.definitions,
        ],
    )
    return Topic([table], [Grid(table, down="pool")])


def targets(rolls: Rolls) -> Topic:
    tn = Measure(
        "tn",
        "Highest TN met this often",
        Unit.NUMBER,
        rolls.each(lambda roll: roll.highest_target(CONFIDENCES)),
        shades=(0, 15, 20, 30, 40, 55),
        reading="{pool} meets TN {tn} at least {confidence} of the time.",
    )
    table = Table(
        "targets",
        "What TN can a pool be trusted with?",
        [rolls.variant, rolls.pool, confidence_axis(CONFIDENCES, example=0.75)],
        [tn],
        [rulings.MEETS, *rolls.definitions],
    )
    return Topic([table], [targets_grid(table, down="pool")])


def targets_grid(table: Table, down: str) -> Grid:
    return Grid(table, down=down, across="confidence", spanner="TN met this often")


def conversion(rolls: Rolls) -> Topic:
    rolled, kept = rolls.spec.rolled, rolls.spec.kept
    thrown = [
        [[Pool(r, k).as_rolled(rules.odd_die) for r in rolled] for k in kept] for rules in rolls.rule_sets
    ]
    becomes = Measure(
        "becomes",
        "Dice to roll",
        Unit.TEXT,
        np.array([[[str(pool) for pool in row] for row in variant] for variant in thrown]),
        reading="{rolled}k{kept} is rolled as {becomes}.",
    )
    table = Table(
        "conversion",
        "What does a pool past ten dice become?",
        [
            rolls.spec.variant_axis(rolls.rule_sets, rulings.odd_die),
            Axis.numbered("kept", "Kept", kept, example=4),
            Axis.numbered("rolled", "Rolled", rolled, example=13),
        ],
        [becomes],
        [rulings.TEN_DICE, rulings.KEEPS_ALL, "Add Void and other dice before converting."],
    )
    return Topic([table], [Grid(table, down="kept", across="rolled", spanner="Dice rolled")])
