import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

import slotsmith
from slotsmith import Utterance
from slotsmith.cancel import Cancelled, CancelToken
from slotsmith.errors import DataError, ModelError, SettingsError
from slotsmith.training.events import Notice, Progress
from slotsmith.training.settings import Settings
from slotsmith_storage import edits
from slotsmith_storage.errors import EditError
from slotsmith_storage.project import Project
from slotsmith_storage.training import RunFailed, RunFinished, compare_project, train_project
from tests import tiny
from tests.storage.filling import add, importing


@pytest.fixture
def settings(tiny_encoder):
    return Settings(encoder=str(tiny_encoder), effort="quick")


@pytest.fixture
def filled(project):
    importing(*tiny.utterances()).into(project)
    return project


def trained(project, settings, **options):
    *_, last = train_project(project, settings, **options)
    return last.run


def test_a_run_is_recorded_with_its_rows_and_predictions(filled, settings):
    importing(replace(tiny.utterances()[0], intents=("other",))).into(filled)
    split = filled.split()
    events = list(train_project(filled, settings))
    assert events[0].run.status == "running"
    assert any(isinstance(event, Notice) and "conflict" in event.message for event in events)
    with Project.open(filled.path) as reopened:
        run = reopened.runs.current()
        assert run == events[-1].run
        assert (run.status, run.settings, run.summary, run.conflicted) == (
            "finished",
            settings,
            events[-1].summary,
            1,
        )
        results = reopened.runs.results(run.id)
        assert [(r.row_id, r.gold) for r in results] == list(zip(split.test_ids, split.test, strict=True))
        model = slotsmith.load(reopened.runs.model_folder())
        assert [r.predicted for r in results] == model.predict_many(row.text for row in split.test)
        assert reopened.runs.trained_ids(run.id) == split.train_ids
        assert reopened.runs.trained_on(run.id, [split.train[0], split.test[0]]) == [True, False]
        assert sum(reopened.runs.seen(run.id).slots.values()) == len(split.train)
        assert reopened.runs.disk_use(run.id) >= run.summary.size_bytes
    assert run.fingerprint == filled.fingerprint()


def test_labelling_goes_on_during_training_and_the_next_run_learns_it(filled, settings):
    for event in train_project(filled, settings):
        if isinstance(event, Progress):
            add(filled, *(Utterance(f"hello there {word}", ("greet",), ()) for word in "abcd"))
    first, second = event.run, trained(filled, settings)
    assert first.fingerprint != second.fingerprint == filled.fingerprint()
    assert "greet" in slotsmith.load(second.folder).intents
    assert "greet" not in slotsmith.load(first.folder).intents


def test_two_runs_are_compared_on_rows_that_neither_trained_on(filled, settings):
    split = filled.split()
    first = trained(filled, settings)
    filled.apply(edits.MarkTest(split.train_ids[:1]))
    filled.apply(edits.SetIntents(split.test_ids[:1], ["moved"]))
    filled.apply(edits.AddUtterance(Utterance("rain in Bergen", ("get_weather",)), pinned=True))
    second = trained(filled, settings)
    unseen = filled.runs.unseen(first.id, second.id)
    assert [gold.text for gold, _, _ in unseen] == [*(row.text for row in split.test[1:]), "rain in Bergen"]
    assert all(one and other for _, one, other in unseen[:-1])
    assert (unseen[-1][1], unseen[-1][2].text) == (None, "rain in Bergen")


def test_a_run_on_everything_borrows_scores_and_still_reports_on_pins(filled, settings):
    filled.apply(edits.Pin([1]))
    tested = trained(filled, settings)
    trained(filled, replace(settings, seed=1), make_current=False)
    assert filled.runs.current().id == tested.id
    whole = trained(filled, settings, everything=True)
    assert (whole.scores_from, whole.summary.train_rows) == (tested.id, filled.counts().total)
    assert filled.runs.results(whole.id) == []
    assert [(r.row_id, r.tested) for run in (tested, whole) for r in filled.runs.pinned(run.id)] == [
        (1, True),
        (1, False),
    ]
    filled.runs.delete(tested.id)
    assert filled.runs.get(whole.id).scores_from is None


