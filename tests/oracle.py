"""Roll and keep by brute force, in fractions. It imports nothing from the package."""

from collections import Counter, defaultdict
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod

TENTH = Fraction(1, 10)


@cache
def one_die(explode, emphasis, cap):
    """Every result from `cap` up counts as `cap`, which changes no chance to reach `cap` or less."""
    results = defaultdict(Fraction)

    def throw(so_far, chance, may_reroll):
        for face in range(1, 11):
            if face == 1 and may_reroll:
                throw(so_far, chance * TENTH, False)
            elif explode and face >= explode and so_far + face < cap:
                throw(so_far + face, chance * TENTH, False)
            else:
                results[min(so_far + face, cap)] += chance * TENTH

    throw(0, Fraction(1), emphasis)
    return results


@cache
def totals(rolled, kept, explode=10, emphasis=False, cap=25):
    die = one_die(explode, emphasis, cap)
    hands = Counter(tuple(sorted(throw)) for throw in product(die, repeat=rolled))
    results = defaultdict(Fraction)
    for hand, ways in hands.items():
        results[sum(hand[-kept:])] += ways * prod(die[face] for face in hand)
    return results


def at_least(results, tn):
    return sum(chance for total, chance in results.items() if total >= tn)


def mean(results):
    return sum(total * chance for total, chance in results.items())


def of_two(first, second, combine):
    results = defaultdict(Fraction)
    for (a, p), (b, q) in product(first.items(), second.items()):
        results[combine(a, b)] += p * q
    return results


def ten_dice(rolled, kept, odd_die):
    """One die at a time, as a player would."""
    if rolled < 10:
        return rolled, min(rolled, kept), 0
    while rolled >= 12 and kept < 10:
        rolled, kept = rolled - 2, kept + 1
    if kept >= 10:
        return 10, 10, 2 * (rolled - 10) + 2 * (kept - 10)
    return 10, kept, 2 if rolled == 11 and odd_die == "bonus" else 0
