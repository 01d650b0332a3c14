"""Rows with their lineage, as merging reads and writes them."""

import json
import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection

from slotsmith.training.split import row_hash
from slotsmith.utterance import Key, SplitName
from slotsmith_storage import codec
from slotsmith_storage.offers import SHOWN
from slotsmith_storage.project import Project
from slotsmith_storage.sharing.versions import Kept, Stored

PAGE = 2000
_LISTED = "IN (SELECT value FROM json_each(?))"


class Marks(NamedTuple):
    """What a row has beside its wording and labels. Merging only ever adds to these."""

    split: SplitName | None = None
    marked: bool = False
    pinned: bool = False
    occurrences: int = 1
    meta: str | None = None

    def joined(self, other: "Marks") -> "Marks":
        if other in (self, NO_MARKS):
            return self
        return Marks(
            "test" if other.split == "test" else self.split or other.split,
            self.marked or other.marked,
            self.pinned or other.pinned,
            max(self.occurrences, other.occurrences),
            self.meta or other.meta,
        )


NO_MARKS = Marks()


class Copy(NamedTuple):
    uid: bytes
    row: Stored
    marks: Marks = NO_MARKS


_ROW, _MARKS = Stored._fields[:-1], Marks._fields
_INSERTED = ("uid", "folded", "hash", *_ROW, *_MARKS)
_INSERT = f"INSERT INTO utterances ({', '.join(_INSERTED)}) VALUES ({', '.join('?' * len(_INSERTED))})"


def read_copies(connection: Connection, ids: Iterable[int]) -> dict[int, Copy]:
    """By id. Rows that have gone are left out."""
    listed = (json.dumps(list(ids)),)
    kept: dict[int, list[Kept]] = {}
    for row_id, *record in connection.exec_driver_sql(
        f"SELECT utterance, {', '.join(Kept._fields)} FROM conflicts WHERE utterance {_LISTED} ORDER BY id",
        listed,
    ).all():
        kept.setdefault(row_id, []).append(Kept._make(record))
    records = connection.exec_driver_sql(
        f"SELECT id, uid, {', '.join(_ROW + _MARKS)} FROM utterances WHERE id {_LISTED} AND {SHOWN}", listed
    )
    cut = 2 + len(_ROW)
    return {
        r[0]: Copy(r[1], Stored._make((*r[2:cut], tuple(kept.get(r[0], ())))), Marks._make(r[cut:]))
        for r in map(tuple, records.all())
    }


def pages(project: Project, ids: Sequence[int]) -> Iterator[dict[int, Copy]]:
    """In the order of `ids`."""
    for start in range(0, len(ids), PAGE):
        wanted = ids[start : start + PAGE]
        with project.database.reading() as connection:
            found = read_copies(connection, wanted)
        yield {row_id: found[row_id] for row_id in wanted if row_id in found}


def ids_by_uid(project: Project) -> dict[bytes, int]:
    """An index of random uids would slow every import, for the sake of the few that are merges."""
    found: dict[bytes, int] = {}
    last = -math.inf
    while True:
        with project.database.reading() as connection:
            page = connection.exec_driver_sql(
                f"SELECT uid, id FROM utterances WHERE id > ? AND {SHOWN} ORDER BY id LIMIT 10000", (last,)
            ).all()
        if not page:
            return found
        found.update(map(tuple, page))
        last = page[-1][1]


def ids_by_wording(connection: Connection, keys: Iterable[Key]) -> dict[Key, int]:
    """May hold rows that were not asked for."""
    records = connection.exec_driver_sql(
        f"SELECT text, question, id FROM utterances WHERE hash {_LISTED} AND {SHOWN}",
        (json.dumps([row_hash(*key) for key in keys]),),
    )
    return {(text, question): row_id for text, question, row_id in records.all()}


def insert_copy(connection: Connection, copy: Copy) -> int:
    row_id = connection.exec_driver_sql(_INSERT, _record(copy)).lastrowid
    _insert_kept(connection, [(row_id, *kept) for kept in copy.row.kept])
    return row_id


def insert_copies(connection: Connection, new: Iterable[Copy]) -> None:
    """In order. Only a row with other versions goes in alone, as they need its id."""
    for disputed, group in groupby(new, lambda copy: bool(copy.row.kept)):
        if disputed:
            for copy in group:
                insert_copy(connection, copy)
        else:
            connection.exec_driver_sql(_INSERT, [_record(copy) for copy in group])


def _record(copy: Copy) -> tuple[object, ...]:
    derived = codec.text_columns(*copy.row.key)
    return copy.uid, derived["folded"], derived["hash"], *copy.row[:-1], *copy.marks


def update_copies(connection: Connection, changes: Sequence[tuple[int, Copy, Copy]]) -> None:
    """Each is a row's id, and the row as it is and as it is to be."""
    if not changes:
        return
    columns = ", ".join(f"{name} = ?" for name in _ROW + _MARKS)
    connection.exec_driver_sql(
        f"UPDATE utterances SET {columns} WHERE id = ?",
        [(*new.row[:-1], *new.marks, row_id) for row_id, _, new in changes],
    )
    for row_id, old, new in changes:
        if new.row.key != old.row.key:
            connection.exec_driver_sql(
                "UPDATE utterances SET folded = :folded, hash = :hash WHERE id = :id",
                {**codec.text_columns(*new.row.key), "id": row_id},
            )
    disputed = {row_id: new.row.kept for row_id, old, new in changes if new.row.kept != old.row.kept}
    connection.exec_driver_sql(f"DELETE FROM conflicts WHERE utterance {_LISTED}", (json.dumps([*disputed]),))
    _insert_kept(connection, [(row_id, *kept) for row_id, versions in disputed.items() for kept in versions])


def _insert_kept(connection: Connection, records: Sequence[tuple[object, ...]]) -> None:
    if records:
        connection.exec_driver_sql(
            f"INSERT INTO conflicts (utterance, {', '.join(Kept._fields)}) "
            f"VALUES (?, {', '.join('?' * len(Kept._fields))})",
            list(records),
        )
