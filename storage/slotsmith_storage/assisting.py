"""What suggestions, the queue and the checks read from a project."""

from dataclasses import dataclass, replace
from typing import Any

from sqlalchemy import Select, and_, not_, select, true

from slotsmith.assist.candidate import Candidate
from slotsmith.assist.source import LEXICAL, OFF, default_source
from slotsmith.utterance import Utterance
from slotsmith_storage import queries, splitting
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter, State
from slotsmith_storage.sharing.resolving import outcome
from slotsmith_storage.tables import utterances

# The project setting that holds a source of `slotsmith.assist.source`.
SOURCE = "suggestions"
# Of more rows than these, a random sample is read. Labelled rows leave the pool, and others take their place.
POOL, TEACHERS = 10_000, 5000
CHECKED = 50_000
_RECENT, _PAGE = 1000, 500
# The range of `row_hash`, and about how many rows one read may pass over.
_HASHES, _SCANNED = 2**56, 4000
# Fitting slots takes time for every word, so of long documents only the latest teach them.
_SLOT_CHARACTERS = 400_000

_c = utterances.c


@dataclass(frozen=True)
class Lesson:
    """The training rows that suggestions learn from, oldest label first."""

    rows: list[Utterance]
    # Those of them that were not accepted in bulk, and so can judge a model.
    checked: list[Utterance]


def lesson(project: Project) -> Lesson:
    counts = project.counts()
    known = select(_c.id).where(_c.known > 0, queries.VISIBLE)
    if counts.total - counts.unlabelled <= TEACHERS:
        ids = _ids(project, known)
    else:
        recent = project.ids(Filter(state="known"), "labelled_at", descending=True)[:_RECENT]
        ids = list({*recent, *_sample(project, _c.known + 0 > 0, TEACHERS - _RECENT)})
    with project.database.reading() as connection:
        query, hashed = queries.select_rows(connection), queries.draws_fifth(connection)
    records = sorted(_read(project, query, ids), key=lambda record: (record.labelled_at or 0, record.id))
    split = splitting.split_rows(records, hashed=hashed, everything=False, test=None)
    bulk = {record.id for record in records if record.how == "bulk"}
    checked = [row for row_id, row in zip(split.train_ids, split.train, strict=True) if row_id not in bulk]
    rows, room = [], _SLOT_CHARACTERS
    for row in reversed(split.train):
        room -= 0 if row.slots is None else len(row.text)
        rows.append(row if room >= 0 or row.slots is None else replace(row, slots=None))
    return Lesson([row for row in reversed(rows) if row.labelled], checked)


def pool(project: Project, state: State = "unlabelled") -> list[Candidate]:
    """Unlabelled or partly labelled rows, in an order that is random and always the same. None is out."""
    counts = project.counts()
    level, rows = (0, counts.unlabelled) if state == "unlabelled" else (1, counts.partly)
    waiting = not_(queries.OUT)
    if level and project.slots_suffice():
        # No row has an intent, so those that lack only slots are among the few marked "no intent".
        waiting, rows = and_(_c.slots.is_(None), waiting), counts.no_intent
        if not rows:
            return []
    # Adding 0 keeps SQLite to the index of hashes, where it can stop at the limit instead of sorting all.
    if rows > POOL:
        return _candidates(project, _sample(project, and_(_c.known + 0 == level, waiting), POOL))
    return _candidates(project, _ids(project, _random(and_(_c.known == level, waiting), POOL)))


def open_rows(project: Project) -> list[Candidate]:
    """What the queue chooses from: the unlabelled rows or, once there are none, the partly labelled ones."""
    return pool(project) or pool(project, "partly")


def language_sample(project: Project) -> list[str]:
    return [row.text for row in _candidates(project, _ids(project, _random(true(), 500)))]


def source(project: Project) -> str:
    """A project file can turn the pretrained encoder off, but never names one to be fetched."""
    chosen = project.setting(SOURCE)
    return str(chosen) if chosen in (LEXICAL, OFF) else default_source()


def for_checks(project: Project) -> tuple[list[Utterance], list[int]]:
    """Labelled rows with their split in training, each version of a conflict, and their ids.

    Of more than `CHECKED` it is a random sample, in which rows with the same text are together.
    """
    counts = project.counts()
    if counts.total - counts.unlabelled > CHECKED:
        chosen = sorted(_sample(project, _c.known + 0 > 0, CHECKED))
    else:
        chosen = project.ids(Filter(state="known"))
    with project.database.reading() as connection:
        query, hashed = queries.select_rows(connection), queries.draws_fifth(connection)
    records = _read(project, query, chosen)
    split = splitting.split_rows(records, hashed=hashed, everything=False, test=None)
    rows = [replace(row, split="train") for row in split.train]
    rows += [replace(row, split="test") for row in split.test]
    ids = [*split.train_ids, *(row_id for row_id in split.test_ids if row_id is not None)]
    placed = set(ids)
    for row in (queries.to_row(record) for record in records if record.id not in placed):
        own = replace(row.utterance, split=None if row.conflict or row.test else "train")
        versions = [outcome(own, version) for version in project.conflicts(row.id)]
        rows += [own, *versions]
        ids += [row.id] * (1 + len(versions))
    return rows, ids


def _random(condition: queries.Condition, most: int) -> Select[Any]:
    return select(_c.id).where(condition, queries.VISIBLE).order_by(_c.hash, _c.id).limit(most)


def _sample(project: Project, condition: queries.Condition, most: int) -> list[int]:
    """`_random` for a condition that many rows meet, a stretch of hashes at a time so that no label waits."""
    step, found = _HASHES // (project.counts().total // _SCANNED + 1) + 1, list[int]()
    for low in range(0, _HASHES, step):
        found += _ids(
            project, _random(and_(condition, _c.hash.between(low, low + step - 1)), most - len(found))
        )
        if len(found) == most:
            break
    return found


def _candidates(project: Project, ids: list[int]) -> list[Candidate]:
    with project.database.reading() as connection:
        query = select(_c.id, _c.text, _c.occurrences, queries.set_aside(connection), _c.question)
    return [Candidate(*record) for record in _read(project, query, ids)]


def _ids(project: Project, query: Select[Any]) -> list[int]:
    with project.database.reading() as connection:
        return queries.id_list(connection, query)


def _read(project: Project, query: Select[*tuple[Any, ...]], ids: list[int]) -> list[Any]:
    """In the order of `ids`, and in short pages: a label cannot be stored while a read is open."""
    found: dict[int, Any] = {}
    for start in range(0, len(ids), _PAGE):
        with project.database.reading() as connection:
            page = connection.execute(query.where(queries.among(ids[start : start + _PAGE]))).all()
        found.update((record[0], record) for record in page)
    return [found[row_id] for row_id in ids if row_id in found]
