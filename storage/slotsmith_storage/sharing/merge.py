"""The part of an import that comes from colleagues: other projects, batches and batch spreadsheets.

Reading finds the rows that bring something new. Publishing merges those again, into the rows as they are by
then, so a label made meanwhile stands.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, select, update

from slotsmith.errors import DataError
from slotsmith.utterance import Key, SplitName, Utterance
from slotsmith.wordlist import WordList
from slotsmith_storage import codec, tables, tally
from slotsmith_storage.editing import Step
from slotsmith_storage.edits import DeleteRows
from slotsmith_storage.errors import ProjectDamaged
from slotsmith_storage.lineage import NO_PAST, Past
from slotsmith_storage.offers import Offer, Outcome
from slotsmith_storage.project import Project
from slotsmith_storage.records import Label
from slotsmith_storage.sharing import copies, handouts
from slotsmith_storage.sharing.copies import PAGE, Copy
from slotsmith_storage.sharing.names import Names
from slotsmith_storage.sharing.versions import Stored, Story, merge_rows


class Arrival(NamedTuple):
    copy: Copy
    source: str
    # Tells apart the files of one import, which may have the same name.
    part: object
    # What to note about its place in a batch once it is merged.
    receipt: handouts.Receipt | None = None


class Merge:
    """With `removals`, rows that they deleted and labels that they cleared go here too, unless they have
    changed here since. Otherwise those are only counted."""

    def __init__(self, project: Project, split: SplitName | None, removals: bool) -> None:
        self.project = project
        self.outcomes = Counter[Outcome]()
        self.removed = 0
        self.word_lists: list[WordList] = []
        # The first rows that change something, as they are in the colleague's copy.
        self.sample: list[Utterance] = []
        self._split, self._removals = split, removals
        self._ids: dict[bytes, int] | None = None
        self._arrivals: list[tuple[Arrival, Outcome | None]] = []
        self._receipts: list[handouts.Receipt] = []
        self._doomed: dict[int, Past] = {}
        self._labels: list[Label] = []
        # Rows as the arrivals so far would leave them, for counting conflicts between two colleagues.
        self._foreseen: dict[int, Copy] = {}
        self._buried: dict[bytes, Past] = {}

    @property
    def ids(self) -> dict[bytes, int]:
        if self._ids is None:
            self._ids = copies.ids_by_uid(self.project)
            self._buried = _buried(self.project)
        return self._ids

    # Reading

    def read_project(
        self, other: Project, add: Callable[[list[Offer]], None] | None, advance: Callable[[float], None]
    ) -> None:
        """Rows that are simply new go to `add`, if there is one."""
        names, source = Names.between(self.project, other), other.path.name
        batch = handouts.returning(self.project, other)
        ids, strangers, done = other.ids(), [], 0

        def arrive(page: Iterable[Copy]) -> None:
            nonlocal done
            arrivals = []
            for copy in page:
                row_id = self.ids.get(copy.uid)
                receipt = batch.receipt(row_id, copy.row.author) if batch and row_id else None
                arrivals.append(
                    Arrival(copy._replace(row=names.translated(copy.row)), source, other, receipt)
                )
            self.read(arrivals, add)
            done += len(arrivals)
            advance(done / len(ids))

        try:
            for page in copies.pages(other, ids):
                strangers += [row_id for row_id, copy in page.items() if copy.uid not in self.ids]
                arrive(copy for copy in page.values() if copy.uid in self.ids)
            # Last, as one may have the wording that another row has given up.
            for page in copies.pages(other, strangers):
                arrive(page.values())
        except (DataError, ValueError, TypeError) as error:
            raise ProjectDamaged(f"{other.path} is damaged, and was not merged. {error}") from error
        self._read_deleted(other, batch)
        self._labels += [replace(label, name=names.here(label.kind, label.name)) for label in other.labels()]
        self.word_lists += [
            replace(words, label=words.label and names.here("slot", words.label))
            for words in other.word_lists()
        ]

    def read(self, arrivals: Sequence[Arrival], add: Callable[[list[Offer]], None] | None = None) -> None:
        if self._split:
            arrivals = [_in_split(arrival, self._split) for arrival in arrivals]
        known = self.ids
        fresh = []
        with self.project.database.reading() as connection:
            places, rows = _find(connection, arrivals, known)
            for arrival, row_id in zip(arrivals, places, strict=True):
                mine = None if row_id is None else self._foreseen.get(row_id, rows[row_id])
                vacated = mine and mine.uid != arrival.copy.uid and mine.row.key != arrival.copy.row.key
                if vacated:
                    mine = row_id = None
                merged, outcome = self._merged(mine, arrival, _free_in(connection, set()))
                self.removed += mine is not None and _clears(arrival.copy.row, mine)
                if merged is None:
                    self.outcomes[outcome] += 1
                    if arrival.receipt and arrival.receipt.returned:
                        self._receipts.append(arrival.receipt)
                    continue
                shown = _checked(arrival.copy.row)
                if len(self.sample) < PAGE and outcome != "present":
                    self.sample.append(shown)
                if add and not (mine or vacated or merged.uid in self._buried):
                    if merged.row.kept:
                        # Its wording keeps its place in the order, and its versions follow.
                        merged = merged._replace(row=Stored(*merged.row.key))
                        self._arrivals.append((arrival, None))
                    fresh.append(_offer(merged, arrival.source))
                    continue
                self.outcomes[outcome] += 1
                self._arrivals.append((arrival, outcome))
                if row_id is not None:
                    self._foreseen[row_id] = merged
        if add and fresh:
            add(fresh)

    def _read_deleted(self, other: Project, batch: handouts.Returning | None) -> None:
        gone = {self.ids[uid]: past for uid, past in _buried(other).items() if uid in self.ids}
        for page in copies.pages(self.project, list(gone)):
            for row_id, copy in page.items():
                if batch and (receipt := batch.receipt(row_id, batch.person)):
                    self._receipts.append(receipt._replace(returned=True))
                if _knew(gone[row_id], copy.row):
                    self.removed += 1
                    if self._removals:
                        self._doomed[row_id] = gone[row_id]

    # Merging one row

    def _merged(
        self, mine: Copy | None, arrival: Arrival, free: Callable[[Key], bool]
    ) -> tuple[Copy | None, Outcome]:
        """None if nothing changes."""
        theirs = arrival.copy
        if mine is None:
            past = self._buried.get(theirs.uid)
            if past is None and not theirs.row.past and not theirs.row.kept:
                return theirs, "new"
            if past is not None and _knew(past, theirs.row, wholly=True):
                return None, "present"
            blank = Stored(*theirs.row.key, past=replace(past or NO_PAST, wordings=()).column())
            return theirs._replace(row=merge_rows(blank, theirs.row, arrival.source, free)), "new"
        row = merge_rows(mine.row, theirs.row, arrival.source, free, clear=self._removals)
        merged = Copy(mine.uid, row, mine.marks.joined(theirs.marks))
        if merged == mine:
            return None, "present"
        return merged, "present" if self._removals and _clears(theirs.row, mine) else _outcome(mine.row, row)

    # Publishing

    def write(self, step: Step, check: Callable[[], None]) -> None:
        connection, known = step.connection, set(self._ids or ())
        if self._doomed:
            rows = copies.read_copies(connection, self._doomed)
            DeleteRows([i for i, copy in rows.items() if _knew(self._doomed[i], copy.row)]).write(step)
        # A run's rows are looked up once, so it ends wherever one arrival could move another's row.
        for _, group in groupby(self._arrivals, lambda pair: (pair[0].part, pair[0].copy.uid in known)):
            while run := list(islice(group, PAGE)):
                self._write_run(connection, run)
                check()
        handouts.note_receipts(connection, self._receipts)

    def _write_run(self, connection: Connection, run: Sequence[tuple[Arrival, Outcome | None]]) -> None:
        places, rows = _find(connection, [arrival for arrival, _ in run], self.ids)
        changes: dict[int, tuple[int, Copy, Copy]] = {}
        taken: set[Key] = set()
        for (arrival, foreseen), row_id in zip(run, places, strict=True):
            uid = arrival.copy.uid
            mine = None if row_id is None else changes[row_id][2] if row_id in changes else rows[row_id]
            merged, outcome = self._merged(mine, arrival, _free_in(connection, taken))
            if foreseen:
                self.outcomes[foreseen] -= 1
                self.outcomes[outcome] += 1
            if arrival.receipt:
                self._receipts.append(arrival.receipt._replace(returned=True))
            if merged is None:
                continue
            taken.add(merged.row.key)
            if row_id is not None:
                changes[row_id] = row_id, rows[row_id], merged
                continue
            self.ids[uid] = copies.insert_copy(connection, merged)
            if self._buried.pop(uid, None) is not None:
                connection.execute(delete(tables.deleted).filter_by(uid=uid))
        copies.update_copies(connection, list(changes.values()))

    def describe_labels(self, step: Step) -> None:
        """Give their descriptions to labels that have none here, and to those that this step brings."""
        if not (described := [label for label in self._labels if label.description]):
            return
        brought = tally.of_step(step.connection) + step.unjournalled
        for label in described:
            named = update(tables.labels).filter_by(kind=label.kind, name=label.name)
            exists = (
                select(func.count()).select_from(tables.labels).filter_by(kind=label.kind, name=label.name)
            )
            if brought[label.kind, label.name] and not step.connection.scalar(exists):
                tally.create_label(step.connection, label.kind, label.name)
            step.connection.execute(named.filter_by(description="").values(description=label.description))


def _find(
    connection: Connection, arrivals: Sequence[Arrival], ids: dict[bytes, int]
) -> tuple[list[int | None], dict[int, Copy]]:
    """Each arrival's row here, by its uid or else by its wording, and those rows."""
    places = [ids.get(arrival.copy.uid) for arrival in arrivals]
    rows = copies.read_copies(connection, filter(None, places))
    lost = {at: arrivals[at].copy.row.key for at, row_id in enumerate(places) if row_id not in rows}
    if lost:
        worded = copies.ids_by_wording(connection, lost.values())
        for at, key in lost.items():
            places[at] = worded.get(key)
        rows |= copies.read_copies(connection, filter(None, (places[at] for at in lost)))
    return places, rows


