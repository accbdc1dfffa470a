"""What a float may be taken to mean."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

type Floats = NDArray[np.float64]

# Under the smallest chance that is promised to be accurate, yet still a number to a spreadsheet.
TINY = 1e-305
NEARLY_ONE = 1 - 2**-53


def settle(values: ArrayLike) -> Floats:
    """Round to 12 significant digits, so that float noise cannot tip a rounding or a threshold."""
    values = np.asarray(values, dtype=np.float64)
    scale = 10.0 ** (11 - np.floor(np.log10(np.maximum(np.abs(values), 1e-290))))
    settled: Floats = np.round(values * scale) / scale
    return settled


def pin(chances: ArrayLike, *, impossible: ArrayLike, certain: ArrayLike) -> Floats:
    """Keep 0 for the impossible and 1 for the certain, so that every later reader can trust both."""
    return np.where(impossible, 0.0, np.where(certain, 1.0, np.clip(chances, TINY, NEARLY_ONE)))
