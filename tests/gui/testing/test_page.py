import json
import shutil

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLabel

import slotsmith
from slotsmith.evaluation.scores import percent, score
from slotsmith_gui.testing.confidence import ConfidenceTab
from slotsmith_gui.testing.errors import ErrorsTab
from slotsmith_gui.testing.experiments import ExperimentsTab
from slotsmith_gui.testing.versus import VersusTab
from slotsmith_storage.edits import AddUtterance, DeleteRows
from tests import tiny
from tests.gui.driving import LEFT, add


def words(page):
    page.grab()  # everything in sight must also paint
    labels = [label for label in page.findChildren(QLabel) if label.isVisibleTo(page)]
    assert all(label.textFormat() == Qt.TextFormat.PlainText for label in labels if "<" in label.text())
    return "\n".join(label.text() for label in labels)


def test_with_no_run_it_points_to_train(qtbot, workspace, open_page):
    page = open_page(workspace)
    assert "No model has been tested yet" in words(page) and not page.save.isVisible()
    with qtbot.waitSignal(workspace.page_asked) as asked:
        page.train.click()
    assert asked.args == ["train"]


def test_the_overview_shows_the_run_s_scores_cautions_advice_and_pins(page, trained):
    shown = words(page)
    assert all(percent(value) in shown for value in trained.run.summary.scores.values())
    assert "95% interval" in shown and "too little to test on" in shown
    assert "never saw these intents" in shown and "“<b>R&D</b>”" in shown
    assert "“book_flight” and “get_weather” were confused" in shown
    assert "Pinned utterances: 0 of 4 right" in shown


def test_four_rows_train_and_the_page_says_why_there_are_no_scores(
    workspace, open_page, tiny_encoder, settle
):
    from slotsmith.training.settings import Settings
    from slotsmith_storage.training import train_project

    page = open_page(workspace)
    add(workspace, *tiny.utterances()[:2], *tiny.utterances()[-2:])
    list(train_project(workspace.project, Settings(encoder=str(tiny_encoder), effort="quick")))
    workspace.refresh_runs()
    settle(page)
    assert "too little to test on" in words(page) and words(page).count("n/a") == 3
    for index in range(page.tabs.count()):
        if page.tabs.isTabEnabled(index):
            page.tabs.setCurrentIndex(index)
            settle(page)
            assert "unexpected" not in words(page)


def test_it_says_when_the_data_has_changed_and_undo_takes_that_back(qtbot, page, trained):
    trained.apply(AddUtterance(tiny.parse("hello", "greet")))
    qtbot.waitUntil(page.stale.isVisible)
    assert "The data has changed since" in page.stale.text()
    trained.undo()
    qtbot.waitUntil(page.stale.isHidden)


def test_a_model_trained_on_everything_says_whose_scores_it_shows(page, trained, retrain, settle):
    first, scores = trained.run, page.tested.report.headline
    retrain(everything=True)
    settle(page)
    assert "These are from “Run 1”" in page.borrowed.text() and page.tested.report.headline == scores
    trained.project.runs.delete(first.id)
    trained.refresh_runs()
    settle(page)
    assert "no scores of its own" in page.borrowed.text() and "Run 1" not in words(page)
    assert "too little" not in words(page)


def test_another_run_can_be_shown_and_the_last_one_deleted(page, trained, retrain, settle):
    first, second = trained.run, retrain()
    settle(page)
    assert page.tested.run == second and page.choice.currentText() == "Run 2 (current)"
    QTest.keyClick(page.choice, Qt.Key.Key_Down)
    settle(page)
    assert page.tested.run == first and trained.run == second
    for run in (first, second):
        trained.project.runs.delete(run.id)
    trained.refresh_runs()
    assert "No model has been tested yet" in words(page)


def test_run_against_run_lists_what_broke(page, trained, retrain, settle):
    tab = page.open_tab(VersusTab)
    assert "no other run yet" in words(page)
    project = trained.project
    music = [row.id for row in project.stream() if row.utterance.intents == ("play_music",) and not row.test]
    trained.apply(DeleteRows(music))
    trained.apply(AddUtterance(tiny.parse("will it rain in [Lima](city) today", "get_weather"), pinned=True))
    retrain()
    settle(page)
    paired = tab.paired
    assert not any(project.runs.trained_on(1, paired.after.gold))
    assert "will it rain in Lima today" in [prediction.text for prediction in paired.before.predicted]
    assert tab.frames.count == len(paired.broken) > 0 and paired.verdict in words(page)
    assert [line.note for line in tab.frames.lines(0)] == ["", "Right", "Wrong"]


