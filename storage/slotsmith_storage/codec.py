"""Labels as column text.

Both columns are JSON with a line break before each item. JSON escapes the line breaks inside strings, so
`needle` finds a label exactly, and SQL can filter and rename with `instr` and `replace`. Equal labels give
equal text.
"""

import json
from collections.abc import Iterable
from functools import lru_cache
from json.encoder import encode_basestring as quote
from typing import Any, Literal

from slotsmith.text.normal import normalise
from slotsmith.training.split import row_hash
from slotsmith.utterance import Slot

Kind = Literal["intent", "slot"]
NONE = "[]"


def needle(kind: Kind, name: str) -> str:
    return f"\n{quote(name)}" if kind == "intent" else f"\n[{quote(name)},"


def encode_intents(intents: Iterable[str] | None) -> str | None:
    return None if intents is None else _encode_names(tuple(intents))


@lru_cache(maxsize=4096)
def _encode_names(names: tuple[str, ...]) -> str:
    return f"[{','.join(needle('intent', name) for name in sorted(set(names)))}]"


@lru_cache(maxsize=4096)
def decode_intents(column: str | None) -> tuple[str, ...] | None:
    return None if column is None else tuple(json.loads(column))


def encode_slots(slots: Iterable[Slot] | None) -> str | None:
    """`slots` are in text order, as an Utterance has them."""
    return None if slots is None else f"[{','.join([_encode_slot(slot) for slot in slots])}]"


def _encode_slot(slot: Slot) -> str:
    head = f"\n[{quote(slot.label)},{slot.start},{slot.end}"
    if slot.value is None and slot.role is None:
        return head + "]"
    value, role = ("null" if part is None else quote(part) for part in (slot.value, slot.role))
    return f"{head},{value},{role}]"


def decode_slots(column: str | None) -> tuple[Slot, ...] | None:
    if column is None:
        return None
    return tuple([Slot(start, end, label, *rest) for label, start, end, *rest in json.loads(column)])


def encode_meta(meta: Any) -> str | None:
    # Escaped to ASCII: meta is kept as it is, even with half of a surrogate pair in it.
    return None if meta is None else json.dumps(meta, default=str)


def fold(text: str, question: str | None) -> str:
    """What search looks in. A search holds no line break, so it never spans the two parts."""
    return normalise(text) if question is None else f"{normalise(text)}\n{normalise(question)}"


def text_columns(text: str, question: str | None) -> dict[str, Any]:
    folded = fold(text, question)
    return {"text": text, "question": question, "folded": folded, "hash": row_hash(text, question)}
