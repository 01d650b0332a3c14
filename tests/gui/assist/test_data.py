from dataclasses import replace

import pytest
from PySide6.QtWidgets import QApplication

from slotsmith import Utterance
from slotsmith_gui.assist.accepting import AcceptDialog
from slotsmith_gui.data import rows
from slotsmith_gui.widgets.chips_view import PROPOSAL_ROLE
from slotsmith_storage.edits import MarkTest, SetLabels
from tests.gui.assist.waiting import fill, rest, stored
from tests.gui.driving import activate, press, type_text
from tests.tiny import parse, utterances

WRONG = parse("book a flight to [Rome](city) now", "play_music")
RAW = ["book a flight to Oslo now", "zebra quartz", "来点爵士音乐吧"]


@pytest.fixture
def tab(qtbot, view):
    fill(qtbot, view, [*map(Utterance, RAW), WRONG, *utterances()])
    view.show_page("data")
    rest(qtbot, view)
    return view.data.utterances


def listed(tab):
    return [tab.model.row(place).utterance.text for place in range(tab.model.rowCount())]


def choose(qtbot, view, box, start):
    box.setCurrentIndex(next(i for i in range(box.count()) if box.itemText(i).startswith(start)))
    box.activated.emit(box.currentIndex())
    rest(qtbot, view)


def test_the_table_draws_proposals_on_unlabelled_rows_only(qtbot, tab):
    model = tab.model
    qtbot.waitUntil(lambda: model.index(2, 0).data(PROPOSAL_ROLE) is not None, timeout=60_000)
    assert model.index(2, 0).data(PROPOSAL_ROLE).intents == ("play_music",)
    assert model.index(2, rows.SUGGESTED).data().endswith("%")
    assert (model.index(3, 0).data(PROPOSAL_ROLE), model.index(3, rows.SUGGESTED).data()) == (None, "")


def test_filtering_and_sorting_by_confidence(qtbot, view, tab):
    choose(qtbot, view, tab.filters.confidence, "Sure")
    sure = listed(tab)
    assert RAW[2] in sure and RAW[1] not in sure
    assert [row.text for row in view.workspace.project.utterances(view.workspace.filter)] == sure
    tab.filters.reset()
    tab.table.horizontalHeader().setSortIndicator(rows.SUGGESTED, rows.Qt.SortOrder.DescendingOrder)
    rest(qtbot, view)
    assert listed(tab)[2] == RAW[1]
    assert len(listed(tab)) == view.workspace.counts.total


def test_model_disagrees(qtbot, view, tab):
    choose(qtbot, view, tab.filters.confidence, "Model disagrees")
    place = listed(tab).index(WRONG.text)
    assert tab.model.index(place, rows.SUGGESTED).data().endswith("% book_flight")
    assert len(listed(tab)) < 20


def test_accepting_in_bulk_is_one_undo_step_that_spares_labels_and_marked_test_rows(qtbot, view, tab):
    view.workspace.apply(MarkTest([stored(view, RAW[1]).id]))
    tab.table.selectAll()
    tab.accept_suggestions()
    dialog = view.findChild(AcceptDialog)
    rest(qtbot, view)
    assert dialog.action.text() == "Accept 2"
    view.workspace.apply(SetLabels(stored(view, RAW[0]).id, ["mine"], []))
    rest(qtbot, view)
    assert dialog.action.text() == "Accept 1"
    dialog.action.click()
    rest(qtbot, view)
    accepted = stored(view, RAW[2])
    assert accepted.utterance == parse("来点[爵士](genre)音乐吧", "play_music")
    assert (accepted.how, accepted.test) == ("bulk", False)
    assert stored(view, RAW[0]).utterance.intents == ("mine",)
    assert stored(view, WRONG.text).utterance == WRONG
    assert stored(view, RAW[1]).state == "unlabelled"
    view.workspace.undo()
    rest(qtbot, view)
    assert stored(view, RAW[2]).state == "unlabelled"


