"""Opening and closing never hold the window, and leave nothing behind."""

import gc
import shutil
import subprocess
import sys
import threading
import time
import weakref

from PySide6.QtCore import QCoreApplication, QEvent, QTimer
from PySide6.QtWidgets import QApplication

from slotsmith.training.settings import Settings
from slotsmith_gui.transfer.importing import ImportDialog
from slotsmith_gui.workers import jobs_running
from slotsmith_storage import migrations
from slotsmith_storage.project import Project
from slotsmith_storage.staging import Stage
from tests import tiny
from tests.gui.driving import add, answering, settle
from tests.versions.fixtures import project_file

QUIT_WHILE_LOADING = """
import sys, time
from pathlib import Path
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from slotsmith.training.settings import Settings
from slotsmith_gui import app
from tests.gui.driving import answering

class Endless:
    def find_spec(self, name, *_):
        if name == "torch":
            loading.append(True)
            time.sleep(600)

def act():
    if loading:
        answering("Stop and close")
        window.close()
    elif window.view and not window.view.busy():
        single = window.view.page("train").single
        single.form.set_settings(Settings("transformer"))
        single.start.click()

def start(path):
    global window
    window = real_start(path)
    QTimer(window, interval=50, timeout=act).start()
    return window

loading, real_start, app.start = [], app.start, start
sys.meta_path.insert(0, Endless())
sys.exit(app.run(Path(sys.argv[1])))
"""


def train_and_stop(view, encoder, qtbot):
    view.show_page("train")
    single = view.page("train").single
    single.form.set_settings(Settings(str(encoder), advanced={"steps": "100000"}))
    single.start.click()
    progress = single.monitor.progress
    qtbot.waitUntil(lambda: progress.stage.text() == "Training", timeout=60_000)
    progress.stop.click()
    settle(view)


def test_an_upgrade_runs_behind_a_dialog_while_the_window_answers(window, tmp_path, monkeypatch):
    answered, upgrade, titles = threading.Event(), migrations.upgrade, []

    def answer():
        titles.append(QApplication.activeModalWidget().windowTitle())
        QApplication.activeModalWidget().reject()
        answered.set()

    monkeypatch.setattr(migrations, "upgrade", lambda *given: answered.wait(30) and upgrade(*given))
    monkeypatch.setattr("slotsmith_gui.desktop.waiting.UNNOTICED_MS", 1)
    QTimer.singleShot(0, answer)
    assert window.open_project(shutil.copyfile(project_file(1), tmp_path / "old.slotsmith"))
    assert titles == ["Opening old…"]
    assert window.view.workspace.counts.labelled > 20


def test_quitting_does_not_wait_for_an_import_of_torch(window, view, tmp_path):
    add(view.workspace, *tiny.utterances()[::8])
    path = view.workspace.project.path
    window.close_project()
    done = subprocess.run([sys.executable, "-c", QUIT_WHILE_LOADING, path], capture_output=True, timeout=60)
    assert done.returncode == 0, done.stderr
    with Project.open(path) as project:
        assert [run.status for run in project.runs.all()] == ["interrupted"]


def test_a_save_that_cannot_be_interrupted_ends_after_the_project_has_closed(
    window, view, tiny_encoder, monkeypatch, qtbot
):
    from slotsmith.training import gradient

    saving, release, export = threading.Event(), threading.Event(), gradient.export

    def slow_export(*given, **named):
        saving.set()
        assert release.wait(60)
        export(*given, **named)

    monkeypatch.setattr(gradient, "export", slow_export)
    add(view.workspace, *tiny.utterances()[::8])
    project = view.workspace.project
    view.show_page("train")
    single = view.page("train").single
    single.form.set_settings(Settings(str(tiny_encoder), advanced={"steps": "2"}))
    single.start.click()
    qtbot.waitUntil(saving.is_set, timeout=60_000)
    answering("Stop and close")
    window.close_project()
    assert window.view is None
    assert jobs_running()
    release.set()
    qtbot.waitUntil(lambda: not jobs_running(), timeout=60_000)
    with Project.open(project.path) as again:
        assert [run.status for run in again.runs.all()] == ["stopped"]
    assert not list(project.runs.folder.glob("*"))


def test_closing_during_an_import_asks_and_leaves_the_project_as_it_was(window, view, monkeypatch, qtbot):
    storing, store = threading.Event(), Stage.store

    def endless(stage, source, advance, **named):
        store(stage, source, advance, **named)
        storing.set()
        while True:
            advance(1)
            time.sleep(0.005)

    monkeypatch.setattr(Stage, "store", endless)
    path = view.workspace.project.path
    (data := path.with_name("log.txt")).write_text("one\ntwo\n")
    window.transfers.open_paths([data])
    settle(window)
    window.findChild(ImportDialog).action.click()
    assert storing.wait(30)
    asked = answering("Stop and close")
    assert window.close()
    assert "under way" in asked[0]
    qtbot.waitUntil(lambda: not jobs_running())
    with Project.open(path) as project:
        assert project.counts().total == 0


def test_rounds_of_open_train_stop_and_close_leave_nothing(window, view, tiny_encoder, qtbot):
    add(view.workspace, *tiny.utterances()[::8])
    path, left = view.workspace.project.path, []
    window.close_project()
    for _ in range(3):
        window.open_project(path)
        owners = [weakref.ref(it) for it in (window.view, window.view.workspace.project)]
        train_and_stop(window.view, tiny_encoder, qtbot)
        window.close_project()
        qtbot.waitUntil(lambda: not jobs_running())
        QApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
        assert [owner() for owner in owners] == [None, None]
        left.append((len(QApplication.allWidgets()), len(sys._current_frames())))
    assert left[1:] == left[:-1]
