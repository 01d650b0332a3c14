"""Two windows, or a window and the command line, on one project."""

import shutil
import subprocess
import sys

import pytest

from slotsmith.training.settings import Settings
from slotsmith_gui.data.everywhere import EverywhereDialog
from slotsmith_gui.window import MainWindow
from slotsmith_storage.edits import DeleteRows, SetLabels
from slotsmith_storage.importing import Import
from slotsmith_storage.label_edits import RenameLabel
from slotsmith_storage.project import Project
from slotsmith_storage.training import train_project
from tests import tiny
from tests.gui.driving import activate, add, press, settle, type_text


@pytest.fixture
def other(window, view):
    """A second window's workspace. In the first, row 3 has been given the intent fly and is not stored."""
    add(
        view.workspace, tiny.parse("fly to [Oslo](city)", "fly"), tiny.parse("Oslo or Lima", "ask"), "to Rome"
    )
    second = MainWindow()
    assert second.open_project(view.workspace.project.path)
    settle(second)
    activate(window)
    view.label.open_row(3)
    view.label.take_focus()
    type_text("1")
    yield second.view.workspace
    second.close()
    second.deleteLater()


def intents(workspace):
    return [row.intents for row in workspace.project.utterances()]


def test_the_command_lines_import_shows_and_the_row_in_hand_stays(view, other, tmp_path, qtbot):
    (data := tmp_path / "more.jsonl").write_text('{"text": "play jazz", "intents": ["play"]}\n')
    command = [sys.executable, "-m", "slotsmith_cli", "import", other.project.path, data]
    subprocess.run(command, check=True, capture_output=True)
    qtbot.waitUntil(lambda: view.workspace.counts.total == 4)
    assert view.workspace.labels.get("intent", "play")
    press("Return")
    assert intents(other) == [("fly",), ("ask",), ("fly",), ("play",)]


def test_the_table_follows_a_rename_elsewhere(view, other):
    view.show_page("data")
    settle(view)
    other.apply(RenameLabel("intent", "ask", "query"))
    view.workspace.notice_others()
    settle(view)
    assert view.data.utterances.model.row(1).utterance.intents == ("query",)


def test_a_label_that_was_not_noticed_in_time_is_kept_as_a_conflict(window, view, other):
    other.apply(SetLabels(3, ["ask"], []))
    view.label.save()
    assert intents(other)[2] == ("fly",)
    assert [version.intents for version in other.project.conflicts(3)] == [("ask",)]
    assert "conflict" in window.statusBar().currentMessage()


def test_a_label_that_was_noticed_is_pointed_out(view, other):
    other.apply(SetLabels(3, ["ask"], []))
    view.workspace.notice_others()
    assert view.label.editor.draft.intents == ("fly",)
    assert "changed elsewhere" in view.label.message.text()
    view.label.message.action.click()
    assert (view.label.editor.draft.intents, view.label.editor.draft.dirty) == (("ask",), False)


def test_the_row_in_hand_can_be_brought_back_after_a_deletion_elsewhere(view, other):
    other.apply(DeleteRows([3]))
    view.workspace.notice_others()
    settle(view)
    view.label.message.action.click()
    assert [(row.text, row.intents) for row in other.project.utterances()][2:] == [("to Rome", ("fly",))]


def test_tag_everywhere_does_not_write_over_a_slot_added_meanwhile(view, other):
    dialog = EverywhereDialog(view.workspace, view, "Oslo", tiny.parse("[Oslo](city)").slots[0])
    dialog.open()
    settle(view)
    other.apply(SetLabels(2, ["ask"], tiny.parse("Oslo or [Lima](city)").slots))
    dialog.action.click()
    assert dialog.isVisible()
    while not dialog.action.isEnabled():
        settle(view)
    dialog.action.click()
    settle(view)
    assert [slot.start for slot in other.project.row(2).utterance.slots] == [0, 8]


def test_runs_and_the_current_model_are_followed(view, other, tiny_encoder, qtbot):
    add(other, *tiny.utterances()[::8])
    view.show_page("train")
    runs = view.page("train").past.runs.model
    *_, finished = train_project(other.project, Settings(str(tiny_encoder), effort="quick"))
    with qtbot.waitSignal(view.workspace.model_changed):
        view.workspace.notice_others()
    assert "play_music" in view.workspace.model().intents
    stopped = other.project.runs.start(Settings(), other.project.split())
    other.project.runs.abandon(stopped, "stopped")
    qtbot.waitUntil(lambda: [entry.run.status for entry in runs.entries] == ["stopped", "finished"])
    other.project.runs.delete(finished.run.id)
    view.workspace.notice_others()
    assert view.try_it.no_model.isVisible()


def test_the_end_of_the_undo_history_is_announced_once(window, view, other):
    other.apply(RenameLabel("intent", "ask", "query"))
    view.workspace.notice_others()
    assert "undo starts afresh" in window.statusBar().currentMessage()
    window.statusBar().clearMessage()
    other.apply(RenameLabel("intent", "query", "ask"))
    view.workspace.notice_others()
    assert not window.statusBar().currentMessage()


def test_a_colleagues_label_that_was_merged_a_moment_ago_is_kept_as_a_conflict(view, other, tmp_path):
    with Project.open(shutil.copy(other.project.path, tmp_path / "copy.slotsmith")) as copy:
        copy.apply(SetLabels(3, ["ask"], []))
        # The label is now older than all that the window has yet to see.
        add(view.workspace, "later")
        Import([copy]).into(other.project)
    view.label.save()
    assert intents(other)[2] == ("fly",)
    assert [version.intents for version in other.project.conflicts(3)] == [("ask",)]
