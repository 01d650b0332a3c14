import threading

import pytest

from slotsmith import Slot, Utterance
from slotsmith.formats import Reading
from slotsmith_storage.edits import SetIntents
from slotsmith_storage.importing import Import
from slotsmith_storage.label_edits import CreateLabel
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter
from tests.gui.driving import add, answering, press, select, settle, type_text


def bring(view, text):
    view.workspace.refresh(Import([Reading.of_text(text)]).into(view.workspace.project).change)
    settle(view)


@pytest.fixture
def page(view):
    view.workspace.apply(CreateLabel("intent", "fly"))
    view.workspace.apply(CreateLabel("slot", "city"))
    bring(view, "fly to Oslo\nfly to Rome\nhello\nhello\n")
    return view.label


def shown(page):
    return page.row and page.row.utterance.text


def stored(view, text):
    project = view.workspace.project
    return project.row(project.find(text)).utterance


def test_enter_stores_at_once_and_moves_on(view, page):
    select(page.editor.canvas, 7, 11)
    type_text("c1")
    press("Return")
    assert shown(page) == "fly to Rome"
    with Project.open(view.workspace.project.path) as other:
        assert next(other.utterances()) == Utterance("fly to Oslo", ("fly",), (Slot(7, 11, "city"),))


def test_enter_on_an_untouched_row_stores_nothing(view, page):
    press("Return")
    assert "Pick an intent" in page.message.text()
    assert not stored(view, "fly to Oslo").labelled


def test_skip_and_back_keep_unsaved_work(view, page):
    type_text("1")
    press("PgDown")
    assert (shown(page), page.unsaved.isVisible()) == ("fly to Rome", True)
    assert not stored(view, "fly to Oslo").labelled
    press("PgUp", "Return")
    assert (shown(page), page.pending()) == ("fly to Rome", {})
    assert stored(view, "fly to Oslo").intents == ("fly",)
    press("PgDown", "PgDown")
    settle(view)
    assert page.empty.hint.text() == "Skipped: 2."


def test_undo_takes_unsaved_changes_first_then_returns_to_the_row(window, view, page):
    type_text("1")
    press("Return")
    type_text("0")
    press("Ctrl+Z")
    assert (shown(page), page.editor.draft.dirty) == ("fly to Rome", False)
    assert window.menus.actions["undo"].text() == "Undo: Label “fly to Oslo”"
    press("Ctrl+Z")
    settle(view)
    assert (shown(page), page.editor.draft.intents) == ("fly to Oslo", None)
    press("Ctrl+Y")
    settle(view)
    assert page.editor.draft.intents == stored(view, "fly to Oslo").intents == ("fly",)


def test_a_failed_save_stays_on_screen_unsaved(view, page):
    path = view.workspace.project.path
    type_text("1")
    path.rename(path.with_suffix(".away"))
    press("Return")
    assert (shown(page), page.editor.draft.dirty, page.message.level) == ("fly to Oslo", True, "error")
    assert view.workspace.counts.labelled == 0
    path.with_suffix(".away").rename(path)
    press("Return")
    assert stored(view, "fly to Oslo").intents == ("fly",)


def test_a_change_from_elsewhere_keeps_what_the_person_did(view, page):
    select(page.editor.canvas, 7, 11)
    type_text("c")
    view.workspace.apply(SetIntents([page.row.id], ["fly"]))
    assert page.editor.result() == Utterance("fly to Oslo", ("fly",), (Slot(7, 11, "city"),))


def test_crlf_survives_another_slot_and_a_text_edit_is_one_step(view, page):
    original = Utterance("hi\r\nfly to Oslo", ("fly",), (Slot(11, 15, "city"),))
    view.workspace.show_row(*add(view.workspace, original))
    press("Home")
    type_text("c")
    press("F2", "Ctrl+Home")
    type_text("  oh ")
    press("Return", "Return")
    assert stored(view, "oh hi\r\nfly to Oslo").slots == (Slot(3, 5, "city"), Slot(14, 18, "city"))
    press("Ctrl+Z")
    settle(view)
    assert stored(view, original.text) == original


def test_a_corrected_text_alone_labels_nothing(view, page):
    press("F2")
    type_text(" now")
    press("Return", "Return")
    assert (shown(page), page.row.state, page.pending()) == ("fly to Oslo now", "unlabelled", {})


def test_a_new_utterance_opens_and_the_old_one_comes_next(page):
    press("Ctrl+N")
    type_text("<img src=x> =1+1")
    press("Return")
    assert shown(page) == "<img src=x> =1+1"
    type_text("0")
    press("Return")
    assert shown(page) == "fly to Oslo"


def test_orders(view, page):
    page.order.setCurrentIndex(1)
    page.order.activated.emit(1)
    settle(view)
    assert shown(page) == "hello"
    view.workspace.show_rows(Filter(search="rome"))
    view.data.utterances.label_asked.emit()
    settle(view)
    assert shown(page) == "fly to Rome"
    type_text("1")
    press("Return")
    settle(view)
    assert shown(page) is None


def test_a_conflict_is_shown_and_settled_by_choosing(view):
    bring(
        view, '{"text": "hi", "intents": ["a"], "slots": []}\n{"text": "hi", "intents": ["b"], "slots": []}\n'
    )
    assert view.label.conflict.isVisible()
    view.label.conflict.buttons[1].click()
    assert (stored(view, "hi").intents, view.workspace.counts.conflicts) == (("b",), 0)


def test_closing_offers_to_save_a_persons_work_but_no_proposal(window, view, page):
    path = view.workspace.project.path
    page.editor.propose(Utterance("fly to Oslo", (), (Slot(7, 11, "city"),)))
    type_text("1")
    press("PgDown")
    answering("Cancel")
    window.close_project()
    assert window.view is view
    answering("Save")
    window.close_project()
    assert window.view is None
    with Project.open(path) as project:
        assert next(project.utterances()) == Utterance("fly to Oslo", ("fly",))


def test_labelling_goes_on_during_an_import(view, page):
    reading, resume = Reading.of_text("\n".join(f"row {n}" for n in range(5000))), threading.Event()
    storing, results = threading.Event(), []

    def pause(done):
        if 0.8 < done < 1 or (done == 1 and not storing.is_set()):
            storing.set()
            resume.wait(30)

    thread = threading.Thread(
        target=lambda: results.append(Import([reading], progress=pause).into(view.workspace.project))
    )
    thread.start()
    assert storing.wait(30)
    type_text("1")
    press("Return")
    type_text("0")
    resume.set()
    thread.join()
    view.workspace.refresh(results[0].change)
    settle(view)
    assert (view.workspace.counts.total, stored(view, "fly to Oslo").intents) == (5003, ("fly",))
    assert (shown(page), page.editor.draft.intents) == ("fly to Rome", ())
