"""JSON in the layout of CLINC150: splits, each a list of `[text, intent]`."""

from collections.abc import Iterator
from typing import Any

from slotsmith.formats.drafts import Draft, Intake
from slotsmith.formats.files import File
from slotsmith.formats.records import Row

_NULL_CLASS = "oos"


def recognise(file: File) -> bool:
    splits = file.json.top.values()
    return any(splits) and all(
        isinstance(pairs, list) and all(isinstance(pair, list) and len(pair) == 2 for pair in pairs[:1])
        for pairs in splits
    )


def read(file: File, intake: Intake) -> Iterator[Row]:
    def parse(record: tuple[str, Any]) -> Draft:
        split, (text, intent) = record
        return Draft(text, () if intent == _NULL_CLASS else (intent,), split=split.removeprefix("oos_"))

    records = [(None, (split, pair)) for split, pairs in file.json.top.items() for pair in pairs]
    return intake.rows(records, parse, len(records))
