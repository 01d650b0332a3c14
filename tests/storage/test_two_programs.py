"""Two windows, or a window and the command line, on one project."""

import shutil
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from slotsmith import Slot, Utterance
from slotsmith.wordlist import Entry, WordList
from slotsmith_storage import edits, label_edits
from slotsmith_storage.errors import EditError
from slotsmith_storage.project import Project
from tests.storage.filling import OSLO, add, check_counts, importing, snapshot

CITY = OSLO.slots


@pytest.fixture
def other(project):
    add(project, Utterance(OSLO.text), Utterance("hello"))
    with Project.open(project.path, author="them") as opened:
        yield opened


def versions(project, row_id):
    return [(version.intents, version.slots, version.author) for version in project.conflicts(row_id)]


@pytest.mark.parametrize(
    "stale",
    [
        edits.SetLabels(1, ["mine"], CITY),
        edits.SetIntents([1, 2], ["mine"]),
        edits.SetManyLabels({1: (["mine"], None)}),
        edits.AddUtterance(Utterance(OSLO.text, ("mine",))),
        edits.ClearLabels([1]),
    ],
)
def test_a_label_written_over_an_unseen_one_keeps_both(project, other, stale):
    other.apply(edits.SetLabels(1, ["theirs"], CITY))
    assert project.apply(stale).reshaped
    assert project.row(1).utterance.intents != ("theirs",)
    assert versions(project, 1) == [(("theirs",), CITY, "them")]
    assert not project.row(2).conflict
    project.undo()
    assert (project.row(1).utterance.intents, project.row(1).conflict) == (("theirs",), False)
    check_counts(project)


@pytest.mark.parametrize(
    "harmless",
    [
        edits.SetLabels(1, ["theirs"], CITY),
        edits.EditText(1, "please fly to Oslo"),
        edits.SetLabels(2, ["mine"], []),
        label_edits.RenameLabel("intent", "theirs", "renamed"),
    ],
)
def test_an_edit_that_loses_nothing_makes_no_conflict(project, other, harmless):
    other.apply(edits.SetLabels(1, ["theirs"], None))
    project.apply(harmless)
    assert project.row(1).utterance.intents and project.counts().conflicts == 0


def test_a_label_that_was_seen_is_simply_corrected(project, other):
    other.apply(edits.SetLabels(1, ["theirs"], None))
    assert project.changed_elsewhere()
    other.apply(edits.SetLabels(2, ["theirs"], None))
    project.apply(edits.SetLabels(1, ["mine"], None))
    assert project.counts().conflicts == 0


def test_a_row_that_was_just_labelled_is_not_deleted_unseen(project, other):
    other.apply(edits.SetLabels(1, ["theirs"], None))
    with pytest.raises(EditError, match="just labelled"):
        project.apply(edits.DeleteRows([1, 2]))
    assert project.changed_elsewhere() and project.ids() == [1, 2]
    assert project.apply(edits.DeleteRows([1, 2]))


def test_labels_for_a_row_that_was_reworded_or_deleted_are_refused(project, other):
    other.apply(edits.EditText(1, "I would like to fly to Oslo"))
    with pytest.raises(EditError, match="just reworded"):
        project.apply(edits.SetLabels(1, ["fly"], CITY))
    with pytest.raises(EditError, match="just reworded"):
        project.apply(edits.EditText(1, "fly to Oslo now"))
    other.apply(edits.DeleteRows([2]))
    with pytest.raises(EditError, match="no longer in the project"):
        project.apply(edits.SetLabels(2, ["greet"], []))
    assert project.changed_elsewhere()
    project.apply(edits.SetLabels(1, ["fly"], [Slot(23, 27, "city")]))


def test_two_edits_of_a_word_list_both_count(project, other):
    oslo, rome, lima, nice = (Entry(name) for name in ("Oslo", "Rome", "Lima", "Nice"))
    project.apply(label_edits.SetWordList(seen := WordList("city", (oslo, rome))))
    other.apply(label_edits.SetWordList(WordList("city", (oslo, rome, lima), ("x+",))))
    project.apply(label_edits.SetWordList(WordList("city", (oslo, nice)), seen))
    assert project.word_lists() == [WordList("city", (oslo, nice, lima), ("x+",))]


@pytest.mark.parametrize("noticed", [False, True])
def test_undo_and_redo_never_cross_the_others_edit(project, other, noticed):
    importing(Utterance("imported")).into(project)
    project.apply(edits.SetLabels(1, ["mine"], None))
    project.undo()
    other.apply(edits.SetManyLabels({1: (["theirs"], None), 3: (["theirs"], None)}))
    theirs = snapshot(other)
    if noticed:
        assert project.changed_elsewhere()
    else:
        with pytest.raises(EditError, match="Another program"):
            project.redo()
    assert project.undo() is None and project.redo() is None
    assert snapshot(project) == theirs
    assert other.undo()


def test_polling_never_waits_and_sees_runs_and_settings(project, other):
    project.written_elsewhere()
    other.set_setting("test_rows", "marked")
    with closing(sqlite3.connect(project.path, isolation_level=None)) as holder:
        holder.execute("BEGIN EXCLUSIVE")
        started = time.monotonic()
        assert not project.changed_elsewhere() and not project.written_elsewhere()
        assert time.monotonic() - started < 5
    assert project.written_elsewhere() and not project.written_elsewhere()
    assert not project.changed_elsewhere()


def test_a_waiting_edit_goes_before_the_next_step_of_a_long_job(project):
    database, label = project.database, threading.Thread(target=add, args=(project, OSLO))
    with database.in_background():
        label.start()
        while not database._waiting:
            time.sleep(0.001)
    with database.in_background():
        assert project.counts().total == 1
    label.join()


def test_a_copy_of_the_open_file_is_the_whole_project(project, tmp_path):
    add(project, OSLO)
    importing(Utterance("undone")).into(project)
    project.undo()
    assert list(tmp_path.iterdir()) == [project.path]
    with Project.open(shutil.copy(project.path, tmp_path / "copy.slotsmith")) as copy:
        assert snapshot(copy) == snapshot(project)
    assert project.redo() and project.counts().total == 2


LABELLER = """
import sys
from slotsmith_storage.edits import SetLabels
from slotsmith_storage.project import Project
with Project.open(sys.argv[1]) as project:
    print(flush=True)
    input()
    for row_id in range(1, 41):
        project.apply(SetLabels(row_id, [sys.argv[2]], []))
"""


def test_two_processes_that_label_the_same_rows_lose_no_label(project):
    importing(*(Utterance(f"row {number}") for number in range(40))).into(project)
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    both = [subprocess.Popen([sys.executable, "-c", LABELLER, project.path, name], **pipes) for name in "ab"]
    for process in both:
        process.stdout.readline()
    for process in both:
        process.stdin.write(b"\n")
        process.stdin.flush()
    for process in both:
        process.communicate()
        assert process.returncode == 0
    for row in project.stream():
        kept = [row.utterance, *project.conflicts(row.id)]
        assert sorted(labels.intents for labels in kept) == [("a",), ("b",)]
    check_counts(project)
