"""Listing and counting rows a stretch of ids at a time, since nothing can be stored while a read is open."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, column, func, insert, select, table

from slotsmith_storage import queries
from slotsmith_storage.records import Filter, Order
from slotsmith_storage.tables import utterances

STRETCH = 50_000

_c = utterances.c
_sorting = table("sorting", column("id"), column("key"))
_KEYS: dict[Order, ColumnElement[Any]] = {
    "text": _c.folded,
    "question": _c.question,
    "intent": _c.intents,
    "slot": _c.slots,
    "state": _c.known,
    "occurrences": _c.occurrences,
    "labelled_at": _c.labelled_at,
    "random": _c.hash,
}


def count(connection: Connection, wanted: Filter) -> int:
    counting = select(func.count(_c.id))
    return sum(connection.execute(counting.where(part)).scalar_one() for part in _parts(connection, wanted))


def ids(connection: Connection, wanted: Filter, order: Order, descending: bool) -> list[int]:
    if order != "file":
        return _sorted(connection, wanted, order, descending)
    found: list[int] = []
    for part in _parts(connection, wanted):
        # Sorted here, so that SQLite is free to read an index instead of the table.
        found += sorted(queries.id_list(connection, select(_c.id).where(part)))
    if descending:
        found.reverse()
    return found


def _sorted(connection: Connection, wanted: Filter, order: Order, descending: bool) -> list[int]:
    """The keys are sorted in a temporary table, which holds up nobody."""
    key = queries.set_aside(connection) if order == "split" else _KEYS[order]
    connection.exec_driver_sql("CREATE TEMP TABLE IF NOT EXISTS sorting (id INTEGER, key)")
    try:
        for part in _parts(connection, wanted):
            connection.execute(insert(_sorting).from_select(["id", "key"], select(_c.id, key).where(part)))
        direction = _sorting.c.key.desc() if descending else _sorting.c.key.asc()
        return queries.id_list(
            connection, select(_sorting.c.id).order_by(direction.nulls_last(), _sorting.c.id)
        )
    finally:
        connection.exec_driver_sql("DELETE FROM sorting")


def _parts(connection: Connection, wanted: Filter) -> Iterator[queries.Condition]:
    condition = queries.matching(connection, wanted)
    if wanted.ids is not None or wanted.pinned or wanted.out or wanted.state == "conflict":
        # These few rows are found without a scan.
        yield condition
        return
    if wanted == Filter():
        # The index on `known` is a tenth of the table's size.
        condition = and_(_c.known.in_((0, 1, 2)), condition)
    for start in range(0, connection.scalar(select(func.max(_c.id))) or 0, STRETCH):
        yield and_(_c.id > start, _c.id <= start + STRETCH, condition)
