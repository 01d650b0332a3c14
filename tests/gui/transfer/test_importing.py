import pytest
from PySide6.QtWidgets import QWidget

from slotsmith import Utterance
from slotsmith_gui.transfer.importing import ImportDialog
from slotsmith_storage.project import Project
from tests.core.formats.files import save
from tests.gui.driving import activate, add, press, settle

LOG = (
    "speaker,text,intent\ncustomer,call 555 123 4567,callback\nagent,of course,\ncustomer,去[杭州](city),go\n"
)


@pytest.fixture
def preview(workspace, qtbot):
    parent = QWidget()
    qtbot.addWidget(parent)

    def opened(data, into=workspace):
        dialog = ImportDialog(parent, data, into)
        activate(dialog)
        settle(parent)
        return dialog

    yield opened
    for dialog in parent.findChildren(ImportDialog):
        dialog.reject()


def choose(dialog, option, value):
    box = dialog.choices.boxes[option]
    assert box.isVisible()
    box.setCurrentIndex(box.findData(value))
    box.activated.emit(box.currentIndex())
    settle(dialog)


def confirm(dialog):
    parent = dialog.parent()
    dialog.action.click()
    settle(parent)


def counts(dialog):
    return {
        name: label.text()
        for name, label in dialog.preview.counts.items()
        if label.isVisibleTo(dialog.preview)
    }


def texts(workspace):
    return [utterance.text for utterance in workspace.project.utterances()]


def test_nothing_changes_until_confirmed_and_then_it_is_one_undo_step(preview, workspace, tmp_path):
    add(workspace, Utterance("hi", ("greet",)), Utterance("bye", ("leave",)))
    path = save(tmp_path, "a.csv", "text,intent\nhi,greet\nbye,greet\nnew one,other\nan, extra,cell\n")
    dialog = preview([path])
    assert counts(dialog) == {"new": "1", "present": "1", "conflicting": "1", "unreadable": "1"}
    assert dialog.choices.boxes["format"].currentText().startswith("CSV")
    assert dialog.preview.problems.index(0, 1).data() == "5"
    assert dialog.action.text() == "Import the rest"
    assert texts(workspace) == ["hi", "bye"]
    press("Return")
    settle(dialog.parent())
    assert (workspace.counts.total, workspace.counts.conflicts) == (3, 1)
    workspace.project.undo()
    assert (texts(workspace), workspace.project.counts().conflicts) == (["hi", "bye"], 0)


def test_filter_masking_and_test_set(preview, workspace, tmp_path):
    dialog = preview([save(tmp_path, "log.csv", LOG)])
    choose(dialog, "where", "speaker")
    assert dialog.choices.value.currentText() == "customer"
    dialog.choices.masking.click()
    dialog.as_test.click()
    settle(dialog)
    assert "filter: 1. Masked: 1." in dialog.preview.details.text()
    confirm(dialog)
    rows = [(row.utterance.text, row.utterance.split) for row in workspace.project.stream()]
    assert rows == [("call 000 000 0000", "test"), ("去杭州", "test")]


def test_an_ambiguous_column_is_asked_about(preview, workspace, tmp_path):
    dialog = preview([save(tmp_path, "a.csv", "text,utterance,intent\nhi,hello,greet\n")])
    assert dialog.message.text() == "Which column of a.csv holds the text?"
    assert not dialog.action.isEnabled()
    choose(dialog, "text_column", "utterance")
    confirm(dialog)
    assert list(workspace.project.utterances()) == [Utterance("hello", ("greet",), meta={"text": "hi"})]


def test_a_bad_file_is_explained_and_the_format_can_be_overridden(preview, workspace, tmp_path):
    dialog = preview([save(tmp_path, "a.txt", '["quoted"] he said\n')])
    assert (dialog.message.level, dialog.action.isEnabled()) == ("error", False)
    choose(dialog, "format", "text")
    confirm(dialog)
    assert texts(workspace) == ['["quoted"] he said']


def test_pasted_text_starts_a_project_only_once_confirmed(preview, tmp_path):
    dialog, made = preview("hello there\tgreet\nsee you\tleave\n", None), []
    dialog.created.connect(made.append)
    assert not dialog.path.exists()
    dialog.path = tmp_path / "new.slotsmith"
    confirm(dialog)
    assert made == [tmp_path / "new.slotsmith"]
    with Project.open(made[0]) as project:
        assert [row.intents for row in project.utterances()] == [("greet",), ("leave",)]


def test_another_project_merges_in(preview, workspace, tmp_path):
    dialog = preview("hello\n", None)
    dialog.path = tmp_path / "other.slotsmith"
    confirm(dialog)
    confirm(preview([tmp_path / "other.slotsmith"]))
    assert texts(workspace) == ["hello"]


def test_stop_leaves_the_project_as_it_was(preview, workspace):
    dialog = preview("".join(f"line {number}\n" for number in range(5000)))
    assert dialog.preview.rows.rowCount() == 200
    dialog.action.click()
    assert (dialog.cancel.text(), dialog.progress.isVisible()) == ("Stop", True)
    dialog.cancel.click()
    settle(dialog)
    assert dialog.message.text() == "Stopped. Nothing was imported."
    assert (texts(workspace), dialog.action.isEnabled()) == ([], True)
