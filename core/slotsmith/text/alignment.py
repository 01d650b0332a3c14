"""From a text to an encoder's tokens, and from those back to units."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from slotsmith.arrays import Ints
from slotsmith.text.units import Span, units

# Where a unit sits in its token: all of it, its start, its middle or its end.
PLACES = 4
WHOLE, START, MIDDLE, END = range(PLACES)


@dataclass(frozen=True, slots=True)
class Aligned:
    """One text as an encoder reads it. `tokens` index the windows laid end to end."""

    windows: list[list[int]]
    tokens: Ints  # each of the text's tokens, in the window that gives it most context
    units: list[Span]
    unit_tokens: Ints  # index into `tokens`
    unit_places: Ints
    unit_ids: Ints  # the unit's own id in the vocabulary, also where it shares a token

    @property
    def size(self) -> int:
        return sum(map(len, self.windows))


class Aligner:
    """A tokenizer, and the most tokens that its encoder reads at once."""

    def __init__(self, tokenizer: Tokenizer, limit: int, unknown_id: int) -> None:
        tokenizer.no_truncation()
        tokenizer.no_padding()
        # Someone who types "[SEP]" means those five characters.
        tokenizer.encode_special_tokens = True
        self.tokenizer, self.limit, self.unknown_id = tokenizer, limit, unknown_id
        probe = tokenizer.encode("a")
        content = [index for index, sequence in enumerate(probe.sequence_ids) if sequence is not None]
        self._before: list[int] = probe.ids[: content[0]]
        self._after: list[int] = probe.ids[content[-1] + 1 :]
        added = tokenizer.get_added_tokens_decoder()
        self._reserved = {index for index, token in added.items() if token.special}
        self._own_id = lru_cache(maxsize=20_000)(self._id_alone)

    @classmethod
    def load(cls, path: Path, limit: int, unknown_id: int) -> "Aligner":
        return cls(Tokenizer.from_buffer(path.read_bytes()), limit, unknown_id)

    def save(self, path: Path) -> None:
        path.write_bytes(self.tokenizer.to_str().encode())

    def align(self, text: str) -> Aligned:
        ids, offsets = self._tokenize(text)
        spans = units(text)
        owners: list[int] = []
        places, own_ids = [], []
        token = 0
        for start, end in spans:
            # The last token to start at or before the unit. That passes over SentencePiece's lone "▁",
            # and gives a unit that no token covers its neighbour's.
            while token + 1 < len(ids) and offsets[token + 1][0] <= start:
                token += 1
            low, high = offsets[token]
            shares_before = bool(owners) and owners[-1] == token
            shares_after = high > end and not text[end:high].isspace()
            place = (MIDDLE if shares_after else END) if shares_before else (START if shares_after else WHOLE)
            owners.append(token)
            places.append(place)
            alone = place == WHOLE and low <= start < high
            own_ids.append(ids[token] if alone else self._own_id(text[start:end]))
        windows, tokens = self._windows(ids)
        return Aligned(windows, tokens, spans, *(np.array(x, np.int64) for x in (owners, places, own_ids)))

    def unknown_rate(self, texts: Sequence[str]) -> float:
        """The share of units that fall in an unknown token."""
        unknown = total = 0
        for aligned in map(self.align, texts):
            ids = np.concatenate(aligned.windows)[aligned.tokens][aligned.unit_tokens]
            unknown += int((ids == self.unknown_id).sum())
            total += len(ids)
        return unknown / max(total, 1)

    def _tokenize(self, text: str) -> tuple[list[int], list[Span]]:
        encoding = self.tokenizer.encode(text, add_special_tokens=False)
        # SentencePiece finds its special tokens in plain text whatever it is told.
        ids = [self.unknown_id if index in self._reserved else index for index in encoding.ids]
        return (ids, encoding.offsets) if ids else ([self.unknown_id], [(0, len(text))])

    def _id_alone(self, unit: str) -> int:
        ids, offsets = self._tokenize(unit)
        return ids[max(0, sum(start == 0 for start, _ in offsets) - 1)]

    def _windows(self, ids: list[int]) -> tuple[list[list[int]], Ints]:
        room = self.limit - len(self._before) - len(self._after)
        if len(ids) <= room:
            return [self._before + ids + self._after], np.arange(len(ids)) + len(self._before)
        overlap = room // 8
        count = -(-(len(ids) - overlap) // (room - overlap))
        size = -(-(len(ids) + (count - 1) * overlap) // count)
        starts = np.linspace(0, len(ids) - size, count).astype(np.int64)
        windows = [self._before + ids[start : start + size] + self._after for start in starts]
        index = np.arange(len(ids))
        nearest = np.searchsorted((starts[1:] + starts[:-1] + size) // 2, index, side="right")
        return windows, nearest * len(windows[0]) + len(self._before) + index - starts[nearest]
