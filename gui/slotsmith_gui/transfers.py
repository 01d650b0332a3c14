"""The window's ways in and out: chosen, dropped and pasted data, samples, export and word lists."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QMimeData, QObject, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog

from slotsmith_gui.preferences import projects_folder
from slotsmith_gui.samples import Sample
from slotsmith_gui.sharing.commands import Sharing
from slotsmith_gui.tryit.panel import PHRASES_SETTING
from slotsmith_gui.workers import Worker
from slotsmith_storage.project import SUFFIX, Project
from slotsmith_storage.records import Filter

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow


def _sample_project(sample: Sample) -> Path:
    """Made once, so that a person finds their work on it again."""
    from slotsmith.formats import Reading
    from slotsmith_storage.importing import Import

    path = projects_folder() / "Samples" / f"{sample.title}{SUFFIX}"
    if not path.exists():
        Import([Reading(sample.path)]).create(path)
        with Project.open(path) as project:
            project.set_setting(PHRASES_SETTING, list(sample.phrases))
    return path


def _local_paths(data: QMimeData) -> list[Path]:
    return [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]


class Transfers(QObject):
    """The dialogs are imported when first used, as they bring every reader with them."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self.sharing: Sharing = Sharing(window)
        self._sampler = Worker(self)
        self._sampler.done.connect(window.open_project)
        self._sampler.failed.connect(window.message.show_error)

    def open_sample(self, sample: Sample) -> None:
        self._sampler.run(lambda _: _sample_project(sample))

    def choose_files(self) -> None:
        names, _ = QFileDialog.getOpenFileNames(self._window, self.tr("Import"))
        if names:
            self._import([Path(name) for name in names])

    def choose_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._window, self.tr("Import a folder")):
            self._import([Path(name)])

    def can_take(self, data: QMimeData) -> bool:
        return bool(_local_paths(data)) or (not data.hasUrls() and bool(data.text().strip()))

    def take(self, data: QMimeData) -> None:
        """Not at once: the program that a drop came from waits until the drop's handler returns."""
        paths, text = _local_paths(data), data.text()
        QTimer.singleShot(0, self, lambda: self.open_paths(paths) if paths else self._import(text))

    def paste(self) -> None:
        data = QApplication.clipboard().mimeData()
        if data is not None and self.can_take(data):
            self.take(data)
        else:
            self._window.announce(self.tr("The clipboard holds no text or file."))

    def open_paths(self, paths: Sequence[Path]) -> None:
        """A project opens; anything else is imported."""
        if len(paths) == 1 and paths[0].suffix.lower() == SUFFIX:
            self._window.open_project(paths[0])
        else:
            self._import(paths)

    def _import(self, data: Sequence[Path] | str) -> None:
        from slotsmith_gui.transfer.importing import ImportDialog
        from slotsmith_storage.sharing.jobs import is_run

        if not isinstance(data, str) and len(data) == 1 and is_run(data[0]):
            self.sharing.add_run(data[0])
            return
        view = self._window.view
        dialog = ImportDialog(self._window, data, view.workspace if view else None)
        dialog.created.connect(self._window.open_project)
        dialog.disputed.connect(self.sharing.offer_resolving)
        dialog.show()

    def export(self, wanted: Filter) -> None:
        from slotsmith_gui.transfer.exporting import ExportDialog

        ExportDialog(self._window, self._window.opened.workspace, wanted).open()

    def edit_word_lists(self) -> None:
        from slotsmith_gui.transfer.wordlists import WordListDialog

        WordListDialog(self._window, self._window.opened.workspace).open()

    def _dialogs(self) -> list[QDialog]:
        return [dialog for dialog in self._window.findChildren(QDialog) if dialog.isVisible()]

    def busy(self) -> bool:
        return any(getattr(dialog, "busy", bool)() for dialog in self._dialogs())

    def shutdown(self) -> None:
        """Close every dialog, as each belongs to the project that is going."""
        self._sampler.shutdown()
        for dialog in self._dialogs():
            dialog.done(QDialog.DialogCode.Rejected)
