import subprocess
import sys
import threading
import time
from collections import Counter

from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QComboBox, QLabel, QLineEdit

from slotsmith import Utterance
from slotsmith_gui import theme
from slotsmith_gui.actions import MENUS
from slotsmith_gui.menus import ShortcutSheet
from slotsmith_gui.preferences import Preferences
from slotsmith_gui.transfer.exporting import ExportDialog
from slotsmith_gui.transfer.importing import ImportDialog
from slotsmith_gui.transfer.wordlists import WordListDialog
from slotsmith_storage.edits import AddUtterance
from slotsmith_storage.project import Project
from tests import tiny
from tests.gui.driving import LEFT, activate, add, answering, press, select, settle, type_text


def drop(window, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    actions = Qt.DropAction.MoveAction | Qt.DropAction.CopyAction
    for kind in (QDragEnterEvent, QDropEvent):
        event = kind(QPointF(400, 300), actions, data, LEFT, Qt.KeyboardModifier.ShiftModifier)
        QApplication.sendEvent(window, event)
        assert (event.isAccepted(), event.dropAction()) == (True, Qt.DropAction.CopyAction)
    settle(window)


def confirm_import(window):
    settle(window)
    window.findChild(ImportDialog).action.click()
    settle(window)
    activate(window)


def start_training(view, encoder):
    press("Ctrl+3")
    single = view.page("train").single
    single.form.encoder.set_value(str(encoder))
    single.form.effort.set_value("quick")
    single.start.click()
    assert view.busy()


def test_from_an_empty_project_to_a_live_prediction(window, view, tiny_encoder):
    rows = [row for row in tiny.utterances()[::2] if row.intents != ("get_weather",)]
    for row in rows:
        press("Ctrl+N")
        type_text(row.text)
        press("Return")
        select(view.label.editor.canvas, row.slots[0].start, row.slots[0].end)
        for name in (row.slots[0].label, row.intents[0]):
            type_text(f" {name}")
            press("Return")
        press("Return")
    assert list(view.workspace.project.utterances()) == rows
    assert view.meter.title.text() == "Enough to train"

    start_training(view, tiny_encoder)
    view.new_utterance()
    type_text("labelled while training")
    press("Return")
    type_text("0")
    press("Return")
    assert view.busy()
    settle(view)
    assert view.workspace.counts.labelled == len(rows) + 1

    for text, intent, slot in (
        ("fly to Oslo", "book_flight", "city: Oslo"),
        ("播放爵士", "play_music", "genre: 爵士"),
    ):
        press("Ctrl+T", "Ctrl+A")
        type_text(text)
        settle(view)
        answer = view.try_it.answer
        assert (answer.verdict.text(), answer.slot_lines[0].name.text()) == (intent, slot)
    press("Ctrl+4")
    settle(view)
    assert (view.current, window.message.text()) == ("test", "")


def test_closing_during_training_asks_then_stops_it(window, view, tiny_encoder, monkeypatch):
    started = threading.Event()

    def endless(*_, cancel, **__):
        started.set()
        while True:
            cancel.check()
            time.sleep(0.005)
        yield

    monkeypatch.setattr("slotsmith.training.run.train", endless)
    add(view.workspace, *tiny.utterances()[::8])
    path = view.workspace.project.path
    start_training(view, tiny_encoder)
    assert started.wait(30)
    answering("Cancel")
    assert not window.close()
    assert view.busy()
    answering("Stop and close")
    assert window.close()
    with Project.open(path) as project:
        assert [run.status for run in project.runs.all()] == ["stopped"]


def test_the_window_is_up_before_anything_heavy_is_imported(tmp_path):
    with Project.create(tmp_path / "p.slotsmith") as project:
        project.apply(AddUtterance(Utterance("hello")))
    script = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from slotsmith_gui.app import start
application = QApplication([])
window = start(Path(sys.argv[1]))
while not (window.view and window.view.label.row):
    application.processEvents()
window.close()
heavy = {"torch", "transformers", "onnxruntime", "sklearn", "pyqtgraph", "alembic", "openpyxl"}
print(heavy & set(sys.modules))
"""
    done = subprocess.run(
        [sys.executable, "-c", script, project.path], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stdout.strip()) == (0, "set()"), done.stderr


def test_a_file_dropped_on_welcome_starts_a_project_once_confirmed(window, tmp_path):
    (tmp_path / "日志.txt").write_text("查天气\nplay jazz\n", encoding="utf-8")
    drop(window, tmp_path / "日志.txt")
    assert not list(tmp_path.rglob("*.slotsmith"))
    confirm_import(window)
    assert (window.windowTitle(), window.view.label.row.utterance.text) == ("日志", "查天气")


def test_pasting_imports_as_one_undo_step(window, view):
    QApplication.clipboard().setText("one\ntwo\n")
    press("Ctrl+V")
    confirm_import(window)
    assert view.label.row.utterance.text == "one"
    press("Ctrl+Z")
    settle(window)
    assert (view.workspace.counts.total, view.label.row) == (0, None)
    assert window.statusBar().currentMessage().startswith("Undone: ")


def test_a_dropped_project_opens_and_a_foreign_file_leaves_it_open(window, tmp_path):
    Project.create(tmp_path / "real.slotsmith").close()
    (tmp_path / "<b>fake.slotsmith").write_text("not a database, just some words" * 40)
    drop(window, tmp_path / "real.slotsmith")
    drop(window, tmp_path / "<b>fake.slotsmith")
    assert "<b>fake.slotsmith is not a Slotsmith project" in window.message.text()
    assert window.view.workspace.project.name == "real"


def test_a_sample_opens_and_is_found_again_under_recent(window):
    window.welcome.samples[1].click()
    settle(window)
    path = window.view.workspace.project.path
    assert window.view.label.row.state == "unlabelled"
    press("Ctrl+W")
    assert (window.view, Preferences().recent()) == (None, [path])
    path.unlink()
    window.welcome.recent[0].click()
    assert "no project file" in window.message.text()
    window.message.action.click()
    assert window.welcome.recent == []


def test_export_and_word_lists_open_and_close_with_the_project(window, view):
    for name, kind in (("export", ExportDialog), ("word_lists", WordListDialog)):
        window.menus.actions[name].trigger()
        assert window.findChild(kind).isVisible()
    window.close_project()
    assert QApplication.activeModalWidget() is None


def test_another_process_is_noticed(view, qtbot):
    with Project.open(view.workspace.project.path) as other:
        other.apply(AddUtterance(Utterance("from elsewhere")))
    qtbot.waitUntil(lambda: view.label.row is not None, timeout=20_000)
    assert view.workspace.counts.total == 1


def test_the_theme_switches_and_is_remembered(window):
    try:
        window.menus.actions["dark"].trigger()
        assert window.grab().toImage().pixelColor(5, 200).name() == theme.DARK.window
        assert Preferences().theme() == "dark"
    finally:
        theme.apply("light")


def test_no_key_has_two_meanings_and_the_sheet_lists_each(window):
    keys = Counter(key for _, rows in MENUS for action in rows if action.run for key in action.keys)
    assert max(keys.values()) == 1
    window.menus.actions["shortcuts"].trigger()
    listed = {label.text() for label in window.findChild(ShortcutSheet).findChildren(QLabel)}
    assert {"Undo", "Ctrl+Z", "Tag the selection"} <= listed


def test_every_control_has_a_name_and_every_label_is_plain(window, view):
    add(view.workspace, "hello")
    view.show_page("data")
    for kind in (QLineEdit, QComboBox, QAbstractItemView, QAbstractButton):
        for widget in window.centralWidget().findChildren(kind):
            if type(widget).__module__.startswith("slotsmith") or kind is QComboBox:
                assert widget.accessibleName() or widget.text() or widget.isHidden(), widget.parent()
    assert {label.textFormat() for label in view.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
