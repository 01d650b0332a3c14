"""The pretrained encoders on this machine, and where more come from."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QFileDialog, QHeaderView, QProgressBar

from slotsmith.encoders import inventory, origins
from slotsmith.encoders.download import fetch
from slotsmith.encoders.inventory import Holding
from slotsmith.encoders.table import ENCODERS, find
from slotsmith.errors import SlotsmithError
from slotsmith.training.events import Progress
from slotsmith_gui.train.wording import encoder_title, size
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import Message, column, row, table
from slotsmith_gui.widgets.plain import Button, Field, Text, confirm, tooltip
from slotsmith_gui.workers import Job, Worker

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow


class EncoderList(Dialog):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window, self.tr("Encoders"), self.tr("Close"))
        self._window = window
        self.held: list[Holding] = []
        self.message = Message()
        self.total = Text("", "muted")
        self.download = Button(self.tr("Download"), self._download, icon="download-simple")
        self.use = Button(self.tr("Use this folder…"), self._choose_folder, icon="folder-open")
        self.use.setToolTip(tooltip(self.tr("Take the selected encoder from a copy of its files")))
        self.remove = Button(self.tr("Remove"), self._remove, look="danger", icon="trash")
        self.mirror = Field(self.tr("Mirror address"), self.tr("None: download from Hugging Face"))
        self._worker = Worker(self)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setAccessibleName(self.tr("Download"))
        self._stop = Button(self.tr("Stop"), self._worker.cancel)
        self._build()
        self._worker.progress.connect(self._show_progress)
        self._worker.done.connect(self._show)
        self._worker.failed.connect(self.message.show_error)
        self._worker.busy_changed.connect(self._allow)
        self.mirror.submitted.connect(self._save_mirror)
        try:
            self.mirror.setText(origins.read().mirror)
        except SlotsmithError as error:
            self.message.show_error(error)
        self._change(lambda _: None)

    def _build(self) -> None:
        self.cancel.hide()
        self._model = QStandardItemModel(self)
        titles = [self.tr("Encoder"), self.tr("Where"), self.tr("Downloaded"), self.tr("Cached")]
        self._model.setHorizontalHeaderLabels(titles)
        self.view = table(self.tr("Encoders"))
        self.view.setModel(self._model)
        self.view.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        for place, width in ((0, 190), (2, 110), (3, 90)):
            self.view.setColumnWidth(place, width)
        self.view.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.view.selectionModel().selectionChanged.connect(self._allow)
        about = self.tr("Training and suggestions start from these. Trained models work without them.")
        hint = self.tr("For networks that cannot reach Hugging Face. The command line uses it too.")
        self.lay_out(
            Text(about, "muted", wrap=True),
            (self.view, 1),
            row(self.download, self.use, self.remove, (self._bar, 1), self._stop, None, self.total),
            column(Text(self.mirror.accessibleName()), self.mirror, Text(hint, "caption", wrap=True)),
            self.message,
        )
        self.resize(720, 560)

    def busy(self) -> bool:
        return self._bar.isVisible()

    def done(self, result: int) -> None:
        """Close keeps a typed address, and stays open over a wrong one. Esc drops it."""
        if result and not self._save_mirror():
            return
        self._worker.shutdown()
        super().done(result)

    def _selected(self) -> Holding | None:
        return next((self.held[index.row()] for index in self.view.selectionModel().selectedRows()), None)

    def _allow(self) -> None:
        held = None if self._worker.busy() else self._selected()
        self.download.setEnabled(bool(held and held.place == "absent"))
        self.use.setEnabled(bool(held and held.name in ENCODERS))
        chosen = held and held.place == "folder" and held.name in ENCODERS
        self.remove.setEnabled(bool(chosen or (held and held.download_bytes + held.cache_bytes)))
        self._bar.hide()
        self._stop.hide()

    def _change(self, work: Callable[[Job], object]) -> None:
        def then_list(job: Job) -> list[Holding]:
            work(job)
            return inventory.holdings()

        self.message.clear()
        self.view.setFocus()
        self._worker.run(then_list)

    def _show(self, held: list[Holding]) -> None:
        places = {
            "absent": self.tr("Not on this machine"),
            "downloaded": self.tr("Downloaded"),
            "bundled": self.tr("Comes with the app"),
        }
        current = self.view.currentIndex().row()
        self._model.setRowCount(0)
        self.held = held
        for it in held:
            amounts = (size(amount) if amount else "" for amount in (it.download_bytes, it.cache_bytes))
            cells = [
                QStandardItem(text)
                for text in (
                    encoder_title(it.name) if it.name in ENCODERS else it.title,
                    places.get(it.place, str(it.folder)),
                    *amounts,
                )
            ]
            cells[0].setToolTip(tooltip(it.source))
            cells[1].setToolTip(tooltip(str(it.folder or "")))
            self._model.appendRow(cells)
        self.view.selectRow(min(max(current, 0), len(held) - 1))
        used = sum(it.download_bytes + it.cache_bytes for it in held)
        self.total.setText(self.tr("{size} in all").format(size=size(used)) if used else "")
        if self._window.view:
            # The Train page says which encoders are here.
            self._window.view.workspace.refresh_runs()

    def _save_mirror(self) -> bool:
        if not self.mirror.isModified():
            return True
        try:
            origins.set_mirror(self.mirror.committed_text())
        except SlotsmithError as error:
            self.message.show_error(error)
            return False
        self.mirror.setModified(False)
        self.message.say(self.tr("The address is saved."), "success")
        return True

    def _download(self) -> None:
        if (held := self._selected()) and self._save_mirror():
            name = held.name
            self._change(lambda job: list(map(job.report, fetch(find(name), job.cancel))))

    def _show_progress(self, progress: Progress) -> None:
        self._bar.setValue(100 * progress.done // max(progress.total, 1))
        self._bar.show()
        self._stop.show()

    def _choose_folder(self) -> None:
        if held := self._selected():
            name, title = held.name, self.tr("A folder with the files of {source}").format(source=held.source)
            if folder := QFileDialog.getExistingDirectory(self, title):
                self._change(lambda _: inventory.use_folder(name, Path(folder)))

    def _remove(self) -> None:
        if (held := self._selected()) is None:
            return
        if self._window.view and self._window.view.busy():
            self.message.say(self.tr("Work that may need it is under way. Wait for its end."), "warning")
            return
        detail = self.tr(
            "This frees {size}. A folder of your own is left as it is. Other programs that use Hugging Face "
            "share the download, and would fetch it again."
        ).format(size=size(held.download_bytes + held.cache_bytes))
        if confirm(
            self,
            self.tr("Remove {title}?").format(title=self._model.item(self.held.index(held)).text()),
            detail,
            self.tr("Remove"),
        ):
            self._change(lambda _: inventory.remove(held))
