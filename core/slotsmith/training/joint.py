"""The joint model in torch: any encoder, under heads for intents, their count and slot tags."""

from collections.abc import Iterable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

from slotsmith.encoders.base import Encoder, convolve, masked_max, masked_mean
from slotsmith.inference.heads import NeuralHeads
from slotsmith.text.alignment import PLACES
from slotsmith.training.batching import Batch
from slotsmith.training.labels import Labels
from slotsmith.training.loss import joint_loss

_FLOOR = -1e4  # log 0, small enough that sums of it stay exact


class Output(NamedTuple):
    intents: Tensor  # [rows, intents]
    counts: Tensor  # [rows, sizes]
    tags: Tensor  # [rows, units, tags]
    utterance: Tensor  # [rows, width]


class Standardise(nn.Module):
    """Takes off a mean and divides by one scale, both measured once, before training.

    Most of a transformer's output is the same for every text. Left in, it swamps the heads'
    gradients, and the encoder may answer by making all texts alike.
    """

    centre: Tensor
    scale: Tensor

    def __init__(self, width: int) -> None:
        super().__init__()
        self.register_buffer("centre", torch.zeros(width))
        self.register_buffer("scale", torch.ones(1))

    def measure(self, vectors: Tensor) -> None:
        """From now on, vectors like these come out centred, and about 10 long."""
        self.centre = vectors.mean(dim=0)
        # The floor covers a sample whose rows are all alike.
        spread = (vectors - self.centre).square().sum(dim=1).mean() + 0.03 * self.centre.square().sum() + 1e-8
        self.scale = spread.sqrt()[None] / 10

    def forward(self, vectors: Tensor) -> Tensor:
        return (vectors - self.centre) / self.scale


class JointHeads(nn.Module):
    """`inference.heads.NeuralHeads` is the same function in NumPy."""

    def __init__(self, encoder: Encoder, labels: Labels) -> None:
        super().__init__()
        whole = 2 * encoder.width + encoder.utterance_width
        self.dropout = nn.Dropout(0.1)
        self.whole = Standardise(whole)
        self.token = Standardise(encoder.width)
        self.intents = _zeros(whole, len(labels.intents))
        self.counts = _zeros(whole, len(labels.size_bias))
        self.has_tags = bool(labels.kinds)
        if self.has_tags:
            hidden = min(encoder.width, 256)
            self.places = nn.Embedding(PLACES, encoder.width)
            nn.init.zeros_(self.places.weight)
            self.convolution = nn.Linear(3 * (encoder.width + encoder.embedding.embedding_dim), hidden)
            self.context = nn.Linear(encoder.width, hidden)
            self.tags = _zeros(encoder.width + hidden, labels.tags)
            self.prior = _zeros(encoder.width, labels.tags)
        self.ends = _zeros(encoder.width, len(labels.kinds)) if labels.longest_answer else None

    def forward(self, tokens: Tensor, utterance: Tensor, words: Tensor, batch: Batch) -> Output:
        """`tokens` is [windows * length, width]; `words` is [rows, units, embedding]."""
        mean, whole = pool(tokens, utterance, batch)
        whole, mean = self.dropout(self.whole(whole)), self.token(mean)
        tags = tokens.new_zeros(*batch.tags.shape, 1)
        if self.has_tags:
            vectors = self.dropout(self.token(functional.embedding(batch.unit_tokens, tokens)))
            vectors = vectors + self.places(batch.unit_places)
            words = functional.normalize(words, dim=-1) * words.shape[-1] ** 0.5
            local = convolve(self.convolution, torch.cat([vectors, words], dim=-1), batch.unit_mask)
            local = functional.relu(local + self.context(mean)[:, None])
            tags = self.tags(torch.cat([vectors, self.dropout(local)], dim=-1)) + self.prior(mean)[:, None]
        if self.ends:
            ends = self.dropout(self.token(functional.embedding(batch.unit_ends, tokens)))
            tags[..., 2::2] += self.ends(ends)
        return Output(
            self.intents(whole).float(), self.counts(whole).float(), tags.float(), utterance.float()
        )

    def start_from(self, pointers: nn.Linear) -> None:
        """Make every kind's first and last unit score as a reading model's own head has it."""
        if self.ends:
            first, last = pointers.weight * self.token.scale
            first_bias, last_bias = pointers(self.token.centre)
            self.tags.weight[1::2, : len(first)], self.tags.bias[1::2] = first, first_bias
            self.ends.weight[:], self.ends.bias[:] = last, last_bias

    def to_numpy(self) -> NeuralHeads:
        return NeuralHeads({name: value.cpu().numpy() for name, value in self.state_dict().items()})


