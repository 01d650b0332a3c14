"""JSON in the layout of NLU++: `slots` maps a label to an object with its `span`."""

from collections.abc import Iterator
from typing import Any

from slotsmith.formats.drafts import Draft, Intake, extras, with_meta
from slotsmith.formats.files import File
from slotsmith.formats.records import Row
from slotsmith.utterance import Slot


def recognise(file: File) -> bool:
    return any(
        isinstance(slot, dict) and "span" in slot
        for record in file.json.sample
        if isinstance(record.get("slots"), dict)
        for slot in record["slots"].values()
    )


def read(file: File, intake: Intake) -> Iterator[Row]:
    def parse(record: dict[str, Any]) -> Draft:
        found = record.get("slots") or {}
        slots = [Slot(slot["span"][0], slot["span"][1], label) for label, slot in found.items()]
        values = {label: slot["value"] for label, slot in found.items() if "value" in slot}
        meta = with_meta(extras(record, ("text", "intents", "slots")), {"values": values} if values else None)
        # Every row is annotated, and the format leaves out a key that would be empty.
        return Draft(record["text"], record.get("intents", ()), slots, meta=meta)

    return intake.rows(file.json.records(), parse, file.json.record_estimate)
