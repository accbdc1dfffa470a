"""The rules in words, as they are printed with each table."""

from collections.abc import Sequence

from dice_almanac.families.roll_and_keep.rules import MOST_DICE, SIDES, Pool, Rules

MEETS = "A roll succeeds if it meets the TN."
EXPLOSIONS = "An exploding die rolls again and adds, without limit, before dice are kept."
EMPHASIS = "Emphasis rerolls a 1 once, on a die’s first throw."
LUCK = "Luck takes the better of two whole rolls."
VOID = "A Void point is +1k1."
TEN_DICE = (
    "Ten Dice Rule: two rolled dice past ten buy one kept die (12k4 is 10k5), "
    "and at 10k10 each further die is +2."
)
KEEPS_ALL = "A pool of under ten dice keeps no more than it rolls (3k4 is 3k3)."


def describe(rules: Rules, pools: Sequence[Pool]) -> str:
    faces = {None: "no dice", SIDES: "10s", SIDES - 1: "9s and 10s"}
    words = [
        f"{faces.get(rules.explode, f'{rules.explode}s to 10s')} explode",
        "with emphasis" if rules.emphasis else "no emphasis",
    ]
    if rules.luck:
        words.append("with Luck")
    if any(pool.as_rolled("lost") != pool.as_rolled("bonus") for pool in pools):
        words.append(odd_die(rules))
    return ", ".join(words)


def odd_die(rules: Rules) -> str:
    return "an odd die past ten is " + ("lost" if rules.odd_die == "lost" else "+2")


def definitions(rule_sets: Sequence[Rules], pools: Sequence[Pool]) -> list[str]:
    """Only the ones that change the odds of these pools."""
    applies = {
        EXPLOSIONS: any(rules.explode for rules in rule_sets),
        EMPHASIS: any(rules.emphasis for rules in rule_sets),
        LUCK: any(rules.luck for rules in rule_sets),
        TEN_DICE: any(max(pool.rolled, pool.kept) > MOST_DICE <= pool.rolled for pool in pools),
        KEEPS_ALL: any(pool.rolled < min(pool.kept, MOST_DICE) for pool in pools),
    }
    return [ruling for ruling, needed in applies.items() if needed]
