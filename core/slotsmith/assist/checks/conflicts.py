"""The same text and question with different labels."""

from collections.abc import Iterator

from slotsmith.assist.checks.finding import Finding, Subject, named
from slotsmith.text.normal import normalise
from slotsmith.training.split import identity
from slotsmith.utterance import Utterance


def find(subject: Subject) -> Iterator[Finding]:
    groups: dict[tuple[str, str], list[int]] = {}
    for place, row in subject.numbered():
        groups.setdefault(identity(row), []).append(place)
    for places in (places for places in groups.values() if len(places) > 1):
        rows = [subject.rows[place] for place in places]
        intents = dict.fromkeys(row.intents for row in rows if row.intents is not None)
        if len(intents) > 1:
            message = f"The same text is labelled {' and '.join(map(named, intents))}."
            yield Finding("conflict", message, 1.0, tuple(places))
        elif len({_slots(row) for row in rows if row.slots is not None}) > 1:
            yield Finding("conflict", "The same text is tagged with different slots.", 1.0, tuple(places))


def _slots(row: Utterance) -> tuple[object, ...]:
    """Offsets in the normal form, since the texts may differ in spacing or width."""
    return tuple(
        (len(normalise(row.text[: slot.start])), normalise(row.text[slot.start : slot.end]), slot.kind)
        for slot in row.slots or ()
    )
