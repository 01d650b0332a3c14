"""What suggestions, the queue and the checks read from a project."""

from dataclasses import dataclass, replace

from sqlalchemy import Connection, select

from slotsmith.assist.candidate import Candidate
from slotsmith.assist.source import LEXICAL, OFF, default_source
from slotsmith.utterance import Utterance
from slotsmith_storage import queries, splitting
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter, State
from slotsmith_storage.tables import utterances

# The project setting that holds a source of `slotsmith.assist.source`.
SOURCE = "suggestions"
# Of more rows than these, a random sample is read. Labelled rows leave the pool, and others take their place.
POOL, TEACHERS = 10_000, 5000
_RECENT = 1000

_c = utterances.c


@dataclass(frozen=True)
class Lesson:
    """The training rows that suggestions learn from, oldest label first."""

    rows: list[Utterance]
    # Those of them that were not accepted in bulk, and so can judge a model.
    checked: list[Utterance]


def lesson(project: Project) -> Lesson:
    with project.database.reading() as connection:
        known = select(_c.id).where(queries.matching(connection, Filter(state="known"))).limit(TEACHERS + 1)
        ids = set(connection.scalars(known.where(_c.known > 0)))
        if len(ids) > TEACHERS:
            ids = set(connection.scalars(known.order_by(_c.labelled_at.desc(), _c.hash).limit(_RECENT)))
            ids.update(connection.scalars(known.order_by(_c.hash).limit(TEACHERS - _RECENT)))
    with project.database.reading() as connection:
        query = queries.select_rows(connection).where(queries.among(ids)).order_by(_c.labelled_at, _c.id)
        records, hashed = connection.execute(query).all(), queries.draws_fifth(connection)
    split = splitting.split_rows(records, hashed=hashed, everything=False, test=None)
    bulk = {record.id for record in records if record.how == "bulk"}
    checked = [row for row_id, row in zip(split.train_ids, split.train, strict=True) if row_id not in bulk]
    return Lesson(list(split.train), checked)


def pool(project: Project, state: State = "unlabelled") -> list[Candidate]:
    """Unlabelled or partly labelled rows, in an order that is random and always the same."""
    counts = project.counts()
    level, rows = (0, counts.unlabelled) if state == "unlabelled" else (1, counts.partly)
    # Adding 0 keeps SQLite to the index of hashes, where it can stop at the limit instead of sorting all.
    known = _c.known + 0 if rows > POOL else _c.known
    with project.database.reading() as connection:
        return _candidates(connection, known == level, POOL)


def open_rows(project: Project) -> list[Candidate]:
    """What the queue chooses from: the unlabelled rows or, once there are none, the partly labelled ones."""
    return pool(project) or pool(project, "partly")


def language_sample(project: Project) -> list[str]:
    with project.database.reading() as connection:
        return [row.text for row in _candidates(connection, _c.id > 0, 500)]


def source(project: Project) -> str:
    """A project file can turn the pretrained encoder off, but never names one to be fetched."""
    chosen = project.setting(SOURCE)
    return str(chosen) if chosen in (LEXICAL, OFF) else default_source()


def _candidates(connection: Connection, condition: queries.Condition, most: int) -> list[Candidate]:
    columns = select(_c.id, _c.text, _c.occurrences, queries.set_aside(connection))
    query = columns.where(condition, queries.VISIBLE).order_by(_c.hash, _c.id).limit(most)
    return [Candidate(*record) for record in connection.execute(query).all()]


def for_checks(project: Project) -> tuple[list[Utterance], list[int]]:
    """Every labelled row with its split in training, each version of a conflict, and their ids."""
    split = project.split()
    rows = [replace(row, split="train") for row in split.train]
    rows += [replace(row, split="test") for row in split.test]
    ids = [*split.train_ids, *(row_id for row_id in split.test_ids if row_id is not None)]
    for row in project.rows(sorted(set(project.ids(Filter(state="known"))).difference(ids))):
        own = replace(row.utterance, split=None if row.conflict or row.test else "train")
        versions = [replace(own, intents=v.intents, slots=v.slots) for v in project.conflicts(row.id)]
        rows += [own, *versions]
        ids += [row.id] * (1 + len(versions))
    return rows, ids
