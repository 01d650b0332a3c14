"""Slots marked inside the text: Rasa's `[Oslo](city)` and MASSIVE's `[city : Oslo]`."""

import json
import re
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import Any, NamedTuple

import regex

from slotsmith.errors import DataError
from slotsmith.formats.json_text import dumps
from slotsmith.utterance import Slot

# This accepts what Rasa's own pattern does, but for links, such as [here](https://...), and [a][b].
# Where it fails at one bracket it would at those inside, so (*SKIP) keeps the time linear.
RASA = regex.compile(
    r"\[(?P<words>[^\]]++)(*SKIP)\](?:\((?P<label>[^:)]++)(?::(?!//)(?P<value>[^)]++))?\)"
    r"|(?P<json>\{[^}]++\}|\[\s*\{.*?\]))"
)
MASSIVE = regex.compile(r"\[(?P<label>[^\s\[\]:]++) : (?P<words>[^\]]++)(*SKIP)\]")
_PLAIN_LABEL = re.compile(r"[\w.\-/ ]+")


class Marked(NamedTuple):
    """`groups` are Rasa's, which a slot has no field for."""

    text: str
    slots: list[Slot]
    groups: list[dict[str, Any]]


def parse_rasa(marked: str) -> Marked:
    return _parse(marked, RASA, _rasa_labels)


def parse_massive(marked: str) -> Marked:
    return _parse(marked, MASSIVE, lambda match: [{"entity": match["label"]}])


def _parse(
    marked: str, pattern: regex.Pattern[str], labels: Callable[[regex.Match[str]], list[Any]]
) -> Marked:
    text, position, slots, groups = "", 0, [], []
    for match in pattern.finditer(marked):
        text += marked[position : match.start()]
        start = len(text)
        text += match["words"]
        position = match.end()
        for label in labels(match):
            value, role = label.get("value"), label.get("role")
            value = None if value in (None, "") else str(value)
            slots.append(Slot(start, len(text), label["entity"].strip(), value, role or None))
            if "group" in label:
                groups.append({"words": match["words"], "label": label["entity"], "group": label["group"]})
    return Marked(text + marked[position:], slots, groups)


def _rasa_labels(match: regex.Match[str]) -> list[Any]:
    if match["json"] is None:
        return [{"entity": match["label"], "value": match["value"]}]
    try:
        labels = json.loads(match["json"])
    except json.JSONDecodeError:
        raise DataError(f"The markup {match[0]} does not hold valid JSON.") from None
    return labels if isinstance(labels, list) else [labels]


def render_rasa(text: str, slots: tuple[Slot, ...]) -> str:
    """The markup has no escapes, so check with `is_exact` that it says what it should."""
    marked, position = "", 0
    for slot in slots:
        if slot.value is None and slot.role is None and _PLAIN_LABEL.fullmatch(slot.label):
            label = f"({slot.label})"
        else:
            fields = {"entity": slot.label, "role": slot.role, "value": slot.value}
            inside = dumps({key: value for key, value in fields.items() if value is not None})[1:-1]
            label = "{" + inside.replace("}", "\\u007d") + "}"
        marked += f"{text[position : slot.start]}[{text[slot.start : slot.end]}]{label}"
        position = slot.end
    return marked + text[position:]


def is_exact(marked: str, text: str, slots: tuple[Slot, ...]) -> bool:
    if "[" not in text and "]" not in text and all(slot.label == slot.label.strip() for slot in slots):
        return True
    try:
        return parse_rasa(marked)[:2] == (text, list(slots))
    except (DataError, KeyError, AttributeError):
        return False


def move_slots(marked: Marked, text: str) -> list[Slot]:
    """Carry slots over to `text`, which may be spaced otherwise, as Chinese is beside its markup."""
    if marked.text == text:
        return marked.slots
    if "".join(marked.text.split()) != "".join(text.split()):
        raise DataError(f"Without its markup, {marked.text!r} is not the same as the text {text!r}.")
    places = [index for index, character in enumerate(text) if not character.isspace()]
    before = [0, *accumulate(not character.isspace() for character in marked.text)]
    return [
        replace(slot, start=places[before[slot.start]], end=places[before[slot.end] - 1] + 1)
        for slot in marked.slots
        if before[slot.end] > before[slot.start]
    ]
