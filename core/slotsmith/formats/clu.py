"""Azure's conversational language understanding: a project, or a bare list of its utterances."""

from collections.abc import Iterable, Iterator
from typing import Any

from slotsmith.errors import DataError
from slotsmith.formats.drafts import Draft, Intake, extras
from slotsmith.formats.files import File
from slotsmith.formats.json_text import dumps, write_list
from slotsmith.formats.luis import NULL_CLASS, read_intents
from slotsmith.formats.names import join_intents
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import Row
from slotsmith.formats.spans import from_utf16, to_utf16, whole
from slotsmith.utterance import Slot, Utterance
from slotsmith.wordlist import WordList

_FIELDS = frozenset(("text", "intent", "entities", "dataset", "language"))
_LANGUAGE = "en-us"


def recognise(file: File) -> bool:
    keys = file.json.keys.keys()
    if "projectFileVersion" in keys:
        return True
    spans = [
        span
        for record in file.json.sample
        if isinstance(record.get("entities"), list)
        for span in record["entities"]
    ]
    if spans:
        return isinstance(spans[0], dict) and "category" in spans[0] and "offset" in spans[0]
    return file.json.is_list and {"text", "intent", "language"} <= keys <= _FIELDS


def read(file: File, intake: Intake) -> Iterator[Row]:
    project = file.json.top if "assets" in file.json.top else {}
    assets = project.get("assets", {})
    kind = assets.get("projectKind") or project.get("metadata", {}).get("projectKind", "Conversation")
    if kind != "Conversation":
        raise DataError(f"It is an Azure project of the kind {kind!r}. Only 'Conversation' holds utterances.")
    utf16 = project.get("stringIndexType", "Utf16CodeUnit") == "Utf16CodeUnit"
    for entity in assets.get("entities") or ():
        for sublist in (entity.get("list") or {}).get("sublists", ()):
            synonyms = [value for group in sublist.get("synonyms", ()) for value in group["values"]]
            intake.words.add(entity["category"], sublist["listKey"], synonyms)
        for expression in (entity.get("regex") or {}).get("expressions", ()):
            intake.words.add_pattern(entity["category"], expression["regexPattern"])

    def parse(record: dict[str, Any]) -> Draft:
        text, slots = record["text"], []
        for entity in record.get("entities") or ():
            start = whole(entity["offset"])
            end = start + whole(entity["length"])
            if utf16:
                start, end = from_utf16(text, start), from_utf16(text, end)
            slots.append(Slot(start, end, entity["category"]))
        meta = extras(record, _FIELDS - {"language"})
        return Draft(text, read_intents(record.get("intent")), slots, record.get("dataset"), meta)

    if not project:
        return intake.rows(file.json.records(), parse, file.json.record_estimate)
    records = file.json.located(assets.get("utterances") or ())
    return intake.rows(records, parse, len(records))


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    intents = {NULL_CLASS: None}
    labels: dict[str, WordList | None] = {}

    def records() -> Iterator[dict[str, Any]]:
        for utterance in utterances:
            if utterance.intents is None:
                outlet.leave_out("they have no intent yet")
                continue
            outlet.lose("Utterances whose several intents were joined by +", len(utterance.intents) > 1)
            named_none = utterance.intents == (NULL_CLASS,)
            outlet.lose(f"Utterances of the intent {NULL_CLASS}, which there means no intent", named_none)
            intent = (
                NULL_CLASS if named_none else join_intents(utterance.intents, "+", read_intents) or NULL_CLASS
            )
            intents[intent] = None
            labels.update((slot.label, None) for slot in utterance.slots or ())
            yield _record(utterance, intent)

    metadata = {
        "projectKind": "Conversation",
        "projectName": outlet.path.stem,
        "multilingual": True,
        "language": _LANGUAGE,
    }
    with outlet.open() as file:
        file.write('{"projectFileVersion": "2023-04-01", "stringIndexType": "Utf16CodeUnit",\n')
        file.write(
            f'"metadata": {dumps(metadata)},\n"assets": {{"projectKind": "Conversation",\n"utterances": '
        )
        write_list(file, records())
        file.write(',\n"intents": ')
        write_list(file, ({"category": intent} for intent in intents))
        file.write(',\n"entities": ')
        for words in outlet.word_lists:
            if words.label is None:
                outlet.lose("Word lists left out because they have no label")
            else:
                labels[words.label] = words
        write_list(file, (_entity(label, words) for label, words in labels.items()))
        file.write("}}\n")


def _record(utterance: Utterance, intent: str) -> dict[str, Any]:
    text, entities = utterance.text, []
    for slot in utterance.slots or ():
        start, end = to_utf16(text, slot.start), to_utf16(text, slot.end)
        entities.append({"category": slot.label, "offset": start, "length": end - start})
    record: dict[str, Any] = {"text": text, "intent": intent, "entities": entities}
    if utterance.split:
        record["dataset"] = utterance.split.title()
    return record


def _entity(label: str, words: WordList | None) -> dict[str, Any]:
    entity: dict[str, Any] = {"category": label, "compositionSetting": "combineComponents"}
    if words and words.entries:
        sublists = [
            {
                "listKey": entry.value,
                "synonyms": [{"language": _LANGUAGE, "values": [entry.value, *entry.synonyms]}],
            }
            for entry in words.entries
        ]
        entity["list"] = {"sublists": sublists}
    if words and words.patterns:
        expressions = [
            {"regexKey": f"{label} {number}", "language": _LANGUAGE, "regexPattern": pattern}
            for number, pattern in enumerate(words.patterns, 1)
        ]
        entity["regex"] = {"expressions": expressions}
    return entity
