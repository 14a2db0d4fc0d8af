"""Operations on vectors that need no table."""

import numpy as np

from .types import Floats


def unit(vectors: Floats) -> Floats:
    """Scale vectors to length 1. Zero vectors stay zero."""
    norms = np.linalg.norm(vectors, axis=-1, keepdims=True)
    scaled: Floats = np.divide(vectors, np.maximum(norms, 1e-20))
    return scaled


def centre(vectors: Floats, direction: Floats) -> Floats:
    """Take a unit direction out of the vectors' unit vectors."""
    vectors = unit(vectors)
    return vectors - np.outer(vectors @ direction, direction)
