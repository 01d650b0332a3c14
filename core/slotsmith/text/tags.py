"""Slots as BIO tags on units. Tag 0 is O; slot kind k has B at 2k + 1 and I at 2k + 2."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from slotsmith.arrays import Ints
from slotsmith.text.units import Span
from slotsmith.utterance import Slot, SlotKind

# The tag of a unit that gives no loss.
UNKNOWN = -100


def covered(units: Sequence[Span], slot: Slot) -> range:
    """The units that a slot touches."""
    first = bisect_right(units, slot.start, key=lambda unit: unit[1])
    return range(first, bisect_left(units, slot.end, key=lambda unit: unit[0]))


def expressible(units: Sequence[Span], slot: Slot) -> bool:
    """False where an edge of the slot falls inside a unit, or the slot is all white space."""
    inside = covered(units, slot)
    return bool(inside) and units[inside[0]][0] >= slot.start and units[inside[-1]][1] <= slot.end


def to_tags(units: Sequence[Span], slots: Sequence[Slot] | None, kinds: Mapping[SlotKind, int]) -> Ints:
    """Unlabelled slots, and spans that units cannot express, are UNKNOWN and never O."""
    tags = np.full(len(units), UNKNOWN if slots is None else 0, np.int64)
    for slot in slots or ():
        inside = covered(units, slot)
        if expressible(units, slot):
            tags[inside.start : inside.stop] = 2 * kinds[slot.kind] + 2
            tags[inside.start] -= 1
        else:
            tags[inside.start : inside.stop] = UNKNOWN
    return tags


def runs(tags: Sequence[int]) -> Iterator[tuple[int, int, int]]:
    """Each slot of a legal tag sequence as (first unit, unit after the last, kind)."""
    for first, tag in enumerate(tags):
        if tag % 2:
            after = first + 1
            while after < len(tags) and tags[after] == tag + 1:
                after += 1
            yield first, after, tag // 2
