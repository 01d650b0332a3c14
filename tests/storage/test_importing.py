import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest
from sqlalchemy import event

from slotsmith import Slot, Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.errors import DataError
from slotsmith.formats import Reading
from slotsmith.wordlist import Entry, WordList
from slotsmith_storage import edits, staging
from slotsmith_storage import importing as importing_module
from slotsmith_storage.errors import EditError, ProjectError
from slotsmith_storage.importing import Import
from slotsmith_storage.label_edits import SetWordList
from slotsmith_storage.project import Project
from slotsmith_storage.records import Version
from tests.storage.filling import OSLO, add, importing, lines, snapshot, uses

MANY = [Utterance(f"row {number}", ("a",)) for number in range(10)]


@pytest.fixture(autouse=True, params=[3, 4000])
def _chunks(request, monkeypatch):
    for module in (staging, importing_module):
        monkeypatch.setattr(module, "CHUNK", request.param)


def counts(imported):
    return imported.new, imported.filled, imported.present, imported.repeated, imported.conflicting


def stored_rows(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("SELECT count(*) FROM utterances").fetchone()[0]


def test_the_same_file_three_times(project):
    data = [OSLO, *MANY, OSLO, OSLO]
    assert counts(importing(*data).into(project)) == (11, 0, 0, 2, 0)
    once = snapshot(project)
    for _ in range(2):
        again = importing(*data).into(project)
        assert counts(again) == (0, 0, 11, 2, 0)
        assert not again.change
    assert snapshot(project) == once
    assert project.row(1).occurrences == 3


def test_intents_and_slots_merge_separately(project):
    add(project, Utterance(OSLO.text))
    parts = Utterance(OSLO.text, OSLO.intents), Utterance(OSLO.text, None, OSLO.slots)
    assert counts(importing(*parts).into(project)) == (0, 2, 0, 0, 0)
    assert list(project.utterances()) == [OSLO]
    assert project.row(1).how == "import"


def test_different_labels_are_kept_as_one_conflict(project):
    add(project, OSLO)
    other = replace(OSLO, intents=())
    assert counts(importing(other, *MANY, other).into(project)) == (10, 0, 0, 1, 1)
    assert project.row(1).utterance == OSLO
    assert project.conflicts(1) == [Version((), OSLO.slots, None, "Pasted text")]


def test_a_slot_without_its_value_agrees_with_one_that_has_it(project):
    valued = replace(OSLO, slots=(Slot(7, 11, "city", "OSL", "to"),))
    assert counts(importing(OSLO, valued, OSLO).into(project)) == (1, 1, 0, 1, 0)
    assert list(project.utterances()) == [valued]
    assert importing(replace(OSLO, slots=(Slot(7, 11, "city", "OSL", "from"),))).into(project).conflicting


def test_a_question_is_part_of_a_rows_identity(project):
    assert importing(OSLO, replace(OSLO, question="Where?")).into(project).new == 2


def test_a_prediction_is_never_a_label(project):
    record = '{"text": "hi", "intents": ["greet"], "slots": [], "predicted": true, "confidence": 0.9}'
    Import([Reading.of_text(record)]).into(project)
    assert not project.row(1).utterance.labelled


def test_a_preview_counts_the_same_and_writes_nothing(project):
    add(project, OSLO, Utterance("row 0"), MANY[1])
    job = importing(*MANY, MANY[5], replace(OSLO, intents=("go",)))
    before = project.path.read_bytes()
    assert counts(job.preview(project)) == (8, 1, 1, 1, 1)
    assert counts(job.preview(None)) == (11, 0, 0, 1, 0)
    assert project.path.read_bytes() == before
    assert counts(job.into(project)) == (8, 1, 1, 1, 1)


def test_an_import_is_one_undo_step_and_leaves_no_trace(project):
    add(project, Utterance("row 0"), OSLO)
    before = snapshot(project)
    importing(*MANY, replace(OSLO, intents=("go",))).into(project)
    after = snapshot(project)
    assert project.undo().title == "Import Pasted text"
    assert snapshot(project) == before
    Project.open(project.path).close()
    project.redo()
    assert snapshot(project) == after
    project.undo()
    project.close()
    assert stored_rows(project.path) == 2


def test_labels_made_meanwhile_stand(project):
    add(project, Utterance("row 0"), Utterance("row 1"), Utterance("row 2"))

    def meanwhile(done):
        if done == 1:
            assert project.counts().total == len(project.ids()) == 3
            project.apply(edits.SetLabels(1, ["mine"], None))
            project.apply(edits.DeleteRows([2]))
            add(project, Utterance("row 9", ("mine",)), Utterance("row 8"))

    assert counts(importing(*MANY, progress=meanwhile).into(project)) == (6, 2, 0, 0, 2)
    found = {row.text: row.intents for row in project.utterances()}
    assert found == {row.text: row.intents for row in MANY} | {"row 0": ("mine",), "row 9": ("mine",)}
    assert (project.counts().total, len(project.ids()), uses(project)) == (10, 10, {"mine": 2, "a": 8})
    project.undo()
    assert uses(project) == {"mine": 2}
    assert len(project.ids()) == 4


def test_two_imports_at_once_add_each_text_once(project):
    def meanwhile(done):
        if done == 1:
            with Project.open(project.path) as other:
                importing(*MANY[5:], OSLO).into(other)

    assert counts(importing(*MANY, progress=meanwhile).into(project)) == (5, 0, 5, 0, 0)
    assert project.counts().total == len(project.ids()) == 11


def tidy_from_another_machine(project, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("slotsmith_storage.project.is_alive", lambda session: False)
        Project.open(project.path).close()


@pytest.mark.parametrize("at", [0.8, 1])
def test_an_import_that_is_tidied_away_fails_whole(project, monkeypatch, at):
    job = importing(
        *MANY, progress=lambda done: done >= at and tidy_from_another_machine(project, monkeypatch)
    )
    with pytest.raises(ProjectError, match="Import it again"):
        job.into(project)
    assert project.counts().total == stored_rows(project.path) == 0


def test_an_undone_import_that_is_tidied_away_cannot_be_redone(project, monkeypatch):
    importing(*MANY).into(project)
    project.undo()
    tidy_from_another_machine(project, monkeypatch)
    with pytest.raises(EditError, match="Another program"):
        project.redo()
    assert project.counts().total == 0


@pytest.mark.parametrize("at", [0, 1])
def test_a_stopped_import_changes_nothing(project, at):
    add(project, Utterance("row 0"))
    before, token = snapshot(project), CancelToken()
    with pytest.raises(Cancelled):
        importing(*MANY, cancel=token, progress=lambda done: done >= at and token.cancel()).into(project)
    assert snapshot(project) == before
    assert stored_rows(project.path) == 1


def test_unreadable_rows_refuse_the_import_and_no_project_appears(tmp_path):
    bad = lines(MANY) + '{"text": "x", "slots": [{"start": 0, "end": 9, "label": "a"}]}\n'
    with pytest.raises(DataError, match="line 11"):
        Import([Reading.of_text(bad)]).create(tmp_path / "new.slotsmith")
    assert list(tmp_path.iterdir()) == []
    assert Import([Reading.of_text(bad)], skip_bad=True).create(tmp_path / "new.slotsmith").new == 10
    assert [path.name for path in tmp_path.iterdir()] == ["new.slotsmith"]


def test_another_project_brings_its_authors_conflicts_and_word_lists(project, tmp_path):
    project.apply(SetWordList(WordList("city", (Entry("Oslo", ("OSL",)),))))
    with Project.create(tmp_path / "theirs.slotsmith", author="them") as theirs:
        importing(OSLO, replace(OSLO, intents=("go",)), Utterance("b")).into(theirs)
        theirs.apply(edits.SetIntents([2], ["a"]))
        theirs.apply(SetWordList(WordList("city", (Entry("Oslo", ("Christiania",)), Entry("Rome")))))
        Import([theirs]).into(project)
    assert [(row.how, row.author, row.conflict) for row in project.stream()] == [
        ("import", None, True),
        ("bulk", "them", False),
    ]
    assert project.word_lists() == [WordList("city", (Entry("Oslo", ("OSL", "Christiania")), Entry("Rome")))]


def test_many_new_labels_are_made_at_once(project):
    statements = []
    with project.database.exclusive() as connection:
        event.listen(connection, "before_cursor_execute", lambda *given: statements.append(given[2]))
    importing(*(Utterance(f"row {n}", (f"intent {n}",)) for n in range(50))).into(project)
    assert sum(statement.startswith("INSERT INTO labels") for statement in statements) == 1
    assert [label.colour for label in project.labels()] == list(range(50))
    assert [label.hotkey for label in project.labels()] == [*"123456789", *[None] * 41]
