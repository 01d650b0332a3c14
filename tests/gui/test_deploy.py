import json

import pytest
from PySide6.QtWidgets import QFileDialog

import slotsmith
from slotsmith.training.settings import Settings
from slotsmith_gui.deploy.predict import PredictFileDialog
from slotsmith_gui.deploy.ship import ShipDialog
from slotsmith_storage.training import train_project
from tests import tiny
from tests.gui.driving import add, settle


@pytest.fixture
def trained(view, tiny_encoder):
    add(view.workspace, *tiny.utterances()[::3])
    list(train_project(view.workspace.project, Settings(encoder=str(tiny_encoder), effort="quick")))
    view.workspace.refresh_runs()
    return view.workspace


@pytest.fixture
def dialog(window, trained):
    window.menus.actions["predict_file"].trigger()
    return window.findChild(PredictFileDialog)


def test_without_a_model_ship_leads_to_training(window, view):
    view.ship_button.click()
    dialog = window.findChild(ShipDialog)
    assert not dialog.action.isEnabled()
    dialog.message.action.click()
    assert view.current == "train"


def test_ship_writes_beside_the_project_and_refuses_another_folder(window, view, trained, tmp_path):
    view.ship_button.click()
    dialog = window.findChild(ShipDialog)
    dialog.action.click()
    settle(dialog)
    assert dialog.message.level == "success"
    assert slotsmith.load(tmp_path / "open-model").predict("to Oslo") == trained.model().predict("to Oslo")
    dialog.folder.setText("")
    dialog.action.click()
    settle(dialog)
    assert "left alone" in dialog.message.text()


def test_a_file_is_predicted_in_order_once_its_column_is_chosen(dialog, trained, tmp_path):
    texts = ["play jazz", "查北京天气", "play jazz"]
    (tmp_path / "log.csv").write_text(
        "text,utterance\n" + "".join(f"x,{t}\n" for t in texts), encoding="utf-8"
    )
    dialog.set_source(tmp_path / "log.csv")
    dialog.format.setCurrentIndex(dialog.format.findData("jsonl"))
    dialog.action.click()
    dialog.findChild(QFileDialog).accept()
    settle(dialog)
    assert "Which column" in dialog.message.text()
    dialog.answer.setCurrentIndex(1)
    dialog.answer.activated.emit(1)
    settle(dialog)
    lines = (tmp_path / "log-predictions.jsonl").read_bytes().splitlines()
    expected = [{**each.to_dict(), "meta": {"text": "x"}} for each in trained.model().predict_many(texts)]
    assert list(map(json.loads, lines)) == expected


def test_unreadable_rows_are_left_out_only_when_asked(dialog, tmp_path):
    source, target = tmp_path / "log.jsonl", tmp_path / "out.xlsx"
    source.write_text('{"text": "play jazz"}\n{"text": 1.5}\n')
    dialog.set_source(source)
    dialog.predict_to(source)
    assert "would replace" in dialog.message.text()
    dialog.predict_to(target)
    settle(dialog)
    assert "line 2" in dialog.message.text() and not target.exists()
    dialog.message.action.click()
    settle(dialog)
    assert "left out: 1" in dialog.message.text()
    assert [(row.text, row.labelled) for row in slotsmith.read(target)] == [("play jazz", False)]


def test_progress_shows_and_stop_writes_nothing(dialog, tmp_path, qtbot):
    (tmp_path / "log.txt").write_text("play some jazz for me\n" * 30_000)
    dialog.set_source(tmp_path / "log.txt")
    dialog.predict_to(tmp_path / "out.xlsx")
    qtbot.waitUntil(lambda: dialog.progress.value() > 0, timeout=60_000)
    assert "of 30,000" in dialog.message.text()
    dialog.cancel.click()
    settle(dialog)
    assert "Stopped" in dialog.message.text() and not (tmp_path / "out.xlsx").exists()
