"""An open project: the sidebar, the pages and Try it."""

from dataclasses import dataclass
from functools import partial
from importlib import import_module

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QFrame, QProgressBar, QSplitter, QStackedWidget, QWidget
from shiboken6 import isValid

from slotsmith_gui import theme
from slotsmith_gui.data.everywhere import EverywhereDialog
from slotsmith_gui.data.page import DataPage
from slotsmith_gui.draft import Draft
from slotsmith_gui.label.page import LabelPage
from slotsmith_gui.readiness import ReadinessMeter
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.tryit.panel import TryPanel
from slotsmith_gui.widgets.editor import UtteranceEditor
from slotsmith_gui.widgets.panels import column, holding, row
from slotsmith_gui.widgets.plain import Button, ElidedText, tooltip
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import PageName, Workspace
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter, Row

_SETTLED_MS = 700


@dataclass(frozen=True)
class Unsaved:
    """What a person has typed on the Label page and not yet stored."""

    drafts: dict[int, Draft]
    new_text: str


class ProjectView(QWidget):
    """Pages are built when they are first shown."""

    state_changed = Signal()  # which actions make sense

    def __init__(self, project: Project) -> None:
        super().__init__()
        self.workspace = workspace = Workspace(project, self)
        self.current: PageName = "label"
        self._pages: dict[PageName, QWidget] = {}
        self._stack = QStackedWidget()
        self._focus_before_edit: QWidget | None = None
        self.try_it = TryPanel(workspace)
        self._splitter = QSplitter(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=1)
        self._splitter.addWidget(self._stack)
        self._splitter.addWidget(self.try_it)
        self._splitter.setStretchFactor(0, 1)
        self._splitter.setSizes([800, 320])
        self._working = QProgressBar(maximum=0, textVisible=False)
        self._working.setAccessibleName(self.tr("Storing the edit"))
        self._working.hide()
        self._body = holding(row(self._sidebar(), (self._splitter, 1), spacing=0))
        self.setLayout(column((self._body, 1), self._working, spacing=0))
        workspace.page_asked.connect(self.show_page)
        workspace.row_asked.connect(self._show_row)
        workspace.filter_asked.connect(self._show_rows)
        workspace.similar_asked.connect(self._show_similar)
        workspace.busy_changed.connect(self._wait)
        workspace.changed.connect(self.state_changed)
        self.try_it.editor.changed.connect(self.state_changed)
        # Their first import takes a fifth of a second, which a click on them should not wait for.
        self._importer = Worker(self)
        soon = QTimer(self, singleShot=True)
        soon.timeout.connect(self._import_pages)
        soon.start(_SETTLED_MS)

    def _import_pages(self) -> None:
        self._importer.run(
            lambda _: [import_module(f"slotsmith_gui.{name}.page") for name in ("train", "testing")]
        )

    def _sidebar(self) -> QFrame:
        pages: tuple[tuple[PageName, str, str], ...] = (
            ("label", self.tr("Label"), "tag"),
            ("data", self.tr("Data"), "table"),
            ("train", self.tr("Train"), "lightning"),
            ("test", self.tr("Test"), "chart-bar"),
        )
        self.buttons = {
            name: Button(f" {title}", partial(self.show_page, name), look="nav", icon=icon)
            for name, title, icon in pages
        }
        for button in self.buttons.values():
            button.setCheckable(True)
        self._try_button = Button("", self.toggle_try, icon="chat-circle-dots")
        project = self.workspace.project
        name = ElidedText(project.name, "heading")
        name.setToolTip(tooltip(str(project.path)))
        self._size = ElidedText("", "caption")
        self.meter = ReadinessMeter(self.workspace)
        self.workspace.changed.connect(self._show_size)
        self._show_size()
        side = QFrame()
        side.setProperty("look", "side")
        side.setFixedWidth(188)
        heading = column(name, self._size, spacing=0, margin=theme.S)
        self.ship_button = Button(" " + self.tr("Ship"), self.ship, look="nav", icon="package")
        parts = (heading, *self.buttons.values(), self.ship_button, None, self.meter, self._try_button)
        side.setLayout(column(*parts, spacing=theme.XS, margin=theme.M))
        return side

    def _show_size(self) -> None:
        self._size.setText(self.tr("Utterances: {count:,}").format(count=self.workspace.counts.total))

    # Pages

    def page(self, name: PageName) -> QWidget:
        if name not in self._pages:
            self._pages[name] = self._build(name)
            self._stack.addWidget(self._pages[name])
        return self._pages[name]

    def _build(self, name: PageName) -> QWidget:
        if name == "label":
            label = LabelPage(self.workspace)
            label.state_changed.connect(self.state_changed)
            return label
        if name == "data":
            data = DataPage(self.workspace)
            data.utterances.label_asked.connect(self._label_listed)
            return data
        if name == "train":
            from slotsmith_gui.train.page import TrainPage

            return TrainPage(self.workspace, self._stack)
        from slotsmith_gui.testing.page import TestPage

        return TestPage(self.workspace)

    @property
    def label(self) -> LabelPage:
        page = self.page("label")
        assert isinstance(page, LabelPage)
        return page

    @property
    def data(self) -> DataPage:
        page = self.page("data")
        assert isinstance(page, DataPage)
        return page

    def show_page(self, name: PageName) -> None:
        page = self.page(name)
        self.current = name
        self._stack.setCurrentWidget(page)
        for other, button in self.buttons.items():
            button.setChecked(other == name)
        getattr(page, "take_focus", page.setFocus)()
        self.state_changed.emit()

    def _show_row(self, row_id: int) -> None:
        self.show_page("label")
        self.label.open_row(row_id)
        self.label.take_focus()

    def _show_rows(self, wanted: Filter) -> None:
        self.data.show_rows(wanted)
        self.show_page("data")

    def _show_similar(self, like: Row) -> None:
        self.data.show_rows(Filter(), like)
        self.show_page("data")

    def find_similar(self) -> None:
        """To the current row of the table, or else to the one on the Label page."""
        if like := self.data.utterances.current_row() if self.current == "data" else self.label.row:
            self._show_similar(like)

    def _label_listed(self) -> None:
        self.label.follow_filter()
        self.show_page("label")

    def search(self) -> None:
        self.show_page("data")
        self.data.search()

    def new_utterance(self) -> None:
        self.show_page("label")
        self.label.new_text.setFocus()

    def tag_everywhere(self) -> None:
        """Start from the words selected on the Label page, or else from the search."""
        draft, span = self.label.editor.draft, self.label.editor.canvas.selection
        if self.current == "label" and self.label.row and span:
            value, question = draft.text[span[0] : span[1]], draft.question
            EverywhereDialog(self.workspace, self, value, draft.slot_at(span), question).open()
        else:
            EverywhereDialog(self.workspace, self, self.workspace.filter.search).open()

    def ship(self) -> None:
        from slotsmith_gui.deploy.ship import ShipDialog

        ShipDialog(self.window(), self.workspace).open()

    def predict_file(self) -> None:
        from slotsmith_gui.deploy.predict import PredictFileDialog

        PredictFileDialog(self.window(), self.workspace).open()

    def set_try_visible(self, visible: bool) -> None:
        self.try_it.setVisible(visible)
        self._try_button.setText(self.tr("Hide Try it") if visible else self.tr("Try it"))

    def show_try(self, text: str = "", question: str | None = None) -> None:
        self.set_try_visible(True)
        self.try_it.try_text(text, question)

    def toggle_try(self) -> None:
        if self.try_it.isHidden():
            self.show_try()
        else:
            self.set_try_visible(False)

    # Undo: first what is unsaved in the editor in front, then the project

    def editor_in_front(self) -> UtteranceEditor | None:
        widget: QWidget | None = self.window().focusWidget()
        while widget is not None and not isinstance(widget, UtteranceEditor):
            widget = widget.parentWidget()
        if widget is not None and widget.isVisible():
            return widget
        return self.label.editor if self.current == "label" and self.label.row else None

    def step_title(self, back: bool) -> str | None:
        editor, project = self.editor_in_front(), self.workspace.project
        if editor and editor.can_step(back):
            return self.tr("Unsaved change")
        title = project.undo_title if back else project.redo_title
        return title and in_language(title)

    def step(self, back: bool) -> None:
        editor, title = self.editor_in_front(), self.step_title(back)
        if editor and editor.can_step(back):
            editor.step(back)
        elif title:
            (self.workspace.undo if back else self.workspace.redo)()

    def _wait(self, busy: bool) -> None:
        if busy == self._body.isEnabled():
            focus = self.window().focusWidget()
            self._working.setVisible(busy)
            self._body.setEnabled(not busy)
            if busy:
                self._focus_before_edit = focus
            elif self._focus_before_edit and isValid(self._focus_before_edit):
                self._focus_before_edit.setFocus()
            self.state_changed.emit()

    # Closing

    def busy(self) -> bool:
        """Whether a page has work under way that closing would throw away."""
        return any(getattr(page, "busy", bool)() for page in self._pages.values())

    def unsaved(self) -> Unsaved:
        return Unsaved(self.label.pending(), self.label.new_text.committed_text())

    def resume(self, unsaved: Unsaved) -> None:
        self.label.new_text.setText(unsaved.new_text)
        self.label.adopt(unsaved.drafts)

    def shutdown(self) -> None:
        # Nothing may start another thread between now and the view's deletion.
        self.hide()
        for timer in self.findChildren(QTimer):
            timer.stop()
        workers = self.findChildren(Worker)
        for worker in workers:  # all are told first, so that they wind down together
            worker.forget()
        self.workspace.finish_editing()
        for page in self._pages.values():
            getattr(page, "shutdown", bool)()
        for worker in workers:
            worker.shutdown()
        self.workspace.close()
