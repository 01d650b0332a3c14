"""Bi-directional block self-attention (Shen et al., ICLR 2018). Each feature has its own softmax."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotsmith.encoders.base import Encoder, convolve
from slotsmith.encoders.scratch import DROPOUT
from slotsmith.encoders.table import Shape

_CAP = 5.0


class TokenToToken(nn.Module):
    """Each target takes a weighted sum of the sources before it (forward) or after it."""

    def __init__(self, width: int, forward: bool) -> None:
        super().__init__()
        self.source = nn.Linear(width, width, bias=False)
        self.target = nn.Linear(width, width)
        self.is_forward = forward

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        """[groups, n, width] and [groups, n] -> [groups, n, width]."""
        order = torch.arange(x.shape[1], device=x.device)
        earlier = order[None, :] < order[:, None]  # [target, source]
        allowed = (earlier if self.is_forward else earlier.T) & mask[:, None, :]
        # [groups, target, source, width]. The cap bounds the scores, so exp needs no maximum taken off.
        scores = _CAP * torch.tanh((self.source(x) / _CAP)[:, None] + (self.target(x) / _CAP)[:, :, None])
        weights = scores.exp() * allowed.unsqueeze(-1)
        # A target with no source has weights of zero, and so gets zeros.
        return (weights * x[:, None]).sum(dim=2) / weights.sum(dim=2).clamp(min=1e-6)


class SourceToToken(nn.Module):
    """Many vectors become one."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.score = nn.Sequential(nn.Linear(width, width), nn.ELU(), nn.Linear(width, width))

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        """[groups, n, width] and [groups, n] -> [groups, width]."""
        weights: Tensor = self.score(x).masked_fill(~mask.unsqueeze(-1), -1e4).softmax(dim=1)
        return (weights * x).sum(dim=1)


class Direction(nn.Module):
    def __init__(self, inputs: int, width: int, block: int, forward: bool) -> None:
        super().__init__()
        self.block, self.width = block, width
        self.project = nn.Linear(inputs, width)
        self.inside = TokenToToken(width, forward)
        self.summarise = SourceToToken(width)
        self.across = TokenToToken(width, forward)
        self.block_gate = nn.Linear(2 * width, width)
        self.fuse = nn.Linear(3 * width, width)
        self.fuse_gate = nn.Linear(3 * width, width)

    def forward(self, inputs: Tensor, mask: Tensor) -> Tensor:
        batch, length = mask.shape
        x = functional.elu(self.project(inputs))
        whole = (length + self.block - 1) // self.block * self.block
        # [batch * blocks, block, width]
        blocks = functional.pad(x, (0, 0, 0, self.block))[:, :whole].reshape(-1, self.block, self.width)
        filled = functional.pad(mask.float(), (0, self.block))[:, :whole].reshape(-1, self.block) > 0
        h = self.inside(blocks, filled)
        v = self.summarise(h, filled).reshape(batch, -1, self.width)  # [batch, blocks, width]
        o = self.across(v, filled[:, 0].reshape(batch, -1))
        gate = self.block_gate(torch.cat([o, v], dim=-1)).sigmoid()
        e = (gate * o + (1 - gate) * v)[:, :, None].expand(-1, -1, self.block, -1)
        h, e = (part.reshape(batch, -1, self.width)[:, :length] for part in (h, e))
        context = torch.cat([x, h, e], dim=-1)
        gate = self.fuse_gate(context).sigmoid()
        output: Tensor = gate * functional.elu(self.fuse(context)) + (1 - gate) * x
        return output


class BiBloSAN(Encoder):
    limit = 4096

    def __init__(self, vocabulary: int, shape: Shape) -> None:
        super().__init__()
        self.width = self.utterance_width = 2 * shape.width
        self.embedding = nn.Embedding(vocabulary, shape.width)
        nn.init.normal_(self.embedding.weight, std=0.3)
        # Block borders fall anywhere; this lets a token see its neighbours across one.
        self.convolution = nn.Linear(3 * shape.width, shape.width)
        self.dropout = nn.Dropout(DROPOUT)
        inputs = [shape.width, *[self.width] * (shape.depth - 1)]
        self.forwards = nn.ModuleList(Direction(size, shape.width, shape.block, True) for size in inputs)
        self.backwards = nn.ModuleList(Direction(size, shape.width, shape.block, False) for size in inputs)
        self.summarise = SourceToToken(self.width)

    def forward(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        x = self.dropout(embedded)
        x = x + functional.elu(convolve(self.convolution, x, mask))
        for forward, backward in zip(self.forwards, self.backwards, strict=True):
            x = torch.cat([forward(x, mask), backward(x, mask)], dim=-1)
        return x, self.summarise(x, mask)
