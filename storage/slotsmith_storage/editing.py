"""What every edit is, and what it works with."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select, text, update

from slotsmith_storage import lineage, queries, tally
from slotsmith_storage.database import driver
from slotsmith_storage.errors import EditError
from slotsmith_storage.history import touched
from slotsmith_storage.merging import merge_labels
from slotsmith_storage.records import How, Row
from slotsmith_storage.tables import conflicts, utterances


@dataclass
class Step:
    """The open transaction of one edit."""

    connection: Connection
    author: str | None
    row_id: int | None = None
    # For rows that the journal does not see come or go: those of an import's batch.
    unjournalled: tally.Tally = field(default_factory=tally.Tally)
    # Rows whose labels turned out not to be those that the person was looking at.
    overtaken: list[int] = field(default_factory=list)

    def row(self, row_id: int) -> Row:
        query = queries.select_rows(self.connection).where(utterances.c.id == row_id, queries.VISIBLE)
        if (record := self.connection.execute(query).first()) is None:
            raise EditError("That utterance is no longer in the project.")
        return queries.to_row(record)

    def update(self, ids: Iterable[int], *conditions: queries.Condition, **values: Any) -> None:
        self.connection.execute(
            update(utterances).where(queries.among(ids), queries.VISIBLE, *conditions).values(values)
        )

    def signature(self, how: How | None) -> dict[str, Any]:
        """The columns that say who labelled a row. `how` is None for a row that has no labels."""
        past = lineage.relabelled(cleared=how is None)
        if how is None:
            return {"how": None, "author": None, "labelled_at": None, "past": past}
        return {"how": how, "author": self.author, "labelled_at": time.time(), "past": past}

    def through(self, function: Callable[[Any], Any], column: ColumnElement[Any]) -> ColumnElement[Any]:
        """`function(column)` as SQL, so that one statement rewrites any number of rows."""
        driver(self.connection).create_function("rewritten", 1, function, deterministic=True)
        return func.rewritten(column)

    def finish(self, counts: tally.Tally) -> None:
        counts.update(self.unjournalled)
        tally.add(self.connection, counts)
        self._settle_conflicts()

    def _settle_conflicts(self) -> None:
        """A version that its row has come to agree with is no longer a conflict."""
        changed = text(
            f"(utterance IN (SELECT id FROM ({touched(utterances)})) "
            f"OR conflicts.id IN (SELECT id FROM ({touched(conflicts)})))"
        )
        pairs = self.connection.execute(
            select(*conflicts.c["id", "intents", "slots"], *utterances.c["intents", "slots"])
            .join_from(conflicts, utterances)
            .where(~conflicts.c.resolved, conflicts.c.text.is_(None), changed)
        )
        settled = [
            version
            for version, intents, slots, *own in pairs
            if merge_labels((own[0], own[1]), (intents, slots)) == (tuple(own), False)
        ]
        if settled:
            self.connection.execute(
                update(conflicts).where(queries.among(settled, conflicts.c.id)).values(resolved=True)
            )


class Edit(ABC):
    """One transaction and one undo step. Pass it to `Project.apply`."""

    @property
    @abstractmethod
    def title(self) -> str:
        """What follows "Undo" in a menu."""

    @abstractmethod
    def write(self, step: Step) -> None: ...

    def counts(self, step: Step) -> tally.Tally:
        """What `write` has added to the project's counts. An edit that knows can spare the counting."""
        return tally.of_step(step.connection)