def test_rescoring_replaces_predictions_and_scores(filled, settings):
    run = trained(filled, settings)
    silent = {r.gold.key: replace(r.predicted, intents=()) for r in filled.runs.results(run.id)}
    run = filled.runs.rescore(run.id, 0.99, {"frame_accuracy": 0.0}, silent)
    assert (run.settings.precision, run.summary.scores) == (0.99, {"frame_accuracy": 0.0})
    assert [r.predicted for r in filled.runs.results(run.id)] == list(silent.values())


def test_deleting_the_current_run_and_losing_the_models(filled, settings):
    first, second = trained(filled, settings), trained(filled, settings)
    filled.runs.rename(first.id, " baseline ")
    filled.runs.delete(second.id)
    assert not second.folder.exists()
    assert (filled.runs.current().name, filled.runs.results(second.id)) == ("baseline", [])
    shutil.rmtree(filled.runs.folder)
    with pytest.raises(ModelError, match="labels are safe"):
        filled.runs.model_folder()
    assert filled.runs.disk_use(first.id) == 0
    assert filled.runs.results(first.id)


def test_a_project_from_elsewhere_cannot_delete_other_folders(filled, settings, tmp_path):
    run = filled.runs.abandon(filled.runs.start(settings, filled.split()), "stopped")
    (tmp_path / "mine").mkdir()
    filled.runs.folder.mkdir()
    with closing(sqlite3.connect(filled.path)) as connection, connection:
        connection.execute("UPDATE runs SET folder = '../mine'")
    filled.runs.delete(run.id)
    assert (tmp_path / "mine").is_dir()


def test_what_cannot_train_records_no_run(project, settings):
    with pytest.raises(DataError):
        trained(project, settings)
    importing(*tiny.utterances()).into(project)
    with pytest.raises(SettingsError, match="Unknown encoder"):
        trained(project, Settings(encoder="nope"))
    assert project.runs.all() == []


def test_stopped_and_abandoned_runs_leave_no_model(filled, settings):
    token = CancelToken()
    with pytest.raises(Cancelled):
        for _ in train_project(filled, settings, cancel=token):
            token.cancel()
    with closing(train_project(filled, settings)) as events:
        next(event for event in events if isinstance(event, Progress))
    assert [run.status for run in filled.runs.all()] == ["stopped", "stopped"]
    assert (filled.runs.current(), list(filled.runs.folder.iterdir())) == (None, [])


def test_a_run_is_interrupted_only_once_its_process_has_gone(filled, settings):
    with Project.open(filled.path) as other:
        run = other.runs.start(settings, other.split())
        assert filled.runs.get(run.id).status == "running"
        with pytest.raises(EditError, match="still training"):
            filled.runs.delete(run.id)
    assert filled.runs.get(run.id).status == "interrupted"


def test_a_comparison_keeps_one_split_and_survives_a_failure(filled, settings):
    ends = []
    for event in compare_project(filled, [settings, Settings(encoder="nope"), replace(settings, seed=1)]):
        if isinstance(event, RunFinished | RunFailed):
            ends.append(event.run)
            filled.apply(edits.DeleteRows([len(ends)]))
    assert [run.status for run in ends] == ["finished", "failed", "finished"]
    assert "Unknown encoder" in ends[1].error
    assert filled.runs.trained_ids(ends[0].id) == filled.runs.trained_ids(ends[2].id)
    assert ends[0].comparison == ends[2].comparison is not None
    assert filled.runs.current() is None
    filled.runs.make_current(ends[2].id)
    assert filled.runs.model_folder() == ends[2].folder


def test_a_test_set_that_a_bulk_edit_has_shrunk_says_so(filled, settings):
    importing(*(tiny.parse(f"go to {n}", "book_flight") for n in range(3)), split="test").into(filled)
    changed = [filled.find("go to 0")]
    filled.apply(edits.SetIntents(changed, ["get_weather"]))
    events = list(train_project(filled, settings))
    (said,) = [event.message for event in events if isinstance(event, Notice) and "test row" in event.message]
    assert "relabelled in bulk: 1" in said
    assert (events[-1].summary.test_rows, events[-1].run.left_out) == (2, 1)
    filled.apply(edits.MarkTest(changed))
    assert len(filled.split().test) == 3
