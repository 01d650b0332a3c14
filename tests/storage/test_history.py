import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from slotsmith import Slot, Utterance
from slotsmith.wordlist import Entry, WordList
from slotsmith_storage import edits, history, label_edits
from slotsmith_storage.errors import EditError
from slotsmith_storage.importing import Import
from slotsmith_storage.project import Project
from tests.storage.filling import OSLO, add, check_counts, importing, snapshot

names = st.sampled_from("abc")
kinds = st.sampled_from(["intent", "slot"])
texts = st.sampled_from(["one", "two", "北京的", "one two"])
intents = st.none() | st.lists(names, max_size=2).map(tuple)
slots = st.none() | st.lists(names, max_size=2).map(
    lambda n: tuple(Slot(i, i + 1, x) for i, x in enumerate(n))
)
utterances = st.builds(Utterance, texts, intents, slots)
row = st.integers(1, 4)
rows = st.lists(row, max_size=3)
actions = st.one_of(
    st.builds(edits.AddUtterance, utterances),
    st.builds(edits.SetLabels, row, intents, slots),
    st.builds(edits.EditText, row, texts),
    st.builds(
        edits.SetIntents, rows, st.lists(names, max_size=2), st.sampled_from(["replace", "add", "remove"])
    ),
    st.builds(edits.SetManyLabels, st.dictionaries(row, st.tuples(intents, slots)), st.booleans()),
    st.builds(edits.ClearLabels, rows),
    st.builds(edits.MarkTest, rows, st.booleans()),
    st.builds(edits.DeleteRows, rows),
    st.builds(edits.ResolveConflict, row, intents, slots),
    st.builds(label_edits.RenameLabel, kinds, names, names),
    st.builds(label_edits.MergeLabel, kinds, names, names),
    st.builds(label_edits.DeleteLabel, kinds, names),
    st.builds(label_edits.SetWordList, st.builds(WordList, names, st.just((Entry("v"),)))),
    st.lists(utterances, min_size=1, max_size=5).map(lambda some: importing(*some)),
    st.sampled_from(["undo", "redo"]),
)


@given(st.lists(utterances, min_size=3, max_size=6), st.lists(actions, min_size=4, max_size=12))
def test_undo_and_redo_retrace_any_edits(first, steps):
    with tempfile.TemporaryDirectory() as folder, Project.create(Path(folder, "p.slotsmith")) as project:
        states, at = [snapshot(project)], 0
        for step in [importing(*first), *steps]:
            if step in ("undo", "redo"):
                if getattr(project, step)() is not None:
                    at += 1 if step == "redo" else -1
            else:
                with suppress(EditError):
                    if step.into(project).change if isinstance(step, Import) else project.apply(step):
                        at += 1
                        states[at:] = [snapshot(project)]
            assert snapshot(project) == states[at]
            check_counts(project)
        for state in reversed(states[:at]):
            project.undo()
            assert snapshot(project) == state
        while project.redo() is not None:
            pass
        assert snapshot(project) == states[-1]


def test_titles_and_changes(project):
    add(project, OSLO)
    project.apply(edits.DeleteRows([1]))
    change = project.undo()
    assert (change.rows, change.reshaped, change.labels) == ((1,), True, True)
    assert (project.undo_title, project.redo_title) == ("Add utterance", "Delete 1 utterance")
    project.apply(edits.Pin([1]))
    assert project.redo() is None


def test_the_oldest_steps_are_forgotten(project, monkeypatch):
    monkeypatch.setattr(history, "DEPTH", 5)
    add(project, *(Utterance(str(number)) for number in range(102)))
    while project.undo():
        pass
    assert project.counts().total == 97


def test_undo_never_erases_the_work_of_another_process(project):
    add(project, OSLO)
    with Project.open(project.path) as other:
        other.apply(edits.SetLabels(1, ["theirs"], None))
    with pytest.raises(EditError, match="Another program"):
        project.undo()
    assert project.row(1).utterance.intents == ("theirs",)
    assert project.changed_elsewhere()
    assert not project.changed_elsewhere()
    project.apply(edits.Pin([1]))
    assert project.undo() and project.undo() is None


def test_threads_and_processes_lose_no_edit(project):
    with Project.open(project.path) as other, ThreadPoolExecutor(4) as pool:

        def work(number):
            writer = (project, other)[number % 2]
            (row_id,) = add(writer, Utterance(f"row {number}", ("a",)))
            return project.row(row_id).utterance.text

        assert list(pool.map(work, range(40))) == [f"row {number}" for number in range(40)]
    check_counts(project)
