"""Random edits, undos, redos and reopenings, against dictionaries that do the same with no SQL."""

import shutil
import tempfile
from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from slotsmith import Slot, Utterance
from slotsmith_storage import backups, edits, label_edits
from slotsmith_storage.errors import EditError
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter
from slotsmith_storage.restoring import restore
from tests.storage.filling import importing

# One name is the start of another, and one needs escaping.
NAMES = ["a", "ab", '"名,']
names = st.sampled_from(NAMES)
kinds = st.sampled_from(["intent", "slot"])
intents = st.none() | st.frozensets(names, max_size=2)
# The label of each of the first two characters, which every text has in common.
slots = st.none() | st.dictionaries(st.sampled_from([0, 1]), names)
picks = st.integers(0, 20)


@dataclass
class Row:
    text: str
    intents: frozenset | None
    slots: dict | None
    marked: bool = False


@dataclass
class State:
    rows: dict = field(default_factory=dict)
    labels: set = field(default_factory=set)

    def uses(self):
        found = Counter(("intent", name) for row in self.rows.values() for name in row.intents or ())
        return found + Counter(("slot", n) for row in self.rows.values() for n in (row.slots or {}).values())


def as_labels(intents, slots):
    spans = None if slots is None else tuple(Slot(at, at + 1, slots[at]) for at in sorted(slots))
    return None if intents is None else tuple(sorted(intents)), spans


