"""Answers in the shape of Rasa 3's `POST /model/parse`."""

import json
import re
from typing import Any

from slotsmith.inference.model import Model
from slotsmith.utterance import PredictedSlot

FALLBACK = "nlu_fallback"

# What a button sends, such as /inform{"city": "Oslo"}. A Rasa bot leaves these to its NLU server.
_PAYLOAD = re.compile(r"/(?P<intent>[^\s{@]+)(@(?P<confidence>[01](\.\d+)?))?\s*(?P<entities>\{.*\})?", re.S)


def parse(model: Model, text: str, question: str | None) -> dict[str, Any]:
    if not text.strip():  # A message with only an attachment. Rasa answers it, so bots expect no error.
        return _answer(text, FALLBACK, 1.0, [])
    if payload := _PAYLOAD.fullmatch(text.strip()):
        confidence = min(float(payload["confidence"] or 1), 1.0)
        return _answer(text, payload["intent"], confidence, _payload_entities(payload))
    prediction = model.predict(text, question)
    name = "+".join(sorted(prediction.intents)) or FALLBACK
    # Rasa gives its fallback the threshold, so that it never ranks below the guess that it replaced.
    confidence = max(prediction.confidence, model.calibration.threshold)
    answer = _answer(text, name, confidence, [_entity(slot) for slot in prediction.slots])
    others = ((other, score) for other, score in prediction.intent_scores.items() if other != name)
    answer["intent_ranking"] += [{"name": other, "confidence": score} for other, score in others]
    return answer


def _answer(text: str, name: str, confidence: float, entities: list[dict[str, Any]]) -> dict[str, Any]:
    intent = {"name": name, "confidence": confidence}
    return {"text": text, "intent": intent, "entities": entities, "intent_ranking": [intent]}


def _entity(slot: PredictedSlot) -> dict[str, Any]:
    role = {} if slot.role is None else {"role": slot.role, "confidence_role": slot.confidence}
    return {
        "entity": slot.label,
        "start": slot.start,
        "end": slot.end,
        "value": slot.value,
        "confidence_entity": slot.confidence,
        "extractor": "Slotsmith",
        **role,
    }


def _payload_entities(payload: re.Match[str]) -> list[dict[str, Any]]:
    try:
        given = json.loads(payload["entities"] or "{}")
        json.dumps(given, ensure_ascii=False, allow_nan=False).encode()  # it has to go back out as JSON
    except (ValueError, RecursionError):
        return []  # Rasa also keeps the intent.
    start, end = payload.span("entities")
    return [
        {"entity": name, "start": start, "end": end, "value": value}
        for name, values in given.items()
        for value in (values if isinstance(values, list) else [values])
    ]
