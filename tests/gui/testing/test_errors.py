import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from slotsmith import Slot, Utterance
from slotsmith_gui.testing.errors import ErrorsTab, with_prediction
from slotsmith_gui.testing.matrix import MatrixTab
from slotsmith_gui.testing.overview import OverviewTab
from slotsmith_gui.testing.per_label import LabelsTab
from slotsmith_gui.widgets.plain import Button
from slotsmith_storage.edits import DeleteRows, EditText
from tests.core.evaluation.frames import guess
from tests.gui.driving import LEFT, press, select, type_text

FLIGHTS = {"please fly to Oslo", "please fly to Rome"}


def texts(frames):
    return [frames.lines(number)[0].record.text for number in range(frames.count)]


@pytest.fixture
def errors(page):
    return page.open_tab(ErrorsTab)


@pytest.fixture
def go_to(errors, trained):
    """Select an error, and get its row's id."""

    def selected(text):
        errors.frames.select(texts(errors.frames).index(text))
        errors.frames.setFocus()
        return trained.project.find(text)

    return selected


def test_an_error_shows_label_and_prediction_and_one_click_takes_the_prediction(
    qtbot, errors, go_to, trained
):
    row_id = go_to("please fly to Oslo")
    label, model = errors.frames.lines(errors.frames.current)
    assert (label.record.intents, model.record.intents) == (("get_weather",), ("book_flight",))
    errors.accept.click()
    assert trained.project.row(row_id).utterance.intents == ("book_flight",)
    assert (
        errors.frames.lines(errors.frames.current)[0].note == "Now agrees" and not errors.accept.isEnabled()
    )
    trained.undo()
    qtbot.waitUntil(errors.accept.isEnabled)
    assert trained.project.row(row_id).utterance.intents == ("get_weather",)


def test_taking_a_prediction_keeps_values_and_invents_no_labels():
    kept = Slot(0, 4, "city", "OSL")
    found = guess("[Oslo](city) [now](time)", "fly")
    taken = with_prediction(Utterance("Oslo now", None, (kept,)), found)
    assert taken == Utterance("Oslo now", None, (kept, Slot(5, 8, "time")))
    assert with_prediction(Utterance("Oslo now", ("x",)), found) == Utterance("Oslo now", ("fly",))


def test_a_slot_is_corrected_in_place(errors, go_to, trained):
    row_id = go_to("请播放爵士")
    press("Return")
    select(errors.editor.canvas, 3, 5)
    type_text("/genre")
    press("Return", "Return")
    assert trained.project.row(row_id).utterance.slots == (Slot(3, 5, "genre"),)
    assert not errors.editor.isVisible() and errors.frames.view.hasFocus()


def test_correcting_an_intent_leaves_unknown_slots_unknown_and_escape_stores_nothing(errors, go_to, trained):
    row_id = go_to("please play jazz")
    before = trained.project.row(row_id).utterance
    press("Return", "0", "Escape")
    assert trained.project.row(row_id).utterance == before and not errors.editor.isVisible()
    press("Return", "0", "Return")
    assert trained.project.row(row_id).utterance == Utterance("please play jazz", (), None)


def test_moving_on_keeps_a_correction_on_its_own_row(errors, go_to, trained):
    first = go_to("please fly to Oslo")
    press("Return", "0")
    second = go_to("please fly to Rome")
    assert [row.utterance.intents for row in trained.project.rows([first, second])] == [(), ("get_weather",)]


def test_a_prediction_is_not_offered_for_a_row_that_was_reworded_or_deleted(errors, go_to, trained):
    row_id = go_to("please fly to Oslo")
    trained.apply(EditText(row_id, "do fly to Oslo"))
    assert errors.correct.isEnabled() and not errors.accept.isEnabled()
    errors.correct.click()
    trained.apply(DeleteRows([row_id]))
    assert not errors.editor.isVisible() and not errors.correct.isEnabled()
    assert errors.frames.lines(errors.frames.current)[0].note == "Not in project"


def test_the_nearest_training_utterances_are_listed_and_can_be_opened(
    qtbot, page, errors, go_to, trained, settle
):
    go_to("请播放爵士")
    settle(page)
    nearest = texts(errors.nearest.frames)
    assert len(nearest) == 4 and nearest[0].startswith("播放")
    assert not set(nearest) & {row.text for row in page.tested.report.gold}
    with qtbot.waitSignal(trained.row_asked) as asked:
        errors.nearest.open.click()
    assert asked.args == [trained.project.find(nearest[0])]


def test_a_click_on_the_matrix_lists_the_cell_and_leads_to_fixing_it(page):
    tab = page.open_tab(MatrixTab)
    tab.select(("play_music", "play_music"))
    assert not FLIGHTS & set(texts(tab.utterances))
    cell = tab.cells.index(tab.cells.axis.index("get_weather"), tab.cells.axis.index("book_flight"))
    QTest.mouseClick(tab.matrix.viewport(), LEFT, pos=tab.matrix.visualRect(cell).center())
    listed = texts(tab.utterances)
    assert set(listed) >= FLIGHTS and cell.data() == len(listed)
    tab.fix.click()
    assert texts(page.open_tab(ErrorsTab).frames) == listed


def test_a_label_s_line_leads_to_its_errors_however_the_table_is_sorted(page):
    figures = page.open_tab(LabelsTab).intents
    figures.view.sortByColumn(0, Qt.SortOrder.DescendingOrder)
    last = figures.index(figures.rowCount() - 1, 0)
    assert [last.siblingAtColumn(n).data() for n in range(7)] == [
        "<b>R&D</b>",
        "n/a",
        "0.0%",
        "0.0%",
        "1",
        "1",
        "0",
    ]
    figures.view.setCurrentIndex(last)
    QTest.keyClick(figures.view, Qt.Key.Key_Return)
    assert texts(page.open_tab(ErrorsTab).frames) == ["please play jazz"]


def test_advice_leads_to_the_rows_that_it_rests_on(page):
    buttons = page.open_tab(OverviewTab).findChildren(Button)
    next(button for button in buttons if "were confused" in button.accessibleDescription()).click()
    assert set(texts(page.open_tab(ErrorsTab).frames)) >= FLIGHTS