class JointModel(nn.Module):
    size_bias: Tensor

    def __init__(self, encoder: Encoder, labels: Labels, budget: int) -> None:
        """`budget` is the most tokens whose activations may be held at once."""
        super().__init__()
        self.encoder, self.budget = encoder, budget
        self.encoder_learns = True
        self.heads = JointHeads(encoder, labels)
        self.register_buffer("size_bias", torch.tensor(labels.size_bias).clamp(min=_FLOOR).float())

    def forward(self, batch: Batch) -> Output:
        output: Output = self.heads(*self._read(batch), self.encoder.embedding(batch.unit_ids), batch)
        return output

    @torch.no_grad()
    def standardise(self, sample: Iterable[Batch]) -> None:
        self.eval()
        wholes, own = [], []
        for batch in sample:
            tokens, utterance = (part.float() for part in self._read(batch))
            wholes.append(pool(tokens, utterance, batch)[1])
            own.append(tokens[batch.tokens[batch.token_mask]])
        self.heads.whole.measure(torch.cat(wholes))
        self.heads.token.measure(torch.cat(own))
        if self.encoder.pointers:
            self.heads.start_from(self.encoder.pointers)

    def _read(self, batch: Batch) -> tuple[Tensor, Tensor]:
        with torch.set_grad_enabled(self.encoder_learns and torch.is_grad_enabled()):
            embedded = self.encoder.embedding(batch.ids)
            if self.encoder.marks:
                embedded = embedded + self.encoder.marks(batch.marks)
            asked = (
                (self.encoder.embedding(batch.question), batch.question_mask) if len(batch.question) else ()
            )
            tokens, utterances = self._encode(embedded, batch.mask, *asked)
        return tokens.flatten(0, 1), (batch.shares[:, :, None] * utterances).sum(dim=1)

    def _encode(self, embedded: Tensor, mask: Tensor, *question: Tensor) -> tuple[Tensor, Tensor]:
        windows = max(self.budget // mask.shape[1], 1)
        if len(mask) <= windows:
            tokens, utterances = self.encoder(embedded, mask, *question)
            return tokens, utterances
        # One text is over the budget: recompute its activations, part by part, in the backward pass.
        pieces = zip(*(part.split(windows) for part in (embedded, mask, *question)), strict=True)  # type: ignore[no-untyped-call]
        parts = [checkpoint(self.encoder, *piece, use_reentrant=False) for piece in pieces]
        return torch.cat([part[0] for part in parts]), torch.cat([part[1] for part in parts])

    def loss(self, output: Output, batch: Batch) -> Tensor:
        return joint_loss(output.intents, output.counts + self.size_bias, output.tags, batch)


def pool(tokens: Tensor, utterance: Tensor, batch: Batch) -> tuple[Tensor, Tensor]:
    """Each row's mean token, and all that the intent heads read."""
    own = functional.embedding(batch.tokens, tokens)
    mean = masked_mean(own, batch.token_mask)
    return mean, torch.cat([mean, masked_max(own, batch.token_mask), utterance], dim=-1)


def _zeros(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, 1)
    layer.weight, layer.bias = nn.Parameter(torch.zeros(outputs, inputs)), nn.Parameter(torch.zeros(outputs))
    return layer
