"""Names for NumPy arrays, and the few operations on them that several parts share."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]


def unit_length(vectors: Floats) -> Floats:
    lengths: Floats = np.sqrt(np.einsum("...d,...d->...", vectors, vectors))[..., None]
    return vectors / np.maximum(lengths, 1e-9)


def project(inputs: Floats, weights: Floats) -> Floats:
    """`inputs @ weights.T` on the calling thread alone.

    Texts are predicted on a thread a core. A matrix product would start BLAS's own threads besides, whose
    busy waiting halves the speed.
    """
    products: Floats = (
        np.vecdot(weights[:, None], inputs).T if inputs.ndim > 1 else np.vecdot(weights, inputs)
    )
    return products


def log_softmax(scores: Floats) -> Floats:
    shifted: Floats = scores - scores.max(axis=-1, keepdims=True)
    total: Floats = np.log(np.exp(shifted).sum(axis=-1, keepdims=True))
    return shifted - total


def with_neighbours(vectors: Floats) -> Floats:
    """[n, d] -> [n, 3d]: the row before, the row itself and the row after, with zeros past the ends."""
    count, width = vectors.shape
    joined = np.zeros((count, 3, width), vectors.dtype)
    joined[1:, 0], joined[:, 1], joined[:-1, 2] = vectors[:-1], vectors, vectors[1:]
    return joined.reshape(count, 3 * width)
