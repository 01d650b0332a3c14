"""An encoder that needs no download: hashed words, word shapes and character n-grams."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

import numpy as np

from slotsmith.arrays import Floats
from slotsmith.inference.graph import Encoding
from slotsmith.text.alignment import WHOLE, Query, as_key
from slotsmith.text.normal import normalise
from slotsmith.text.units import units

_HALF = 256
_WIDTH = 2 * _HALF
_GRAM_SIZES = (3, 4)


class LexicalEncoder:
    """Fills an `Encoding`, so that the quick model's heads read it as they read a pretrained encoder's."""

    def knows(self, query: Query) -> bool:
        return True

    def encode(self, query: Query) -> Encoding:
        text, question = as_key(query)
        spans = units(text)
        raw = [text[start:end] for start, end in spans]
        words = [_folded(word) for word in raw]
        pairs = _signs([f"{a} {b}" for a, b in pairwise(["^", *words, "$"])], _WIDTH)
        own = _signs(words, _WIDTH)
        spelling = np.array([_spelling(word) for word in raw], np.float32).reshape(-1, _WIDTH)
        identity = own[:, :_HALF]
        # As the two layers of an encoder: what the unit is, and where it stands.
        what = identity + spelling[:, :_HALF]
        where = pairs[:-1, :_HALF] + pairs[1:, _HALF:]
        where[2:] += own[:-2, _HALF:]
        mean, peak = own.sum(axis=0), pairs.sum(axis=0)
        whole = mean + spelling.sum(axis=0) + 0.5 * peak
        if question is not None:
            asked = _asked(question)
            # Multiplying by signs makes new features, so a word can mean one thing for each question.
            binding = _signs([f"? {_folded(question)}"], _HALF)[0]
            what += np.float32(1.5) * what * binding
            where += np.float32(1.5) * asked[:_HALF]
            whole *= np.sign(asked)
            peak, whole = (part + asked * np.linalg.norm(part) / _WIDTH**0.5 for part in (peak, whole))
        return Encoding(
            spans, np.hstack([what, where]), np.full(len(spans), WHOLE), identity, mean, peak, whole
        )


LEXICAL_ENCODER = LexicalEncoder()

_folded = lru_cache(maxsize=50_000)(normalise)


def _signs(features: Iterable[str], width: int) -> Floats:
    """[features, width] of 1 and -1. Rows of different features are close to orthogonal."""
    digests = b"".join(hashlib.blake2b(f.encode(), digest_size=width // 8).digest() for f in features)
    bits = np.unpackbits(np.frombuffer(digests, np.uint8)).reshape(-1, width)
    return bits.astype(np.float32) * 2 - 1


@lru_cache(maxsize=1000)
def _asked(question: str) -> Floats:
    """The question's words, apart from the same words in a text. As long as one feature."""
    words = [f"? {_folded(question[start:end])}" for start, end in units(question)] or ["?"]
    total: Floats = _signs(words, _WIDTH).sum(axis=0)
    return total / np.float32(len(words) ** 0.5)


@lru_cache(maxsize=20_000)
def _spelling(unit: str) -> Floats:
    """Shared by words that look alike, so that "flights" learns from "flight" and "17" from "42"."""
    word = f"<{_folded(unit)}>"
    grams = [word[i : i + size] for size in _GRAM_SIZES for i in range(min(len(word), 24) - size + 1)]
    shape = "0" if unit.isdigit() else "A" if unit[0].isupper() else "a"
    features = grams if shape == "a" else [*grams, *[f"shape {shape}"] * 2]
    total: Floats = _signs(features, _WIDTH).sum(axis=0)
    return total / np.float32(max(len(features), 1) ** 0.5)
