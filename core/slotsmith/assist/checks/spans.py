"""Slots that begin or end inside a word, which no model can learn or predict."""

from collections.abc import Iterator

from slotsmith.assist.checks.finding import Finding, Subject, quoted
from slotsmith.text.tags import covered, expressible
from slotsmith.text.units import units


def find(subject: Subject) -> Iterator[Finding]:
    for place, row in subject.numbered():
        spans = units(row.text) if row.slots else []
        for slot in row.slots or ():
            if expressible(spans, slot):
                continue
            fault = "covers only white space"
            if inside := covered(spans, slot):
                whole = row.text[spans[inside[0]][0] : spans[inside[-1]][1]]
                fault = f"covers only {quoted(row.text[slot.start : slot.end])} of {quoted(whole)}"
            message = f"The slot {quoted(slot.label)} {fault}, so training leaves it out."
            yield Finding("inexpressible-span", message, 0.9, (place,))
