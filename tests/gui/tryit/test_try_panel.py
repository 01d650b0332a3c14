import shutil
import threading
from dataclasses import replace

import pytest

from slotsmith import Slot, Utterance
from slotsmith.inference.model import Model
from slotsmith.training.settings import Settings
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.project import Project
from slotsmith_storage.training import train_project
from tests import tiny
from tests.gui.driving import add, answering, press, settle, type_text


@pytest.fixture(scope="module")
def trained(tmp_path_factory, tiny_encoder):
    folder = tmp_path_factory.mktemp("trained")
    with Project.create(folder / "p.slotsmith") as project:
        for utterance in tiny.utterances():
            project.apply(AddUtterance(utterance))
        list(train_project(project, Settings(encoder=str(tiny_encoder), effort="quick"), everything=True))
    return folder


@pytest.fixture
def panel(window, trained, tmp_path):
    window.open_project(shutil.copytree(trained, tmp_path / "copy") / "p.slotsmith")
    settle(window)
    press("Ctrl+T")
    return window.view.try_it


def say(panel, text):
    panel.field.setText(text)
    settle(panel)


def stored(window, text):
    project = window.view.workspace.project
    return project.row(project.find(text))


def test_with_no_model_it_says_what_to_do(view):
    assert view.try_it.no_model.isVisible()
    assert not view.try_it.field.isEnabled()


@pytest.mark.parametrize(
    ("text", "intent", "slot"),
    [("fly to Oslo", "book_flight", "city: Oslo"), ("播放爵士", "play_music", "genre: 爵士")],
)
def test_typing_shows_intents_and_slots(panel, text, intent, slot):
    type_text(text)
    settle(panel)
    assert panel.answer.verdict.text() == intent
    assert "%" in panel.answer.note.text()
    assert [line.name.text() for line in panel.answer.slot_lines if line.isVisible()] == [slot]


def test_a_slow_answer_to_older_text_is_dropped(panel, monkeypatch):
    predict, release, shown = Model.predict, threading.Event(), []
    monkeypatch.setattr(Model, "predict", lambda *given: release.wait() and predict(*given))
    monkeypatch.setattr(panel.answer, "show_prediction", lambda prediction: shown.append(prediction.text))
    type_text("play jazz")
    release.set()
    settle(panel)
    assert shown == ["play jazz"]


def test_one_click_adds_and_one_pins(window, panel):
    say(panel, "fly to Oslo please")
    panel.add_button.click()
    assert stored(window, "fly to Oslo please").utterance.intents == ("book_flight",)
    say(panel, "play folk")
    panel.pin_button.click()
    assert (stored(window, "play folk").pinned, panel.message.level) == (True, "success")


def test_corrections_are_what_gets_pinned_and_closing_asks_first(window, panel):
    say(panel, "taxi to Oslo")
    panel.correct_button.click()
    type_text("/ride")
    press("Return", "Ctrl+A", "Del", "End")
    type_text("c")
    answering("Cancel")
    window.close_project()
    panel.pin_button.click()
    row = stored(window, "taxi to Oslo")
    assert (row.utterance, row.pinned) == (Utterance("taxi to Oslo", ("ride",), (Slot(8, 12, "city"),)), True)


def test_a_prediction_does_not_replace_a_persons_labels(window, panel):
    own = Utterance("fly to Lima now", ("rare",), ())
    add(window.view.workspace, own)
    say(panel, own.text)
    panel.add_button.click()
    assert (stored(window, own.text).utterance, panel.message.level) == (own, "warning")
    assert panel.editor.result() == own


def test_below_the_threshold_it_says_no_intent(window, panel, monkeypatch):
    say(panel, "fly to Oslo")
    predict = Model.predict
    monkeypatch.setattr(Model, "predict", lambda *given: replace(predict(*given), intents=()))
    window.view.workspace.refresh_runs(model_rewritten=True)
    settle(panel)
    assert panel.answer.verdict.text() == "No intent"
    assert panel.answer.intent_lines[0].name.text() == "book_flight"


def test_it_says_when_the_model_is_missing_or_deleted(window, panel):
    workspace = window.view.workspace
    say(panel, "fly to Oslo")
    shutil.rmtree(workspace.run.folder)
    say(panel, "fly to Rome")
    assert "missing" in panel.message.text()
    assert not panel.answer.isVisible()
    workspace.project.runs.delete(workspace.run.id)
    workspace.refresh_runs()
    assert (panel.no_model.isVisible(), panel.message.text()) == (True, "")


def test_the_question_field_stays_away_until_it_is_called_up(panel):
    assert not panel.question.isVisible()
    panel.ask_button.click()
    type_text("Where?")
    say(panel, "fly to Oslo")
    assert panel.question.text() == "Where?" and panel.ignored.isVisible()
    press("Escape")
    assert not panel.question.isVisible() and panel.ask_button.isVisible() and not panel.ignored.isVisible()
