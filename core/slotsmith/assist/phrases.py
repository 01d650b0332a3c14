"""The phrases that set one group of texts apart from the others."""

import re
from collections import Counter
from collections.abc import Sequence

from slotsmith.text.normal import normalise
from slotsmith.text.units import UNSPACED, Span, units

_PHRASES = 4
_APOSTROPHE = re.compile("(?<=[a-z])['’](?=[a-z])")
_READ_TEXTS, _READ_CHARACTERS = 100, 300


def key_phrases(groups: Sequence[Sequence[str]]) -> list[list[str]]:
    """For each group, phrases that many of its texts have and few others do, best first."""
    counts = []
    everywhere: Counter[str] = Counter()
    for texts in groups:
        read = texts[:: len(texts) // _READ_TEXTS + 1]
        own = Counter(phrase for text in read for phrase in _phrases(text))
        scale = len(texts) / len(read)
        counts.append({phrase: count * scale for phrase, count in own.items() if count > 1 or len(read) < 3})
        everywhere.update({phrase: count * scale for phrase, count in own.items()})
    return [_best(own, everywhere) for own in counts]


def _best(own: dict[str, float], everywhere: Counter[str]) -> list[str]:
    def score(phrase: str) -> float:
        # Of two phrases that always come together, the longer reads better.
        return own[phrase] ** 2 / everywhere[phrase] * (1 + 0.01 * len(phrase))

    chosen: list[str] = []
    used: set[str] = set()
    for phrase in sorted(own, key=lambda phrase: (-score(phrase), phrase)):
        words = {phrase[start:end] for start, end in _words(phrase)}
        if used.isdisjoint(words):
            chosen.append(phrase)
            used |= words
            if len(chosen) == _PHRASES:
                break
    return chosen


def _words(text: str) -> list[Span]:
    """Units, but "what's" is one."""
    return units(_APOSTROPHE.sub("x", text))


def _phrases(text: str) -> set[str]:
    """Runs of one to three words, or of two to four characters of an unspaced script."""
    text = normalise(text[:_READ_CHARACTERS])
    spans = _words(text)
    found = set()
    for first, (start, _) in enumerate(spans):
        unspaced = UNSPACED.match(text, start) is not None
        for size, (low, end) in enumerate(spans[first : first + (4 if unspaced else 3)], 1):
            if not text[low].isalnum():
                break
            if end - start > 1 and size > unspaced:
                found.add(text[start:end])
    return found
