"""Utterances as padded tensors."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, fields, replace

import numpy as np
import torch
from torch import Tensor

from slotsmith.arrays import Ints
from slotsmith.text.alignment import ASKING, PLAIN, Aligned, Aligner
from slotsmith.text.tags import UNKNOWN, to_tags
from slotsmith.training.labels import Labels
from slotsmith.utterance import Utterance

Example = tuple[Utterance, Aligned]


@dataclass(frozen=True)
class Batch:
    """A row has one window, or several if it is long. Token indices count along all windows, padded."""

    ids: Tensor  # [windows, length]
    mask: Tensor  # [windows, length]
    shares: Tensor  # [rows, windows]: each window's share of its row
    tokens: Tensor  # [rows, tokens]
    token_mask: Tensor  # [rows, tokens]
    unit_tokens: Tensor  # [rows, units]
    unit_places: Tensor  # [rows, units]
    unit_ids: Tensor  # [rows, units]
    unit_mask: Tensor  # [rows, units]
    tags: Tensor  # [rows, units]
    intents: Tensor  # [rows, intents]
    intents_known: Tensor  # [rows]
    # The rest is empty where it does not apply.
    unit_ends: Tensor  # [rows, units]
    marks: Tensor  # [windows, length]
    question: Tensor  # [windows, length]: for an encoder that reads it apart
    question_mask: Tensor

    def hiding(self, share: float, unknown_id: int) -> "Batch":
        """With a random share of the tokens, and the units in them, made unknown."""
        hidden = torch.rand(self.ids.shape, device=self.ids.device) < share
        if len(self.marks):
            hidden &= self.marks != ASKING
        unit_ids = self.unit_ids.masked_fill(hidden.flatten()[self.unit_tokens], unknown_id)
        return replace(self, ids=self.ids.masked_fill(hidden, unknown_id), unit_ids=unit_ids)

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(getattr(self, field.name).to(device) for field in fields(self)))


def by_length(rows: Iterable[Utterance], aligner: Aligner) -> list[Example]:
    return sorted(((row, aligner.align(*row.key)) for row in rows), key=lambda example: example[1].size)


def collate(examples: Sequence[Example], labels: Labels, limit: int = 0) -> Batch:
    """Windows may be padded beyond the longest, up to `limit`."""
    rows, texts = [row for row, _ in examples], [text for _, text in examples]
    windows = [window for text in texts for window in text.windows]
    ids, mask = _pad(windows, length=min(_rounded(max(map(len, windows))), limit))
    shares = np.zeros((len(rows), len(ids)), np.float32)
    tokens, first = [], 0
    for index, text in enumerate(texts):
        count = len(text.windows)
        shares[index, first : first + count] = 1 / count
        window, position = np.divmod(text.tokens, len(text.windows[0]))
        tokens.append((first + window) * ids.shape[1] + position)
        first += count
    unit_tokens, unit_mask = _pad([mine[text.unit_tokens] for mine, text in zip(tokens, texts, strict=True)])
    unit_ends = marks = question = question_mask = torch.empty(0)
    if labels.longest_answer:
        unit_ends = _pad([mine[text.unit_ends] for mine, text in zip(tokens, texts, strict=True)])[0]
    if labels.questions:
        marks = _pad(
            [m for t in texts for m in t.marks or [[PLAIN] * len(w) for w in t.windows]], length=ids.shape[1]
        )[0]
    if asked := [text.question for text in texts if text.question for _ in text.windows]:
        question, question_mask = _pad(asked)
    return Batch(
        ids,
        mask,
        torch.from_numpy(shares),
        *_pad(tokens),
        unit_tokens,
        _pad([text.unit_places for text in texts])[0],
        _pad([text.unit_ids for text in texts])[0],
        unit_mask,
        _pad([to_tags(text.units, row.slots, labels.kinds) for row, text in examples], UNKNOWN)[0],
        torch.from_numpy(labels.intent_matrix(rows)),
        torch.tensor([row.intents is not None for row in rows]),
        unit_ends,
        marks,
        question,
        question_mask,
    )


def within_budget(examples: Sequence[Example], tokens: int) -> Iterator[Sequence[Example]]:
    """Cut into runs that each hold at most `tokens` once padded, or else one row."""
    first = windows = longest = 0
    for index, (_, text) in enumerate(examples):
        length = _rounded(len(text.windows[0]))
        windows, longest = windows + len(text.windows), max(longest, length)
        if windows * longest > tokens and index > first:
            yield examples[first:index]
            first, windows, longest = index, len(text.windows), length
    if examples:
        yield examples[first:]


def _rounded(length: int) -> int:
    """Each new shape costs a new kernel, in time and memory, so long windows come in few lengths."""
    return length if length <= 64 else -(-length // 16) * 16


def _pad(sequences: Sequence[Ints | list[int]], fill: int = 0, length: int = 1) -> tuple[Tensor, Tensor]:
    lengths = np.array([len(sequence) for sequence in sequences])
    mask = np.arange(max(lengths.max(), length, 1)) < lengths[:, None]
    padded = np.full(mask.shape, fill, np.int64)
    padded[mask] = np.concatenate(sequences)
    return torch.from_numpy(padded), torch.from_numpy(mask)
