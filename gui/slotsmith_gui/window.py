"""The main window: Welcome, or one open project."""

from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMainWindow, QStackedWidget

from slotsmith.errors import SlotsmithError
from slotsmith_gui import launcher, theme
from slotsmith_gui.menus import Menus, ShortcutSheet
from slotsmith_gui.preferences import Preferences, free_project_path
from slotsmith_gui.project_view import ProjectView
from slotsmith_gui.transfers import Transfers
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.welcome.page import WelcomePage
from slotsmith_gui.widgets.panels import Message, column, holding
from slotsmith_gui.widgets.plain import ask, confirm
from slotsmith_gui.workers import Worker, explain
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
        suggested = free_project_path(self.tr("My assistant"))
        recent = self.preferences.recent()
        folder = recent[0].parent if recent else Path.home()
        # Replacing is never offered: a project that exists is refused.
        options = QFileDialog.Option.DontConfirmOverwrite
        name, _ = QFileDialog.getSaveFileName(
            self, self.tr("New project"), str(folder / suggested.name), self._file_filter(), options=options
        )
        if name:
            self.open_project(Path(name if name.endswith(SUFFIX) else name + SUFFIX), create=True)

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
        if self.view and not create and self.view.workspace.project.path == path.resolve():
            return True
        if not self._may_close():
            return False
        project = None
        try:
            project = Project.create(path) if create else Project.open(path)
            view = ProjectView(project)
        except SlotsmithError as error:
            if project:
                project.close()
            if path in self.preferences.recent():
                self.message.say(
                    explain(error), "error", self.tr("Remove from recent"), lambda: self._forget(path)
                )
            else:
                self.message.show_error(error)
            return False
        self._drop_view()
        self._show_project(view)
        return True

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
        workspace.failed.connect(self.message.show_error)
        workspace.announced.connect(self.announce)
        workspace.stepped.connect(self._announce_step)
        workspace.import_asked.connect(self.transfers.choose_files)
        workspace.export_asked.connect(self.transfers.export)
        view.show_page("label")
        self.setWindowTitle(workspace.project.name)
        self.preferences.remember(workspace.project.path)
        if workspace.project.read_only:
            self.message.say(self.tr("This project is read-only, so edits cannot be stored."), "warning")
        else:
            self.announce(
                self.tr("Every edit is stored at once in {path}").format(path=workspace.project.path)
            )

    def _announce_step(self, change: Change, undone: bool) -> None:
        words = self.tr("Undone: {title}") if undone else self.tr("Redone: {title}")
        self.announce(words.format(title=in_language(change.title)))

    def close_project(self) -> None:
        if self._may_close():
            self._drop_view()
            self._show_welcome()

    def _show_welcome(self) -> None:
        self.welcome.show_recent(self.preferences.recent())
        self._stack.setCurrentWidget(self.welcome)
        self.welcome.setFocus()
        self.setWindowTitle("Slotsmith")
        self.menus.refresh()

    def _may_close(self) -> bool:
        view = self.view
        if self.transfers.busy() or (view and view.busy()):
            detail = self.tr("Closing stops it. Your labels and finished runs are kept.")
            if not confirm(self, self.tr("Work is still under way."), detail, self.tr("Stop and close")):
                return False
        if view is None:
            return True
        if view.try_it.correcting():
            detail = self.tr("They have not been added to the project.")
            if not confirm(self, self.tr("Discard the corrections in Try it?"), detail, self.tr("Discard")):
                return False
        if pending := len(view.label.pending()):
            detail = self.tr("Utterances that you changed and did not save: {count}.").format(count=pending)
            answer = ask(self, self.tr("Save your changes?"), detail, self.tr("Save"), self.tr("Discard"))
            if answer is None or (answer == 0 and not view.label.save_pending()):
                view.show_page("label")
                return False
        return True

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

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close():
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
