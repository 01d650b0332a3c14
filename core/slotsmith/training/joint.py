"""The joint model in torch: any encoder, under heads for intents, their count and slot tags."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.utils.checkpoint import checkpoint

from slotsmith.encoders.base import Encoder, convolve, masked_max, masked_mean
from slotsmith.inference.heads import NeuralHeads
from slotsmith.text.alignment import PLACES
from slotsmith.text.tags import UNKNOWN
from slotsmith.training.batching import Batch
from slotsmith.training.knobs import K
from slotsmith.training.labels import Labels

_FLOOR = -1e4  # log 0, small enough that sums of it stay exact


class Output(NamedTuple):
    intents: Tensor  # [rows, intents]
    counts: Tensor  # [rows, sizes]
    tags: Tensor  # [rows, units, tags]
    utterance: Tensor  # [rows, width]


class JointHeads(nn.Module):
    """`inference.heads.NeuralHeads` is the same function in NumPy."""

    def __init__(self, encoder: Encoder, labels: Labels) -> None:
        super().__init__()
        whole = 2 * encoder.width + encoder.utterance_width
        self.dropout = nn.Dropout(K("hdrop", 0.1))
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

    def forward(self, tokens: Tensor, utterance: Tensor, words: Tensor, batch: Batch) -> Output:
        """`tokens` is [windows * length, width]; `words` is [rows, units, embedding]."""
        own = functional.embedding(batch.tokens, tokens)
        mean = masked_mean(own, batch.token_mask)
        whole = self.dropout(torch.cat([mean, masked_max(own, batch.token_mask), utterance], dim=-1))
        tags = tokens.new_zeros(*batch.tags.shape, 1)
        if self.has_tags:
            vectors = self.dropout(functional.embedding(batch.unit_tokens, tokens))
            vectors = vectors + self.places(batch.unit_places)
            words = functional.normalize(words, dim=-1) * words.shape[-1] ** 0.5
            local = convolve(self.convolution, torch.cat([vectors, words], dim=-1), batch.unit_mask)
            local = functional.relu(local + self.context(mean)[:, None])
            tags = self.tags(torch.cat([vectors, self.dropout(local)], dim=-1)) + self.prior(mean)[:, None]
        return Output(
            self.intents(whole).float(), self.counts(whole).float(), tags.float(), utterance.float()
        )

    def to_numpy(self) -> NeuralHeads:
        return NeuralHeads({name: value.cpu().numpy() for name, value in self.state_dict().items()})


class JointModel(nn.Module):
    size_bias: Tensor

    def __init__(self, encoder: Encoder, labels: Labels, budget: int) -> None:
        """`budget` is the most tokens whose activations may be held at once."""
        super().__init__()
        self.encoder, self.budget = encoder, budget
        self.heads = JointHeads(encoder, labels)
        self.register_buffer("size_bias", torch.tensor(labels.size_bias).clamp(min=_FLOOR).float())

    def forward(self, batch: Batch) -> Output:
        tokens, utterances = self._encode(self.encoder.embedding(batch.ids), batch.mask)
        words = self.encoder.embedding(batch.unit_ids)
        utterance = (batch.shares[:, :, None] * utterances).sum(dim=1)
        output: Output = self.heads(tokens.flatten(0, 1), utterance, words, batch)
        return output

    def _encode(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        windows = max(self.budget // mask.shape[1], 1)
        if len(mask) <= windows:
            tokens, utterances = self.encoder(embedded, mask)
            return tokens, utterances
        # One text is over the budget: recompute its activations, part by part, in the backward pass.
        pieces = zip(embedded.split(windows), mask.split(windows), strict=True)  # type: ignore[no-untyped-call]
        parts = [checkpoint(self.encoder, *piece, use_reentrant=False) for piece in pieces]
        return torch.cat([part[0] for part in parts]), torch.cat([part[1] for part in parts])

    def loss(self, output: Output, batch: Batch) -> Tensor:
        """Summed over rows. Labels that are unknown add nothing."""
        counts = output.counts + self.size_bias
        sizes = batch.intents.sum(dim=1, keepdim=True).long()
        true = (output.intents * batch.intents).sum(dim=1) + counts.gather(1, sizes)[:, 0]
        if smooth := K("ils", 0.0):
            true = true - smooth * ((output.intents * batch.intents).sum(dim=1) - output.intents.mean(dim=1) * sizes[:, 0])
        everything = (size_sums(output.intents, counts.shape[1] - 1) + counts).logsumexp(dim=1)
        loss = ((everything - true) * batch.intents_known).sum()
        if self.heads.has_tags:
            if K("crf", 1):
                loss = loss + K("tagw", 0.3) * crf_loss(output.tags, batch)
            else:
                tags = functional.cross_entropy(
                    output.tags.flatten(0, 1),
                    batch.tags.flatten(),
                    ignore_index=UNKNOWN,
                    reduction="sum",
                    label_smoothing=K("ls", 0.0),
                )
                loss = loss + K("tagw", 0.3) * tags
        return loss


def crf_loss(scores: Tensor, batch: Batch) -> Tensor:
    lp = scores.log_softmax(-1)
    known = batch.tags != UNKNOWN
    rows = known.any(1) & (known | ~batch.unit_mask).all(1)
    gold = (lp.gather(2, batch.tags.clamp(min=0)[..., None])[..., 0] * known).sum(1)
    p = lp.exp()
    o, b, i = p[..., 0], p[..., 1::2], p[..., 2::2]
    free = o + b.sum(-1)
    state = torch.zeros_like(b[:, 0])
    totals = []
    for f, bb, ii in zip(free.unbind(1), b.unbind(1), i.unbind(1)):
        inside = state * ii
        total = f + inside.sum(-1) + 1e-20
        state = (bb + inside) / total[:, None]
        totals.append(total)
    z = (torch.stack(totals, 1).log() * batch.unit_mask).sum(1)
    return (K("crfmix", 1.0) * z * rows - gold).sum()


def size_sums(scores: Tensor, most: int) -> Tensor:
    """`inference.intent_sets.size_sums`, with gradients."""
    sums, before = [scores.new_zeros(len(scores))], torch.zeros_like(scores)
    for size in range(1, most + 1):
        # Intents that come too early to be a set's last are left out, which keeps every term finite.
        running = (before + scores[:, size - 1 :]).logcumsumexp(dim=1)
        sums.append(running[:, -1])
        before = running[:, :-1]
    return torch.stack(sums, dim=1)


def _zeros(inputs: int, outputs: int) -> nn.Linear:
    layer = nn.Linear(inputs, 1)
    layer.weight, layer.bias = nn.Parameter(torch.zeros(outputs, inputs)), nn.Parameter(torch.zeros(outputs))
    return layer
