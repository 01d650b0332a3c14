"""What the Share menu does. Its dialogs are imported when first used."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from slotsmith.cancel import Cancelled, CancelToken
from slotsmith_storage.runs import Run

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow


class Sharing(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        self._offered = ""

    def hand_out(self) -> None:
        from slotsmith_gui.sharing.hand_out import HandOutDialog

        view = self._window.opened
        HandOutDialog(self._window, view.workspace, view.label.queue.upcoming()).open()

    def list_batches(self) -> None:
        from slotsmith_gui.sharing.batches import BatchesDialog

        dialog = BatchesDialog(self._window, self._window.opened.workspace)
        dialog.accepted.connect(self.hand_out)
        dialog.open()

    def offer_resolving(self) -> None:
        self._window.opened.workspace.changed.connect(self._recount, Qt.ConnectionType.UniqueConnection)
        self._offer()

    def _offer(self) -> None:
        count = self._window.opened.workspace.counts.conflicts
        words = self.tr(
            "Conflicts: {count:,}. They stay out of training and testing until they are resolved."
        )
        self._offered = words.format(count=count)
        if count:
            self._window.message.say(self._offered, "warning", self.tr("Resolve them"), self.resolve)
        else:
            self._window.message.clear()

    def _recount(self) -> None:
        if self._window.view and self._window.message.text() == self._offered:
            self._offer()

    def resolve(self) -> None:
        from slotsmith_gui.sharing.resolve import ResolveDialog

        self._window.message.clear()
        ResolveDialog(self._window, self._window.opened.workspace).open()

    def show_agreement(self) -> None:
        from slotsmith_gui.sharing.agreement import AgreementDialog

        AgreementDialog(self._window, self._window.opened.workspace).open()

    def prepare(self) -> None:
        """With the settings of the Train page, which is shown behind the dialog."""
        from slotsmith_gui.train.page import TrainPage

        view = self._window.opened
        view.show_page("train")
        page = view.page("train")
        assert isinstance(page, TrainPage)
        page.single.prepare()

    def add_run(self, folder: Path) -> None:
        from slotsmith_gui.desktop.waiting import wait_for

        window = self._window
        if window.view is None:
            window.message.say(self.tr("That is a trained model. Open a project to add it to."), "warning")
            return
        workspace = window.view.workspace

        def adopt(cancel: CancelToken) -> tuple[Run, bool]:
            from slotsmith_storage.sharing.adopting import Adoption

            return Adoption(folder, cancel=cancel).into(workspace.project)

        try:
            run, new = wait_for(window, self.tr("Adding the run"), str(folder), adopt)
        except Cancelled:
            return
        except Exception as error:
            window.message.show_error(error)
            return
        workspace.refresh_runs()
        if new and workspace.run != run:
            words = self.tr("Added “{name}”. It is from another project, so it is not the current model.")
            window.message.say(words.format(name=run.name), "warning")
            return
        if new:
            window.message.clear()
            workspace.show_page("test")
        words = (
            self.tr("Added “{name}” as the current model.") if new else self.tr("That is “{name}” already.")
        )
        window.announce(words.format(name=run.name))
