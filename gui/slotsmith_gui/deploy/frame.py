"""What the two dialogs share: a form, one job that writes something, and Stop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from slotsmith_gui import theme
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import Message, Part, column, holding
from slotsmith_gui.widgets.plain import Text
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace


class ModelDialog(Dialog):
    """Show it with `open()`. It stays open afterwards, to say what was written."""

    def __init__(self, parent: QWidget, workspace: Workspace, title: str, action: str) -> None:
        super().__init__(parent, title, action)
        self.workspace = workspace
        self.form = QWidget()
        self.message = Message(closable=False)
        self.progress = QProgressBar()
        self.progress.hide()
        self.progress.setAccessibleName(self.tr("Progress"))
        self.worker = Worker(self)
        self.worker.busy_changed.connect(self._show_busy)
        self.worker.stopped.connect(lambda: self.message.say(self.tr("Stopped. Nothing was written.")))
        self.action.setDefault(True)
        self.setMinimumWidth(560)

    def lay_out(self, *parts: Part) -> None:
        run = self.workspace.run
        model = Text(self.tr("Model: {name}").format(name=run.name) if run else "", "heading", wrap=True)
        self.form = holding(column(model, *parts, spacing=theme.M))
        super().lay_out(self.form, self.progress, self.message, None)
        if run is None:
            self.form.hide()
            self.action.setEnabled(False)
            self.message.say(self.tr("There is no model yet."), "info", self.tr("Train one"), self._train)

    def event(self, event: QEvent) -> bool:
        # Qt does not grow a window for wrapped text, so a message would squeeze the form.
        if event.type() == QEvent.Type.LayoutRequest and (layout := self.layout()):
            self.setMinimumHeight(layout.totalHeightForWidth(self.width()))
        return super().event(event)

    def _train(self) -> None:
        self.workspace.show_page("train")
        self.reject()

    def ask_path(self, chooser: QFileDialog, then: Callable[[Path], object]) -> None:
        chooser.fileSelected.connect(lambda name: then(Path(name)))
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def succeed(self, text: str, folder: Path) -> None:
        url = QUrl.fromLocalFile(folder)
        self.message.say(text, "success", self.tr("Show the folder"), lambda: QDesktopServices.openUrl(url))

    def busy(self) -> bool:
        return self.worker.busy()

    def _show_busy(self, busy: bool) -> None:
        if busy:
            self.message.clear()
        self.progress.setRange(0, 0)
        self.progress.setVisible(busy)
        for part in (self.form, self.action):
            part.setEnabled(not busy)
        self.cancel.setText(self.tr("Stop") if busy else self.tr("Close"))
        self.cancel.setFocus()

    def reject(self) -> None:
        (self.worker.cancel if self.busy() else super().reject)()

    def done(self, result: int) -> None:
        self.worker.shutdown()
        super().done(result)
