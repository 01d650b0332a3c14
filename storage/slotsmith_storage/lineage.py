"""What a row has been, which is how two copies of it tell who has seen whose work.

Each labelling of a row has a stamp: its `labelled_at` in microseconds. The column `past` lists, with a space
before each, the stamps that a later labelling replaced, those that were cleared (after a "c"), and the time
of each change of wording (after a "t"). Edits keep it up through this module, and merging reads it.
"""

import re
import time
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ColumnElement, Connection, Integer, Text, cast, func, insert, literal, select, update

from slotsmith_storage import queries
from slotsmith_storage.tables import conflicts, deleted, renames, utterances

_c = utterances.c
_CLEARED, _WORDING = "c", "t"
_TOKEN = re.compile(r" ([ct]?)(\d{1,20})")


@dataclass(frozen=True, slots=True)
class Past:
    replaced: frozenset[int] = frozenset()
    # Clearing is no verdict on the labels, as a person may clear them to give their own: it binds no copy.
    cleared: frozenset[int] = frozenset()
    # The last is that of the row's wording now. Its first wording has none.
    wordings: tuple[int, ...] = ()

    @classmethod
    def read(cls, column: str | None) -> "Past":
        if not column:
            return NO_PAST
        numbers: dict[str, list[int]] = {"": [], _CLEARED: [], _WORDING: []}
        for kind, number in _TOKEN.findall(column):
            numbers[kind].append(int(number))
        return cls(frozenset(numbers[""]), frozenset(numbers[_CLEARED]), tuple(numbers[_WORDING]))

    def column(self) -> str | None:
        kinds = (
            ("", sorted(self.replaced)),
            (_CLEARED, sorted(self.cleared - self.replaced)),
            (_WORDING, self.wordings),
        )
        return "".join(f" {kind}{number}" for kind, numbers in kinds for number in numbers) or None


NO_PAST = Past()


def stamp(labelled_at: float) -> int:
    return int(labelled_at * 1e6)


def _token(labelled_at: ColumnElement[Any], prefix: str) -> ColumnElement[str]:
    """Empty where there is no labelling."""
    return func.coalesce(literal(f" {prefix}") + cast(cast(labelled_at * 1e6, Integer), Text), "", type_=Text)


def _extended(tokens: ColumnElement[str] | str) -> ColumnElement[Any]:
    return func.nullif(func.coalesce(_c.past, "", type_=Text) + tokens, "")


def relabelled(*, cleared: bool = False) -> ColumnElement[Any]:
    """`past`, for an update that gives a row another `labelled_at` or, with `cleared`, none."""
    return _extended(_token(_c.labelled_at, _CLEARED if cleared else ""))


def reworded() -> ColumnElement[Any]:
    """`past`, for an update that changes a row's text or question."""
    return _extended(f" {_WORDING}{stamp(time.time())}")


def bury(connection: Connection, ids: Iterable[int]) -> None:
    """Before these rows and their conflicts are deleted."""
    others = select(func.group_concat(_token(conflicts.c.labelled_at, _CLEARED), "")).where(
        conflicts.c.utterance == _c.id
    )
    tokens = _token(_c.labelled_at, _CLEARED) + func.coalesce(others.scalar_subquery(), "", type_=Text)
    rows = select(_c.id, _c.uid, func.coalesce(_c.past, "", type_=Text) + tokens)
    connection.execute(
        insert(deleted).from_select(["id", "uid", "past"], rows.where(queries.among(ids), queries.VISIBLE))
    )


def note_rename(connection: Connection, kind: str, name: str, became: str) -> None:
    connection.execute(insert(renames).values(kind=kind, name=name, became=became))


def keep_own(connection: Connection, *ids: int) -> None:
    """Put the rows' own labels on record with the other versions, before a conflict is resolved."""
    names = ["intents", "slots", "author", "how", "labelled_at"]
    recorded = select(conflicts.c.id).filter_by(utterance=_c.id, labelled_at=_c.labelled_at).exists()
    own = select(_c.id, literal(True), *(_c[name] for name in names)).where(
        queries.among(ids), _c.known > 0, ~recorded
    )
    connection.execute(insert(conflicts).from_select(["utterance", "resolved", *names], own))


def sign_verdict(connection: Connection, *ids: int) -> None:
    """Once a row has its final labels, and before its conflicts are marked as resolved.

    A verdict is a new labelling even if it keeps the old labels: two people who each keep their own still
    disagree. Its author is whoever gave those labels, where somebody did.
    """
    same = select(conflicts.c.author).where(
        conflicts.c.utterance == _c.id,
        ~conflicts.c.resolved,
        conflicts.c.author.is_not(None),
        func.coalesce(conflicts.c.intents, _c.intents).is_(_c.intents),
        func.coalesce(conflicts.c.slots, _c.slots).is_(_c.slots),
        func.coalesce(conflicts.c.intents, conflicts.c.slots).is_not(None),
    )
    connection.execute(
        update(utterances)
        .where(queries.among(ids), _c.known > 0)
        .values(
            past=relabelled(),
            labelled_at=func.max(time.time(), func.coalesce(_c.labelled_at, 0) + 1e-5),
            author=func.coalesce(same.limit(1).scalar_subquery(), _c.author),
        )
    )
