"""The dialog that hands out a batch."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QFileDialog, QLayout, QRadioButton, QSpinBox, QWidget

from slotsmith_gui import theme
from slotsmith_gui.widgets.panels import column, row
from slotsmith_gui.widgets.plain import Button, Field, Text, tooltip
from slotsmith_gui.widgets.writing_dialog import WritingDialog
from slotsmith_gui.workers import Job, Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.project import ALL, SUFFIX
from slotsmith_storage.records import Change, Filter
from slotsmith_storage.sharing.handing import HandOut, next_rows

_NOT_IN_A_NAME = re.compile(r'[\x00-\x1f<>:"/\\|?*]')


class HandOutDialog(WritingDialog):
    """`ranked` is the queue as the Label page has it."""

    def __init__(self, parent: QWidget, workspace: Workspace, ranked: Sequence[int]) -> None:
        super().__init__(parent, workspace, self.tr("Hand out a batch"), self.tr("Hand out"))
        self._ranked, self._wanted = ranked, workspace.filter
        self._folder = workspace.project.path.parent
        self.person = Field(self.tr("Colleague"), self.tr("Their name, which their labels will carry"))
        self.queued, self.filtered = QRadioButton(self.tr("The next in the queue")), QRadioButton()
        self.filtered.setText(self.tr("The current filter"))
        self.filtered.setEnabled(self._wanted != ALL)
        (self.queued if self._wanted == ALL else self.filtered).setChecked(True)
        self.number = QSpinBox(minimum=1, maximum=1_000_000, singleStep=50)
        self.number.setValue(100)
        self.number.setAccessibleName(self.tr("How many"))
        self.kind = QComboBox()
        self.kind.setAccessibleName(self.tr("Format"))
        self.kind.addItem(self.tr("A project, for someone who has Slotsmith"), SUFFIX)
        self.kind.addItem(self.tr("An Excel workbook, with the label list"), ".xlsx")
        self.kind.addItem(self.tr("A CSV table"), ".csv")
        self.overlap = QCheckBox(self.tr("Overlap: include rows that are out, and keep these in my queue"))
        self.overlap.setToolTip(tooltip(self.tr("Agreement is measured on rows that two people label.")))
        self.blind = QCheckBox(self.tr("Leave the labels out, for a second opinion"))
        self.file = Field(self.tr("File"))
        self.lay_out(
            _titled(self.person),
            column(
                Text(self.tr("Utterances"), "caption"),
                row(self.queued, self.number, None),
                self.filtered,
                spacing=theme.XS,
            ),
            column(self.overlap, self.blind),
            _titled(self.kind),
            _titled(self.file, Button(self.tr("Change…"), self._choose)),
        )
        self._counter = Worker(self)
        self._counter.done.connect(self._counted)
        self._counter.failed.connect(self.message.show_error)
        self.worker.progress.connect(self._advance)
        self.worker.done.connect(self._handed)
        self.worker.failed.connect(self.message.show_error)
        self.queued.toggled.connect(self.number.setEnabled)
        self.number.setEnabled(self.queued.isChecked())
        self.overlap.toggled.connect(self._count)
        self.person.textChanged.connect(self._suggest)
        self.kind.currentIndexChanged.connect(self._suggest)
        for field in (self.person, self.file):
            field.submitted.connect(self.accept)
        self._suggest()
        self._count()
        self.person.setFocus()

    def _filter(self) -> Filter:
        # To list the rows that are out, and hand those out, is to ask for an overlap.
        return (
            self._wanted if self.overlap.isChecked() or self._wanted.out else replace(self._wanted, out=False)
        )

    def _count(self) -> None:
        project, wanted = self.workspace.project, self._filter()
        if self._wanted != ALL:
            self._counter.run(lambda _: project.count(wanted))

    def _counted(self, rows: int) -> None:
        self.filtered.setText(self.tr("The current filter ({count})").format(count=f"{rows:,}"))

    def _suggest(self) -> None:
        """A name that was typed or chosen stays, but for its ending."""
        suffix = self.kind.currentData()
        if self.file.isModified() and Path(self.file.text()).name:
            self._set_file(Path(self.file.text()).with_suffix(suffix))
            return
        person = _NOT_IN_A_NAME.sub("", self.person.text())[:40].strip()
        stem = f"{self.workspace.project.name}-{person or 'batch'}"
        paths = (self._folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
        self.file.setText(str(next(path for path in paths if not path.exists())))

    def _set_file(self, path: Path) -> None:
        self.file.setText(str(path))
        self.file.setModified(True)

    def _choose(self) -> None:
        suffix = self.kind.currentData()
        chooser = QFileDialog(self, self.windowTitle(), self.file.text(), f"*{suffix}")
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        # A file that exists is refused, so replacing it is not offered.
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        chooser.setDefaultSuffix(suffix)
        self.ask_path(chooser, self._set_file)

    def accept(self) -> None:
        project, ranked = self.workspace.project, self._ranked
        wanted, number = self._filter() if self.filtered.isChecked() else None, self.number.value()
        path = self.typed_path(self.file)
        person, overlap, blind = (
            self.person.committed_text(),
            self.overlap.isChecked(),
            self.blind.isChecked(),
        )

        def work(job: Job) -> tuple[Path, int, Change]:
            ids = project.ids(wanted) if wanted else next_rows(project, number, ranked, overlap=overlap)
            return path, *HandOut(ids, path, person, overlap, blind, job.report, job.cancel).of(project)

        self.worker.run(work)

    def _advance(self, fraction: float) -> None:
        self.progress.setRange(0, 100)
        self.progress.setValue(round(100 * fraction))

    def _handed(self, result: tuple[Path, int, Change]) -> None:
        path, rows, change = result
        self.workspace.refresh(change)
        words = self.tr("Utterances in {name}: {count:,}. Send that file, and import it when it comes back.")
        self.succeed(words.format(name=path.name, count=rows), path.parent)
        # A second Enter must not hand out another by accident.
        self.action.setDefault(False)
        self.file.setModified(False)
        self._folder = path.parent
        self._suggest()
        self._count()

    def done(self, result: int) -> None:
        self._counter.shutdown()
        super().done(result)


def _titled(field: QWidget, *beside: QWidget) -> QLayout:
    return column(Text(field.accessibleName(), "caption"), row((field, 1), *beside), spacing=theme.XS)
