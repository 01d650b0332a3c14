from dataclasses import replace

import pytest

from slotsmith.encoders.table import OFFLINE_CHOICE
from slotsmith.evaluation.scores import percent
from slotsmith.training.events import Progress
from slotsmith.training.settings import Settings
from slotsmith_gui.sharing.prepare import PrepareDialog
from slotsmith_gui.train import wording
from slotsmith_storage.training import train_project
from tests import tiny
from tests.gui.driving import add, press


def test_one_click_trains_and_tests_and_another_trains_on_everything(qtbot, page, workspace, finish):
    monitor = page.single.monitor
    finish(page, page.single.start)
    tested = workspace.run
    frame = tested.summary.scores["frame_accuracy"]
    assert frame > 0.6
    assert monitor.scores["frame_accuracy"].text() == percent(frame)
    assert workspace.model().predict("fly to Oslo").intents == ("book_flight",)
    with qtbot.waitSignal(workspace.page_asked, check_params_cb=lambda name: name == "test"):
        monitor.report.click()

    # It repeats the run that is shown, whatever the form has come to say.
    page.single.form.seed.setText("5")
    finish(page, monitor.everything)
    assert workspace.run.settings == tested.settings
    assert workspace.run.summary.train_rows == workspace.counts.total
    assert monitor.scores["frame_accuracy"].text() == percent(frame)
    assert tested.name in monitor.facts.text()
    assert not monitor.everything.isVisible()


def test_training_again_keeps_the_precision_of_the_current_model(page, workspace, finish):
    list(train_project(workspace.project, replace(page.single.form.settings(), precision=0.9)))
    workspace.refresh_runs()
    finish(page, page.single.start)
    assert (workspace.run.id, workspace.model().calibration.precision) == (2, 0.9)


def test_labelling_goes_on_under_a_live_curve_until_stop(qtbot, page, workspace):
    form, monitor = page.single.form, page.single.monitor
    form.effort.set_value("standard")
    form.options["steps"].setText("3000")
    press("Ctrl+Return")
    qtbot.waitUntil(lambda: "left" in monitor.progress.detail.text(), timeout=120_000)
    qtbot.waitUntil(
        lambda: any(line.xData is not None for line in monitor.curves.loss.plot.listDataItems()),
        timeout=60_000,
    )
    assert monitor.progress.stage.text() == "Training"
    assert not page.single.start.isEnabled()
    (row_id,) = add(workspace, tiny.parse("take me to [Bergen](city)", "book_flight"))
    assert page.busy()

    monitor.progress.stop.click()
    qtbot.waitUntil(lambda: not page.busy())
    (run,) = workspace.project.runs.all()
    assert (run.status, run.folder.exists(), workspace.run) == ("stopped", False, None)
    assert monitor.message.text().startswith("Stopped")
    assert workspace.project.row(row_id).utterance.intents == ("book_flight",)
    assert page.single.start.isEnabled()


def test_closing_stops_the_run(qtbot, page, workspace):
    page.single.form.effort.set_value("standard")
    page.single.form.options["steps"].setText("100000")
    with qtbot.waitSignal(workspace.runs_changed):
        page.single.start.click()
    page.shutdown()
    assert not page.busy()
    assert [run.status for run in workspace.project.runs.all()] == ["stopped"]


def test_an_empty_project_says_what_to_do(qtbot, open_page, workspace):
    add(workspace, "not labelled")
    page = open_page()
    assert page.single.form.settings() == Settings()
    assert not page.single.start.isEnabled()
    assert page.single.monitor.empty.hint.text() == "Label a few utterances first."
    add(workspace, tiny.parse("hello", "greet"))
    assert page.single.start.isEnabled()
    qtbot.waitUntil(lambda: page.single.monitor.empty.title.text() == "No model yet")


def test_four_rows_train_but_are_too_few_to_test(open_page, workspace, tiny_encoder, finish):
    rows = tiny.utterances()
    add(workspace, *rows[:2], *rows[-2:])
    page = open_page()
    page.single.form.set_settings(Settings(str(tiny_encoder), "quick"))
    finish(page, page.single.start)
    assert "too little to test on" in page.single.monitor.facts.text()
    assert page.single.monitor.scores["frame_accuracy"].text() == "n/a"


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        (Settings("no such thing"), "Unknown encoder 'no such thing'"),
        (Settings("transformer", advanced={"heads": "7"}), "heads (7) must divide"),
        (Settings("biblosan", advanced={"steps": "many"}), "steps must be"),
    ],
)
def test_impossible_settings_are_refused_by_name_before_training(
    qtbot, page, workspace, finish, settings, named
):
    page.single.form.set_settings(settings)
    qtbot.waitUntil(lambda: named in page.single.problem.text())
    finish(page, page.single.start)
    assert named in page.single.problem.text()
    assert workspace.project.runs.all() == []


