import numpy as np
import pytest
import torch

from slotsmith.training.optimiser import Group, Optimiser
from slotsmith.training.ridge import Ridge, regress


@pytest.mark.parametrize("rows", [5, 40])
def test_one_regression_equals_the_running_sums(rows):
    features, targets = np.hsplit(np.random.default_rng(0).normal(size=(rows, 23)).astype(np.float32), [20])
    ridge = Ridge(0.1)
    ridge.add(features, targets)
    np.testing.assert_allclose(regress(features, targets, 0.1), ridge.solve(), atol=1e-4)


def test_halved_weights_keep_updates_that_bfloat16_would_round_away():
    plain, halved = (torch.nn.Parameter(torch.ones(3)) for _ in range(2))
    optimiser = Optimiser([Group([plain], 1e-4), Group([halved], 1e-4, halved=True)], 20)
    for step in range(1, 21):
        assert halved.dtype == torch.bfloat16
        (0.125 * (plain + halved).sum()).backward()
        optimiser.step(step)
    optimiser.finish()
    assert (plain < 0.9995).all()
    torch.testing.assert_close(halved, plain)
