"""What the tabs of the Test page have in common."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QWidget

from slotsmith_gui import theme
from slotsmith_gui.testing.sources import Tested
from slotsmith_gui.workspace import Workspace


class Tab(QWidget):
    """Built when first opened. `present` is called before it is seen, and again for each other report."""

    rows_asked = Signal(str, object)  # a title, and positions in the report to list on the Errors tab
    tested: Tested

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace

    def fill(self, layout: QLayout) -> None:
        layout.setContentsMargins(0, theme.M, 0, 0)
        self.setLayout(layout)

    def show_tested(self, tested: Tested) -> None:
        if getattr(self, "tested", None) is not tested:
            self.tested = tested
            self.present()

    def present(self) -> None:
        raise NotImplementedError

    def busy(self) -> bool:
        """Whether closing now would throw away work that the user asked for."""
        return False

    def list_rows(self, title: str, rows: Sequence[int]) -> None:
        self.rows_asked.emit(title, rows)
