"""Slotsmith's own JSON Lines, and any other JSON records that hold a text under a usual name."""

from collections.abc import Iterable, Iterator
from typing import Any

from slotsmith.errors import DataError
from slotsmith.formats.columns import choose, choose_question
from slotsmith.formats.drafts import Draft, Intake, extras, with_meta
from slotsmith.formats.files import File
from slotsmith.formats.headings import Role, named, passage_heading
from slotsmith.formats.json_text import dump_line
from slotsmith.formats.names import split_intents
from slotsmith.formats.outlet import Outlet
from slotsmith.formats.records import NO_COLUMN, Ambiguous, Choice, Row
from slotsmith.formats.spans import slots_from_json
from slotsmith.utterance import Utterance


def recognise(file: File) -> bool:
    if any(isinstance(record, str) for _, record in file.json.head):
        return True
    keys = list(file.json.keys)
    return bool(named(keys, "text", 1)) or (len(file.json.sample) > 1 and bool(keys))


def read(file: File, intake: Intake) -> Iterator[Row]:
    if not file.json.is_json:
        raise DataError('It is not JSON Lines: each line must be an object such as {"text": "hello"}.')
    options, layout = intake.options, intake.layout
    keys = list(file.json.keys) or ["text"]
    layout.columns = tuple(keys)

    def key_for(role: Role, own: str, option: Choice, asked: str | None) -> str:
        if asked is not None:
            return asked if asked == NO_COLUMN else keys[choose(keys, asked, "key", option)]
        found = [own] if own in keys else [keys[index] for index in named(keys, role, 1)]
        if len(found) > 1 or (not found and role == "text"):
            choices = (found or keys) + [NO_COLUMN] * (role != "text")
            raise Ambiguous(f"Which key of {file.name} holds the {role}?", option, choices)
        return found[0] if found else own

    usual = "text" if (passage := passage_heading(keys)) is None else keys[passage]
    text_key = layout.text_column = key_for("text", usual, "text_column", options.text_column)
    question_key = choose_question(keys, keys.index(text_key), intake) if text_key in keys else None
    if question_key is None and options.question_column is None and text_key != "question":
        question_key = "question"  # It may first turn up after the records that were looked at.
    intent_key = layout.intent_column = key_for("intent", "intents", "intent_column", options.intent_column)
    slots_key = layout.slots_column = key_for("slots", "slots", "slots_column", options.slots_column)
    used = {text_key, intent_key, slots_key, question_key, "split", "meta"}

    def parse(record: Any) -> Draft:
        if isinstance(record, str):
            return Draft(record)
        if not isinstance(record, dict):
            raise DataError(f'A record must be an object such as {{"text": "hello"}}, not {record!r:.40}.')
        text, slots, meta = record.get(text_key), record.get(slots_key), record.get("meta")
        intents = record.get(intent_key)
        if not record.keys() <= used:
            meta = with_meta(meta, extras(record, used))
            if record.get("predicted") is True:  # whatever a field of that name in its meta says
                meta["predicted"] = True
            if intents is None and options.intent_column is None and "intent" in record:
                intents = record["intent"]
        if type(text) is int:
            text = str(text)
        if slots is not None and isinstance(text, str):
            slots = slots_from_json(text, slots, intake)
        question = record.get(question_key)
        split = record.get("split")
        return Draft(text, _intents(intents), slots, split, meta, question, sure=slots_key == "slots")  # type: ignore[arg-type]

    return intake.rows(file.json.records(), parse, file.json.record_estimate)


def _intents(value: Any) -> Iterable[str] | None:
    if value is None or isinstance(value, list):
        return value
    if isinstance(value, str | int):
        return split_intents(str(value))
    raise DataError(f"Intents must be a list of names, not {value!r:.40}.")


def write(utterances: Iterable[Utterance], outlet: Outlet) -> None:
    with outlet.open() as file:
        file.writelines(dump_line(utterance.to_dict()) for utterance in utterances)