class Labelling(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.project = Project.create(self.folder / "p.slotsmith")
        self.now, self.undos, self.redos, self.texts, self.backup = State(), [], [], 0, None

    def teardown(self):
        self.project.close()
        shutil.rmtree(self.folder)

    def new_text(self):
        self.texts += 1
        return f"北京 {self.texts}"

    def chosen(self, picks):
        ids = sorted(self.now.rows)
        return [ids[pick % len(ids)] for pick in picks] if ids else []

    def step(self, change, update):
        before = deepcopy(self.now)
        update(self.now.rows)
        self.now.labels |= set(self.now.uses())
        # Confirming a row's labels is a step that changes only who gave them.
        assert change or self.now == before
        if change:
            self.undos, self.redos = [*self.undos, before], []

    def each(self, edit, ids, **changes):
        def update(rows):
            for row_id in set(ids):
                rows[row_id] = replace(rows[row_id], **{k: new(rows[row_id]) for k, new in changes.items()})

        self.step(self.project.apply(edit), update)

    @initialize(labels=st.lists(st.tuples(intents, slots), min_size=2, max_size=4))
    def fill(self, labels):
        self.import_rows(labels)

    @rule(labels=st.lists(st.tuples(intents, slots), min_size=1, max_size=3))
    def import_rows(self, labels):
        new = [Row(self.new_text(), *pair) for pair in labels]
        job = importing(*(Utterance(row.text, *as_labels(row.intents, row.slots)) for row in new))
        change = job.into(self.project).change
        self.step(change, lambda rows: rows.update({self.project.find(row.text): row for row in new}))

    @rule(intents=intents, slots=slots)
    def add(self, intents, slots):
        text = self.new_text()
        change = self.project.apply(edits.AddUtterance(Utterance(text, *as_labels(intents, slots))))
        self.step(change, lambda rows: rows.update({change.row_id: Row(text, intents, slots)}))

    @rule(pick=picks, intents=intents, slots=slots)
    def label(self, pick, intents, slots):
        for row_id in self.chosen([pick]):
            edit = edits.SetLabels(row_id, *as_labels(intents, slots))
            self.each(edit, [row_id], intents=lambda _: intents, slots=lambda _: slots)

    @rule(pick=picks)
    def reword(self, pick):
        text = self.new_text()
        for row_id in self.chosen([pick]):
            self.each(edits.EditText(row_id, text), [row_id], text=lambda _: text)

    @rule(
        some=st.lists(picks), given=st.frozensets(names), mode=st.sampled_from(["replace", "add", "remove"])
    )
    def set_intents(self, some, given, mode):
        def changed(row):
            own = row.intents or frozenset()
            if mode == "remove":
                return (own - given or None) if own & given else row.intents
            return own | given if mode == "add" else given

        ids = self.chosen(some)
        self.each(edits.SetIntents(ids, list(given), mode), ids, intents=changed)

    @rule(some=st.lists(picks, max_size=3), intents=intents, slots=slots)
    def accept_suggestions(self, some, intents, slots):
        ids = self.chosen(some)
        self.each(
            edits.SetManyLabels(dict.fromkeys(ids, as_labels(intents, slots)), fill_only=True),
            ids,
            intents=lambda row: intents if row.intents is None else row.intents,
            slots=lambda row: slots if row.slots is None else row.slots,
        )

    @rule(some=st.lists(picks, max_size=2))
    def clear(self, some):
        ids = self.chosen(some)
        self.each(edits.ClearLabels(ids), ids, intents=lambda _: None, slots=lambda _: None)

    @rule(some=st.lists(picks, max_size=2), test=st.booleans())
    def mark(self, some, test):
        ids = self.chosen(some)
        self.each(edits.MarkTest(ids, test), ids, marked=lambda _: test)

    @rule(some=st.lists(picks, max_size=2))
    def delete(self, some):
        ids = set(self.chosen(some))
        self.step(self.project.apply(edits.DeleteRows(ids)), lambda rows: [rows.pop(at) for at in ids])

    @rule(kind=kinds, name=names, to=st.none() | names)
    def rename_merge_or_delete_label(self, kind, name, to):
        if to is None:
            edit = label_edits.DeleteLabel(kind, name)
        else:
            merging = (kind, to) in self.now.labels
            edit = (label_edits.MergeLabel if merging else label_edits.RenameLabel)(kind, name, to)
        if (kind, name) not in self.now.labels:
            with pytest.raises(EditError):
                self.project.apply(edit)
            return

        def update(rows):
            self.now.labels = (self.now.labels - {(kind, name)}) | ({(kind, to)} if to else set())
            for row in rows.values():
                if kind == "intent" and name in (row.intents or ()):
                    row.intents = (row.intents - {name} | {to}) - {None} or None
                if kind == "slot" and row.slots:
                    renamed = {at: to if own == name else own for at, own in row.slots.items()}
                    row.slots = {at: own for at, own in renamed.items() if own}

        self.step(self.project.apply(edit), update)

    @rule(times=st.integers(1, 3))
    def undo(self, times):
        self.travel(self.project.undo, self.undos, self.redos, times)

    @precondition(lambda self: self.redos)
    @rule(times=st.integers(1, 3))
    def redo(self, times):
        self.travel(self.project.redo, self.redos, self.undos, times)

    def travel(self, move, source, target, times):
        for _ in range(times):
            assert (move() is not None) == bool(source)
            if source:
                target.append(self.now)
                self.now = source.pop()

    @rule(copy=st.booleans())
    def reopen(self, copy):
        """Or go on in a copy that was made while the project was open."""
        path = self.project.path
        if copy:
            path = shutil.copy(path, tempfile.mkdtemp(dir=self.folder))
        self.project.close()
        self.project, self.undos, self.redos = Project.open(path), [], []

    @rule()
    def back_up_or_restore(self):
        if self.backup is None:
            self.backup = backups.save(self.project).path, deepcopy(self.now)
            return
        (file, self.now), self.backup = self.backup, None
        restore(self.project.path, file)
        assert self.project.changed_elsewhere()
        self.undos, self.redos = [], []

    @invariant()
    def holds_what_the_model_does(self):
        project, rows = self.project, self.now.rows
        assert {row.id: (row.utterance, row.marked) for row in project.stream()} == {
            at: (Utterance(row.text, *as_labels(row.intents, row.slots)), row.marked)
            for at, row in rows.items()
        }
        uses = self.now.uses()
        assert {(it.kind, it.name): it.count for it in project.labels()} == {
            k: uses[k] for k in self.now.labels
        }
        known = Counter((row.intents is not None) + (row.slots is not None) for row in rows.values())
        counts = project.counts()
        assert [counts.unlabelled, counts.partly, counts.labelled] == [known[n] for n in range(3)]
        assert project.ids(Filter(intent="a")) == [
            at for at in sorted(rows) if "a" in (rows[at].intents or ())
        ]
        assert (project.undo_title is None, project.redo_title is None) == (not self.undos, not self.redos)


TestLabelling = Labelling.TestCase
TestLabelling.settings = settings(max_examples=15, stateful_step_count=30)
