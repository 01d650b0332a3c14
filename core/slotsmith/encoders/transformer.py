"""The classic transformer encoder (Vaswani et al., 2017)."""

import math

import torch
from torch import Tensor, nn

from slotsmith.encoders.attention import self_attention
from slotsmith.encoders.base import Encoder, masked_mean
from slotsmith.encoders.scratch import DROPOUT
from slotsmith.encoders.table import Shape


class _Layer(nn.TransformerEncoderLayer):
    """torch's post-norm layer, with attention that exports for any length."""

    def forward(self, src: Tensor, src_key_padding_mask: Tensor, **_: object) -> Tensor:  # type: ignore[override]
        x = self.norm1(src + self.dropout1(self_attention(self.self_attn, src, src_key_padding_mask == 0)))
        output: Tensor = self.norm2(x + self._ff_block(x))
        return output


class Transformer(Encoder):
    positions: Tensor

    def __init__(self, vocabulary: int, shape: Shape) -> None:
        super().__init__()
        self.width = self.utterance_width = shape.width
        self.embedding = nn.Embedding(vocabulary, shape.width)
        nn.init.normal_(self.embedding.weight, std=0.5 * shape.width**-0.5)
        self.register_buffer("positions", sinusoids(self.limit, shape.width), persistent=False)
        self.dropout = nn.Dropout(DROPOUT)
        layer = _Layer(shape.width, shape.heads, 4 * shape.width, DROPOUT, batch_first=True)
        layer.dropout.p = 0.0
        self.layers = nn.TransformerEncoder(layer, shape.depth, enable_nested_tensor=False)
        # The stack is made of copies of one layer.
        for weight in self.layers.parameters():
            if weight.dim() > 1:
                nn.init.xavier_uniform_(weight, gain=0.5)

    def forward(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        x = self.dropout(embedded * math.sqrt(self.width) + self.positions[: embedded.shape[1]])
        tokens = self.layers(x, src_key_padding_mask=~mask)
        return tokens, masked_mean(tokens, mask)


def sinusoids(length: int, width: int) -> Tensor:
    """[length, width]: sines in the even features and cosines in the odd ones."""
    angles = torch.arange(length)[:, None] * 10_000 ** (-torch.arange(0, width, 2) / width)
    return torch.stack([angles.sin(), angles.cos()], dim=-1).flatten(1)[:, :width]
