"""What the window says and keeps when the disk, the project file, a model or training fails."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from slotsmith import Utterance
from slotsmith.encoders import origins
from slotsmith.training.settings import Settings
from slotsmith_gui.desktop.rolling import RollingBackups
from slotsmith_storage import backups
from slotsmith_storage.connecting import driver
from slotsmith_storage.project import Project
from slotsmith_storage.training import train_project
from tests import tiny
from tests.gui.driving import activate, add, answering, press, settle, type_text


@pytest.fixture
def typed(view):
    """One row is labelled and stored. The next has been given an intent, and is not stored yet."""
    add(view.workspace, tiny.parse("fly to [Oslo](city)", "fly"), "to Lima " + "please " * 2000 + "now")
    settle(view)
    view.label.take_focus()
    type_text("1")
    assert view.label.editor.draft.intents == ("fly",)
    return view


@pytest.fixture
def copy(tmp_path, monkeypatch):
    path = tmp_path / "copy.slotsmith"
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: (str(path), ""))
    return path


def assert_not_stored(view):
    assert (view.label.editor.draft.intents, view.label.editor.draft.dirty) == (("fly",), True)
    assert view.workspace.counts.labelled == 1
    assert "Label" not in view.workspace.project.undo_title


def assert_can_be_stored(window, path):
    activate(window)
    window.view.label.take_focus()
    press("Return")
    with Project.open(path) as project:
        assert [row.intents for row in project.utterances()] == [("fly",), ("fly",)]


def pragma(view, setting):
    with view.workspace.project.database.exclusive() as connection:
        driver(connection).execute(f"PRAGMA {setting}")


def restore(window, place=0):
    settle(window)
    dialog = QApplication.activeModalWidget()
    dialog.table.selectRow(place)
    dialog.action.click()
    settle(window)


def test_a_full_disk_keeps_the_work_for_another_try(window, typed):
    typed.label.edit_text()
    typed.label.editor.text_box.insertPlainText("longer " * 3000)
    pragma(typed, "max_page_count = 1")
    typed.label.save()
    assert "disk is full" in typed.label.message.text()
    assert_not_stored(typed)
    pragma(typed, "max_page_count = 100000")
    typed.label.save()
    assert "longer" in typed.workspace.project.row(2).utterance.text


def test_a_large_edit_that_fails_leaves_the_old_name_on_show(window, typed):
    typed.show_page("data")
    typed.data.tabs.setCurrentIndex(1)
    pragma(typed, "query_only = 1")
    model = typed.data.intents.model
    model.setData(model.index(0, 0), "soar")
    settle(window)
    assert "nothing was stored" in window.message.text()
    assert model.index(0, 0).data() == "fly"


def test_a_read_only_project_offers_a_copy_that_takes_the_work(window, typed, copy):
    path = typed.workspace.project.path
    path.chmod(0o444)
    if os.access(path, os.W_OK):
        pytest.skip("permissions do not bind root: the next test runs this one")
    answering("Discard")
    window.close_project()
    window.open_project(path)
    assert "read-only" in window.message.text()
    settle(window)
    activate(window)
    window.view.label.take_focus()
    type_text("1")
    press("Return")
    assert "read-only" in window.view.label.message.text()
    assert (window.view.label.editor.draft.dirty, window.view.workspace.counts.labelled) == (True, 1)
    window.message.action.click()
    assert_can_be_stored(window, copy)


@pytest.mark.skipif(not shutil.which("setpriv") or os.geteuid() != 0, reason="for root on Linux")
def test_as_root_without_its_privilege():
    command = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all", sys.executable, "-m", "pytest"]
    test = f"{__file__}::test_a_read_only_project_offers_a_copy_that_takes_the_work"
    done = subprocess.run([*command, test, "-p", "no:cacheprovider"], capture_output=True, text=True)
    assert "1 passed" in done.stdout, done.stdout + done.stderr


def test_a_deleted_project_is_rescued_with_the_work_in_hand(window, typed, copy):
    typed.label.new_text.setText("half typed")
    typed.workspace.project.path.unlink()
    press("Return")
    assert "moved or deleted" in window.message.text()
    assert typed.label.message.text() == "This edit was not stored."
    assert_not_stored(typed)
    asked = answering("Cancel")
    assert not window.close()
    assert "closing loses" in asked[0]
    window.message.action.click()
    assert window.view.label.new_text.text() == "half typed"
    assert_can_be_stored(window, copy)


def test_a_moved_project_is_noticed_and_so_is_its_return(window, typed, qtbot):
    path = typed.workspace.project.path
    away = path.rename(path.with_name("away.slotsmith"))
    qtbot.waitUntil(lambda: "moved or deleted" in window.message.text())
    away.rename(path)
    typed.workspace.notice_others()
    assert window.message.level == "success"
    assert_can_be_stored(window, path)


def test_backups_roll_and_a_restore_can_be_taken_back(window, typed):
    path = typed.workspace.project.path
    typed.findChild(RollingBackups).roll()
    settle(window)
    assert [backup.reason for backup in backups.listed(path)] == ["rolling"]
    add(typed.workspace, Utterance("later", (), ()))
    for total in (2, 3):
        window.menus.actions["restore"].trigger()
        restore(window)
        assert window.message.text().startswith("Restored the backup")
        assert window.view.workspace.counts.total == total
        assert window.view.label.editor.draft.intents == ("fly",)


@pytest.mark.parametrize("contents", [lambda whole: whole[:5000], lambda _: b"text,intent\n" * 100])
def test_a_damaged_or_foreign_file_offers_its_backups(window, view, contents):
    add(view.workspace, "kept")
    path = view.workspace.project.path
    backups.save(view.workspace.project)
    window.close_project()
    path.write_bytes(contents(path.read_bytes()))
    assert not window.open_project(path)
    assert str(path) in window.message.text()
    assert window.message.action.text() == "Restore a backup…"
    window.message.action.click()
    restore(window)
    assert [row.text for row in window.view.workspace.project.utterances()] == ["kept"]


def test_a_project_damaged_while_open_is_restored_with_the_work_in_hand(window, typed):
    path = typed.workspace.project.path
    backups.save(typed.workspace.project)
    with path.open("r+b") as file:
        file.seek(4096)
        file.write(b"\xff" * (path.stat().st_size - 4096))
    press("Return")
    assert_not_stored(typed)
    assert "damaged" in window.message.text()
    window.message.action.click()
    restore(window)
    assert_can_be_stored(window, path)


def test_a_newer_project_is_refused_and_left_alone(window, typed, tmp_path):
    Project.create(newer := tmp_path / "newer.slotsmith").close()
    with closing(sqlite3.connect(newer)) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = newer.read_bytes()
    assert not window.load(newer)
    assert "Update Slotsmith" in window.message.text()
    assert (window.view, newer.read_bytes()) == (typed, before)


@pytest.mark.parametrize(
    ("harm", "words"),
    [(shutil.rmtree, "is missing"), (lambda folder: (folder / "encoder.onnx").write_bytes(b"x"), "damaged")],
)
def test_a_lost_model_is_explained(window, view, tiny_encoder, harm, words):
    add(view.workspace, *tiny.utterances()[::8])
    *_, finished = train_project(view.workspace.project, Settings(str(tiny_encoder), effort="quick"))
    harm(finished.run.folder)
    view.workspace.refresh_runs()
    view.show_try("fly to Oslo")
    settle(view)
    assert words in view.try_it.message.text()
    assert "again" in view.try_it.message.text()


def failure_of(view, encoder):
    add(view.workspace, *tiny.utterances()[::8])
    view.show_page("train")
    single = view.page("train").single
    single.form.set_settings(Settings(str(encoder)))
    single.start.click()
    settle(view)
    assert [run.status for run in view.workspace.project.runs.all()] == ["failed"]
    assert view.workspace.run is None
    assert single.start.isEnabled()
    return single.monitor.message.text()


def test_a_loss_that_is_not_a_number(view, tiny_encoder, tmp_path):
    from safetensors.numpy import load_file, save_file

    weights = shutil.copytree(tiny_encoder, tmp_path / "nan") / "model.safetensors"
    save_file({name: values * float("nan") for name, values in load_file(weights).items()}, weights)
    assert "not a number" in failure_of(view, weights.parent)


def test_memory_running_out(view, tiny_encoder, monkeypatch):
    import torch

    monkeypatch.setattr(torch.Tensor, "backward", lambda *_: torch.empty(2**50))
    assert "ran out of memory" in failure_of(view, tiny_encoder)


def test_a_download_that_breaks_off(view, monkeypatch, tmp_path):
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = json.dumps({"id": "own/tiny", "siblings": [{"rfilename": "config.json"}]}).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[:10])

        def log_message(self, *_):
            pass

    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    monkeypatch.setenv("NO_PROXY", "*")
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        origins.set_mirror(f"http://127.0.0.1:{server.server_port}/")
        said = failure_of(view, "own/tiny")
        server.shutdown()
    assert "Could not download" in said
    assert view.page("train").single.monitor.offline.isVisible()
