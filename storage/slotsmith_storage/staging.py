"""An import between reading and publishing.

New rows gather in a temporary table, so reading touches nothing in the project. They are then copied in
short transactions under a hidden batch, and one edit shows that batch. Offers that would change an existing
row are replayed inside that edit, against the row as it is by then: a label made meanwhile stands.
"""

import itertools
import json
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import Connection, func, insert, select, update

from slotsmith.utterance import Key
from slotsmith.wordlist import WordList
from slotsmith_storage import lineage, tally
from slotsmith_storage.database import transaction
from slotsmith_storage.editing import Edit, Step
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.label_edits import extend_word_list
from slotsmith_storage.offers import BLANKS, COLUMNS, Offer, Outcome, Twin, project_twins, twins_in
from slotsmith_storage.project import Project
from slotsmith_storage.sharing.merge import Merge
from slotsmith_storage.tables import batches, utterances

CHUNK = 4000
# How long one transaction of the copy may take: a label waits for it. Longer ones write less in all, as
# each rewrites most pages of the index of hashes.
_SHARED_SECONDS, _ALONE_SECONDS, _FEWEST = 0.06, 0.5, 500

_RELABELLED = lineage.relabelled().compile(compile_kwargs={"literal_binds": True})
# A row that a person has labelled in part stays theirs, but it is a new labelling to other copies.
_FILL = f"""UPDATE utterances SET intents = ?1, slots = ?2, split = ?3, meta = ?4, how = coalesce(how, ?5),
    author = iif(how IS NULL, ?6, author), labelled_at = iif(?8, ?7, labelled_at),
    past = iif(?8, {_RELABELLED}, past) WHERE id = ?9"""


class Stage:
    def __init__(self, project: Project, connection: Connection) -> None:
        self.outcomes = Counter[Outcome]()
        # How often this import has seen each of the project's rows.
        self.occurrences = Counter[int]()
        self.batch: int | None = None
        self.tally = tally.Tally()
        self.ticks = itertools.count(1)
        # Rows beyond these are not among the twins that were looked up.
        self.last_id: int = connection.scalar(select(func.max(utterances.c.id))) or 0
        self.shown: Sequence[int] = connection.scalars(select(batches.c.id).filter_by(hidden=False)).all()
        self._project = project
        self._connection = connection
        self._staged = self._changing = 0

    def add(self, offers: Sequence[Offer]) -> None:
        existing = project_twins(self._connection, offers)
        staged = twins_in(self._connection, "incoming", offers)
        self._catch_up(staged | existing, offers)
        fresh, changing, again = [], [], Counter[int]()
        for offered in offers:
            key = offered.text, offered.question
            if twin := staged.get(key):
                repeated = True
                again[twin.id] += offered.occurrences
            elif twin := existing.get(key):
                repeated = twin.id in self.occurrences
                self.occurrences[twin.id] += offered.occurrences
            else:
                self._staged += 1
                staged[key] = Twin.of(self._staged, offered)
                fresh.append((self._staged, *offered[:-1]))
                continue
            outcome, changed = twin.take(offered)
            if outcome == "present" and repeated:
                outcome = "repeated"
            self.outcomes[outcome] += 1
            if changed:
                self._changing += 1
                changing.append((self._changing, *offered, outcome))
        self.outcomes["new"] += len(fresh)
        with transaction(self._connection, "BEGIN"):
            if fresh:
                self._connection.exec_driver_sql(f"INSERT INTO incoming VALUES (?, {BLANKS})", fresh)
            if changing:
                self._connection.exec_driver_sql(f"INSERT INTO changing VALUES (?, {BLANKS}, ?, ?)", changing)
            if again:
                self._connection.exec_driver_sql(
                    "UPDATE incoming SET occurrences = occurrences + ?2 WHERE id = ?1", list(again.items())
                )

    def _catch_up(self, twins: dict[Key, Twin], offers: Sequence[Offer]) -> None:
        """Bring the twins to where earlier chunks left them."""
        if self._changing:
            hashes = json.dumps([offered.hash for offered in offers])
            for earlier, _ in self._read_changing("hash IN (SELECT value FROM json_each(?))", hashes):
                if twin := twins.get((earlier.text, earlier.question)):
                    twin.take(earlier)

    def changing(self) -> Iterator[list[tuple[Offer, Outcome]]]:
        """The offers that change a row, in chunks, each with what it was foreseen to do."""
        for done in range(0, self._changing, CHUNK):
            yield self._read_changing("id > ? AND id <= ?", done, done + CHUNK)

    def _read_changing(self, where: str, *values: object) -> list[tuple[Offer, Outcome]]:
        query = f"SELECT {COLUMNS}, source, outcome FROM changing WHERE {where} ORDER BY id"
        return [(Offer._make(r[:-1]), r[-1]) for r in self._connection.exec_driver_sql(query, values).all()]

    def store(self, source: str, advance: Callable[[float], None], *, alone: bool) -> None:
        """Copy the new rows into the project, hidden. `alone` says that nobody else can have it open."""
        if not self._staged:
            return
        database = self._project.database
        with database.writing() as connection:
            session = self._project.session.claim()
            self.batch = connection.execute(
                insert(batches).values(source=source, hidden=True, session=session)
            ).lastrowid
        done, size = 0, _FEWEST
        while done < self._staged:
            advance(done / self._staged)
            rows = f"FROM incoming WHERE id > {done} AND id <= {done + size}"
            with database.in_background(), transaction(self._connection):
                started = time.monotonic()
                self.check_batch(self._connection)
                self._connection.exec_driver_sql(
                    f"INSERT INTO utterances (batch, {COLUMNS}) "
                    f"SELECT {self.batch}, {COLUMNS} {rows} ORDER BY id"
                )
            pace = size / max(time.monotonic() - started, 1e-3)
            self.tally.update(tally.count(self._connection, f"SELECT intents, slots {rows}"))
            done += size
            size = max(_FEWEST, min(2 * size, round(pace * (_ALONE_SECONDS if alone else _SHARED_SECONDS))))

    def abandon(self) -> None:
        """Delete the rows that were copied. What that leaves stays hidden until a later import."""
        self._project.discard_hidden(self.batch, seconds=0.5)

    def check_batch(self, connection: Connection) -> None:
        if (
            connection.scalar(select(batches.c.session).filter_by(id=self.batch))
            != self._project.session.name
        ):
            raise ProjectError("Another program discarded this import while it ran. Import it again.")


