"""An Alexa skill's interaction model, or an Amazon Lex V1 bot."""

import re
from collections.abc import Iterator
from typing import Any

from slotsmith.formats.drafts import Draft, Intake
from slotsmith.formats.files import File
from slotsmith.formats.records import Row

_PLACEHOLDER = re.compile(r"\{[^{}]+\}")


def _model(file: File) -> dict[str, Any]:
    top = file.json.top
    inner = top.get("interactionModel", top)
    model = inner.get("languageModel") or top.get("resource") if isinstance(inner, dict) else None
    return model if isinstance(model, dict) else {}


def recognise(file: File) -> bool:
    return "intents" in _model(file) or "sampleUtterances" in _model(file)


def read(file: File, intake: Intake) -> Iterator[Row]:
    model = _model(file)
    intents = model.get("intents", [model])
    for slot in (slot for intent in intents for slot in intent.get("slots") or ()):
        intake.words.typed(slot["name"], slot.get("type") or slot.get("slotType", ""))
    for kind in model.get("types") or model.get("slotTypes") or ():
        for entry in kind.get("values") or kind.get("enumerationValues") or ():
            listed = entry.get("name", entry)
            intake.words.add(kind["name"], listed["value"], listed.get("synonyms") or ())

    def parse(record: tuple[str, str]) -> Draft:
        intent, sample = record
        if _PLACEHOLDER.search(sample):
            intake.note(f"{sample!r} has placeholders with no words behind them. They stay as text.")
        return Draft(sample, (intent,))

    records = [
        (file.json.line_of(intent), (intent["name"], sample))
        for intent in intents
        for sample in intent.get("samples") or intent.get("sampleUtterances") or ()
    ]
    return intake.rows(records, parse, len(records))
