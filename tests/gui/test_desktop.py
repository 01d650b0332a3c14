"""Desktop manners: what is remembered, names for screen readers, the log, errors and the encoder list."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QScrollArea,
    QTabBar,
    QWidget,
)

from slotsmith import SlotsmithError
from slotsmith.encoders import origins
from slotsmith.encoders.table import ENCODERS
from slotsmith.training.settings import Settings
from slotsmith_gui.desktop.encoder_list import EncoderList
from slotsmith_gui.desktop.error_dialog import ErrorDialog
from slotsmith_gui.desktop.log import log_file, logging_to_file
from slotsmith_gui.desktop.text_size import TextSizeMenu
from slotsmith_gui.window import MainWindow
from slotsmith_storage.training import train_project
from tests import hub_cache, tiny
from tests.gui.driving import add, answering, settle


def reopen(window):
    path = window.view.workspace.project.path
    window.close_project()
    window.welcome.recent[0].click()
    settle(window)
    assert window.view.workspace.project.path == path
    return window.view.label


def test_the_queue_goes_on_where_it_was_left(window, view):
    add(view.workspace, "one", "two", "three", "four")
    settle(window)
    view.label.skip()
    view.label.skip()
    label = reopen(window)
    assert label.row.utterance.text == "three"
    label.skip()
    assert label.row.utterance.text == "four"
    label.skip()
    assert label.empty.hint.text() == "Skipped: 4."


def test_the_windows_size_is_remembered(window, qtbot):
    window.resize(760, 640)
    window.close()
    again = MainWindow()
    qtbot.addWidget(again)
    assert again.size() == window.size()


def test_text_size_comes_on_top_of_a_high_dpi_screen_at_the_next_start(window):
    next(it for it in window.findChild(TextSizeMenu).actions() if it.text() == "150%").trigger()
    assert window.message.action.text() == "Restart now"
    script = (
        "import os; from slotsmith_gui.desktop.text_size import scaled_application as start; "
        "from slotsmith_gui.preferences import Preferences; "
        "print(start(Preferences().text_size()).devicePixelRatio(), 'QT_SCALE_FACTOR' in os.environ)"
    )
    env = {**os.environ, "QT_SCREEN_SCALE_FACTORS": "2"}
    assert subprocess.check_output([sys.executable, "-c", script], env=env).split() == [b"3.0", b"False"]


def test_an_unexpected_error_can_be_copied_and_its_words_stay_out_of_the_log(window):
    private = "call " + "555 0100"
    with logging_to_file():
        try:
            try:
                {}[private]
            except KeyError as cause:
                raise ValueError(private) from cause
        except ValueError as error:
            window.message.show_error(error)
    log = log_file().read_text("utf-8")
    assert "ValueError" in log and "Caused by KeyError" in log and "test_desktop.py" in log
    assert private not in log

    window.message.action.click()
    dialog = window.findChild(ErrorDialog)
    dialog.copy.click()
    copied = QApplication.clipboard().text()
    assert copied.startswith("Slotsmith ") and f"ValueError: {private}" in copied
    dialog.accept()
    window.message.show_error(SlotsmithError("This one explains itself."))
    assert window.message.action.isHidden()


@pytest.mark.skipif(sys.platform != "linux", reason="freedesktop.org's files")
def test_the_menu_adds_the_launcher(window, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    window.menus.actions["launcher"].trigger()
    assert (tmp_path / "applications" / "slotsmith.desktop").exists()
    assert window.message.level == "success"


def test_the_encoder_list_removes_takes_a_folder_and_keeps_a_mirror(window, tmp_path, monkeypatch):
    hub_cache.make_private(monkeypatch, tmp_path)
    entry = hub_cache.as_if_downloaded(ENCODERS["minilm"].source)
    window.menus.actions["encoders"].trigger()
    dialog = window.findChild(EncoderList)
    settle(window)
    place = [it.name for it in dialog.held].index("minilm")

    def cells():
        settle(window)
        return [dialog.view.model().index(place, column).data() for column in (1, 2)]

    dialog.view.selectRow(place)
    assert cells() == ["Downloaded", "2.0 MB"]
    answering("Remove")
    dialog.remove.click()
    assert cells() == ["Not on this machine", ""]
    assert not entry.exists() and dialog.download.isEnabled() and not dialog.remove.isEnabled()

    own = hub_cache.copy_of_encoder(tmp_path / "副本")
    monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(own))
    dialog.use.click()
    assert cells() == [str(own), ""]

    dialog.mirror.insert("mirror.example")
    dialog.action.click()
    assert dialog.isVisible() and "not a mirror's address" in dialog.message.text()
    dialog.mirror.home(False)
    dialog.mirror.insert("https://")
    dialog.action.click()
    assert origins.read().mirror == "https://mirror.example"


def nameless(root):
    """The controls that a screen reader would announce with no name."""
    found = set()
    for widget in root.findChildren(QWidget):
        takes_keys = widget.focusPolicy().value & Qt.FocusPolicy.TabFocus.value and not widget.focusProxy()
        # A tab bar is announced by its tabs, and a scroll area by what is in it.
        if not takes_keys or isinstance(widget, QTabBar | QScrollArea):
            continue
        # Some get their words when they are shown.
        if isinstance(widget, QAbstractButton | QComboBox) and not widget.isVisible():
            continue
        # Qt gives a combo box's value as its name.
        named = (
            ""
            if isinstance(widget, QComboBox)
            else QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        )
        if (
            not (widget.accessibleName() or named).strip()
            and widget.window().windowType() != Qt.WindowType.Popup
        ):
            parents = (widget.parent(), widget.parent().parent(), widget.window())
            found.add(" in ".join(type(it).__name__ for it in (widget, *parents)))
    return found


def test_every_control_on_every_page_tab_and_dialog_has_a_name(window, view, tiny_encoder):
    add(view.workspace, *tiny.utterances(), "not labelled yet")
    list(train_project(view.workspace.project, Settings(encoder=str(tiny_encoder), effort="quick")))
    view.workspace.refresh_runs()
    view.show_try("fly to Paris")
    missing, tabs = nameless(window), 0
    for name in view.buttons:
        view.show_page(name)
        settle(window)
        missing |= nameless(window)
        for bar in view.page(name).findChildren(QTabBar):
            for index in range(bar.count()):
                bar.setCurrentIndex(index)
                settle(window)
                missing |= nameless(window)
                tabs += 1
    assert tabs >= 8
    QApplication.clipboard().setText("one\ntwo\n")
    for name in (
        "export",
        "paste",
        "everywhere",
        "word_lists",
        "shortcuts",
        "encoders",
        "ship",
        "predict_file",
    ):
        window.menus.actions[name].trigger()
        settle(window)
        (dialog,) = (it for it in window.findChildren(QDialog) if it.isVisible())
        missing |= nameless(dialog)
        dialog.reject()
    assert missing == set()