@contextmanager
def staging(project: Project) -> Iterator[Stage]:
    with project.database.apart() as connection:
        for schema in ("main", "temp"):
            connection.exec_driver_sql(f"PRAGMA {schema}.cache_size = -40000")
        for name, more in (("incoming", ""), ("changing", ", source, outcome")):
            connection.exec_driver_sql(f"CREATE TEMP TABLE {name} (id INTEGER PRIMARY KEY, {COLUMNS}{more})")
            connection.exec_driver_sql(f"CREATE INDEX temp.{name}_hash ON {name} (hash)")
        yield Stage(project, connection)


@dataclass(frozen=True)
class Publish(Edit):
    stage: Stage
    source: str
    word_lists: Sequence[WordList]
    merge: Merge
    # Raises Cancelled once the import is stopped.
    check: Callable[[], None]

    @property
    def title(self) -> str:
        return f"Import {self.source}"

    def write(self, step: Step) -> None:
        stage = self.stage
        if stage.batch is not None:
            stage.check_batch(step.connection)
            step.connection.execute(update(batches).filter_by(id=stage.batch).values(hidden=False))
            step.unjournalled.update(stage.tally)
            self._replay(step.connection, self._overtaken(step.connection))
        for changing in stage.changing():
            self._replay(step.connection, changing)
            self.check()
        self.merge.write(step, self.check)
        # The larger count, not the sum, so that importing a file again changes nothing.
        if often := [pair for pair in stage.occurrences.items() if pair[1] > 1]:
            step.connection.exec_driver_sql(
                "UPDATE utterances SET occurrences = ?2 WHERE id = ?1 AND occurrences < ?2", often
            )
        for word_list in self.word_lists:
            extend_word_list(step, word_list)
        self.merge.describe_labels(step)

    def _overtaken(self, connection: Connection) -> list[tuple[Offer, Outcome]]:
        """Take back the new rows whose text someone else has added meanwhile, to be merged instead."""
        stage = self.stage
        others = set(connection.scalars(select(batches.c.id).filter_by(hidden=False))) - {stage.batch}
        late = others - set(stage.shown)
        since = 0 if late else stage.last_id
        twins = f"""SELECT mine.id FROM utterances theirs CROSS JOIN utterances mine
            ON mine.hash = theirs.hash AND mine.text = theirs.text AND mine.question IS theirs.question
            WHERE theirs.id > {since} AND theirs.batch IN ({", ".join(map(str, [0, *late]))})
            AND mine.batch = {stage.batch}"""
        records = connection.exec_driver_sql(
            f"DELETE FROM utterances WHERE id IN ({twins}) RETURNING {COLUMNS}"
        )
        return [(Offer._make((*record, self.source)), "new") for record in records]

    def _replay(self, connection: Connection, changing: Sequence[tuple[Offer, Outcome]]) -> None:
        twins = project_twins(connection, (offered for offered, _ in changing))
        updates, versions, witnessed = [], [], []
        for offered, foreseen in changing:
            key = offered.text, offered.question
            outcome: Outcome = "new"
            if twin := twins.get(key):
                witness, before = twin.is_second_opinion(offered), twin.labels
                outcome, changed = twin.take(offered)
                # No two labellings of a row may have the same stamp.
                at = (offered.labelled_at or 0) + 4e-6 * next(self.stage.ticks)
                if changed:
                    signature = offered.how, offered.author, at, twin.labels != before
                    updates.append((*twin.labels, twin.split, twin.meta, *signature, twin.id))
                if witness:
                    witnessed.append(twin.id)
                if witness or outcome == "conflicting":
                    said = offered.intents, offered.slots, offered.how, offered.author, at + 2e-6
                    versions.append((twin.id, *said, offered.source, outcome != "conflicting"))
            else:
                added = connection.exec_driver_sql(
                    f"INSERT INTO utterances ({COLUMNS}) VALUES ({BLANKS})", offered[:-1]
                )
                twins[key] = Twin.of(added.lastrowid, offered)
            if (foreseen, outcome) != ("repeated", "present"):
                self.stage.outcomes[foreseen] -= 1
                self.stage.outcomes[outcome] += 1
        lineage.keep_own(connection, *witnessed)
        if updates:
            connection.exec_driver_sql(_FILL, updates)
        if versions:
            connection.exec_driver_sql(
                "INSERT INTO conflicts "
                "(utterance, intents, slots, how, author, labelled_at, source, resolved) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                versions,
            )
