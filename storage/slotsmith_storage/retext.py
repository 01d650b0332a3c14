"""Moving slots when their text is edited."""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import pairwise

from slotsmith.text.units import units
from slotsmith.utterance import Slot


def move_slots(old: str, new: str, slots: Sequence[Slot]) -> tuple[Slot, ...]:
    """Slots follow their words. One whose words were replaced covers the new ones, and loses its `value`;
    one whose words were deleted goes."""
    starts, ends = _edges(old, new)
    moved: list[Slot] = []
    for slot in slots:
        inside = range(slot.start, slot.end + 1)
        start = next((starts[at] for at in inside[:-1] if at in starts), None)
        end = next((ends[at] for at in reversed(inside[1:]) if at in ends), None)
        if start is None or end is None or not new[start:end].strip():
            continue
        words = new[start:end]
        start, end = start + len(words) - len(words.lstrip()), start + len(words.rstrip())
        if not moved or moved[-1].end <= start:
            same = new[start:end] == old[slot.start : slot.end]
            moved.append(replace(slot, start=start, end=end, value=slot.value if same else None))
    return tuple(moved)


def _edges(old: str, new: str) -> tuple[dict[int, int], dict[int, int]]:
    """Where a span that starts, or ends, at a place in `old` does so in `new`.

    Whole units are compared, so "Oslo" to "Stockholm" is one replacement, whatever letters they share.
    """
    old_cuts, new_cuts = _cuts(old), _cuts(new)
    before = [old[a:b] for a, b in pairwise(old_cuts)]
    after = [new[a:b] for a, b in pairwise(new_cuts)]
    starts: dict[int, int] = {}
    ends: dict[int, int] = {}
    # Ignoring common units keeps a long document quick, but would misalign a short text.
    for tag, i, j, k, m in SequenceMatcher(None, before, after, autojunk=len(before) > 2000).get_opcodes():
        a, b, c, d = old_cuts[i], old_cuts[j], new_cuts[k], new_cuts[m]
        if tag == "equal" or (tag == "replace" and b - a == d - c and j - i == m - k):
            starts.update(zip(range(a, b), range(c, d), strict=True))
            ends.update(zip(range(a + 1, b + 1), range(c + 1, d + 1), strict=True))
        elif tag == "replace":
            starts[a], ends[b] = c, d
    return starts, ends


def _cuts(text: str) -> list[int]:
    return sorted({0, len(text), *(edge for span in units(text) for edge in span)})
