import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent
from PySide6.QtWidgets import QApplication

from slotsmith_gui import theme
from slotsmith_gui.workers import jobs_running
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.project import Project
from tests.gui.driving import activate


@pytest.fixture(scope="session", autouse=True)
def _themed(qapp):
    theme.apply("light")


@pytest.fixture(scope="session", autouse=True)
def _no_suggestions():
    """No download, and rows in file order. The tests of suggestions turn them on."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("SLOTSMITH_SUGGESTIONS", "off")
        yield


@pytest.fixture(autouse=True)
def _no_leaks(qapp):
    """Fail a test that leaves a thread running or a window open. It is set up first, so it checks last."""
    # As in the app, whose Collector keeps collections off the workers.
    thresholds = gc.get_threshold()
    gc.set_threshold(0)
    yield
    running = [job for job in jobs_running() if not job.orphaned]
    for job in jobs_running():
        job.cancel.cancel()
        job.wait()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    windows = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
    names = [type(widget).__name__ for widget in windows]
    for widget in windows:
        widget.hide()
    # Widgets must die on this thread, not in a collection that a later test's worker happens to start.
    gc.collect(1)
    gc.set_threshold(*thresholds)
    assert not running, "a worker was still running: call its owner's shutdown()"
    assert not names, "windows were left open: pass them to qtbot.addWidget"


@pytest.fixture
def workspace(tmp_path, _no_leaks):
    """An empty project. Fill it with `tests.gui.driving.add`."""
    space = Workspace(Project.create(tmp_path / "test.slotsmith"))
    yield space
    space.close()


@pytest.fixture
def window(tmp_path, monkeypatch, _no_leaks):
    """The real main window on Welcome, with preferences of its own."""
    from slotsmith_gui.window import MainWindow

    monkeypatch.setenv("SLOTSMITH_HOME", str(tmp_path / "home"))
    # On a busy machine the dialog would come and go, and take the keyboard with it.
    monkeypatch.setattr("slotsmith_gui.desktop.waiting.UNNOTICED_MS", 60_000)
    made = MainWindow()
    activate(made)
    yield made
    monkeypatch.setattr(made, "may_close", lambda: True)
    made.close()
    made.deleteLater()


@pytest.fixture
def view(window, tmp_path):
    """An empty project, open in the real window."""
    assert window.open_project(tmp_path / "open.slotsmith", create=True)
    return window.view
