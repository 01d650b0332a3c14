"""The records that every part shares. Offsets are code points of the text, end excluded."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any, Literal

from slotsmith.errors import DataError
from slotsmith.limits import NAME_CHARACTERS, TEXT_CHARACTERS, check_length

SplitName = Literal["train", "test"]
# A label and its role.
SlotKind = tuple[str, str | None]
# A text and its question: a row's identity, and what a model is given.
Key = tuple[str, str | None]
# The label of the slot that answers a question about a passage.
ANSWER = "answer"


def check_text(text: object, what: str = "The text", most: int = TEXT_CHARACTERS) -> None:
    """Refuse a string that is blank or too long, or that SQLite or a tokenizer cannot hold."""
    if not isinstance(text, str):
        raise DataError(f"{what} must be a string, not {text!r:.40}.")
    check_length(text, what, most)
    if not text or text.isspace():
        raise DataError(f"{what} is empty.")
    if "\0" in text:
        raise DataError(f"{what} holds a NUL character at position {text.index(chr(0))}.")
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise DataError(f"{what} holds half of a surrogate pair at position {error.start}.") from None


@dataclass(frozen=True, slots=True)
class Slot:
    start: int
    end: int
    label: str
    value: str | None = None
    role: str | None = None

    def __post_init__(self) -> None:
        check_text(self.label, "A slot's label", NAME_CHARACTERS)
        if type(self.start) is not int or type(self.end) is not int:
            raise DataError(
                f"Slot {self.label!r} needs whole numbers as offsets, not {self.start!r} and {self.end!r}."
            )
        if not 0 <= self.start < self.end:
            raise DataError(f"Slot {self.label!r} at [{self.start}, {self.end}) covers no text.")
        if self.value is not None:
            check_text(self.value, f"The value of slot {self.label!r}")
        if self.role is not None:
            check_text(self.role, f"The role of slot {self.label!r}", NAME_CHARACTERS)

    @property
    def kind(self) -> SlotKind:
        """What a model learns and is scored on: label and role together."""
        return self.label, self.role

    def to_dict(self) -> dict[str, Any]:
        record: dict[str, Any] = {"start": self.start, "end": self.end, "label": self.label}
        if self.value is not None:
            record["value"] = self.value
        if self.role is not None:
            record["role"] = self.role
        return record


@dataclass(frozen=True, slots=True)
class Utterance:
    """A text and its labels. `None` is "not labelled yet"; `()` is "checked, and there are none".

    Intents are kept sorted and unique, and slots in text order, so equal labels compare equal.
    """

    text: str
    intents: tuple[str, ...] | None = None
    slots: tuple[Slot, ...] | None = None
    split: SplitName | None = None
    question: str | None = None
    meta: Any = field(default=None, hash=False)

    def __post_init__(self) -> None:
        check_text(self.text)
        if self.question is not None:
            check_text(self.question, "The question")
        if self.split not in (None, "train", "test"):
            raise DataError(f"The split must be 'train' or 'test', not {self.split!r}.")
        if self.intents is not None:
            if isinstance(self.intents, str):
                raise DataError(f"Intents must be a list of names, not the single string {self.intents!r}.")
            for intent in self.intents:
                check_text(intent, "An intent's name", NAME_CHARACTERS)
            object.__setattr__(self, "intents", tuple(sorted(set(self.intents))))
        if self.slots is not None:
            object.__setattr__(self, "slots", tuple(sorted(self.slots, key=attrgetter("start"))))
            _check_spans(self.slots, len(self.text))

    @property
    def labelled(self) -> bool:
        """Whether there is anything to learn from: intents, slots or both are known."""
        return self.intents is not None or self.slots is not None

    @property
    def key(self) -> Key:
        return self.text, self.question

    @property
    def alternatives(self) -> list[dict[str, Any]]:
        """The accepted answers in `meta`, as SQuAD lists them. They lapse once another one is labelled."""
        listed = self.meta.get("answers") if self.slots and isinstance(self.meta, dict) else None
        if not self.slots or not isinstance(listed, list):
            return []
        usable = [each for each in listed if isinstance(each, dict) and isinstance(each.get("text"), str)]
        words = self.text[self.slots[0].start : self.slots[0].end]
        return usable if any(each["text"].strip() == words for each in usable) else []

    def to_dict(self) -> dict[str, Any]:
        record: dict[str, Any] = {"text": self.text}
        if self.intents is not None:
            record["intents"] = list(self.intents)
        if self.slots is not None:
            record["slots"] = [slot.to_dict() for slot in self.slots]
        for key in ("split", "question", "meta"):
            if (value := getattr(self, key)) is not None:
                record[key] = value
        return record

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> "Utterance":
        """The inverse of `to_dict`. Files from elsewhere go through `slotsmith.formats` instead."""
        slots = record.get("slots")
        return cls(**{**record, "slots": None if slots is None else tuple(Slot(**slot) for slot in slots)})


def _check_spans(slots: tuple[Slot, ...], length: int) -> None:
    previous = None
    for slot in slots:
        if slot.end > length:
            raise DataError(
                f"Slot {slot.label!r} at [{slot.start}, {slot.end}) runs past the end of the text, "
                f"which has {length} characters."
            )
        if previous and slot.start < previous.end:
            raise DataError(
                f"Slots {previous.label!r} at [{previous.start}, {previous.end}) and "
                f"{slot.label!r} at [{slot.start}, {slot.end}) overlap."
            )
        previous = slot


@dataclass(frozen=True, slots=True, kw_only=True)
class PredictedSlot(Slot):
    """A slot that a model found. `value` is the synonym's normal form, or else `text`."""

    text: str
    confidence: float

    def to_dict(self) -> dict[str, Any]:
        return {**Slot.to_dict(self), "text": self.text, "confidence": self.confidence}


@dataclass(frozen=True, slots=True)
class Prediction:
    """A model's answer. Intents come likeliest first; `confidence` is the chance that their set is right."""

    text: str
    intents: tuple[str, ...]
    slots: tuple[PredictedSlot, ...]
    confidence: float
    intent_scores: Mapping[str, float] = field(hash=False)
    question: str | None = None
    meta: Any = field(default=None, hash=False)

    def to_dict(self) -> dict[str, Any]:
        record: dict[str, Any] = {
            "text": self.text,
            "intents": list(self.intents),
            "slots": [slot.to_dict() for slot in self.slots],
            "predicted": True,
            "confidence": self.confidence,
            "intent_scores": dict(self.intent_scores),
        }
        for key in ("question", "meta"):
            if (value := getattr(self, key)) is not None:
                record[key] = value
        return record

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> "Prediction":
        return cls(
            record["text"],
            tuple(record["intents"]),
            tuple(PredictedSlot(**slot) for slot in record["slots"]),
            record["confidence"],
            record["intent_scores"],
            record.get("question"),
            record.get("meta"),
        )
