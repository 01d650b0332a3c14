"""The record of which rows are with whom."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, Integer, func, insert, select, update

from slotsmith_storage.editing import Edit, Step
from slotsmith_storage.errors import EditError
from slotsmith_storage.project import Project
from slotsmith_storage.tables import handed, handouts, renames, utterances

# The setting of a batch project that holds its code.
CODE = "batch"


@dataclass(frozen=True)
class Batch:
    number: int
    person: str
    file: str
    made_at: float
    rows: int
    # Came back with labels or another change.
    returned: int
    # Kept out of the queue until they come back or are taken back.
    out: int


def batches(project: Project) -> list[Batch]:
    """Newest first."""
    exists = select(utterances.c.id).where(utterances.c.id == handed.c.utterance).exists()
    counts = (
        func.count(),
        func.sum(handed.c.returned, type_=Integer),
        func.count().filter(handed.c.held, exists),
    )
    query = (
        select(*handouts.c["id", "person", "file", "made_at"], *counts)
        .join_from(handouts, handed, handed.c.handout == handouts.c.id)
        .group_by(handouts.c.id)
        .order_by(handouts.c.id.desc())
    )
    with project.database.reading() as connection:
        return [Batch(*list(record)) for record in connection.execute(query)]


def rows_of(project: Project, number: int) -> list[int]:
    with project.database.reading() as connection:
        return list(connection.scalars(select(handed.c.utterance).filter_by(handout=number)))


@dataclass(frozen=True)
class NoteBatch(Edit):
    """`rows` maps each row to what a spreadsheet cannot carry of it, or to None."""

    code: str
    person: str
    file: str
    rows: Mapping[int, str | None]
    held: bool

    @property
    def title(self) -> str:
        return f"Hand out {self.file}"

    def write(self, step: Step) -> None:
        last = select(func.coalesce(func.max(renames.c.id), 0)).scalar_subquery()
        number = step.connection.execute(
            insert(handouts).values(
                code=self.code, person=self.person, file=self.file, made_at=time.time(), renames=last
            )
        ).lastrowid
        step.connection.exec_driver_sql(
            "INSERT INTO handed (handout, held, utterance, sheet) VALUES (?, ?, ?, ?)",
            [(number, self.held, *row) for row in self.rows.items()],
        )


@dataclass(frozen=True)
class TakeBack(Edit):
    """Queue a batch's rows again. It can still be merged if it comes back."""

    number: int

    title = "Take back a batch"

    def write(self, step: Step) -> None:
        if step.connection.scalar(select(handouts.c.id).filter_by(id=self.number)) is None:
            raise EditError(f"The project has no batch {self.number}.")
        step.connection.execute(update(handed).filter_by(handout=self.number).values(held=False))


class Receipt(NamedTuple):
    """For one record of `handed`. `sheet` is None to leave that as it is."""

    id: int
    returned: bool
    sheet: str | None = None


@dataclass(frozen=True)
class Returning:
    """A batch project on its way back. `places` maps rows to their records in `handed`."""

    person: str
    places: Mapping[int, int]

    def receipt(self, row_id: int, author: str | None) -> Receipt | None:
        # Their label may have reached this project by another way already.
        return Receipt(self.places[row_id], author == self.person) if row_id in self.places else None


def returning(project: Project, other: Project) -> Returning | None:
    """None unless `other` is a batch of this project."""
    with project.database.reading() as connection:
        query = select(*handouts.c["id", "person"]).filter_by(code=str(other.setting(CODE)))
        if (found := connection.execute(query).first()) is None:
            return None
        places = connection.execute(select(*handed.c["utterance", "id"]).filter_by(handout=found.id)).all()
    return Returning(found.person, dict(places))


def note_receipts(connection: Connection, receipts: Sequence[Receipt]) -> None:
    if receipts:
        connection.exec_driver_sql(
            "UPDATE handed SET returned = 1, held = 0, sheet = coalesce(?, sheet) WHERE id = ?",
            [(receipt.sheet, receipt.id) for receipt in receipts],
        )
