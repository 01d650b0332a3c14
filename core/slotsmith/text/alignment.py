"""From a text to an encoder's tokens, and from those back to units."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from slotsmith.arrays import Ints
from slotsmith.text.units import Span, units
from slotsmith.utterance import Key

TOKENIZER, CONFIG = "tokenizer.json", "encoder.json"

# Where a unit sits in its token: all of it, its start, its middle or its end.
PLACES = 4
WHOLE, START, MIDDLE, END = range(PLACES)

# A token's part where there is a question: of the question, of the text, or of the text and the question too.
MARKS = 4
PLAIN, ASKING, ANSWERING, ECHOING = range(MARKS)

# What a model is given: a text, or a text and its question.
Query = str | Key


def as_key(query: Query) -> Key:
    return query if isinstance(query, tuple) else (query, None)


@dataclass(frozen=True, slots=True)
class Aligned:
    """One text as an encoder reads it. `tokens` index the windows laid end to end."""

    windows: list[list[int]]
    tokens: Ints  # each of the text's tokens, in the window that gives it most context
    units: list[Span]
    unit_tokens: Ints  # index into `tokens`
    unit_places: Ints
    unit_ids: Ints  # the unit's own id in the vocabulary, also where it shares a token
    marks: list[list[int]] | None = None  # for each token of each window; None without a question
    question: list[int] | None = None  # its own window, for an encoder that reads it apart

    @property
    def unit_ends(self) -> Ints:
        """Each unit's last token, as an index into `tokens`."""
        following = np.append(self.unit_tokens, len(self.tokens))[1:]
        ends: Ints = np.maximum(self.unit_tokens, following - 1)
        return ends

    @property
    def size(self) -> int:
        return sum(map(len, self.windows))


def word_key(pieces: Sequence[int]) -> str:
    return hashlib.blake2b(repr(list(pieces)).encode(), digest_size=6).hexdigest()


@lru_cache(maxsize=2)
def parse_tokenizer(definition: bytes) -> Tokenizer:
    """Shared, so never to be changed. A large one takes 300 MB, and holds the GIL for most of a second."""
    tokenizer: Tokenizer = Tokenizer.from_buffer(definition)
    tokenizer.no_truncation()
    tokenizer.no_padding()
    # Someone who types "[SEP]" means those five characters.
    tokenizer.encode_special_tokens = True
    return tokenizer


class Aligner:
    """A tokenizer, from its JSON definition, and the most tokens that its encoder reads at once.

    `words` gives ids to whole words, by the `word_key` of their pieces. A vocabulary made from someone's
    log keeps its words that way, so that a saved model does not list the names in it.

    A question opens each window of its text, unless the encoder reads it `apart`.
    """

    def __init__(
        self,
        definition: bytes,
        limit: int,
        unknown_id: int,
        words: Mapping[str, int] | None = None,
        apart: bool = False,
    ) -> None:
        self.words, self.apart = words or {}, apart
        self._definition, tokenizer = definition, parse_tokenizer(definition)
        self.tokenizer, self.limit, self.unknown_id = tokenizer, limit, unknown_id
        probe = tokenizer.encode("a")
        content = [index for index, sequence in enumerate(probe.sequence_ids) if sequence is not None]
        self._before: list[int] = probe.ids[: content[0]]
        self._after: list[int] = probe.ids[content[-1] + 1 :]
        added = tokenizer.get_added_tokens_decoder()
        self._reserved = {index for index, token in added.items() if token.special}
        self._own_id = lru_cache(maxsize=20_000)(self._id_alone)

    @classmethod
    def load(cls, folder: Path) -> "Aligner":
        return cls((folder / TOKENIZER).read_bytes(), **json.loads((folder / CONFIG).read_bytes()))

    def save(self, folder: Path) -> None:
        (folder / TOKENIZER).write_bytes(self._definition)
        config = {
            "limit": self.limit,
            "unknown_id": self.unknown_id,
            "words": self.words,
            "apart": self.apart,
        }
        (folder / CONFIG).write_text(json.dumps(config))

    def align(self, text: str, question: str | None = None) -> Aligned:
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
        asked = self._tokenize(question)[0][-self.question_limit :] if question else []
        head = self._before + asked + self._between if asked and not self.apart else self._before
        windows, tokens = self._windows(ids, head)
        return Aligned(
            windows,
            tokens,
            spans,
            np.array(owners, np.int64),
            np.array(places, np.int64),
            np.array(own_ids, np.int64),
            [self._marks(window, len(head), asked) for window in windows] if asked else None,
            self._before + asked + self._after if self.apart else None,
        )

    @property
    def question_limit(self) -> int:
        """The most tokens of a question that are read. Those nearest to the answer are kept."""
        return self.limit // 2

    def reads_whole(self, question: str) -> bool:
        return len(self._tokenize(question)[0]) <= self.question_limit

    @cached_property
    def _between(self) -> list[int]:
        pair = self.tokenizer.encode("a", "a")
        parts = pair.sequence_ids
        between: list[int] = pair.ids[parts.index(0) + parts.count(0) : parts.index(1)]
        return between

    def _marks(self, window: list[int], head: int, asked: list[int]) -> list[int]:
        shared = set(asked) - {self.unknown_id}
        return [ASKING] * head + [ECHOING if token in shared else ANSWERING for token in window[head:]]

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
        if not ids:
            return [self.unknown_id], [(0, len(text))]
        return (
            self._join_words(ids, encoding.offsets, encoding.word_ids)
            if self.words
            else (ids, encoding.offsets)
        )

    def _join_words(
        self, ids: list[int], offsets: list[Span], words: list[int]
    ) -> tuple[list[int], list[Span]]:
        joined, spans, first = [], [], 0
        for _, pieces in groupby(words):
            after = first + len(list(pieces))
            if after - first > 1 and (whole := self.words.get(word_key(ids[first:after]))):
                joined.append(whole)
                spans.append((offsets[first][0], offsets[after - 1][1]))
            else:
                joined += ids[first:after]
                spans += offsets[first:after]
            first = after
        return joined, spans

    def _id_alone(self, unit: str) -> int:
        ids, offsets = self._tokenize(unit)
        return ids[max(0, sum(start == 0 for start, _ in offsets) - 1)]

    def _windows(self, ids: list[int], head: list[int]) -> tuple[list[list[int]], Ints]:
        room = self.limit - len(head) - len(self._after)
        if len(ids) <= room:
            return [head + ids + self._after], np.arange(len(ids)) + len(head)
        overlap = room // 8
        count = -(-(len(ids) - overlap) // (room - overlap))
        size = -(-(len(ids) + (count - 1) * overlap) // count)
        starts = np.linspace(0, len(ids) - size, count).astype(np.int64)
        windows = [head + ids[start : start + size] + self._after for start in starts]
        index = np.arange(len(ids))
        nearest = np.searchsorted((starts[1:] + starts[:-1] + size) // 2, index, side="right")
        return windows, nearest * len(windows[0]) + len(head) + index - starts[nearest]
