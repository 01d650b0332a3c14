"""Gated convolutions for the words nearby, beside self-attention for those far away."""

import math
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotsmith.encoders.attention import self_attention
from slotsmith.encoders.base import Encoder, convolve, masked_max
from slotsmith.encoders.scratch import DROPOUT
from slotsmith.encoders.table import Shape

# Keeps the variance of a sum of two equal to that of each.
_HALF = math.sqrt(0.5)


class _Block(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        width = shape.width
        self.convolutions = nn.ModuleList(nn.Linear(size * width, 2 * width) for size in shape.kernels)
        self.local = nn.Linear(len(shape.kernels) * width, width)
        self.attention = nn.MultiheadAttention(width, shape.heads, batch_first=True)
        self.merge = nn.Linear(2 * width, width)
        self.dropout = nn.Dropout(DROPOUT)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        chain = [x]
        for convolution in self.convolutions:
            gated = functional.glu(convolve(cast(nn.Linear, convolution), chain[-1], mask))
            chain.append((self.dropout(gated) + chain[-1]) * _HALF)
        branches = [self.local(torch.cat(chain[1:], dim=-1)), self_attention(self.attention, x, mask)]
        output: Tensor = (self.merge(torch.cat(branches, dim=-1)) + x) * _HALF
        return output


class ConvAttention(Encoder):
    def __init__(self, vocabulary: int, shape: Shape) -> None:
        super().__init__()
        self.width = self.utterance_width = shape.width
        self.embedding = nn.Embedding(vocabulary, shape.width)
        self.positions = nn.Embedding(self.limit, shape.width)
        nn.init.normal_(self.embedding.weight, std=0.3)
        nn.init.normal_(self.positions.weight, std=0.05)
        self.dropout = nn.Dropout(DROPOUT)
        self.blocks = nn.ModuleList(_Block(shape) for _ in range(shape.depth))

    def forward(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        x = self.dropout(embedded + self.positions.weight[: embedded.shape[1]])
        for block in self.blocks:
            x = block(x, mask)
        return x, masked_max(x, mask)
