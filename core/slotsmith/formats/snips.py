"""A Snips data set, or a file of the Snips benchmark."""

from collections.abc import Iterator
from typing import Any

from slotsmith.formats.drafts import Draft, Intake
from slotsmith.formats.files import File
from slotsmith.formats.records import Row
from slotsmith.formats.spans import join_chunks


def _intents(file: File) -> dict[str, Any]:
    top = file.json.top
    if isinstance(top.get("intents"), dict):
        return {
            name: isinstance(each, dict) and each.get("utterances") for name, each in top["intents"].items()
        }
    return top


def recognise(file: File) -> bool:
    examples = [each[0] for each in _intents(file).values() if isinstance(each, list) and each]
    return bool(examples) and all(
        isinstance(each, dict) and isinstance(each.get("data"), list) for each in examples
    )


def read(file: File, intake: Intake) -> Iterator[Row]:
    entities = file.json.top.get("entities")
    for name, entity in entities.items() if isinstance(entities, dict) else ():
        for entry in entity.get("data", ()):
            intake.words.add(name, entry["value"], entry.get("synonyms") or ())

    def label(chunk: dict[str, Any]) -> str | None:
        if "slot_name" in chunk and "entity" in chunk:
            intake.words.typed(chunk["slot_name"], chunk["entity"])
        return chunk.get("slot_name") or chunk.get("entity")

    def parse(record: tuple[str, dict[str, Any]]) -> Draft:
        intent, example = record
        text, slots = join_chunks((chunk["text"], label(chunk)) for chunk in example["data"])
        return Draft(text, (intent,), slots)

    records = [
        (file.json.line_of(example), (intent, example))
        for intent, examples in _intents(file).items()
        for example in examples or ()
    ]
    return intake.rows(records, parse, len(records))
