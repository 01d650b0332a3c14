"""The project as a whole: its utterances, its labels, groups of alike rows, and checks."""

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


class DataPage(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.utterances = UtterancesTab(workspace)
        self.intents = LabelList(workspace, "intent", self.tr("Intents"))
        self.slots = LabelList(workspace, "slot", self.tr("Slot labels"))
        self.tabs = QTabWidget()
        self.add_tab(self.utterances, self.tr("Utterances"))
        self.add_tab(holding(column(self.intents, self.slots, spacing=theme.L)), self.tr("Labels"))
        self.discover, self.checks = DiscoverTab(workspace), ChecksTab(workspace)
        self.add_tab(self.discover, self.tr("Discover"))
        self.add_tab(self.checks, self.tr("Checks"))
        header = row(
            Text(self.tr("Data"), "title"),
            None,
            Button(self.tr("Import…"), workspace.import_asked.emit, icon="download-simple"),
            Button(self.tr("Export…"), lambda: workspace.export_asked.emit(workspace.filter), icon="export"),
        )
        self.setLayout(column(header, (self.tabs, 1), margin=theme.XL))

    def add_tab(self, tab: QWidget, title: str) -> None:
        padded = column(tab)
        padded.setContentsMargins(0, theme.M, 0, 0)
        self.tabs.addTab(holding(padded), title)

    def show_rows(self, wanted: Filter, like: Row | None = None) -> None:
        self.tabs.setCurrentIndex(0)
        self.utterances.filters.set_filter(wanted, like)

    def search(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.utterances.filters.search.setFocus()
        self.utterances.filters.search.selectAll()

    def take_focus(self) -> None:
        if self.utterances.isVisible():
            self.utterances.table.setFocus()
        else:
            (self.checks.table if self.checks.table.isVisible() else self.tabs).setFocus()
