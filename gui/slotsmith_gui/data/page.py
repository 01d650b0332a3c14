"""The project as a whole: its utterances, its labels, groups of alike rows, and checks."""

from functools import cached_property
from typing import TypeVar

from PySide6.QtWidgets import QTabWidget, QWidget

from slotsmith_gui import theme
from slotsmith_gui.assist.checks import ChecksTab
from slotsmith_gui.assist.discover import DiscoverTab
from slotsmith_gui.data.label_list import LabelList
from slotsmith_gui.data.utterances import UtterancesTab
from slotsmith_gui.widgets.panels import column, holding, row
from slotsmith_gui.widgets.plain import Button, Text
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Filter, Row

UTTERANCES, LABELS, DISCOVER, CHECKS = range(4)
_Tab = TypeVar("_Tab", bound=QWidget)


class DataPage(QWidget):
    """All tabs but the first are built when they are first wanted."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.utterances = UtterancesTab(workspace)
        self._workspace = workspace
        self.tabs = QTabWidget()
        self._frames = [column() for _ in range(4)]
        titles = self.tr("Utterances"), self.tr("Labels"), self.tr("Discover"), self.tr("Checks")
        for frame, title in zip(self._frames, titles, strict=True):
            frame.setContentsMargins(0, theme.M, 0, 0)
            frame.setSpacing(theme.L)
            self.tabs.addTab(holding(frame), title)
        self._frames[UTTERANCES].addWidget(self.utterances)
        self.tabs.currentChanged.connect(self._build)
        header = row(
            Text(self.tr("Data"), "title"),
            None,
            Button(self.tr("Import…"), workspace.import_asked.emit, icon="download-simple"),
            Button(self.tr("Export…"), lambda: workspace.export_asked.emit(workspace.filter), icon="export"),
        )
        self.setLayout(column(header, (self.tabs, 1), margin=theme.XL))

    def _build(self, tab: int) -> tuple[QWidget, ...]:
        if tab == LABELS:
            return self.intents, self.slots
        return (self.discover,) if tab == DISCOVER else (self.checks,) if tab == CHECKS else ()

    def _placed(self, tab: int, widget: _Tab, place: int = 0) -> _Tab:
        self._frames[tab].insertWidget(place, widget)
        widget.show()
        return widget

    @cached_property
    def intents(self) -> LabelList:
        return self._placed(LABELS, LabelList(self._workspace, "intent", self.tr("Intents")))

    @cached_property
    def slots(self) -> LabelList:
        return self._placed(LABELS, LabelList(self._workspace, "slot", self.tr("Slot labels")), -1)

    @cached_property
    def discover(self) -> DiscoverTab:
        return self._placed(DISCOVER, DiscoverTab(self._workspace))

    @cached_property
    def checks(self) -> ChecksTab:
        return self._placed(CHECKS, ChecksTab(self._workspace))

    def show_rows(self, wanted: Filter, like: Row | None = None) -> None:
        self.tabs.setCurrentIndex(UTTERANCES)
        self.utterances.filters.set_filter(wanted, like)

    def search(self) -> None:
        self.tabs.setCurrentIndex(UTTERANCES)
        self.utterances.filters.search.setFocus()
        self.utterances.filters.search.selectAll()

    def take_focus(self) -> None:
        if self.utterances.isVisible():
            self.utterances.table.setFocus()
        elif self.tabs.currentIndex() == CHECKS and self.checks.table.isVisible():
            self.checks.table.setFocus()
        else:
            self.tabs.setFocus()
