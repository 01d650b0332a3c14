"""The joint loss. Labels that are unknown add nothing to it."""

import torch
from torch import Tensor
from torch.nn import functional

from slotsmith.text.tags import UNKNOWN
from slotsmith.training.batching import Batch

_SMOOTHING = 0.1
_TAG_WEIGHT = 0.3


def joint_loss(intents: Tensor, counts: Tensor, tags: Tensor, batch: Batch) -> Tensor:
    """Summed over rows."""
    loss = (set_loss(intents, counts, batch.intents) * batch.intents_known).sum()
    if len(batch.unit_ends):
        loss = loss + span_loss(tags, batch.tags, batch.unit_mask).sum()
    elif tags.shape[-1] > 1:
        loss = loss + _TAG_WEIGHT * tag_loss(tags, batch.tags, batch.unit_mask).sum()
    return loss


def set_loss(scores: Tensor, counts: Tensor, truth: Tensor) -> Tensor:
    """[rows]: minus the log probability of the true set of intents, as `inference.intent_sets` defines it."""
    sizes = truth.sum(dim=1, keepdim=True)
    smoothed = (1 - _SMOOTHING) * truth + _SMOOTHING * sizes / max(truth.shape[1], 1)
    true = (scores * smoothed).sum(dim=1) + counts.gather(1, sizes.long())[:, 0]
    return (size_sums(scores, counts.shape[1] - 1) + counts).logsumexp(dim=1) - true


def size_sums(scores: Tensor, most: int) -> Tensor:
    """`inference.intent_sets.size_sums`, with gradients."""
    sums, before = [scores.new_zeros(len(scores))], torch.zeros_like(scores)
    for size in range(1, most + 1):
        # Intents that come too early to be a set's last are left out, which keeps every term finite.
        running = (before + scores[:, size - 1 :]).logcumsumexp(dim=1)
        sums.append(running[:, -1])
        before = running[:, :-1]
    return torch.stack(sums, dim=1)


def tag_loss(scores: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
    """[rows]: minus the log probability of the true tags among legal BIO sequences.

    This is a CRF whose only transitions are "legal" and "not", so the model spends nothing on ruling out
    what decoding rules out anyway. A row with some unknown tags gets plain cross-entropy on the others.
    """
    logs = scores.log_softmax(dim=-1)
    known = tags != UNKNOWN
    true = (logs.gather(2, tags.clamp(min=0)[..., None])[..., 0] * known).sum(dim=1)
    chances = logs.exp()
    begins, insides = chances[..., 1::2], chances[..., 2::2]
    free = chances[..., 0] + begins.sum(dim=-1)  # O and B may follow anything
    open_kinds = torch.zeros_like(begins[:, 0])  # [rows, kinds]: the chance of being inside each kind
    legal = []
    for unbound, begin, inside in zip(free.unbind(1), begins.unbind(1), insides.unbind(1), strict=True):
        continued = open_kinds * inside
        legal.append(unbound + continued.sum(dim=-1) + 1e-20)
        open_kinds = (begin + continued) / legal[-1][:, None]
    all_legal = (torch.stack(legal, dim=1).log() * mask).sum(dim=1)
    return all_legal * (known == mask).all(dim=1) - true


def span_loss(scores: Tensor, tags: Tensor, mask: Tensor) -> Tensor:
    """[rows]: minus the log probability of the true span, or of none, as `inference.one_span` has it."""
    nothing = (scores[..., 0] * mask).sum(dim=1) / mask.sum(dim=1).clamp(min=1)
    scores = scores.masked_fill(~mask[..., None], -1e4)
    spans = (scores[..., 1::2].logcumsumexp(dim=1) + scores[..., 2::2]).logsumexp(dim=(1, 2))
    inside, begins = tags > 0, tags.clamp(min=0) % 2
    last = inside & ~functional.pad(inside[:, 1:], (0, 1))
    edges = scores.gather(2, torch.stack([tags.clamp(min=0), tags.clamp(min=0) + begins], dim=-1))
    true = (edges[..., 0] * begins + edges[..., 1] * last).sum(dim=1) + nothing * ~inside.any(dim=1)
    return (torch.logaddexp(spans, nothing) - true) * ((tags != UNKNOWN) == mask).all(dim=1)
