"""Composed intents: utterances joined by conjunctions, so that a model learns multi-intent requests."""

import random
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from slotsmith.arrays import Ints
from slotsmith.text.language import Language, script_language
from slotsmith.text.normal import normalise
from slotsmith.text.units import UNSPACED, units
from slotsmith.training.labels import Labels
from slotsmith.training.split import text_hash
from slotsmith.utterance import Slot, Utterance

CONJUNCTIONS: dict[Language, tuple[str, ...]] = {
    "en": ("and", "and then", "and also", "then", "also", ","),
    "zh": ("，", "然后", "，然后", "，再", "，还有", "，顺便", "并且"),
    "ja": ("、", "。", "、そして", "、それから", "。あと", "、それと"),
    "other": (",",),
}
MOST_PARTS = 3
_LONGEST_PART = 300  # characters; documents are not requests


class Composer:
    def __init__(self, rows: Sequence[Utterance], conjunctions: Sequence[str], chance: random.Random) -> None:
        self._chance = chance
        self._conjunctions = [word.strip() for word in conjunctions if word.strip()]
        self._parts: dict[Language, list[Utterance]] = {}
        for row in filter(self._joinable, rows):
            self._parts.setdefault(script_language(row.text), []).append(row)

    @staticmethod
    def _joinable(row: Utterance) -> bool:
        return bool(row.intents) and not row.question and len(row.text) <= _LONGEST_PART

    def extend(self, row: Utterance, most: int) -> Utterance:
        """`row` followed by one or two others of its language, with other intents and `most` in all."""
        language = script_language(row.text)
        if not self._joinable(row) or language not in self._parts:
            return row
        wanted = self._chance.choice((1, 1, MOST_PARTS - 1))
        for other in self._chance.choices(self._parts[language], k=30):
            mine, theirs = row.intents or (), other.intents or ()
            if wanted and set(mine).isdisjoint(theirs) and len(mine) + len(theirs) <= most:
                row = _join(row, self._chance.choice(self._words(language)), other)
                wanted -= 1
        return row

    def _words(self, language: Language) -> Sequence[str]:
        own = [w for w in self._conjunctions if not w[-1].isalpha() or script_language(w) == language]
        return own or self._conjunctions or CONJUNCTIONS[language]


def _join(first: Utterance, word: str, second: Utterance) -> Utterance:
    # A full stop would give away the seam, which real requests do not.
    last_slot = first.slots[-1].end if first.slots else 1
    head = first.text[: max(len(first.text.rstrip(" .!?。！？")), last_slot)]
    if not (UNSPACED.search(head + word) and not word.isascii()):
        word = f" {word} " if word[0].isalnum() else f"{word} "
    shift = len(head) + len(word)
    slots: tuple[Slot, ...] | None = None
    if first.slots is not None and second.slots is not None:
        slots = (*first.slots, *(replace(s, start=s.start + shift, end=s.end + shift) for s in second.slots))
    return Utterance(head + word + second.text, (*(first.intents or ()), *(second.intents or ())), slots)


def composing_gain(rows: Sequence[Utterance], conjunctions: Sequence[str]) -> float | None:
    """How much composing raises accuracy on the rows that have several intents; None if there are none.

    Each third of the training rows validates a word-based model fitted on the other two, with and without
    composed rows. That takes a moment, where training the real model twice would double the wait.
    """
    known = [row for row in rows if row.intents is not None and not row.question]
    known = [row for row in known if len(row.text) <= _LONGEST_PART]
    known = sorted(known, key=lambda row: text_hash(row.text))[:1500]
    several = [row for row in known if len(row.intents or ()) > 1]
    if not several:
        return None
    most = max(MOST_PARTS, *(len(row.intents or ()) for row in several))
    changes: list[int] = []
    for fold in range(3):
        held = [row for row in several if text_hash(row.text) % 3 == fold]
        rest = [row for row in known if text_hash(row.text) % 3 != fold]
        if held and any(row.intents for row in rest):
            composer = Composer(rest, conjunctions, random.Random(fold))
            composed = [composer.extend(row, most) for row in rest]
            changes += filter(None, (_right([*rest, *composed], held) - _right(rest, held)).tolist())
    # Half of the steps go to composed rows, so a gain that may be luck does not count.
    return sum(changes) / len(several) if sum(changes) > len(changes) ** 0.5 else 0.0


def _right(train: Sequence[Utterance], held: Sequence[Utterance]) -> Ints:
    """1 for each held row whose intents a ridge regression on words and length gets right."""
    from sklearn.feature_extraction.text import TfidfVectorizer

    texts, cut = [row.text for row in (*train, *held)], len(train)
    words = TfidfVectorizer(analyzer=_words_and_pairs, binary=True, dtype=np.float32).fit(texts[:cut])
    vectors, lengths = words.transform(texts), 0.3 * np.log([len(text) for text in texts], dtype=np.float32)
    likeness = (vectors @ vectors[:cut].T).toarray() + np.outer(lengths, lengths[:cut]) + 1
    labels = Labels.of(train)
    intents = labels.intent_matrix(train)
    targets = np.hstack([intents, intents.sum(axis=1, keepdims=True)])
    fitted = likeness[cut:] @ np.linalg.solve(likeness[:cut] + 0.3 * np.eye(cut, dtype=np.float32), targets)
    names = np.array(list(labels.intents), object)
    found = [tuple(sorted(names[np.argsort(-row[:-1])[: max(round(row[-1]), 0)]])) for row in fitted]
    return np.array([guess == row.intents for guess, row in zip(found, held, strict=True)], np.int64)


def _words_and_pairs(text: str) -> list[str]:
    folded = normalise(text)
    words = [folded[start:end] for start, end in units(folded)]
    return [*words, *map(" ".join, pairwise(words)), ""]
