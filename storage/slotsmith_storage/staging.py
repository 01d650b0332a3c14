"""An import between reading and publishing.

New rows gather in a temporary table, so reading touches nothing in the project. They are then copied in
short transactions under a hidden batch, and one edit shows that batch. Offers that would change an existing
row are replayed inside that edit, against the row as it is by then: a label made meanwhile stands.
"""

import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from sqlalchemy import Connection, func, insert, select, update

from slotsmith.wordlist import WordList
from slotsmith_storage import tally
from slotsmith_storage.database import transaction
from slotsmith_storage.editing import Edit, Step
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.label_edits import extend_word_list
from slotsmith_storage.offers import BLANKS, COLUMNS, Key, Offer, Outcome, Twin, project_twins, twins_in
from slotsmith_storage.project import Project
from slotsmith_storage.tables import batches, utterances

CHUNK = 4000


class Stage:
    def __init__(self, project: Project, connection: Connection) -> None:
        self.outcomes = Counter[Outcome]()
        self.changing: list[tuple[Offer, Outcome]] = []
        # How often this import has seen each of the project's rows.
        self.occurrences = Counter[int]()
        self.batch: int | None = None
        self.tally = tally.Tally()
        # Rows beyond these are not among the twins that were looked up.
        self.last_id: int = connection.scalar(select(func.max(utterances.c.id))) or 0
        self.shown: Sequence[int] = connection.scalars(select(batches.c.id).filter_by(hidden=False)).all()
        self._project = project
        self._connection = connection
        self._changed: dict[Key, Twin] = {}
        self._staged = 0

    def add(self, offers: Sequence[Offer]) -> None:
        existing = project_twins(self._connection, offers)
        staged = twins_in(self._connection, "incoming", offers)
        fresh, again = [], Counter[int]()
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
                staged[key] = Twin(
                    self._staged, (offered.intents, offered.slots), offered.split, offered.meta
                )
                fresh.append((self._staged, *offered[:-1]))
                continue
            twin = self._changed.get(key, twin)
            outcome, changed = twin.take(offered)
            if outcome == "present" and repeated:
                outcome = "repeated"
            self.outcomes[outcome] += 1
            if changed:
                self._changed[key] = twin
                self.changing.append((offered, outcome))
        self.outcomes["new"] += len(fresh)
        with transaction(self._connection, "BEGIN"):
            if fresh:
                self._connection.exec_driver_sql(f"INSERT INTO incoming VALUES (?, {BLANKS})", fresh)
            if again:
                self._connection.exec_driver_sql(
                    "UPDATE incoming SET occurrences = occurrences + ?2 WHERE id = ?1", list(again.items())
                )

    def store(self, source: str, advance: Callable[[float], None]) -> None:
        """Copy the new rows into the project, hidden."""
        if not self._staged:
            return
        database = self._project.database
        with database.writing() as connection:
            session = self._project.session.claim()
            self.batch = connection.execute(
                insert(batches).values(source=source, hidden=True, session=session)
            ).lastrowid
        for done in range(0, self._staged, CHUNK):
            advance(done / self._staged)
            rows = f"FROM incoming WHERE id > {done} AND id <= {done + CHUNK}"
            with database.exclusive(), transaction(self._connection):
                self.check_batch(self._connection)
                self._connection.exec_driver_sql(
                    f"INSERT INTO utterances (batch, {COLUMNS}) "
                    f"SELECT {self.batch}, {COLUMNS} {rows} ORDER BY id"
                )
            # Counting between the chunks is also the pause in which a waiting label gets the lock.
            self.tally.update(tally.count(self._connection, f"SELECT intents, slots {rows}"))
            time.sleep(0.001)

    def check_batch(self, connection: Connection) -> None:
        if (
            connection.scalar(select(batches.c.session).filter_by(id=self.batch))
            != self._project.session.name
        ):
            raise ProjectError("Another program discarded this import while it ran. Import it again.")


@contextmanager
def staging(project: Project) -> Iterator[Stage]:
    with project.database.reading() as connection:
        try:
            for schema in ("main", "temp"):
                connection.exec_driver_sql(f"PRAGMA {schema}.cache_size = -40000")
            connection.exec_driver_sql(f"CREATE TEMP TABLE incoming (id INTEGER PRIMARY KEY, {COLUMNS})")
            connection.exec_driver_sql("CREATE INDEX temp.incoming_hash ON incoming (hash)")
            yield Stage(project, connection)
        finally:
            # Closed, not pooled: that frees the temporary table and the caches.
            connection.invalidate()


@dataclass(frozen=True)
class Publish(Edit):
    stage: Stage
    source: str
    word_lists: Sequence[WordList]

    @property
    def title(self) -> str:
        return f"Import {self.source}"

    def write(self, step: Step) -> None:
        stage = self.stage
        changing = stage.changing
        if stage.batch is not None:
            stage.check_batch(step.connection)
            step.connection.execute(update(batches).filter_by(id=stage.batch).values(hidden=False))
            step.unjournalled.update(stage.tally)
            changing = self._overtaken(step.connection) + changing
        for start in range(0, len(changing), CHUNK):
            self._replay(step.connection, changing[start : start + CHUNK])
        # The larger count, not the sum, so that importing a file again changes nothing.
        if often := [pair for pair in stage.occurrences.items() if pair[1] > 1]:
            step.connection.exec_driver_sql(
                "UPDATE utterances SET occurrences = ?2 WHERE id = ?1 AND occurrences < ?2", often
            )
        for word_list in self.word_lists:
            extend_word_list(step, word_list)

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
        updates, disputes = [], []
        for offered, foreseen in changing:
            key, labels = (offered.text, offered.question), (offered.intents, offered.slots)
            outcome: Outcome = "new"
            if twin := twins.get(key):
                outcome, changed = twin.take(offered)
                if changed:
                    signature = offered.how, offered.author, offered.labelled_at
                    updates.append((*twin.labels, twin.split, twin.meta, *signature, twin.id))
                if outcome == "conflicting":
                    disputes.append((twin.id, *labels, offered.author, offered.source))
            else:
                added = connection.exec_driver_sql(
                    f"INSERT INTO utterances ({COLUMNS}) VALUES ({BLANKS})", offered[:-1]
                )
                twins[key] = Twin(added.lastrowid, labels, offered.split, offered.meta)
            if (foreseen, outcome) != ("repeated", "present"):
                self.stage.outcomes[foreseen] -= 1
                self.stage.outcomes[outcome] += 1
        if updates:
            # A row that a person has labelled in part stays theirs.
            connection.exec_driver_sql(
                "UPDATE utterances SET intents = ?, slots = ?, split = ?, meta = ?, how = coalesce(how, ?), "
                "author = iif(how IS NULL, ?, author), labelled_at = coalesce(labelled_at, ?) WHERE id = ?",
                updates,
            )
        if disputes:
            connection.exec_driver_sql(
                "INSERT INTO conflicts (utterance, intents, slots, author, source) VALUES (?, ?, ?, ?, ?)",
                disputes,
            )
