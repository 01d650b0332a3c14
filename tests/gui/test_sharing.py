from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication, QDialog

from slotsmith import Slot, Utterance
from slotsmith_gui.sharing.versions import odd_slots, odd_words
from slotsmith_storage.edits import EditText, SetLabels
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter
from tests import tiny
from tests.cli.running import call
from tests.gui.driving import activate, add, press, settle, type_text
from tests.storage.filling import OSLO, importing


def opened(window, action=None):
    """The dialog in front, once it has done its work."""
    if action:
        window.menus.actions[action].trigger()
    settle(window)
    (dialog,) = [dialog for dialog in window.findChildren(QDialog) if dialog.isVisible()]
    activate(dialog)
    return dialog


def disagree(workspace, *utterances):
    workspace.refresh(importing(*utterances, author="<b>Anna").into(workspace.project).change)


def test_a_batch_goes_out_comes_back_and_is_taken_back(window, view):
    workspace = view.workspace
    add(workspace, Utterance("Oslo", question="Where to?"), "two", "three")
    settle(window)
    dialog = opened(window, "hand_out")
    dialog.number.setValue(2)
    type_text("Anna")
    press("Return")
    settle(window)
    dialog.reject()
    path = workspace.project.path.with_name("open-Anna.slotsmith")
    assert view.label.row.utterance.text == "three"

    with Project.open(path) as batch:
        batch.apply(SetLabels(1, ["fly"], [Slot(0, 4, "to")]))
    window.transfers._import([path])
    dialog = opened(window)
    assert (dialog.preview.counts["filled"].text(), dialog.preview.rows.index(0, 2).data()) == (
        "1",
        "Where to?",
    )
    dialog.action.click()
    settle(window)
    assert (workspace.project.row(1).author, workspace.project.ids(Filter(out=True))) == ("Anna", [2])

    dialog = opened(window, "batches")
    assert [dialog.table.index(0, at).data() for at in (1, 3, 4, 5)] == ["Anna", "2", "1", "1"]
    dialog.take_back.click()
    settle(window)
    assert (dialog.table.index(0, 5).data(), dialog.take_back.isEnabled()) == ("0", False)
    dialog.reject()


def test_one_key_keeps_mine_takes_theirs_or_edits(window, view):
    workspace = view.workspace
    rows = [Utterance(text, ("mine",), ()) for text in ("one", "two", "three")]
    add(workspace, *rows)
    disagree(workspace, *(replace(row, intents=("theirs",)) for row in rows))
    dialog = opened(window, "resolve")
    assert dialog.versions.cards[1].differences.text() == "Only here: theirs"
    press("E", "Esc")
    settle(window)
    assert (dialog.isVisible(), dialog.editing()) == (True, False)
    press("M", "M", "Ctrl+Z")
    settle(window)
    assert dialog.row.id == 2
    press("T", "E", workspace.labels.get("intent", "mine").hotkey)
    dialog.editor.intent_picker.picked.emit("third")
    press("Return")
    found = [(row.utterance.intents[0], row.author == "<b>Anna") for row in workspace.project.stream()]
    assert found == [("mine", False), ("theirs", True), ("third", False)]
    assert (dialog.row, workspace.counts.conflicts) == (None, 0)
    dialog.reject()

    dialog = opened(window, "agreement")
    assert [figure.text() for figure in dialog.figures] == ["3", "0.00", "n/a"]
    dialog.action.click()
    settle(window)
    assert (view.current, list(workspace.filter.ids)) == ("data", [1, 2, 3])


def test_the_label_page_takes_another_wording_with_one_key(window, view, tmp_path):
    workspace = view.workspace
    add(workspace, OSLO)
    workspace.project.save_as(tmp_path / "theirs.slotsmith")
    with Project.open(tmp_path / "theirs.slotsmith") as theirs:
        theirs.apply(EditText(1, "we fly to Oslo"))
    workspace.apply(EditText(1, "I fly to Oslo"))
    window.transfers._import([tmp_path / "theirs.slotsmith"])
    opened(window).action.click()
    settle(window)
    assert window.message.action.text() == "Resolve them"
    activate(window)
    workspace.show_row(1)
    assert [card.text.marks for card in view.label.conflict.versions.cards] == [[(0, 1)], [(0, 2)]]
    press("F7")
    assert not window.message.isVisible()
    assert workspace.project.row(1).utterance == Utterance(
        "we fly to Oslo", ("fly",), (Slot(10, 14, "city"),)
    )


@pytest.mark.parametrize(
    ("other", "slots", "words"),
    [
        (OSLO, 0, []),
        (replace(OSLO, slots=(Slot(4, 11, "city"),)), 1, []),
        (Utterance("go to Oslo", None, (Slot(6, 10, "city"),)), 0, [(0, 3)]),
    ],
)
def test_only_what_differs_is_marked(other, slots, words):
    assert (len(odd_slots(OSLO, [other])), odd_words(OSLO, [other])) == (slots, words)


def test_a_run_trained_elsewhere_gets_its_test_page(window, view, tiny_encoder, tmp_path, monkeypatch):
    workspace = view.workspace
    workspace.refresh(importing(*tiny.utterances()).into(workspace.project).change)
    form = view.page("train").single.form
    form.set_settings(replace(form.settings(), encoder=str(tiny_encoder), effort="quick"))
    dialog = opened(window, "prepare")
    dialog.action.click()
    settle(window)
    dialog.copy.click()
    dialog.reject()
    monkeypatch.chdir(tmp_path)
    call(*QApplication.clipboard().text().split()[1:])
    window.transfers.open_paths([tmp_path / "open-training"])
    settle(window)
    assert (view.current, workspace.run.name) == ("test", "Run 1 (open-training)")
    assert view.page("test").tested.report.rows == len(workspace.project.split().test) > 0
