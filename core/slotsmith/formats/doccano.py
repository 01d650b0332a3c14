"""doccano's JSON Lines, from any kind of text project."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from slotsmith.formats.drafts import Draft, Intake, extras, with_meta
from slotsmith.formats.files import File
from slotsmith.formats.json_text import dump_line
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import Row
from slotsmith.formats.spans import from_utf16, slot_from
from slotsmith.utterance import Slot, Utterance

_LABELS = ("cats", "entities", "label", "labels", "annotations")
# doccano gives an untouched row an empty `cats` too, and keeps a key that it does not know.
_NO_INTENT = "no_intent"
_FIELDS = frozenset(("text", "data", "question", "meta", _NO_INTENT, *_LABELS))


def recognise(file: File) -> bool:
    if {"intent", "intents", "slots"} & file.json.keys.keys():
        return False
    return any(
        isinstance(record.get("text", record.get("data")), str)
        and any(isinstance(record.get(key), list) for key in _LABELS)
        for record in file.json.sample
    )


def read(file: File, intake: Intake) -> Iterator[Row]:
    def parse(record: dict[str, Any]) -> Draft | None:
        text = record.get("text", record.get("data"))
        if text is None:
            intake.note("This row has no text, and was left out.")
            return None
        intents, slots = [], []
        for key in _LABELS:
            found = record.get(key) or []
            for item in found if isinstance(found, list) else [found]:
                if key == "annotations":  # The oldest exports give a label's number and not its name.
                    item = {**item, "label": str(item["label"])} if "start_offset" in item else item["label"]
                if isinstance(item, list | dict):
                    slots.append(slot_from(item))
                else:
                    intents.append(str(item))
        known = bool(intents or record.get(_NO_INTENT))
        touched = known or slots or ("entities" in record and "cats" not in record)
        meta = with_meta(
            record.get("meta") or None, {k: v for k, v in (extras(record, _FIELDS) or {}).items() if v != []}
        )
        return Draft(
            text,
            intents if known else None,
            _in_code_points(text, slots, intake) if touched else None,
            meta=meta,
            question=record.get("question"),
        )

    return intake.rows(file.json.records(), parse, file.json.record_estimate)


def _in_code_points(text: str, slots: list[Slot], intake: Intake) -> list[Slot]:
    """doccano's browser counts an emoji as two, its import as one, and an export does not say which."""
    end = max((slot.end for slot in slots), default=0)
    if from_utf16(text, end) == end:
        return slots
    if end > len(text):
        intake.note("The offsets fit only if an emoji counts as two characters, and were read so.")
        return [
            replace(slot, start=from_utf16(text, slot.start), end=from_utf16(text, slot.end))
            for slot in slots
        ]
    intake.note(
        "Check the slots after the emoji: doccano does not say whether it counted that as one or two."
    )
    return slots


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    with outlet.open() as file:
        for utterance in utterances:
            record: dict[str, Any] = {
                "text": utterance.text,
                "cats": utterance.intents or [],
                "entities": [[slot.start, slot.end, slot.label] for slot in utterance.slots or ()],
            }
            if utterance.question is not None:
                record["question"] = utterance.question
            if utterance.intents == ():
                record[_NO_INTENT] = True
            elif utterance.intents is None and utterance.slots is not None:
                del record["cats"]
            if outlet.keep_meta and utterance.meta is not None:
                record["meta"] = utterance.meta
            file.write(dump_line(record))
