"""Rounds weights to integers."""

from typing import Any

import numpy as np
from numpy.typing import NDArray


def quantize(
    weight: NDArray[Any], largest: int = 127
) -> tuple[NDArray[np.int8], NDArray[np.float32]]:
    """The matrix, and what each row was multiplied by."""
    scale = largest / np.abs(weight).max(axis=1).astype(np.float32).clip(1e-8)
    return np.rint(weight * scale[:, None]).astype(np.int8), scale
