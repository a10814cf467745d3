"""A set of cards as one number that fits an array, so that equal sets are found by sorting.

Each value has five bits for its copies, which is more than any hand holds.
"""

import numpy as np
from numpy.typing import NDArray

from companion.odds.stock import VALUES

_BITS = 5
_SHIFTS = _BITS * np.arange(len(VALUES), dtype=np.int64)
CARD = 1 << _SHIFTS  # one of each value, aces first


def packed(copies: NDArray[np.int64]) -> NDArray[np.int64]:
    """Makes a number of each row of copies."""
    return copies @ CARD


def unpacked(sets: NDArray[np.int64]) -> NDArray[np.int64]:
    """Makes a row of copies of each number."""
    return (sets[:, None] >> _SHIFTS) & ((1 << _BITS) - 1)
