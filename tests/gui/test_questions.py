import shutil
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt

from slotsmith import Slot, Utterance
from slotsmith.formats import write_utterances
from slotsmith.training.settings import Settings
from slotsmith_gui.deploy.predict import PredictFileDialog
from slotsmith_gui.testing.errors import ErrorsTab
from slotsmith_gui.testing.page import TestPage
from slotsmith_gui.widgets.chips import chips_for
from slotsmith_gui.widgets.chips_view import from_the_answer
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.label_edits import CreateLabel
from slotsmith_storage.project import Project
from slotsmith_storage.training import train_project
from tests.core.training.test_questions import dialogue
from tests.gui.driving import add, point, press, settle, type_text
from tests.storage.filling import importing
from tests.tiny import parse


def keys(view):
    return [row.key for row in view.workspace.project.utterances()]


def test_a_question_is_added_changed_and_removed_on_the_label_page(view):
    (row_id,) = add(view.workspace, Utterance("Oslo", ("inform",), ()))
    page, editor = view.label, view.label.editor

    def ask(question):
        page.open_row(row_id)
        editor.edit_question()
        press("Ctrl+A", "Backspace")
        type_text(question)
        press("Return")

    ask("<b>Where to?")
    assert editor.question.isVisible() and editor.question.words.text() == "<b>Where to?"
    assert keys(view) == [("Oslo", None)] and page.pending()
    press("Return")
    assert keys(view) == [("Oslo", "<b>Where to?")]
    page.open_row(row_id)
    editor.edit_question()
    type_text("??")
    press("Escape")
    assert not editor.draft.dirty and editor.question.isVisible()
    ask("")
    assert not editor.question.isVisible()
    press("Return")
    assert keys(view) == [("Oslo", None)]
    view.workspace.project.undo()
    assert keys(view) == [("Oslo", "<b>Where to?")]


def test_a_question_that_would_make_a_twin_is_refused_and_the_work_stays(view):
    _, second = add(view.workspace, Utterance("Oslo", question="Where?"), "Oslo")
    view.label.open_row(second)
    view.label.editor.edit_question()
    type_text("Where?")
    press("Return", "Return")
    assert "already has" in view.label.message.text() and view.label.editor.draft.question == "Where?"


def test_a_question_past_the_limit_is_refused_by_name(view):
    view.label.open_row(*add(view.workspace, "Oslo"))
    view.label.editor.edit_question()
    view.label.editor.text_box.insertPlainText("why " * 25_001)
    view.label.save()
    assert "limit is 100,000" in view.label.message.text() and keys(view) == [("Oslo", None)]


def test_answered_questions_leave_the_queue_and_a_passage_opens_at_its_answer(view, qtbot):
    passage = "The ferry sails on and on. " * 100 + "Oslo"
    answered = Utterance(passage, None, (Slot(2700, 2704, "answer"),), question="Where?")
    done, open_ = add(view.workspace, answered, Utterance(passage, question="When?"))
    page = view.label
    assert page.queue.waiting([done, open_]) == [open_]
    page.open_row(done)
    assert page.caption.state.text() == "Labelled"
    canvas = page.editor.canvas
    qtbot.waitUntil(lambda: canvas.visibleRegion().contains(point(canvas, 2702)))
    view.workspace.apply(CreateLabel("intent", "inform"))
    assert page.caption.state.text() == "Partly labelled"


def test_a_table_shows_a_passage_from_its_answer(workspace):
    row = Utterance(
        "The ferry sails on. " * 20 + "To Oslo", None, (Slot(403, 407, "answer"),), question="Where?"
    )
    chips = chips_for(workspace.labels, row.slots)
    text, (chip,) = from_the_answer(row, chips)
    assert (text, text[chip.slot.start : chip.slot.end]) == ("…on. To Oslo", "Oslo")
    assert from_the_answer(replace(row, question=None), chips) == (row.text, chips)


def test_a_conflict_on_a_passage_names_the_difference_first(view):
    row = Utterance("The ferry sails on. " * 20, None, (Slot(384, 389, "answer"),), question="What?")
    view.workspace.refresh(importing(row, replace(row, slots=())).into(view.workspace.project).change)
    view.label.open_row(1)
    settle(view)
    card = view.label.conflict.versions.cards[0]
    assert "answer: ferry" in card.differences.text()
    assert card.differences.y() < card.text.y()


@pytest.fixture(scope="module")
def project_folder(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("dialogue")
    with Project.create(folder / "p.slotsmith") as project:
        importing(*(replace(row, split="train") for row in dialogue())).into(project)
        wrong = replace(parse("[Lima](origin) please!", "inform"), question="Where to?")
        project.apply(AddUtterance(wrong, pinned=True))
        list(train_project(project, Settings(encoder=str(tiny_encoder), effort="quick")))
    return folder


@pytest.fixture
def trained(window, project_folder, tmp_path):
    window.open_project(shutil.copytree(project_folder, tmp_path / "copy") / "p.slotsmith")
    settle(window)
    return window.view


def test_try_it_answers_by_the_question_and_adds_it(trained):
    press("Ctrl+T")
    panel = trained.try_it
    assert panel.question.isVisible() and not panel.ask_button.isVisible()
    panel.field.setText("Oslo please !")
    for question, label in {"Where from?": "origin", "Where to?": "destination"}.items():
        panel.question.setText(question)
        settle(panel)
        assert panel.answer.slot_lines[0].name.text() == f"{label}: Oslo"
    panel.add_button.click()
    assert keys(trained)[-1] == ("Oslo please !", "Where to?")


def test_errors_and_nearest_examples_show_the_question(trained):
    trained.show_page("test")
    settle(trained)
    errors = trained.findChild(TestPage).open_tab(ErrorsTab)
    settle(trained)
    for frames in (errors.frames, errors.nearest.frames):
        said = frames.view.model().index(0, 0).data(Qt.ItemDataRole.AccessibleTextRole)
        assert said.startswith("Where to?")


def test_a_file_is_predicted_with_each_rows_question(trained, tmp_path, qtbot):
    write_utterances(
        [Utterance("Oslo", question=f"Where {end}?") for end in ("from", "to")], tmp_path / "a.csv"
    )
    qtbot.addWidget(dialog := PredictFileDialog(None, trained.workspace))
    dialog.set_source(tmp_path / "a.csv")
    dialog.format.setCurrentIndex(dialog.format.findData("csv"))
    dialog.predict_to(tmp_path / "out.csv")
    settle(dialog)
    _, first, second = (tmp_path / "out.csv").read_text(encoding="utf-8-sig").splitlines()
    assert "[Oslo](origin)" in first and "[Oslo](destination)" in second and "Where to?" in second
