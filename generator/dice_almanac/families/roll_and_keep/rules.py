"""The dice rules of Legend of the Five Rings, 4th edition."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator

from dice_almanac.dice.die import die, exploding, reroll_once
from dice_almanac.dice.distribution import Distribution
from dice_almanac.dice.keep import keep_highest
from dice_almanac.spec import Fields, keyword

GAME = "L5R roll and keep"
SIDES = 10
MOST_DICE = 10
SURPLUS_BONUS = 2
RAISE = 5

type OddDie = Literal["lost", "bonus"]


def _exploding_face(value: object) -> int | None:
    word = str(value).strip().lower().removesuffix("+")
    if word in {"none", "no", "off", "false", "never", "null", "~"}:
        return None
    if word == "1":
        raise ValueError("a die that explodes on 1 never stops; give 2 to 10, or none")
    if word not in map(str, range(2, SIDES + 1)):
        raise ValueError(f"expected the lowest face that explodes (2 to 10) or none, not {value!r}")
    return int(word)


class Rules(Fields):
    explode: Annotated[int | None, BeforeValidator(_exploding_face)] = SIDES
    emphasis: bool = False
    luck: bool = False
    odd_die: Annotated[OddDie, BeforeValidator(keyword)] = "lost"


class Pool(NamedTuple):
    rolled: int
    kept: int
    bonus: int = 0

    def __str__(self) -> str:
        return f"{self.rolled}k{self.kept}" + (f"+{self.bonus}" if self.bonus else "")

    def plus(self, rolled: int, kept: int) -> Pool:
        return Pool(self.rolled + rolled, self.kept + kept, self.bonus)

    def as_rolled(self, odd_die: OddDie) -> Pool:
        """The dice that really hit the table, by the Ten Dice Rule."""
        if self.rolled < MOST_DICE:
            return Pool(self.rolled, min(self.kept, self.rolled), self.bonus)
        surplus = self.rolled - MOST_DICE
        bought = min(surplus // 2, max(MOST_DICE - self.kept, 0))
        kept, surplus = self.kept + bought, surplus - 2 * bought
        if kept >= MOST_DICE:
            return Pool(MOST_DICE, MOST_DICE, self.bonus + SURPLUS_BONUS * (surplus + kept - MOST_DICE))
        return Pool(MOST_DICE, kept, self.bonus + (SURPLUS_BONUS * surplus if odd_die == "bonus" else 0))


def pools(rolled: Sequence[int], kept: Sequence[int]) -> list[Pool]:
    """Every pairing, except those such as 3k4 that would repeat a row (3k3)."""
    return [Pool(r, k) for r in rolled for k in kept if not (k > r and r < MOST_DICE and r in kept)]


def totals(pools: Iterable[Pool], rules: Rules, highest_tn: int) -> list[Distribution]:
    grid = kept_dice(rules.explode, rules.emphasis, highest_tn)
    thrown = [pool.as_rolled(rules.odd_die) for pool in pools]
    rolls = [grid[pool.rolled, pool.kept].plus(pool.bonus) for pool in thrown]
    return [roll.better_of_two() for roll in rolls] if rules.luck else rolls


@lru_cache(maxsize=32)
def kept_dice(explode: int | None, emphasis: bool, highest_tn: int) -> dict[tuple[int, int], Distribution]:
    one = exploding(SIDES, explode, reach=highest_tn) if explode else die(SIDES)
    # A total of 1 can only be a first throw of 1, so later throws of a chain are never rerolled.
    return keep_highest(reroll_once(one, 1) if emphasis else one, MOST_DICE)
