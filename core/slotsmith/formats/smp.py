"""SMP's JSON, whose slots are values without offsets."""

from collections.abc import Iterator
from typing import Any

from slotsmith.formats.columns import choose
from slotsmith.formats.drafts import Draft, Intake, extras
from slotsmith.formats.files import File
from slotsmith.formats.records import NO_COLUMN, Row
from slotsmith.formats.spans import slots_from_json

# Domains share intent names, such as QUERY. Choosing this as the intent column tells them apart.
DOMAIN_AND_INTENT = "domain.intent"
_COLUMNS = ("text", "intent", "domain", DOMAIN_AND_INTENT)


def recognise(file: File) -> bool:
    return {"text", "domain", "intent"} <= file.json.keys.keys() and any(
        isinstance(record.get("slots"), dict) for record in file.json.sample
    )


def read(file: File, intake: Intake) -> Iterator[Row]:
    wanted = intake.options.intent_column or "intent"
    keys = (
        [] if wanted == NO_COLUMN else _COLUMNS[choose(_COLUMNS, wanted, "key", "intent_column")].split(".")
    )
    intake.layout.columns, intake.layout.intent_column = _COLUMNS, wanted

    def parse(record: dict[str, Any]) -> Draft:
        text, intent = record["text"], ".".join(filter(None, map(record.get, keys)))
        slots = slots_from_json(text, record["slots"], intake) if "slots" in record else None
        return Draft(
            text, (intent,) if intent else None, slots, meta=extras(record, ("text", "intent", "slots"))
        )

    return intake.rows(file.json.records(), parse, file.json.record_estimate)
