"""The dialog that writes a training job for another machine."""

from itertools import count

from PySide6.QtWidgets import QApplication, QCheckBox, QWidget

from slotsmith.training.settings import Settings
from slotsmith_gui.train import wording
from slotsmith_gui.widgets.panels import Card, row
from slotsmith_gui.widgets.plain import Button, Field, Text
from slotsmith_gui.widgets.writing_dialog import WritingDialog
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.sharing.jobs import TrainingJob, prepare


class PrepareDialog(WritingDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, settings: Settings) -> None:
        super().__init__(parent, workspace, self.tr("Prepare for another machine"), self.tr("Prepare"))
        self._settings = settings
        project = workspace.project
        names = (f"{project.name}-training{f'-{n}' * (n > 1)}" for n in count(1))
        self.folder = Field(self.tr("Folder"))
        self.folder.setText(str(next(p for p in map(project.path.with_name, names) if not p.exists())))
        self.folder.submitted.connect(self.accept)
        self.everything = QCheckBox(self.tr("Train on everything, and test on nothing"))
        contents = self.tr(
            "One folder with your labelled utterances, their split and the settings of the Train page. "
            "The other machine needs Slotsmith, but no display."
        )
        encoder = self.tr("Encoder: {name}").format(name=wording.encoder_title(settings.encoder))
        place = row((self.folder, 1), Button(self.tr("Change…"), lambda: self.ask_folder(self.folder)))
        self.lay_out(Text(contents, wrap=True), Text(encoder, "muted", wrap=True), self.everything, place)

        self.command = Field(self.tr("Command"))
        self.command.setReadOnly(True)
        self.copy = Button(self.tr("Copy"), self._copy, icon="copy")
        self._steps = Card(
            "",
            Text(self.tr("1. Copy the folder to the other machine, and run this beside it:"), wrap=True),
            row((self.command, 1), self.copy),
            Text(
                self.tr("2. Copy the folder back and import it, or drop it on the main window."),
                wrap=True,
            ),
            Text(self.tr("You can go on labelling meanwhile."), "muted"),
        )
        self._steps.hide()
        self.sequel.addWidget(self._steps)
        self.worker.done.connect(self._prepared)
        self.worker.failed.connect(self.message.show_error)

    def _copy(self) -> None:
        QApplication.clipboard().setText(self.command.text())
        self.copy.setText(self.tr("Copied"))

    def accept(self) -> None:
        project, settings, everything = self.workspace.project, self._settings, self.everything.isChecked()
        folder = self.typed_path(self.folder)
        self.worker.run(
            lambda job: prepare(project, settings, folder, everything=everything, cancel=job.cancel)
        )

    def _prepared(self, job: TrainingJob) -> None:
        split = job.split
        words = self.tr("{folder} has {train:,} utterances to train on and {test:,} to test on.")
        words = words.format(folder=job.folder.name, train=len(split.train), test=len(split.test))
        if split.conflicted:
            words += " " + self.tr("Left out for a conflict: {count:,}.").format(count=split.conflicted)
        self.succeed(words, job.folder)
        self.command.setText(job.command)
        self.form.hide()
        self.action.hide()
        self._steps.show()
        self.copy.setFocus()
