"""Ways out when the project file is in trouble: a copy of what is open, or a backup."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from slotsmith.cancel import Cancelled, CancelToken
from slotsmith_gui.desktop.backup_list import BackupList, when
from slotsmith_gui.desktop.waiting import wait_for
from slotsmith_gui.workers import explain, orphans
from slotsmith_storage import backups
from slotsmith_storage.errors import ProjectDamaged, ProjectGone

if TYPE_CHECKING:
    from slotsmith_gui.window import MainWindow


class Recovery(QObject):
    """What was typed and not yet stored goes along to the project that takes the open one's place."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window

    def show_error(self, error: BaseException) -> None:
        """Any error, with the way out if there is one."""
        message, view = self._window.message, self._window.view
        self._window.statusBar().clearMessage()  # it may still say that edits are stored
        if view and isinstance(error, ProjectGone):
            message.say(explain(error), "error", self.tr("Save a copy…"), self.save_copy)
        elif view and isinstance(error, ProjectDamaged):
            message.say(explain(error), "error", self.tr("Restore a backup…"), self.choose_backup)
        else:
            message.show_error(error)

    def offer_backups(self, error: Exception, path: Path) -> bool:
        """For a file that would not open. False if a backup is no answer, or there is none."""
        lost = isinstance(error, ProjectDamaged) or not path.exists()
        if not lost or not backups.listed(path):
            return False
        choose = partial(self.choose_backup, path)
        self._window.message.say(explain(error), "error", self.tr("Restore a backup…"), choose)
        return True

    def warn_read_only(self) -> None:
        words = self.tr("This project is read-only, so edits cannot be stored. To edit it, save a copy.")
        self._window.message.say(words, "warning", self.tr("Save a copy…"), self.save_copy)

    def save_copy(self) -> None:
        """And go on in the copy."""
        window = self._window
        project = window.opened.workspace.project
        name = self.tr("{name} copy").format(name=project.name)
        if not (path := window.choose_new_path(self.tr("Save a copy"), name)):
            return
        if not window.may_close(keeping_drafts=True, keeping_rows=True):
            return
        try:
            wait_for(window, self.tr("Saving a copy…"), str(path), partial(project.save_as, path))
        except Cancelled:
            return
        except Exception as error:
            window.message.say(explain(error), "error", self.tr("Save it elsewhere…"), self.save_copy)
            return
        window.put_aside(path)
        if window.load(path):
            words = self.tr("You are working in the copy now: {path}")
            window.message.say(words.format(path=path), "success")

    def choose_backup(self, path: Path | None = None) -> None:
        """Of the open project, or of one at `path` that would not open."""
        project = None if path else self._window.opened.workspace.project
        path = path or self._window.opened.workspace.project.path
        dialog = BackupList(self._window, path, project)
        dialog.chosen.connect(partial(self._restore, path))
        dialog.open()

    def _restore(self, path: Path, backup: backups.Backup) -> None:
        from slotsmith_storage.restoring import restore

        window, view = self._window, self._window.view
        same = view is not None and view.workspace.project.path == path.resolve()
        if not window.may_close(keeping_drafts=same):
            return
        if same:
            window.put_aside()
        closing = orphans()

        def work(cancel: CancelToken) -> None:
            for end in closing:
                end.wait()
            restore(path, backup.path, cancel)

        try:
            wait_for(window, self.tr("Restoring the backup…"), str(path), work)
        except Exception as error:
            if same:
                window.load(path)
            if not isinstance(error, Cancelled):
                window.message.say(
                    explain(error), "error", self.tr("Choose again…"), partial(self.choose_backup, path)
                )
            return
        if window.load(path):
            words = self.tr("Restored the backup of {time}.")
            window.message.say(words.format(time=when(backup)), "success")
