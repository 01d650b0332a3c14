"""Slotsmith's own JSON Lines, and any other JSON records that hold a text under a usual name."""

from collections.abc import Iterable, Iterator
from typing import Any

from slotsmith.errors import DataError
from slotsmith.formats.drafts import Draft, Intake, extras, with_meta
from slotsmith.formats.files import File
from slotsmith.formats.json_text import dump_line
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import Row
from slotsmith.utterance import Slot, Utterance

_FIELDS = frozenset(("text", "intents", "slots", "split", "question", "meta"))


def recognise(file: File) -> bool:
    return "text" in file.json.keys


def read(file: File, intake: Intake) -> Iterator[Row]:
    def parse(record: dict[str, Any]) -> Draft:
        intents, slots, meta = record.get("intents"), record.get("slots"), record.get("meta")
        if isinstance(intents, str):
            raise DataError("Intents must be a list of names.")
        if not record.keys() <= _FIELDS:
            meta = with_meta(meta, extras(record, _FIELDS))
        if slots is not None:
            slots = [Slot(s["start"], s["end"], s["label"], s.get("value"), s.get("role")) for s in slots]
        return Draft(record["text"], intents, slots, record.get("split"), meta, record.get("question"), True)

    return intake.rows(file.json.records(), parse, len(file.json))


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    with outlet.open() as file:
        file.writelines(dump_line(utterance.to_dict()) for utterance in utterances)