def _free_in(connection: Connection, taken: set[Key]) -> Callable[[Key], bool]:
    return lambda key: key not in taken and key not in copies.ids_by_wording(connection, [key])


def _buried(project: Project) -> dict[bytes, Past]:
    with project.database.reading() as connection:
        records = connection.execute(select(*tables.deleted.c["uid", "past"])).all()
    return {uid: Past.read(past) for uid, past in records}


def _knew(past: Past, row: Stored, *, wholly: bool = False) -> bool:
    """Whether the person who deleted a row had seen what stands in this copy of it, or `wholly` all."""
    story = Story.of(row)
    stamps = story.stamps - story.cleared if wholly else set(story.standing)
    return stamps <= past.replaced | past.cleared and story.worded <= {0, *past.wordings}


def _clears(theirs: Stored, mine: Copy) -> bool:
    """Whether they have cleared these labels and given none of their own."""
    if not theirs.past or theirs.labels != (None, None):
        return False
    story = Story.of(theirs)
    return not story.standing and not story.stamps.isdisjoint(Story.of(mine.row).standing)


def _outcome(old: Stored, new: Stored) -> Outcome:
    if new.kept:
        before = {kept.labelled_at for kept in old.kept if not kept.resolved}
        if any(not kept.resolved and kept.labelled_at not in before for kept in new.kept):
            return "conflicting"
    if new[:4] == old[:4]:
        return "present"
    same = all(was in (None, now) for was, now in zip(old.labels, new.labels, strict=True))
    return "filled" if same and new.key == old.key else "corrected"


def _checked(row: Stored) -> Utterance:
    for kept in row.kept:
        Stored(kept.text or row.text, kept.question, *kept.labels).utterance()
    return row.utterance()


def _in_split(arrival: Arrival, split: SplitName) -> Arrival:
    copy = arrival.copy
    return arrival._replace(copy=copy._replace(marks=copy.marks._replace(split=split)))


def _offer(copy: Copy, source: str) -> Offer:
    row = copy.row._asdict() | codec.text_columns(*copy.row.key)
    del row["kept"]
    return Offer(**row, **copy.marks._asdict(), uid=copy.uid, source=source)
