"""Which of a project's rows train a model and which test it."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from slotsmith.training.split import Split, against, hold_out
from slotsmith.utterance import Utterance
from slotsmith_storage import queries
from slotsmith_storage.records import Row


@dataclass(frozen=True)
class ProjectSplit(Split):
    """`train_ids` and `test_ids` run beside `train` and `test`. A test row from elsewhere has None."""

    train_ids: Sequence[int] = ()
    test_ids: Sequence[int | None] = ()
    # Rows in neither part because of an unresolved conflict.
    conflicted: int = 0
    pinned: Sequence[Row] = ()
    everything: bool = False
    fingerprint: str = ""
    # Rows of an imported test set that are in neither part, because they were relabelled in bulk.
    unchecked: int = 0


def fingerprint(records: Iterable[Any]) -> str:
    """Changes when what a run would learn from, or be tested on, does. Takes records of `select_rows`."""
    digest = hashlib.blake2b(digest_size=16)
    for record in records:
        _, text, intents, slots, _, question, *_, pinned, conflict, test = record[:16]
        digest.update(f"{text}\0{question}\0{intents}\0{slots}\0{pinned:d}{conflict:d}{test:d}\0".encode())
    return digest.hexdigest()


def split_rows(
    records: Sequence[Any], *, hashed: bool, everything: bool, test: Iterable[Utterance] | None
) -> ProjectSplit:
    rows = [row for row in map(queries.to_row, records) if not row.conflict]
    if everything or test is not None:
        placed = [(row, row.utterance) for row in rows]
        split = against((utterance for _, utterance in placed), test or ())
    else:
        placed = [(row, utterance) for row in rows if (utterance := _placed(row))]
        split = hold_out((utterance for _, utterance in placed), hashed=hashed)
    ids = {id(utterance): row.id for row, utterance in placed}
    return ProjectSplit(
        split.train,
        split.test,
        split.left_out,
        [ids[id(utterance)] for utterance in split.train],
        [ids.get(id(utterance)) for utterance in split.test],
        len(records) - len(rows),
        [row for row in rows if row.pinned],
        everything,
        fingerprint(records),
        len(rows) - len(placed),
    )


def _placed(row: Row) -> Utterance | None:
    """The row with the split that it must have, or None if it may be in neither part."""
    if row.marked or row.pinned:
        return replace(row.utterance, split="test")
    if row.how == "bulk":
        # Labels that nobody checked one by one cannot judge a model, and an imported test set never trains.
        return None if row.utterance.split == "test" else replace(row.utterance, split="train")
    return row.utterance
