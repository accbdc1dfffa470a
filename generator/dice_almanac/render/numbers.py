"""Numbers as readers see them. All rounding for display happens here."""

import numpy as np

from dice_almanac.model.table import Measure, Unit
from dice_almanac.precision import settle

DASH = "–"
_STEPS = {
    Unit.CHANCE: (0.005, 0.1, 0.25, 0.5, 0.75, 0.9),
    Unit.CHANCE_GAINED: (0.005, 0.05, 0.1, 0.15, 0.2, 0.3),
}
_SUFFIXES = {Unit.CHANCE: " (%)", Unit.CHANCE_GAINED: " (% points)"}


def heading(measure: Measure) -> str:
    return measure.heading + _SUFFIXES.get(measure.unit, "")


def scaled(measure: Measure) -> np.ndarray:
    """In the unit that the heading names."""
    return np.asarray(np.ma.filled(measure.values, 0) * (100 if measure.unit in _SUFFIXES else 1))


def strings(measure: Measure) -> np.ndarray:
    """Halves round away from zero. A chance reads as 100 or a dash only when it is certain or impossible."""
    if measure.unit is Unit.TEXT:
        return measure.values.astype(object)
    exact, step = scaled(measure), 10**measure.digits
    rounded = np.copysign(np.floor(settle(np.abs(exact) * step) + 0.5), exact) / step
    # Far fewer strings than cells are distinct.
    distinct, where = np.unique(rounded, return_inverse=True)
    text: np.ndarray = np.array([_string(number, measure) for number in distinct.tolist()], dtype=object)[
        where
    ]
    if measure.unit is Unit.CHANCE:
        text[measure.values == 0] = DASH
        text[measure.values == 1] = "100"
    if measure.unit is Unit.CHANCE_GAINED:
        text[measure.values == 0] = "0"
    text[np.ma.getmaskarray(measure.values)] = DASH
    return text


def shades(measure: Measure) -> np.ndarray:
    """From 1, the faintest, to 7; or 0 for a measure that is not shaded."""
    if not (steps := measure.shades or _STEPS.get(measure.unit)):
        return np.zeros(measure.values.shape, dtype=int)
    return 1 + np.searchsorted(steps, settle(np.ma.filled(measure.values, -1)), side="right")


def _string(number: float, measure: Measure) -> str:
    digits = measure.digits
    if measure.unit in _SUFFIXES and number == 0:
        return f"<{10**-digits:.{digits}f}"
    if measure.unit is Unit.CHANCE and number == 100:
        return f">{100 - 10**-digits:.{digits}f}"
    sign = "+" if number and measure.unit in {Unit.CHANCE_GAINED, Unit.NUMBER_GAINED} else "-"
    return f"{number:{sign}z.{digits}f}".replace("-", "−")
