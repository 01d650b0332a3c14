"""A LUIS app, as exported in JSON."""

from collections.abc import Iterator
from typing import Any

from slotsmith.formats.drafts import Draft, Intake, extras
from slotsmith.formats.files import File
from slotsmith.formats.names import split_intents
from slotsmith.formats.records import Row
from slotsmith.formats.spans import from_utf16, whole
from slotsmith.utterance import Slot

NULL_CLASS = "None"


def recognise(file: File) -> bool:
    batch_test = any("startPos" in str(record.get("entities")) for record in file.json.sample[:100])
    return "luis_schema_version" in file.json.top or batch_test


def read_intents(name: str | None) -> tuple[str, ...] | None:
    return () if name == NULL_CLASS else split_intents(name or "", "+")


def read(file: File, intake: Intake) -> Iterator[Row]:
    app = file.json.top
    _read_word_lists(app, intake)
    if patterns := app.get("patterns"):
        intake.note(f"Patterns are templates rather than utterances. {len(patterns):,} were left out.")

    def parse(record: dict[str, Any]) -> Draft:
        text = record["text"]
        slots = list(_slots(text, record.get("entities") or ()))
        meta = extras(record, ("text", "intent", "entities"))
        return Draft(text, read_intents(record.get("intent")), slots, meta=meta)

    if not app:
        return intake.rows(file.json.records(), parse, file.json.record_estimate)
    records = file.json.located(app["utterances"])
    return intake.rows(records, parse, len(records))


def _slots(text: str, entities: Any) -> Iterator[Slot]:
    """Children come before their parents, so that they are kept where both cover the same words."""
    for entity in entities:
        yield from _slots(text, entity.get("children") or ())
        start, end = (
            from_utf16(text, whole(entity["startPos"])),
            from_utf16(text, whole(entity["endPos"]) + 1),
        )
        yield Slot(start, end, entity["entity"], role=entity.get("role") or None)


def _read_word_lists(app: dict[str, Any], intake: Intake) -> None:
    words = intake.words
    # A list or a regex serves the learnt entities that name it as a feature.
    entities = list(app.get("entities", ()))
    for entity in entities:
        entities += [child for child in entity.get("children") or () if isinstance(child, dict)]
        sources = [each.get("modelName") or each.get("featureName") for each in entity.get("features") or ()]
        for source in filter(None, [entity.get("instanceOf"), *sources]):
            if not entity.get("children"):
                words.typed(entity["name"], source)
    for closed in app.get("closedLists", ()):
        words.typed(closed["name"], closed["name"])
        for sublist in closed["subLists"]:
            words.add(closed["name"], sublist["canonicalForm"], sublist.get("list") or ())
    for phrases in app.get("phraselists") or app.get("model_features") or ():
        for phrase in phrases["words"].split(","):
            words.add(phrases["name"], phrase)
    for regex in app.get("regex_entities", ()):
        words.add_pattern(regex["name"], regex["regexPattern"])
