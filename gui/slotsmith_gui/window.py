"""The main window: Welcome, or one open project."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMainWindow, QStackedWidget

from slotsmith.errors import SlotsmithError
from slotsmith_gui import launcher, theme
from slotsmith_gui.desktop.waiting import wait_for
from slotsmith_gui.menus import Menus, ShortcutSheet
from slotsmith_gui.preferences import Preferences, free_project_path
from slotsmith_gui.project_view import ProjectView, Unsaved
from slotsmith_gui.recovery import Recovery
from slotsmith_gui.transfers import Transfers
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.welcome.page import WelcomePage
from slotsmith_gui.widgets.panels import Message, column, holding
from slotsmith_gui.widgets.plain import ask, confirm
from slotsmith_gui.workers import Worker, explain
from slotsmith_storage.errors import ProjectGone
from slotsmith_storage.project import SUFFIX, Project
from slotsmith_storage.records import Change

_STATUS_MS = 8000


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.preferences = Preferences()
        self.view: ProjectView | None = None
        self._try_visible = self.preferences.try_it()
        self.welcome = WelcomePage()
        self.message = Message()
        self.recovery: Recovery = Recovery(self)
        # By project, for when it is next opened.
        self._unsaved: dict[Path, Unsaved] = {}
        self.transfers: Transfers = Transfers(self)
        self.menus = Menus(self)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self.setCentralWidget(holding(column(self.message, (self._stack, 1), spacing=0)))
        self.setAcceptDrops(True)
        self.statusBar().setSizeGripEnabled(False)
        self.welcome.new_asked.connect(self.new_project)
        self.welcome.open_asked.connect(self.choose_project)
        self.welcome.recent_asked.connect(self.open_project)
        self.welcome.import_asked.connect(self.transfers.choose_files)
        self.welcome.sample_asked.connect(self.transfers.open_sample)
        if not self.restoreGeometry(self.preferences.geometry()):
            self.resize(self.screen().availableSize().boundedTo(QSize(1360, 820)))
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self.menus.refresh)
        self._show_welcome()

    @property
    def opened(self) -> ProjectView:
        """For actions that are enabled only while a project is open."""
        assert self.view is not None
        return self.view

    def announce(self, text: str) -> None:
        self.statusBar().showMessage(text, _STATUS_MS)

    def set_theme(self, mode: theme.Mode) -> None:
        theme.apply(mode)
        self.preferences.set_theme(mode)

    def show_shortcuts(self) -> None:
        ShortcutSheet(self).open()

    def show_encoders(self) -> None:
        from slotsmith_gui.desktop.encoder_list import EncoderList

        EncoderList(self).open()

    def add_launcher(self) -> None:
        try:
            launcher.add()
        except SlotsmithError as error:
            self.message.show_error(error)
        else:
            self.message.say(self.tr("Slotsmith is in your applications menu now."), "success")

    # Opening and closing

    def new_project(self) -> None:
        if path := self.choose_new_path(self.tr("New project"), self.tr("My assistant")):
            self.open_project(path, create=True)

    def choose_new_path(self, title: str, name: str) -> Path | None:
        recent = self.preferences.recent()
        folder = recent[0].parent if recent else Path.home()
        suggested = folder / free_project_path(name).name
        # Replacing is never offered: a project that exists is refused.
        options = QFileDialog.Option.DontConfirmOverwrite
        chosen, _ = QFileDialog.getSaveFileName(
            self, title, str(suggested), self._file_filter(), options=options
        )
        return Path(chosen if chosen.endswith(SUFFIX) else chosen + SUFFIX) if chosen else None

    def choose_project(self) -> None:
        recent = self.preferences.recent()
        folder = str(recent[0].parent) if recent else ""
        name, _ = QFileDialog.getOpenFileName(self, self.tr("Open a project"), folder, self._file_filter())
        if name:
            self.open_project(Path(name))

    def _file_filter(self) -> str:
        return self.tr("Slotsmith projects") + f" (*{SUFFIX})"

    def open_project(self, path: Path, *, create: bool = False) -> bool:
        """The project that is open stays so unless this one opens."""
        workspace = self.view.workspace if self.view else None
        again = workspace is not None and not create and workspace.project.path == path.resolve()
        if workspace and again and not workspace.trouble:
            return True
        return self.may_close() and self.load(path, create=create)

    def load(self, path: Path, *, create: bool = False) -> bool:
        """`open_project` with no questions asked."""
        project, opening = None, Project.create if create else Project.open
        title = self.tr("Opening {name}…").format(name=path.stem)
        detail = self.tr("A project from an earlier Slotsmith is backed up and upgraded first.")
        try:
            project = wait_for(self, title, detail, lambda _: opening(path), stoppable=False)
            view = ProjectView(project)
        except (SlotsmithError, OSError, MemoryError) as error:
            if project:
                project.close()
            self._refuse(path, error)
            return False
        self._drop_view()
        self._show_project(view)
        return True

    def _refuse(self, path: Path, error: Exception) -> None:
        if self.recovery.offer_backups(error, path):
            return
        if path in self.preferences.recent():
            self.message.say(
                explain(error), "error", self.tr("Remove from recent"), lambda: self._forget(path)
            )
        else:
            self.message.show_error(error)

    def put_aside(self, successor: Path | None = None) -> None:
        """Close the project. What was not stored is there again when it, or `successor`, is opened."""
        view = self.opened
        self._unsaved[(successor or view.workspace.project.path).resolve()] = view.unsaved()
        self._drop_view()
        self._show_welcome()

    def _forget(self, path: Path) -> None:
        self.preferences.forget(path)
        self.welcome.show_recent(self.preferences.recent())
        self.message.clear()

    def _show_project(self, view: ProjectView) -> None:
        self.view, workspace = view, view.workspace
        self._stack.addWidget(view)
        view.set_try_visible(self._try_visible)
        self._stack.setCurrentWidget(view)
        view.state_changed.connect(self.menus.refresh)
        workspace.failed.connect(self.recovery.show_error)
        workspace.recovered.connect(self._announce_return)
        workspace.history_ended.connect(self._announce_fresh_history)
        workspace.announced.connect(self.announce)
        workspace.stepped.connect(self._announce_step)
        workspace.import_asked.connect(self.transfers.choose_files)
        workspace.export_asked.connect(self.transfers.export)
        view.show_page("label")
        if unsaved := self._unsaved.pop(workspace.project.path, None):
            view.resume(unsaved)
        self.setWindowTitle(workspace.project.name)
        self.preferences.remember(workspace.project.path)
        if workspace.project.read_only:
            self.recovery.warn_read_only()
        else:
            self.announce(
                self.tr("Every edit is stored at once in {path}").format(path=workspace.project.path)
            )

    def _announce_return(self) -> None:
        self.message.say(self.tr("The project file can be reached again, and edits are stored."), "success")

    def _announce_fresh_history(self) -> None:
        self.announce(self.tr("Another program has edited this project, so undo starts afresh from here."))

    def _announce_step(self, change: Change, undone: bool) -> None:
        words = self.tr("Undone: {title}") if undone else self.tr("Redone: {title}")
        self.announce(words.format(title=in_language(change.title)))

    def close_project(self) -> None:
        if self.may_close():
            self._drop_view()
            self._show_welcome()

    def _show_welcome(self) -> None:
        self.welcome.show_recent(self.preferences.recent())
        self._stack.setCurrentWidget(self.welcome)
        self.welcome.setFocus()
        self.setWindowTitle("Slotsmith")
        self.menus.refresh()

    def may_close(self, *, keeping_drafts: bool = False, keeping_rows: bool = False) -> bool:
        view = self.view
        if self.transfers.busy() or (view and view.busy()):
            detail = self.tr("Closing stops it. Your labels and finished runs are kept.")
            if not confirm(self, self.tr("Work is still under way."), detail, self.tr("Stop and close")):
                return False
        if view is None:
            return True
        view.workspace.notice_others()
        if isinstance(view.workspace.trouble, ProjectGone) and not keeping_rows and not self._may_abandon():
            return False
        if view.try_it.correcting():
            detail = self.tr("They have not been added to the project.")
            if not confirm(self, self.tr("Discard the corrections in Try it?"), detail, self.tr("Discard")):
                return False
        if not keeping_drafts and (pending := len(view.label.pending())):
            detail = self.tr("Utterances that you changed and did not save: {count}.").format(count=pending)
            answer = ask(self, self.tr("Save your changes?"), detail, self.tr("Save"), self.tr("Discard"))
            if answer is None or (answer == 0 and not view.label.save_pending()):
                view.show_page("label")
                return False
        return True

    def _may_abandon(self) -> bool:
        """If the file was deleted, what is open may be all that is left of it."""
        detail = self.tr("If it was deleted or replaced, closing loses what is open here.")
        answers = self.tr("Save a copy…"), self.tr("Close anyway")
        answer = ask(self, self.tr("The project file is not where it was."), detail, *answers)
        if answer == 0:
            self.recovery.save_copy()
        return answer == 1

    def _drop_view(self) -> None:
        workers = self.findChildren(Worker)
        for worker in workers:  # all are told first, so that they wind down together
            worker.forget()
        for dialog in self.findChildren(QDialog):
            for worker in dialog.findChildren(Worker):
                worker.shutdown()
        self.transfers.shutdown()
        view, self.view = self.view, None
        self.message.clear()
        self.statusBar().clearMessage()
        if view:
            self._try_visible = not view.try_it.isHidden()
            view.shutdown()
            self._stack.removeWidget(view)
            view.deleteLater()

    def _may_forget(self) -> bool:
        """Work is left in `_unsaved` when its project would not open again."""
        names = ", ".join(path.stem for path, unsaved in self._unsaved.items() if unsaved.drafts)
        detail = self.tr("They come back if you restore or open {names} before you quit.").format(names=names)
        return not names or confirm(
            self, self.tr("Discard your unsaved changes?"), detail, self.tr("Discard")
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_forget() or not self.may_close():
            event.ignore()
            return
        self._drop_view()
        self.preferences.set_layout(self.saveGeometry(), self._try_visible)

    # Dropping

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self.transfers.can_take(event.mimeData()):
            # Always a copy: accepting a move would let the file manager delete the original.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.transfers.take(event.mimeData())
