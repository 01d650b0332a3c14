"""Incoming rows, and what each does to the row that already has its text."""

import json
import os
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from slotsmith.training.split import row_hash
from slotsmith.utterance import Key, SplitName, Utterance
from slotsmith_storage import codec
from slotsmith_storage.merging import Labels, merge_labels
from slotsmith_storage.records import How

Outcome = Literal["new", "filled", "corrected", "present", "repeated", "conflicting"]


class Offer(NamedTuple):
    """An incoming row. Every field but the last is a column of `utterances`."""

    text: str
    question: str | None
    hash: int
    folded: str
    intents: str | None
    slots: str | None
    split: SplitName | None
    meta: str | None
    how: How | None
    author: str | None
    labelled_at: float | None
    occurrences: int
    marked: bool
    pinned: bool
    uid: bytes
    past: str | None
    source: str


COLUMNS = ", ".join(Offer._fields[:-1])
BLANKS = ", ".join("?" * len(Offer._fields[:-1]))
SHOWN = "batch NOT IN (SELECT id FROM batches WHERE hidden)"


def offer(
    utterance: Utterance, split: SplitName | None, source: str, now: float, author: str | None
) -> Offer:
    text, labelled = utterance.text, utterance.labelled
    return Offer(
        text,
        utterance.question,
        row_hash(text, utterance.question),
        codec.fold(text, utterance.question),
        codec.encode_intents(utterance.intents),
        codec.encode_slots(utterance.slots),
        split or utterance.split,
        codec.encode_meta(utterance.meta),
        "import" if labelled else None,
        author if labelled else None,
        now if labelled else None,
        1,
        False,
        False,
        os.urandom(16),
        None,
        source,
    )


@dataclass(slots=True)
class Twin:
    """The row that has an offer's text, as the offers so far leave it."""

    id: int
    labels: Labels
    split: SplitName | None
    meta: str | None
    # Whose labels for the row are on record.
    authors: set[str | None]
    # Other labels that the row has met, whether or not the conflict was resolved.
    versions: set[Labels] = field(default_factory=set)

    @classmethod
    def of(cls, row_id: int, offered: Offer) -> "Twin":
        return cls(row_id, (offered.intents, offered.slots), offered.split, offered.meta, {offered.author})

    def take(self, offered: Offer) -> tuple[Outcome, bool]:
        """What `offered` amounts to, and whether it changed anything. A known part is never replaced."""
        before = self.labels, self.split, self.meta
        witness = self.is_second_opinion(offered)
        outcome: Outcome = "present"
        if (labels := (offered.intents, offered.slots)) not in self.versions:
            self.labels, clash = merge_labels(self.labels, labels)
            if clash:
                self.versions.add(labels)
                outcome = "conflicting"
            elif self.labels != before[0]:
                outcome = "filled"
        # A text that is in a test set anywhere must not be trained on.
        self.split = "test" if offered.split == "test" else self.split or offered.split
        self.meta = self.meta or offered.meta
        self.authors.add(offered.author)
        return outcome, witness or outcome != "present" or before != (self.labels, self.split, self.meta)

    def is_second_opinion(self, offered: Offer) -> bool:
        has_first = any(self.authors) or self.labels != (None, None)
        return offered.author is not None and offered.author not in self.authors and has_first


def twins_in(
    connection: Connection, table: str, offers: Iterable[Offer], where: str = "1"
) -> dict[Key, Twin]:
    records = connection.exec_driver_sql(
        f"SELECT text, question, id, intents, slots, split, meta, author FROM {table} "
        f"WHERE hash IN (SELECT value FROM json_each(?)) AND {where}",
        (json.dumps([offered.hash for offered in offers]),),
    )
    return {
        (text, question): Twin(row_id, (intents, slots), split, meta, {author})
        for text, question, row_id, intents, slots, split, meta, author in records.all()
    }


def project_twins(connection: Connection, offers: Iterable[Offer]) -> dict[Key, Twin]:
    twins = twins_in(connection, "utterances", offers, SHOWN)
    by_id = {twin.id: twin for twin in twins.values()}
    for row_id, intents, slots, author in connection.exec_driver_sql(
        "SELECT utterance, intents, slots, author FROM conflicts "
        "WHERE utterance IN (SELECT value FROM json_each(?)) AND text IS NULL",
        (json.dumps(list(by_id)),),
    ):
        by_id[row_id].versions.add((intents, slots))
        by_id[row_id].authors.add(author)
    return twins
