"""Composed intents: utterances joined by conjunctions, so that a model learns multi-intent requests."""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from slotsmith.arrays import Ints
from slotsmith.text.language import Language, script_language
from slotsmith.text.normal import normalise
from slotsmith.text.units import UNSPACED, units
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
        return bool(row.intents) and len(row.text) <= _LONGEST_PART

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
    """How much composing raises intent accuracy, or None where no row has several intents to show it on.

    Each third of the training rows validates a word-based model fitted on the other two, with and without
    composed rows. That takes a moment, where training the real model twice would double the wait.
    """
    known = [row for row in rows if row.intents is not None and len(row.text) <= _LONGEST_PART]
    known = sorted(known, key=lambda row: text_hash(row.text))[:1500]
    if not any(len(row.intents or ()) > 1 for row in known):
        return None
    most = max(MOST_PARTS, *(len(row.intents or ()) for row in known))
    changes: list[tuple[bool, int]] = []
    for fold in range(3):
        held = [row for row in known if text_hash(row.text) % 3 == fold]
        rest = [row for row in known if text_hash(row.text) % 3 != fold]
        if held and any(row.intents for row in rest):
            composer = Composer(rest, conjunctions, random.Random(fold))
            composed = [composer.extend(row, most) for row in rest]
            several = [len(row.intents or ()) > 1 for row in held]
            changes += zip(several, (_right([*rest, *composed], held) - _right(rest, held)).tolist(), strict=True)
    aimed = [change for several, change in changes if several and change]
    # Half of the steps go to composed rows, so it must help the rows that it is for by more than luck.
    return max(sum(change for _, change in changes), 0) / len(known) if sum(aimed) > len(aimed) ** 0.5 else 0.0


def _right(train: Sequence[Utterance], held: Sequence[Utterance]) -> Ints:
    """1 for each held row whose intents a ridge regression on words gets right."""
    from sklearn.feature_extraction.text import CountVectorizer

    words = CountVectorizer(analyzer=_words_and_pairs, binary=True, dtype=np.float32)
    seen = words.fit_transform([row.text for row in train])
    names = sorted({intent for row in train for intent in row.intents or ()})
    targets = np.array([[name in (row.intents or ()) for name in names] for row in train], np.float32)
    gram = (seen @ seen.T).toarray() + 1 + np.eye(len(train), dtype=np.float32)
    scores = ((words.transform([row.text for row in held]) @ seen.T).toarray() + 1) @ np.linalg.solve(
        gram, targets
    )
    picked = (scores > 0.4) | (scores == scores.max(axis=1, keepdims=True))
    found = [tuple(name for name, on in zip(names, mask, strict=True) if on) for mask in picked]
    return np.array([intents == row.intents for intents, row in zip(found, held, strict=True)], np.int64)


def _words_and_pairs(text: str) -> list[str]:
    folded = normalise(text)
    words = [folded[start:end] for start, end in units(folded)]
    return [*words, *map(" ".join, zip(words, words[1:], strict=False)), ""]
