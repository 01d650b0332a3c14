"""The ways in which formats say where a slot is, other than tags and markup."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from slotsmith.errors import DataError
from slotsmith.formats.drafts import Intake
from slotsmith.limits import check_length
from slotsmith.utterance import Slot


def to_utf16(text: str, offset: int) -> int:
    return len(text[:offset].encode("utf-16-le", "surrogatepass")) // 2


def from_utf16(text: str, offset: int) -> int:
    """An offset past the end stays past the end, so that it is reported."""
    if text.isascii():
        return offset
    before = text.encode("utf-16-le", "surrogatepass")[: 2 * offset]
    return offset - (len(before) // 2 - len(before.decode("utf-16-le", "surrogatepass")))


def slot_from(item: Any) -> Slot:
    """`[start, end, label]`, or an object with those under their usual names."""
    if isinstance(item, list):
        return Slot(whole(item[0]), whole(item[1]), item[2])
    label = item["label"] if "label" in item or "entity" not in item else item["entity"]
    start, end = ("start_offset", "end_offset") if "start_offset" in item else ("start", "end")
    value = item.get("value")
    return Slot(
        whole(item[start]),
        whole(item[end]),
        label,
        value if isinstance(value, str) and value else None,
        item.get("role") or None,
    )


def whole(offset: Any) -> Any:
    """Spreadsheets and pandas turn 7 into 7.0 or "7"."""
    if type(offset) is int:
        return offset
    return int(float(offset)) if str(offset).removesuffix(".0").isdecimal() else offset


def join_chunks(chunks: Iterable[tuple[str, str | None]]) -> tuple[str, list[Slot]]:
    """Pieces of a text, each with its slot label or None."""
    text, slots = "", []
    for words, label in chunks:
        if not words.isascii():
            # Some files hold an emoji as two surrogates, each encoded by itself.
            words = words.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
        if label and words:
            slots.append(Slot(len(text), len(text) + len(words), label))
        text += words
    return text, slots


def find_values(text: str, values: Iterable[tuple[str, str]], intake: Intake) -> list[Slot]:
    """Place (label, words) pairs: longest first, at the leftmost free match, exact case before any case."""
    check_length(text, "The text")
    slots: list[Slot] = []
    taken = bytearray(len(text))
    for label, words in sorted(values, key=lambda pair: -len(pair[1])):
        free = [
            match
            for match in re.finditer(re.escape(words), text, re.IGNORECASE)
            if words and taken.find(1, *match.span()) < 0
        ]
        if not free:
            intake.note(f"Slot {label!r} was dropped: its value {words!r} is not in the text.")
            continue
        exact = [match for match in free if match[0] == words]
        if len(exact or free) > 1:
            intake.note(f"The value {words!r} of slot {label!r} occurs more than once. The first was taken.")
        start, end = (exact or free)[0].span()
        taken[start:end] = b"\1" * (end - start)
        slots.append(Slot(start, end, label, None if exact else words))
    return slots


def slots_from_json(text: str, value: Any, intake: Intake) -> list[Slot]:
    """A list of spans, or an object from labels to their words."""
    if isinstance(value, list):
        return [slot_from(item) for item in value]
    if not isinstance(value, Mapping):
        raise DataError(f"Slots must be a list of objects with start, end and label, not {value!r:.40}.")
    pairs = [
        (label, str(words))
        for label, one in value.items()
        for words in (one if isinstance(one, list) else [one])
    ]
    return find_values(text, pairs, intake)
