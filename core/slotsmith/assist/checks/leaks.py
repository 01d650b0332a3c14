"""Test rows that are nearly the same as a training row, and so make the scores look better than they are."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from slotsmith.assist.checks.finding import Finding, Subject, quoted_row
from slotsmith.assist.checks.near import near_keys
from slotsmith.text.normal import normalise
from slotsmith.text.units import units

_ALIKE = 0.9
_LONG = 40
_COMPARED = 5

Words = tuple[str, ...]


def find(subject: Subject) -> Iterator[Finding]:
    # A twin has the same question. Short replies recur under every question, and that is no leak.
    tested: dict[tuple[int, Words], list[int]] = {}
    words: dict[int, Words] = {}
    for place, row in subject.numbered():
        if row.split == "test":
            words[place], asked = _words(row.text), _words(row.question or "")
            for key in _keys(words[place]):
                tested.setdefault((key, asked), []).append(place)
    twins: dict[int, list[tuple[float, int]]] = {}
    for place, row in subject.numbered() if tested else ():
        if row.split != "train":
            continue
        own, asked = _words(row.text), _words(row.question or "")
        for other in {other for key in _keys(own) for other in tested.get((key, asked), ())}:
            if len(found := twins.setdefault(other, [])) < _COMPARED or own == words[other]:
                found.append((_likeness(own, words[other]), place))
    for place, found in sorted(twins.items()):
        likeness, twin = max(found)
        if likeness >= _ALIKE:
            message = (
                f"This test row is nearly the same as the training row {quoted_row(subject.rows[twin])}."
            )
            yield Finding("near-duplicate", message, 0.45 if likeness == 1 else 0.2 * likeness, (place, twin))


def _words(text: str) -> Words:
    text = normalise(text)
    return tuple(text[start:end] for start, end in units(text) if text[start].isalnum()) or (text,)


def _keys(words: Words) -> set[int]:
    """A long text is found by its start or its end."""
    return (
        near_keys(words) if len(words) <= _LONG else {hash(words[: _LONG // 2]), hash(words[-_LONG // 2 :])}
    )


def _likeness(first: Words, second: Words) -> float:
    if len(first) > _LONG:
        return SequenceMatcher(None, first, second).ratio()
    return SequenceMatcher(None, "".join(first), "".join(second), autojunk=False).ratio()
