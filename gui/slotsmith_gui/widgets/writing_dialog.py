"""The frame of a dialog with a form, one job that writes something, and Stop."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QProgressBar, QWidget

from slotsmith_gui import theme
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import Message, Part, column, holding
from slotsmith_gui.widgets.plain import Field
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace


class WritingDialog(Dialog):
    """Show it with `open()`. It stays open afterwards, to say what was written."""

    def __init__(self, parent: QWidget, workspace: Workspace, title: str, action: str) -> None:
        super().__init__(parent, title, action)
        self.workspace = workspace
        self.form = QWidget()
        # Below the message, for what to do next.
        self.sequel = column()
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
        self.form = holding(column(*parts, spacing=theme.M))
        super().lay_out(self.form, self.progress, self.message, self.sequel, None)

    def event(self, event: QEvent) -> bool:
        # Qt does not grow a window for wrapped text, so a message would squeeze the form.
        if event.type() == QEvent.Type.LayoutRequest and (layout := self.layout()):
            self.setMinimumHeight(layout.totalHeightForWidth(self.width()))
        return super().event(event)

    def ask_path(self, chooser: QFileDialog, then: Callable[[Path], object]) -> None:
        chooser.fileSelected.connect(lambda name: then(Path(name)))
        chooser.finished.connect(chooser.deleteLater)
        chooser.open()

    def ask_folder(self, field: Field) -> None:
        """Let a person choose where the folder that `field` names is made."""
        chooser = QFileDialog(self, self.tr("Make the folder in"), str(self.workspace.project.path.parent))
        chooser.setFileMode(QFileDialog.FileMode.Directory)
        name = Path(field.text()).name
        self.ask_path(chooser, lambda at: field.setText(str(at if at.name == name else at / name)))

    def typed_path(self, field: Field) -> Path:
        """A name with no folder goes beside the project, as a window has no working folder to speak of."""
        return self.workspace.project.path.parent / Path(field.committed_text().strip()).expanduser()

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
