"""Filters and rows as SQL."""

import json
from collections.abc import Iterable
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, and_, false, func, not_, or_, select, text, true

from slotsmith.text.normal import normalise
from slotsmith.training.split import TEST_SHARE, row_hash
from slotsmith.utterance import Utterance
from slotsmith_storage import codec
from slotsmith_storage.records import Filter, Row
from slotsmith_storage.tables import batches, conflicts, handed, labels, settings, utterances

# The project setting that says what makes up the test set, beside marked and pinned rows. "auto": the
# imported test set if there is one, else the hashed fifth. "hashed": both. "marked": no hashed fifth.
TEST_ROWS = "test_rows"

_SLICE = 300_000

Condition = ColumnElement[bool]
_c = utterances.c

VISIBLE: Condition = _c.batch.not_in(select(batches.c.id).where(batches.c.hidden))
IN_CONFLICT: Condition = _c.id.in_(select(conflicts.c.utterance).where(~conflicts.c.resolved))
OUT: Condition = _c.id.in_(select(handed.c.utterance).where(handed.c.held))
# Spelt as in the partial indexes, which SQLite uses only for the same words.
_IMPORTED_TEST = text("split = 'test'")
_CHOSEN = text("(marked OR pinned)")

_STATES: dict[str, Condition] = {
    "unlabelled": _c.known == 0,
    "partly": _c.known == 1,
    "labelled": _c.known == 2,
    "unfinished": or_(_c.intents.is_(None), _c.slots.is_(None)),
    "known": or_(_c.intents.is_not(None), _c.slots.is_not(None)),
    "conflict": IN_CONFLICT,
}
_STATES_BY_SLOTS = _STATES | {
    "partly": and_(_c.known == 1, _c.slots.is_(None)),
    "labelled": _c.slots.is_not(None),
    "unfinished": _c.slots.is_(None),
}
HAS_QUESTIONS = select(_c.id).where(_c.question.is_not(None), VISIBLE).exists()
_SLOTS_SUFFICE = select(and_(~select(labels.c.id).filter_by(kind="intent").exists(), HAS_QUESTIONS))


def among(values: Iterable[int], column: ColumnElement[Any] = _c.id) -> Condition:
    """One parameter however many values there are: SQLite limits their number."""
    listed = func.json_each(json.dumps(list(map(int, values)))).table_valued("value")
    return column.in_(select(listed.c.value))


def contains(column: ColumnElement[Any], needle: str) -> Condition:
    return func.instr(column, needle) > 0


def draws_fifth(connection: Connection) -> bool:
    """Whether the hashed fifth is part of the test set."""
    choice = connection.scalar(select(settings.c.value).filter_by(name=TEST_ROWS)) or "auto"
    if choice != "auto":
        return bool(choice == "hashed")
    imported = select(_c.id).where(_IMPORTED_TEST, _c.known > 0, _c.how != "bulk", VISIBLE)
    return connection.scalar(imported.limit(1)) is None


def slots_suffice(connection: Connection) -> bool:
    return bool(connection.scalar(_SLOTS_SUFFICE))


def set_aside(connection: Connection) -> Condition:
    drawn = and_(_c.split.is_(None), _c.hash % TEST_SHARE == 0) if draws_fifth(connection) else false()
    return or_(_c.marked, _c.pinned, and_(_c.how.is_not("bulk"), or_(_c.split.is_("test"), drawn)))


def matching(connection: Connection, wanted: Filter) -> Condition:
    conditions: list[Any] = []
    if search := normalise(wanted.search):
        conditions.append(contains(_c.folded, search.encode(errors="replace").decode()))
    if wanted.intent is not None:
        conditions.append(contains(_c.intents, codec.needle("intent", wanted.intent)))
    if wanted.slot is not None:
        conditions.append(contains(_c.slots, codec.needle("slot", wanted.slot)))
    if wanted.no_intent:
        conditions.append(_c.intents == codec.NONE)
    if wanted.state is not None:
        conditions.append((_STATES_BY_SLOTS if slots_suffice(connection) else _STATES)[wanted.state])
    if wanted.split is not None:
        conditions.append(set_aside(connection) if wanted.split == "test" else not_(set_aside(connection)))
    if wanted.pinned:
        conditions += [_CHOSEN, _c.known >= 0, _c.pinned]
    if wanted.out is not None:
        conditions.append(OUT if wanted.out else not_(OUT))
    if wanted.ids is not None:
        conditions.append(among(wanted.ids))
    return and_(*conditions, VISIBLE)


def id_list(connection: Connection, query: Select[Any]) -> list[int]:
    """One string crosses into Python several times faster than a million rows."""
    listed = connection.scalar(select(func.group_concat(query.subquery().c.id))) or ""
    found: list[int] = []
    start = 0
    # In slices, since other threads stand still while one is parsed.
    while start < len(listed):
        end = listed.find(",", start + _SLICE)
        end = len(listed) if end < 0 else end
        found += json.loads(f"[{listed[start:end]}]")
        start = end + 1
    return found


def same_text(text: str, question: str | None) -> Condition:
    return and_(_c.hash == row_hash(text, question), _c.text == text, _c.question.is_(question), VISIBLE)


def select_rows(connection: Connection) -> Select[Any]:
    conflict = select(conflicts.c.id).where(conflicts.c.utterance == _c.id, ~conflicts.c.resolved).exists()
    query: Select[Any] = select(
        *_c["id", "text", "intents", "slots", "split", "question", "meta", "uid", "occurrences"],
        *_c["author", "how", "labelled_at", "marked", "pinned"],
        conflict,
        set_aside(connection),
        select(handed.c.id).where(handed.c.utterance == _c.id, handed.c.held).exists(),
        true() if slots_suffice(connection) else false(),
    )
    return query


def to_row(record: Any) -> Row:
    """From a record of `select_rows`."""
    row_id, words, intents, slots, split, question, meta, uid, *rest = record
    utterance = Utterance(
        words,
        codec.decode_intents(intents),
        codec.decode_slots(slots),
        split,
        question,
        None if meta is None else json.loads(meta),
    )
    return Row(row_id, utterance, uid.hex(), *rest)
