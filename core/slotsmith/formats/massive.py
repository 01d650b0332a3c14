"""MASSIVE's JSON Lines."""

from collections.abc import Iterator
from typing import Any

from slotsmith.formats.drafts import Draft, Intake, extras
from slotsmith.formats.files import File
from slotsmith.formats.markup import move_slots, parse_massive
from slotsmith.formats.records import Row


def recognise(file: File) -> bool:
    return "utt" in file.json.keys and "annot_utt" in file.json.keys


def read(file: File, intake: Intake) -> Iterator[Row]:
    def parse(record: dict[str, Any]) -> Draft:
        text, intent = record["utt"], record.get("intent")
        return Draft(
            text,
            None if intent in (None, "") else (str(intent),),
            move_slots(parse_massive(record["annot_utt"]), text),
            record.get("partition"),
            extras(record, ("utt", "annot_utt", "intent", "partition")),
        )

    return intake.rows(file.json.records(), parse, file.json.record_estimate)
