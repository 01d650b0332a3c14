import pytest
from PySide6.QtWidgets import QFileDialog, QWidget

import slotsmith
from slotsmith import Slot, Utterance
from slotsmith_gui.transfer.exporting import ExportDialog
from slotsmith_storage.records import Filter
from tests.gui.driving import add, settle

FLIGHT = Utterance("to Oslo", ("go",), (Slot(3, 7, "city", role="to"),))


@pytest.fixture
def dialog(workspace, qtbot):
    add(workspace, FLIGHT, "hello")
    parent = QWidget()
    qtbot.addWidget(parent)
    made = ExportDialog(parent, workspace, Filter(intent="go"))
    made.open()
    settle(made)
    yield made
    made.reject()


def test_the_current_filter_goes_to_the_chosen_file(dialog, tmp_path):
    assert dialog.filtered.text() == "The current filter (1)"
    dialog.action.click()
    chooser = dialog.findChild(QFileDialog)
    chooser.accept()
    settle(dialog)
    assert slotsmith.read(tmp_path / "test.jsonl") == [FLIGHT]
    assert (dialog.message.level, dialog.lost.isVisible()) == ("success", False)


def test_what_the_format_cannot_hold_is_said(dialog, tmp_path):
    dialog.everything.click()
    dialog.format.setCurrentIndex(dialog.format.findData("clu"))
    dialog.export_to(tmp_path / "out.json")
    settle(dialog)
    assert (
        dialog.lost.text() == "Slot roles left out: 1\nUtterances left out because they have no intent yet: 1"
    )


def test_a_project_is_never_written_over(dialog, workspace):
    dialog.export_to(workspace.project.path)
    settle(dialog)
    assert (dialog.message.level, workspace.project.count()) == ("error", 2)
