import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtWidgets import QApplication, QWidget

from slotsmith import Slot, Utterance
from slotsmith.wordlist import Entry, WordList
from slotsmith_gui.transfer.wordlists import WordListDialog, join_synonyms, split_synonyms
from tests.gui.driving import activate, add, press, settle, type_text


@pytest.fixture
def dialog(workspace, qtbot):
    add(workspace, Utterance("to Oslo", ("go",), (Slot(3, 7, "city"),)))
    parent = QWidget()
    qtbot.addWidget(parent)
    made = WordListDialog(parent, workspace)
    activate(made)
    yield made
    made.reject()


def enter(text):
    type_text(text)
    press("Return")
    QApplication.processEvents()


@given(st.lists(st.text('ab ,，、"', min_size=1).map(str.strip).filter(bool), unique=True))
def test_synonyms_survive_being_shown_in_one_cell(synonyms):
    assert split_synonyms(join_synonyms(synonyms)) == tuple(synonyms)


def test_values_synonyms_and_regexes_are_typed_and_undone(dialog, workspace):
    dialog.values.add()
    enter("New York")
    press("Right", "F2")
    enter('NYC，纽约, "York, New"')
    dialog.patterns.model.setData(dialog.patterns.model.index(0, 0), "[A-Z]{3}")
    entries = (Entry("New York", ("NYC", "纽约", "York, New")),)
    assert workspace.project.word_lists() == [WordList("city", entries, ("[A-Z]{3}",))]
    assert dialog.labels.currentItem().text() == "city  (2)"
    press("Ctrl+Z")
    settle(workspace)
    assert workspace.project.word_lists() == [WordList("city", entries)]
    assert dialog.patterns.model.entries == []


def test_a_pasted_list_merges_and_rows_are_removed(dialog, workspace):
    dialog.labels.setCurrentRow(1)
    QApplication.clipboard().setText("Rome\tRoma\r\nOslo\n\nRome\t罗马\tRoma\n")
    dialog.values.view.setFocus()
    press("Ctrl+V")
    rome = Entry("Rome", ("Roma", "罗马"))
    assert workspace.project.word_lists() == [WordList(None, (rome, Entry("Oslo")))]
    dialog.values.view.selectRow(1)
    press("Del")
    assert workspace.project.word_lists() == [WordList(None, (rome,))]
