"""The Ship dialog."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from slotsmith_gui.deploy.frame import ModelDialog
from slotsmith_gui.train import wording
from slotsmith_gui.widgets.panels import row
from slotsmith_gui.widgets.plain import Button, Field, Text
from slotsmith_gui.workers import Job
from slotsmith_gui.workspace import Workspace


class ShipDialog(ModelDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, workspace, self.tr("Ship the model"), self.tr("Ship"))
        project = workspace.project
        self.folder = Field(self.tr("Folder"))
        self.folder.setText(str(project.path.with_name(f"{project.name}-model")))
        self.folder.submitted.connect(self.accept)
        contents = self.tr(
            "One folder with the model, the code that runs it, a model card and an example. It needs only "
            "Python and five packages."
        )
        privacy = self.tr(
            "None of your utterances go into it. The names of your labels do, and so do the word lists and "
            "synonyms that the model was trained with."
        )
        place = row((self.folder, 1), Button(self.tr("Change…"), lambda: self.ask_folder(self.folder)))
        self.lay_out(Text(contents, wrap=True), Text(privacy, "muted", wrap=True), place)
        self.worker.done.connect(self._shipped)
        self.worker.failed.connect(self.message.show_error)

    def accept(self) -> None:
        project, target = self.workspace.project, self.typed_path(self.folder)

        def work(job: Job) -> tuple[Path, int]:
            from slotsmith_storage.shipping import ship_project

            return target, ship_project(project, target, job.cancel)

        self.worker.run(work)

    def _shipped(self, result: tuple[Path, int]) -> None:
        target, size = result
        words = self.tr("Shipped to {path} ({size}). Its README.md says how to run it.")
        self.succeed(words.format(path=target, size=wording.size(size)), target)
