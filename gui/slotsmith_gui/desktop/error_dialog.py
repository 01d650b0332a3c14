"""The details of an error that nobody foresaw, ready to paste into a report."""

import traceback

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices, QFontDatabase
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from slotsmith_gui.desktop.log import log_file, versions
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import row
from slotsmith_gui.widgets.plain import Button, Text


def show_log() -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(log_file().parent)))


class ErrorDialog(Dialog):
    def __init__(self, parent: QWidget, error: BaseException) -> None:
        super().__init__(parent, self.tr("Something unexpected went wrong"), self.tr("Close"))
        self.cancel.hide()
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(self.tr("Details of the error"))
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.details.setPlainText(f"{versions()}\n\n{''.join(traceback.format_exception(error))}")
        self.copy = Button(self.tr("Copy details"), self._copy, icon="copy")
        note = self.tr(
            "Edits that you saved are safe. The details may quote your data, so read them before you pass "
            "them on. The log file never does."
        )
        log = Button(self.tr("Show the log file"), show_log, look="link")
        self.lay_out(Text(note, "muted", wrap=True), (self.details, 1), row(self.copy, log, None))
        self.resize(720, 480)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.details.toPlainText())
        self.copy.setText(self.tr("Copied"))
