"""What every encoder offers to the heads."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotsmith.text.alignment import MARKS, PLAIN


class Encoder(nn.Module):
    """The word embeddings stand apart, since a saved model looks them up outside the ONNX graph."""

    embedding: nn.Embedding
    width: int  # of a token's vector
    utterance_width: int
    limit: int = 512  # the most tokens in one window
    # Whether `forward` takes a question and its mask too. Otherwise a question is part of each window.
    reads_apart = False

    def __init__(self) -> None:
        super().__init__()
        # Added to the word embeddings, by each token's mark. Only an encoder that reads questions has them.
        self.marks: nn.Embedding | None = None
        # A reading model's own scores for the first and the last token of an answer.
        self.pointers: nn.Linear | None = None

    def add_marks(self) -> nn.Embedding:
        self.marks = nn.Embedding(MARKS, self.embedding.embedding_dim, padding_idx=PLAIN)
        nn.init.zeros_(self.marks.weight)
        return self.marks

    def forward(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """[batch, tokens, embedding], and a mask that is False on padding.

        Returns [batch, tokens, width] and [batch, utterance_width]. Padding must change neither.
        """
        raise NotImplementedError


def masked_mean(vectors: Tensor, mask: Tensor) -> Tensor:
    weights = mask.unsqueeze(-1).to(vectors.dtype)
    return (vectors * weights).sum(dim=1) / weights.sum(dim=1)


def masked_max(vectors: Tensor, mask: Tensor) -> Tensor:
    return vectors.masked_fill(~mask.unsqueeze(-1), -1e4).max(dim=1).values


def convolve(layer: nn.Linear, x: Tensor, mask: Tensor) -> Tensor:
    """A convolution along the tokens, with padding zeroed first. `layer` reads a whole window at once.

    As one matrix product it needs no new kernel for each length, and is saved as int8 like the rest.
    """
    reach = layer.in_features // int(x.shape[-1]) // 2
    padded = functional.pad(x * mask.unsqueeze(-1), (0, 0, reach, reach))
    shifted = [padded[:, start : start - 2 * reach or None] for start in range(2 * reach + 1)]
    output: Tensor = layer(torch.cat(shifted, dim=-1))
    return output
