from dataclasses import replace

from slotsmith import Utterance
from slotsmith_gui.data import everywhere, rows
from slotsmith_gui.data.everywhere import EverywhereDialog
from tests.gui.driving import add, settle
from tests.tiny import parse

FROM, TO = "Where from?", "Where to?"


def test_the_column_comes_with_the_first_question_and_sorts(view):
    add(view.workspace, "hello")
    view.show_page("data")
    tab = view.data.utterances
    assert tab.table.isColumnHidden(rows.QUESTION)
    add(view.workspace, Utterance("Oslo", question=TO), Utterance("Oslo", question=FROM))
    assert not tab.table.isColumnHidden(rows.QUESTION)
    tab.table.sortByColumn(rows.QUESTION, rows.Qt.SortOrder.AscendingOrder)
    settle(view)
    assert [tab.model.index(place, rows.QUESTION).data() for place in range(3)] == [FROM, TO, ""]


def test_tag_everywhere_leaves_the_replies_to_other_questions_unticked(view):
    add(view.workspace, *(Utterance("Oslo please", (), (), question=asked) for asked in (FROM, TO, None)))
    dialog = EverywhereDialog(view.workspace, view, "Oslo", parse("[Oslo](origin)").slots[0], FROM)
    dialog.open()
    settle(view)
    assert dialog.preview.index(1, everywhere.QUESTION).data() == TO
    dialog.action.click()
    settle(view)
    assert [len(row.slots) for row in view.workspace.project.utterances()] == [1, 0, 0]


def test_suggestions_on_both_pages_follow_the_question(view, qtbot):
    for city in ("Oslo", "Paris", "Lima", "Rome", "Bern"):
        for question, label in ((FROM, "origin"), (TO, "goal")):
            add(view.workspace, replace(parse(f"[{city}]({label})", "inform"), question=question))
    ids = add(view.workspace, Utterance("Cairo", question=FROM), Utterance("Cairo", question=TO))
    engine = view.workspace.engine
    engine.set_source("lexical")
    qtbot.waitUntil(lambda: not engine.busy(), timeout=60_000)
    for row_id, label in zip(ids, ("origin", "goal"), strict=True):
        view.label.open_row(row_id)
        assert [slot.label for slot in view.label.editor.draft.proposed_slots] == [label]
    view.show_page("data")
    settle(view)
    model = view.data.utterances.model
    cells = [model.index(place, rows.TEXT) for place in (10, 11)]
    qtbot.waitUntil(lambda: None not in [cell.data(rows.PROPOSAL_ROLE) for cell in cells])
    assert [cell.data(rows.PROPOSAL_ROLE).slots[0].label for cell in cells] == ["origin", "goal"]
