"""Hiding phone numbers, card numbers and e-mail addresses.

Digits become 0 and an address's letters become x. Lengths stay, so slots stay where they were, and a
model still sees what a number or an address looks like.
"""

import re
from dataclasses import replace
from typing import Any

from slotsmith.utterance import Utterance

_LATIN = "0-9A-Za-z\u00c0-\u024f０-９Ａ-Ｚａ-ｚ"
_EMAIL = re.compile(rf"(?<![{_LATIN}._%+'-])[{_LATIN}._%+'-]++[@＠][{_LATIN}-]++(?:[.．][{_LATIN}-]++)++")
_GAP = r"[ \u00a0\u3000.\-‐–−－ー/()（）]"
# Dates, times and prices come first, so that they are passed over and never join a number beside them.
_NUMBER = re.compile(
    r"(?<!\d)(?:(?:19|20)\d\d([-/.])[01]?\d\1[0-3]?\d|[0-3]?\d([-/.])[0-3]?\d\2(?:19|20)\d\d"
    r"|[$€£¥￥]\d+(?:\.\d\d)?|\d+\.\d\d(?![.\-]))(?!\d)"
    rf"|(?P<number>\d(?:{_GAP}{{0,3}}\d){{6,}})"
)
_DIGIT = re.compile(r"\d")
_LETTER = re.compile(f"[{_LATIN}]")


def mask(text: str) -> str:
    text = _EMAIL.sub(lambda match: _LETTER.sub("x", match[0]), text) if "@" in text or "＠" in text else text
    return _NUMBER.sub(lambda match: _DIGIT.sub("0", match[0]) if match["number"] else match[0], text)


def mask_utterance(utterance: Utterance) -> Utterance:
    """Mask the text, and every other field that could repeat it."""
    slots = utterance.slots and tuple(
        replace(slot, value=mask(slot.value)) if slot.value else slot for slot in utterance.slots
    )
    return Utterance(
        mask(utterance.text),
        utterance.intents,
        slots,
        utterance.split,
        _mask_within(utterance.question),
        _mask_within(utterance.meta),
    )


def _mask_within(value: Any) -> Any:
    if isinstance(value, str):
        return mask(value)
    if isinstance(value, dict):
        return {key: _mask_within(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_mask_within(each) for each in value]
    return 0 if type(value) is int and value >= 10**6 else value
