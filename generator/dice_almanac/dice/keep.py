"""Roll several dice and keep the highest, for a whole grid of pools at once.

Every roll is split by the face of its lowest kept die and by how many dice beat that face. The total is
then `kept × face` plus the excess of those dice over the face. The excess does not depend on the pool,
so each face costs one matrix product for the whole grid. No term is ever negative.
"""

from math import ceil, log

import numpy as np

from dice_almanac.dice.distribution import Distribution
from dice_almanac.precision import Floats


def keep_highest(die: Distribution, most: int) -> dict[tuple[int, int], Distribution]:
    """The total of every (rolled, kept) pool of up to `most` dice. No face may be negative."""
    top = _highest_counted(die, most)
    width = top + 1
    faces = die.totals[(die.chances > 0) & (die.totals <= top)]
    descents, weights = _face_odds(die, faces, most)

    # Rows hold totals, and are twice as wide as needed so that sliding views never run into the next row.
    above = np.zeros((most, 1, 2 * width))  # [n]: the sum of n dice that all beat the current face
    above[0, 0, 0] = 1.0
    pools = np.zeros((most + 1, most, 2 * width))  # [kept, rolled - 1]

    for index, face in reversed(list(enumerate(faces.tolist()))):
        fit = min(most, top // face) if face else most  # more kept dice than this would pass `top`
        span = min(width - face, fit * (int(faces[-1]) - face) + 1)
        excess = _slid(above, face, fit + 1, span)[:, 0]
        share = weights[index, :fit, :, :fit].reshape(-1, fit) @ excess[:fit]
        _slid(pools, face, fit + 1, span)[1:] += share.reshape(fit, most, span)
        excess[:] = descents[index, : len(excess), : len(excess)] @ excess

    return {
        (rolled, kept): Distribution(
            pools[kept, rolled - 1, kept * die.minimum : min(top, kept * int(faces[-1])) + 1],
            minimum=kept * die.minimum,
            maximum=kept * die.maximum,
            uncounted=(rolled + 1) * die.uncounted,  # each die's own, and as much again past `top`
        )
        for rolled in range(1, most + 1)
        for kept in range(1, rolled + 1)
    }


def _highest_counted(die: Distribution, most: int) -> int:
    """A total that the largest pool passes less often than one die goes uncounted (Chernoff's bound)."""
    full = most * int(die.totals[-1])
    if not die.uncounted:
        return full
    rates = np.geomspace(1 / die.totals[-1], 500 / die.totals[-1], 60)
    moments = np.exp(np.outer(rates, die.totals)) @ die.chances
    return min(full, ceil(((most * np.log(moments) - log(die.uncounted)) / rates).min()))


def _face_odds(die: Distribution, faces: np.ndarray, most: int) -> tuple[Floats, Floats]:
    """Two tables of chances for each face.

    `descents[face, n, m]`: of n dice that show this face or more, m show more.
    `weights[face, kept - 1, rolled - 1, m]`: this face is the lowest kept, and m dice show more.
    """
    on = die.exactly(faces)
    under = np.append(0.0, on.cumsum()[:-1])
    over = np.append(on[::-1].cumsum()[::-1][1:], 0.0)

    beat = _binomials(over, under + on, most)
    match_at_least = _binomials(on, under, most)[..., ::-1].cumsum(axis=-1)[..., ::-1]
    kept, rolled, more = np.ogrid[1 : most + 1, 1 : most + 1, :most]
    weights = beat[:, rolled, more] * match_at_least[:, rolled - more, kept - more] * (more < kept)
    return _binomials(over, on, most), weights


def _binomials(hit: Floats, miss: Floats, most: int) -> Floats:
    """`[face, n, m]`: the chance of m hits in n tries, at odds of `hit` to `miss`."""
    hit, miss = (hit / (hit + miss))[:, None], (miss / (hit + miss))[:, None]
    table = np.zeros((len(hit), most + 1, most + 1))
    table[:, 0, 0] = 1.0
    for tries in range(most):
        table[:, tries + 1] = table[:, tries] * miss
        table[:, tries + 1, 1:] += table[:, tries, :-1] * hit
    return table


def _slid(rows: Floats, face: int, count: int, span: int) -> Floats:
    """A view in which row n starts at total `n × face`, so that a column is an excess over the face."""
    down, *rest = rows.strides
    shape = (min(count, len(rows)), rows.shape[1], span)
    return np.ndarray(shape, buffer=rows, strides=(down + face * rows.itemsize, *rest))
