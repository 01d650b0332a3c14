"""The Data table's filters and orders that need a model. All of this runs on a worker."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from PySide6.QtCore import QCoreApplication

from slotsmith.assist.source import read_ahead
from slotsmith.training.pace import Pace
from slotsmith_gui.assist.engine import Engine, or_lexical
from slotsmith_gui.workers import Job
from slotsmith_storage.assisting import POOL
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter, Row

if TYPE_CHECKING:
    from slotsmith.assist.suggester import Proposer, Suggestion

Band = Literal["sure", "likely", "unsure", "disagrees"]
SURE, LIKELY = 0.9, 0.6
_RANGES = {"sure": (SURE, 2.0), "likely": (LIKELY, SURE), "unsure": (-1.0, LIKELY)}
_SIMILAR = 200


def suggest_for(proposer: "Proposer", row: Row) -> "Suggestion | None":
    """For the parts that the row lacks."""
    if row.state not in ("unlabelled", "partly"):
        return None
    suggestion = proposer.suggest(*row.utterance.key).for_row(row.utterance)
    return suggestion if suggestion.has_intents or suggestion.has_slots else None


def suggest_all(proposer: "Proposer", rows: Sequence[Row], job: Job) -> dict[int, "Suggestion"]:
    if proposer.quick:
        read_ahead(proposer.quick.encoder, (row.utterance.key for row in rows), job.cancel, job.report)
    found, pace = {}, Pace("testing", len(rows))
    for done, row in enumerate(rows, 1):
        job.cancel.check()
        if suggestion := suggest_for(proposer, row):
            found[row.id] = suggestion
        for event in pace.report(done):
            job.report(event)
    return found


@dataclass(frozen=True)
class Listing:
    ids: list[int]
    # What the model says of labelled rows, where it disagrees.
    objections: dict[int, "Suggestion"] = field(default_factory=dict)
    note: str = ""


class Sieve:
    """One listing's worth of conditions. `descending` is None unless rows are sorted by confidence."""

    def __init__(self, engine: Engine, band: Band | None, descending: bool | None, like: Row | None) -> None:
        self._proposer, self._encoder = engine.proposer, engine.reader.encoder
        self._band, self._descending, self._like = band, descending, like
        self._note = ""

    def sift(self, project: Project, wanted: Filter, ids: list[int], job: Job) -> Listing:
        """`ids` are the rows that match `wanted`, in the table's order."""
        if self._like:
            nearest = self._similar(self._like, self._rows(project, wanted), job)
            # The row itself is listed only if it passes the other filters.
            listed = set(ids)
            ids = [i for i in nearest if i in listed]
            wanted = replace(wanted, ids=ids)
        if self._band is None and self._descending is None:
            return Listing(ids, note=self._note)
        found: dict[int, Suggestion] = {}
        objections = self._band == "disagrees"
        if self._proposer and objections:
            found = self._objections(self._proposer, self._rows(project, _narrowed(wanted, "known")), job)
        elif self._proposer:
            found = suggest_all(self._proposer, self._rows(project, _narrowed(wanted, "unfinished")), job)
        confidence = {row_id: suggestion.confidence for row_id, suggestion in found.items()}
        if self._band:
            low, high = _RANGES.get(self._band, (-1.0, 2.0))
            ids = [i for i in ids if i in confidence and low <= confidence[i] < high]
        if self._descending is not None or objections:
            sign = 1 if self._descending is False else -1
            ids = sorted(ids, key=lambda i: sign * confidence[i] if i in confidence else 2)
        return Listing(ids, found if objections else {}, self._note)

    def _rows(self, project: Project, wanted: Filter) -> list[Row]:
        ids = project.ids(wanted, "random")
        if len(ids) > POOL:
            note = QCoreApplication.translate("assist", "a random {read:,} of {all:,} were judged")
            self._note = note.format(read=POOL, all=len(ids))
        return project.rows(ids[:POOL])

    def _similar(self, like: Row, rows: list[Row], job: Job) -> list[int]:
        from slotsmith.assist.likeness import embed, most_similar

        rows = [like, *(row for row in rows if row.id != like.id)]
        encoder, keys = or_lexical(self._encoder), [row.utterance.key for row in rows]
        read_ahead(encoder, reversed(keys), job.cancel, job.report)
        nearest = most_similar(embed(encoder, keys, job.cancel), 0, _SIMILAR)
        return [like.id, *(rows[place].id for place, similarity in nearest if similarity > 0)]

    def _objections(self, proposer: "Proposer", rows: list[Row], job: Job) -> dict[int, "Suggestion"]:
        from slotsmith.assist.disagreement import second_opinions

        ids = {id(row.utterance): row.id for row in rows}
        utterances = [row.utterance for row in rows if row.utterance.labelled]
        if proposer.quick:
            read_ahead(proposer.quick.encoder, (row.key for row in utterances), job.cancel, job.report)
        found, pace = {}, Pace("testing", len(utterances))
        for done, (row, opinion) in enumerate(second_opinions(proposer, utterances, job.cancel), 1):
            if opinion.has_intents or opinion.has_slots:
                found[ids[id(row)]] = opinion
            for event in pace.report(done):
                job.report(event)
        return found


def _narrowed(wanted: Filter, state: Literal["known", "unfinished"]) -> Filter:
    return replace(wanted, state=wanted.state or state)