def test_a_seed_that_is_no_number_is_refused(page):
    page.single.form.seed.setText("x")
    page.single.start.click()
    assert not page.busy()
    assert "seed" in page.single.problem.text()


def test_a_failed_download_offers_an_encoder_that_needs_none(qtbot, offline, page, workspace, finish):
    form, message = page.single.form, page.single.monitor.message
    form.set_settings(Settings("auto", frozen=True, advanced={"steps": "20"}))
    qtbot.waitUntil(lambda: "MB download" in form.encoder.facts.text())
    assert "because" in form.encoder.facts.text()
    finish(page, page.single.start)
    assert "HF_HUB_OFFLINE" in message.text()
    assert workspace.run is None

    finish(page, page.single.monitor.offline)
    assert workspace.run.summary.encoder == form.encoder.value() == OFFLINE_CHOICE
    assert not message.isVisible()


def test_a_download_counts_in_bytes(qtbot, page):
    progress = page.single.monitor.progress

    def downloading(cancel):
        yield Progress("downloading", 1_500_000_000, 6_000_000_000, 123)

    with qtbot.waitSignal(progress.worker.progress):
        progress.worker.done.disconnect()
        progress.follow(downloading)
    assert progress.detail.text() == "1.5 GB of 6.0 GB · about 2 min left"
    assert progress.bar.value() / progress.bar.maximum() == 0.25


def test_only_the_settings_that_apply_are_shown_and_used(page):
    form = page.single.form
    form.set_settings(Settings("biblosan", advanced={"block": "4", "steps": "9"}))
    assert form.options["block"].isVisible()
    assert not form.frozen.isEnabled()
    form.encoder.set_value("e5")
    assert not form.options["block"].isVisible()
    assert form.settings().advanced == {"steps": "9"}


def test_settings_are_remembered_with_the_project(page, open_page):
    form = page.single.form
    form.encoder.set_value("owner/name")
    form.compose.set_value(True)
    form.conjunctions.setText("plus,  as well as，还有")
    form.seed.setText("7")
    page.comparison.candidates.tick([("e5", True), ("owner/other", False)])
    page.shutdown()
    again = open_page()
    assert again.single.form.settings() == Settings(
        "owner/name", "quick", seed=7, compose_intents=True, conjunctions=("plus", "as well as", "还有")
    )
    assert again.comparison.candidates.ticked() == [("e5", True), ("owner/other", False)]


@pytest.mark.parametrize(
    ("seconds", "exact", "rough"),
    [
        (0.24, "0.2 s", "1 s"),
        (59.7, "1 min 0 s", "1 min"),
        (43, "43 s", "45 s"),
        (7500, "2 h 5 min", "2.1 h"),
    ],
)
def test_times_are_worded_in_their_own_unit(seconds, exact, rough):
    assert (wording.duration(seconds), wording.estimate(seconds)) == (exact, f"about {rough}")


def test_the_test_set_can_be_narrowed_to_marked_rows(qtbot, page, workspace, open_page):
    qtbot.waitUntil(lambda: f"{len(workspace.project.split().test)} to test on" in page.rows.text())
    page.single.form.test_rows.set_value("marked")
    qtbot.waitUntil(lambda: page.rows.text().endswith(" 0 to test on"))
    assert open_page().single.form.test_rows.value() == "marked"


def test_a_link_offers_to_prepare_for_another_machine(page):
    page.single.elsewhere.click()
    dialog = page.findChild(PrepareDialog)
    assert dialog.isVisible()
    dialog.reject()


def test_a_reading_model_shows_its_answer_scores(open_page, workspace, tiny_encoder, finish):
    cities = (row for row in tiny.utterances() if row.slots[0].label == "city")
    add(workspace, *(replace(row, intents=None, question="Where?") for row in cities))
    page = open_page()
    page.single.form.set_settings(Settings(str(tiny_encoder), effort="quick"))
    finish(page, page.single.start)
    shown = {key: text.text() for key, text in page.single.monitor.scores.items() if text.isVisible()}
    assert list(shown) == ["exact_match", "token_f1", "start_accuracy"]
    assert shown["exact_match"] == percent(workspace.run.summary.scores["exact_match"])
