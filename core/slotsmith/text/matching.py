"""Finding known values in texts, with or without spaces between their words."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Generic, NamedTuple, TypeVar

from slotsmith.text.normal import normalise
from slotsmith.text.units import Span, units

T = TypeVar("T")

_folded = lru_cache(maxsize=65536)(normalise)


class Match(NamedTuple, Generic[T]):
    start: int
    end: int
    payload: T


class _Node(Generic[T]):
    __slots__ = ("children", "payloads")

    def __init__(self) -> None:
        self.children: dict[str, _Node[T]] = {}
        self.payloads: tuple[T, ...] = ()


class ValueMatcher(Generic[T]):
    """Many values, each with a payload such as its slot label, in a trie of units.

    A match begins and ends on a unit's edge, so "art" is not found in "party" but "Uber" is in "までUberで".
    Letter case, width and white space are ignored. The time to search does not grow with the values.
    """

    def __init__(self, values: Iterable[tuple[str, T]] = ()) -> None:
        self._root: _Node[T] = _Node()
        for value, payload in values:
            self.add(value, payload)

    def add(self, value: str, payload: T) -> None:
        """A value that is added again takes the newer payload."""
        node = self._root
        for start, end in units(value):
            key = _folded(value[start:end])
            if key not in node.children:
                node.children[key] = _Node()
            node = node.children[key]
        node.payloads = (payload,)

    def find(self, text: str, taken: Sequence[Span] = ()) -> list[Match[T]]:
        """The leftmost, longest matches that overlap neither each other nor a span in `taken`."""
        spans = units(text)
        keys: list[str | None] = [_folded(text[start:end]) for start, end in spans]
        for low, high in taken:
            for index, (start, end) in enumerate(spans):
                if start < high and low < end:
                    keys[index] = None
        found: list[Match[T]] = []
        free = 0
        for first, key in enumerate(keys):
            if first < free or key not in self._root.children:
                continue
            node, best = self._root, None
            for last in range(first, len(keys)):
                key = keys[last]
                if key is None or key not in node.children:
                    break
                node = node.children[key]
                if node.payloads:
                    best, free = Match(spans[first][0], spans[last][1], node.payloads[0]), last + 1
            if best:
                found.append(best)
        return found
