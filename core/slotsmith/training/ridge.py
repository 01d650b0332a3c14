"""Ridge regression from running sums."""

import numpy as np

from slotsmith.arrays import Floats


class Ridge:
    """Rows can be added, or taken back, at any time."""

    def __init__(self, penalty: float) -> None:
        self._penalty = penalty
        self._gram: Floats | float = 0.0
        self._moments: Floats | float = 0.0

    def add(self, features: Floats, targets: Floats, weight: float = 1) -> None:
        """`targets` may have more columns than before, as after a new label. Earlier rows had 0 there."""
        if isinstance(self._moments, np.ndarray):
            self._moments = np.pad(self._moments, ((0, 0), (0, targets.shape[1] - self._moments.shape[1])))
        self._gram += weight * (features.T @ features)
        self._moments += weight * (features.T @ targets)

    def solve(self) -> Floats:
        return _solve(self._gram, self._moments, self._penalty)


def regress(features: Floats, targets: Floats, penalty: float) -> Floats:
    """The same in one go. With fewer rows than features it solves for the rows, which is far less work."""
    if len(features) < features.shape[1]:
        return features.T @ _solve(features @ features.T, targets, penalty)
    return _solve(features.T @ features, features.T @ targets, penalty)


def _solve(sums: Floats | float, moments: Floats | float, penalty: float) -> Floats:
    from scipy.linalg import solve_triangular

    gram = np.array(sums, np.float64)
    # Sums of float32 are only so exact, and the penalty must outweigh their error.
    gram[np.diag_indices_from(gram)] += penalty + 2e-7 * np.trace(gram)
    # NumPy factorises with the GIL released. SciPy does not, and the window would stand still.
    lower = np.linalg.cholesky(gram)
    half = solve_triangular(lower, moments, lower=True, check_finite=False)
    weights: Floats = solve_triangular(lower, half, trans="T", lower=True, check_finite=False)
    return weights.astype(np.float32)