def test_a_saved_precision_reaches_the_model_the_scores_and_try_it(qtbot, page, trained, settle):
    assert trained.model().predict("zq xv").intents
    before = page.tested.report.details["coverage"]
    tab = page.open_tab(ConfidenceTab)
    settle(page)
    assert not tab.save.isEnabled()
    view = tab.chart.plot.getViewWidget()
    QTest.mouseClick(view.viewport(), LEFT, pos=view.rect().center())
    assert tab.aim.isChecked() and tab.save.isEnabled()
    tab.precision.setValue(99.9)
    with qtbot.waitSignal(trained.model_changed, timeout=60_000):
        tab.save.click()
    settle(page)
    saved, report = slotsmith.load(trained.run.folder), page.tested.report
    assert saved.calibration.precision == trained.run.settings.precision == 0.999
    assert trained.model().predict("zq xv").intents == ()
    assert report.predicted == saved.predict_many([row.text for row in report.gold])
    on_disk = json.loads((trained.run.folder / "run.json").read_bytes())["scores"]
    assert on_disk == trained.run.summary.scores == score(report.gold, report.predicted).to_dict()
    assert report.details["coverage"] < before and not tab.save.isEnabled()
    tab.aim.setChecked(False)
    tab.save.click()
    settle(page)
    assert page.tested.report.details["coverage"] == before


def test_a_lost_model_leaves_the_report_and_says_what_needs_it(trained, open_page, settle):
    shutil.rmtree(trained.run.folder)
    page = open_page(trained)
    assert page.open_tab(ErrorsTab).frames.count == len(page.tested.report.wrong)
    for kind in (ErrorsTab, ConfidenceTab):
        page.open_tab(kind)
        settle(page)
        assert "is missing" in words(page)


def test_cross_validation_becomes_a_report_whose_errors_can_be_fixed(page, trained, settle):
    tab = page.open_tab(ExperimentsTab)
    tab.folds.setValue(2)
    tab.validate.click()
    assert page.busy() and not tab.validate.isEnabled()
    settle(page)
    assert page.choice.currentText() == "Cross-validation" and "2-fold cross-validation" in words(page)
    assert page.tested.report.rows == trained.counts.total and len(trained.project.runs.all()) == 1
    errors = page.open_tab(ErrorsTab)
    settle(page)
    text = errors.frames.lines(0)[0].record.text
    assert text not in [errors.nearest.frames.lines(n)[0].record.text for n in range(4)]
    errors.accept.click()
    assert errors.frames.lines(0)[0].note == "Now agrees"


def test_the_learning_curve_can_be_stopped_and_drawn(page, trained, settle):
    trained.apply(DeleteRows([row.id for row in trained.project.stream() if row.id % 5 > 1]))
    tab = page.open_tab(ExperimentsTab)
    tab.draw.click()
    tab.learning.stop.click()
    settle(page)
    assert tab.curve is None and tab.draw.isEnabled() and not tab.learning.message.text()
    tab.draw.click()
    settle(page)
    assert tab.curve.verdict in words(page) and len(tab.chart.plot.listDataItems()) == 3
    scored = {row.text for row in tab.curve.points[0].report.gold}
    assert not scored & {row.text for row in trained.project.split().test}


def test_save_as_html_carries_the_page_s_warnings(qtbot, page, trained, tmp_path, monkeypatch, settle):
    trained.apply(AddUtterance(tiny.parse("hello", "greet")))
    qtbot.waitUntil(page.stale.isVisible)
    path = tmp_path / "report.html"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
    with qtbot.waitSignal(trained.announced):
        page.save.click()
    html = path.read_text(encoding="utf-8")
    assert "The data has changed since" in html and "请播放爵士" in html
    page.save_html(path / "inside-a-file.html")
    settle(page)
    assert "could not be written" in page.message.text()


def test_the_html_lists_pinned_rows_that_were_not_held_out(page, trained, retrain, tmp_path, settle):
    trained.apply(AddUtterance(tiny.parse("a ticket to [Lima](city), quick", "book_flight"), pinned=True))
    retrain(everything=True)
    settle(page)
    page.save_html(tmp_path / "report.html")
    settle(page)
    _, listed = (tmp_path / "report.html").read_text(encoding="utf-8").split("were not held out (5)")
    assert ", quick" in listed.partition("</section>")[0]