def test_find_similar_from_the_table_and_from_the_label_page(qtbot, view, tab):
    tab.table.selectRow(2)
    activate(view.window())
    press("Ctrl+Shift+F")
    rest(qtbot, view)
    assert listed(tab)[:2] == [RAW[2], "来点爵士音乐"]
    view.workspace.show_row(stored(view, RAW[0]).id)
    press("Ctrl+Shift+F")
    rest(qtbot, view)
    assert listed(tab)[0] == RAW[0]
    assert set(listed(tab)[1:3]) == {WRONG.text, "book a flight to Oslo"}
    tab.similar.action.click()
    rest(qtbot, view)
    assert len(listed(tab)) == view.workspace.counts.total


def test_a_finding_opens_its_row_and_goes_once_that_is_fixed(qtbot, view, tab):
    checks = view.data.checks
    view.data.tabs.setCurrentWidget(checks.parent())
    rest(qtbot, view)
    choose(qtbot, view, checks.kind, "Suspect label")
    assert checks.model.entries[0].utterance.text == WRONG.text
    assert "book_flight" in checks.detail.text()
    checks.table.setFocus()
    press("Return")
    assert (view.current, view.label.row.utterance) == ("label", WRONG)
    fixed = replace(WRONG, intents=("book_flight",))
    view.workspace.apply(SetLabels(view.label.row.id, fixed.intents, fixed.slots))
    view.show_page("data")
    rest(qtbot, view)
    assert WRONG.text not in [e.utterance.text for e in checks.model.entries if "suspect" in e.finding.kind]


def test_naming_a_group_labels_all_but_the_strays_in_one_undo_step(qtbot, view):
    topics = ["cancel my order", "reset the password", "帮我查天气"]
    fill(qtbot, view, [Utterance(f"{topics[n % 3]} {chr(0x5000 + n)}") for n in range(45)])
    view.show_page("data")
    discover, project = view.data.discover, view.workspace.project
    view.data.tabs.setCurrentWidget(discover.parent())
    rest(qtbot, view)
    groups, members = discover.groups.model(), discover.members
    assert groups.rowCount() == 3
    discover.groups.selectRow(next(i for i in range(3) if "password" in groups.index(i, 0).data()))
    members.table.setFocus()
    members.table.selectRow(14)
    stray = members.model.item(14).text()
    press("Space")
    members.picker.setFocus()
    type_text("reset")
    press("Return")
    assert members.action.text() == "Label 14 as “reset”"
    press("Return")
    rest(qtbot, view)
    named = [row for row in project.stream() if row.utterance.labelled]
    assert len(named) == 14 and stray not in [row.utterance.text for row in named]
    assert {(r.utterance.intents, r.utterance.slots, r.how, r.test) for r in named} == {
        (("reset",), None, "bulk", False)
    }
    assert [groups.index(i, 1).data() for i in range(3)] == ["15", "15", "1"]
    view.workspace.undo()
    rest(qtbot, view)
    assert view.workspace.counts.unlabelled == 45
    assert [groups.index(i, 1).data() for i in range(3)] == ["15"] * 3
    discover.fewer.click()
    rest(qtbot, view)
    assert groups.rowCount() == 2


def test_an_empty_project_says_what_to_do(qtbot, view):
    view.show_page("data")
    for tab, words in ((view.data.discover, "Too few"), (view.data.checks, "Nothing to check")):
        view.data.tabs.setCurrentWidget(tab.parent())
        rest(qtbot, view)
        QApplication.processEvents()
        assert tab.empty.isVisible() and tab.empty.title.text().startswith(words)


def test_checks_say_when_they_read_a_sample(qtbot, view, tab, monkeypatch):
    monkeypatch.setattr("slotsmith_storage.assisting.CHECKED", 30)
    view.data.tabs.setCurrentIndex(3)
    rest(qtbot, view)
    assert f"a random 30 of {view.workspace.counts.labelled} labelled" in view.data.checks.summary.text()
