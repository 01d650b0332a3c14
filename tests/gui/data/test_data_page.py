import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from slotsmith import Slot, Utterance
from slotsmith_gui.data import label_list, rows
from slotsmith_storage.records import Filter
from tests.gui.driving import LEFT, PLAIN, add, answering, click_pill, press, settle, type_text
from tests.tiny import parse


@pytest.fixture
def page(view):
    add(
        view.workspace,
        parse("ride with [Uber](app)", "ride"),
        parse("京都までUberで", "ride"),
        parse("uber and Uberwald", "chat"),
        "call an UBER",
        Utterance("<img src=x> 100%_off", (), ()),
    )
    view.show_page("data")
    settle(view)
    return view.data


def texts(page):
    settle(page.window())
    model = page.utterances.model
    return [model.row(place).utterance.text for place in range(model.rowCount())]


def contents(view):
    settle(view)
    return list(view.workspace.project.utterances())


def dialog(view):
    settle(view)
    found = QApplication.activeModalWidget()
    found.activateWindow()
    assert QTest.qWaitForWindowActive(found)
    return found


@pytest.mark.parametrize(
    ("typed", "expected"), [("京都", ["京都までUberで"]), ("%_", ["<img src=x> 100%_off"]), ("zz", [])]
)
def test_search_waits_for_a_pause_and_takes_text_as_text(page, qtbot, typed, expected):
    press("Ctrl+F")
    with qtbot.waitSignal(page.utterances.filters.changed):
        type_text(typed)
        assert not page.utterances.model.listing()
    assert texts(page) == expected
    assert page.utterances.empty.isVisible() == (not expected)


def test_filters_combine_and_follow_a_request(view, page):
    filters = page.utterances.filters
    for choice, title in ((filters.intent, "ride"), (filters.slot, "app")):
        choice.setCurrentText(title)
        choice.activated.emit(choice.currentIndex())
    assert texts(page) == ["ride with Uber"]
    view.workspace.show_rows(Filter(state="unlabelled"))
    assert (texts(page), filters.intent.currentIndex()) == (["call an UBER"], 0)
    view.workspace.show_rows(Filter(no_intent=True))
    assert texts(page) == ["<img src=x> 100%_off"]
    assert "&lt;img" in page.utterances.model.index(0, rows.TEXT).data(Qt.ItemDataRole.ToolTipRole)


def test_a_header_click_sorts_then_reverses_then_restores(page):
    original, header = texts(page), page.utterances.table.horizontalHeader()
    for expected in (sorted(original), sorted(original, reverse=True), original):
        QTest.mouseClick(header.viewport(), LEFT, PLAIN, QPoint(40, 10))
        assert texts(page) == expected
    assert page.utterances.selected_ids() == []


def test_bulk_edits_are_one_undo_step_each(view, page):
    before = contents(view)
    press("Ctrl+A")
    page.utterances.set_intents()
    dialog(view).modes["add"].click()
    type_text("new")
    press("Return", "Return")
    assert all("new" in row.intents for row in contents(view))
    assert contents(view)[0].intents == ("new", "ride")
    next(a for a in page.utterances.menu().actions() if a.text() == "Mark as test").trigger()
    assert {row.split for row in contents(view)} == {"test"}
    page.utterances.delete()
    assert texts(page) == []
    for _ in range(3):
        view.step(back=True)
        settle(view)
    assert contents(view) == before
    assert len(texts(page)) == 5


def test_enter_opens_the_row_and_delete_takes_only_the_selection(view, page):
    page.utterances.table.selectRow(1)
    press("Del")
    assert len(texts(page)) == 4
    press("Del")
    assert len(texts(page)) == 4
    press("Return")
    assert (view.current, view.label.row.utterance.text) == ("label", "uber and Uberwald")


def test_tag_everywhere_previews_and_spares_unread_rows_by_default(view, page):
    before = contents(view)
    page.utterances.table.selectRow(0)
    next(a for a in page.utterances.menu().actions() if "“Uber”" in a.text()).trigger()
    found = dialog(view)
    assert [place.spans for place in found.preview.places] == [((4, 8),), ((0, 4),)]
    found.unlabelled.click()
    found.preview.setData(found.preview.index(1, 0), Qt.CheckState.Unchecked, Qt.ItemDataRole.CheckStateRole)
    assert contents(view) == before
    found.action.click()
    assert [row.slots for row in contents(view)[1:4]] == [(Slot(4, 8, "app"),), (), (Slot(8, 12, "app"),)]
    view.step(back=True)
    assert contents(view) == before


def test_the_label_list_edits_and_refuses(window, view, page):
    page.tabs.setCurrentIndex(1)
    intents, before = page.intents, contents(view)
    model = intents.model
    assert [(label.name, label.count) for label in model.labels] == [("chat", 1), ("ride", 2)]
    model.setData(model.index(0, label_list.NAME), "ride")
    settle(view)
    assert "already exists" in window.message.text()
    model.setData(model.index(0, label_list.KEY), "0")
    assert (intents.message.level, model.labels[0].name, model.labels[0].hotkey) == ("error", "chat", "2")
    model.setData(model.index(0, label_list.KEY), "Q")
    model.setData(model.index(0, label_list.DESCRIPTION), "Small talk")
    model.setData(model.index(0, label_list.NAME), "R&D")
    settle(view)
    assert (view.workspace.labels.for_key("q").name, model.labels[0].description) == ("R&D", "Small talk")
    intents.table.selectRow(0)
    intents.merge()
    merging = dialog(view)
    click_pill(merging.picker.list, "ride")
    merging.action.click()
    assert contents(view)[2].intents == ("ride",)
    page.slots.table.selectRow(0)
    answering("Delete")
    page.slots.delete()
    assert contents(view)[0].slots == ()
    for _ in range(3):
        view.step(back=True)
        settle(view)
    assert contents(view) == before
