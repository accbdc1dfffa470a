"""Times one side's L5R grid, once, and prints the time and the chances as JSON. Imports are not timed."""

import json
import sys
import time
from collections.abc import Sequence
from itertools import product

import icepool
import numpy as np

from dice_almanac.families.roll_and_keep.rules import Rules, pools, totals

POOLS = pools(range(1, 11), range(1, 11))
VARIANTS = list(product([None, 10, 9], [False, True]))
TNS = np.arange(1, 151)


def almanac() -> Sequence[object]:
    return [
        roll.at_least(TNS)
        for explode, emphasis in VARIANTS
        for roll in totals(POOLS, Rules(explode=explode, emphasis=emphasis), highest_tn=150)
    ]


def peer() -> Sequence[object]:
    chances = []
    for explode, emphasis in VARIANTS:
        die = icepool.d10.explode(range(explode, 11)) if explode else icepool.d10
        die = die.reroll([1], depth=1) if emphasis else die
        for pool in POOLS:
            roll = die.highest(pool.rolled, pool.kept)
            # One pass over its counts, which is far quicker than asking for each TN.
            tail = np.array([*roll.quantities(">="), 0], dtype=float) / float(roll.denominator())
            chances.append(tail[np.searchsorted(roll.outcomes(), TNS)])
    return chances


if __name__ == "__main__":
    side = {"almanac": almanac, "icepool": peer}[sys.argv[1]]
    start = time.perf_counter()
    chances = side()
    seconds = time.perf_counter() - start
    print(json.dumps({"seconds": seconds, "chances": np.array(chances).tolist()}))
