"""AdamW and its schedule, for a model whose encoder may compute in bfloat16."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

_WARM_UP = 0.08


@dataclass(frozen=True)
class Group:
    weights: Sequence[nn.Parameter]
    rate: float  # at its peak
    start: int = 0  # the steps that pass before its schedule begins
    # Whether the weights become bfloat16 until `finish`. Autocast would convert each one twice a step.
    halved: bool = False


class Optimiser:
    """Updates go to float32 copies of halved weights, as most would be lost in rounding."""

    def __init__(self, groups: Sequence[Group], steps: int) -> None:
        self._groups, self._steps = groups, steps
        self._weights = [weight for group in groups for weight in group.weights]
        self._exact = {w: nn.Parameter(w.data) for group in groups if group.halved for w in group.weights}
        for weight in self._exact:
            weight.data = weight.data.bfloat16()
        self._gradients = dict(zip(self._exact, _zeros_like(list(self._exact.values())), strict=True))
        updated = [{"params": [self._exact.get(w, w) for w in group.weights]} for group in groups]
        self._adam = torch.optim.AdamW(updated, betas=(0.9, 0.98), fused=True)
        weights = [weight for group in updated for weight in group["params"]]
        for weight, mean, square in zip(weights, _zeros_like(weights), _zeros_like(weights), strict=True):
            self._adam.state[weight] = {"step": weight.new_zeros(()), "exp_avg": mean, "exp_avg_sq": square}

    @torch.no_grad()
    def step(self, step: int) -> None:
        nn.utils.clip_grad_norm_(self._weights, 1.0, foreach=not self._weights[0].is_mps)
        moved = {weight: weight.grad for weight in self._exact if weight.grad is not None}
        for weight, gradient in moved.items():
            self._exact[weight].grad = self._gradients[weight].copy_(gradient)
        for group, settings in zip(self._groups, self._adam.param_groups, strict=True):
            settings["lr"] = group.rate * _share(step - group.start, self._steps - group.start)
        self._adam.step()
        for weight in moved:
            weight.copy_(self._exact[weight])
        self.forget_gradients()

    def forget_gradients(self) -> None:
        for weight in (*self._weights, *self._exact.values()):
            weight.grad = None

    def finish(self) -> None:
        """Make the weights float32 again, and free the memory that saving a model needs."""
        for weight, exact in self._exact.items():
            weight.data = exact.data
        self._gradients.clear()
        self._adam.state.clear()


def _zeros_like(weights: Sequence[Tensor]) -> list[Tensor]:
    """Parts of one block, which goes back to the system when it is freed. Many small ones would not."""
    sizes = [weight.numel() for weight in weights]
    parts = torch.split(weights[0].new_zeros(sum(sizes)), sizes) if weights else ()
    return [part.view_as(weight) for part, weight in zip(parts, weights, strict=True)]


def _share(step: int, total: int) -> float:
    """Of the peak learning rate: up in a line, then down in one."""
    return max(min(step / _WARM_UP, (total - step + 1) / (1 - _WARM_UP), total), 0) / total
