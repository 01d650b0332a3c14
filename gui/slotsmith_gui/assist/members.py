"""One group's utterances, to untick the strays from and to name."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut, QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QAbstractItemView, QWidget

from slotsmith.assist.candidate import Candidate
from slotsmith_gui.draft import toggled
from slotsmith_gui.titles import with_question
from slotsmith_gui.widgets.panels import column, row, table
from slotsmith_gui.widgets.picker import LabelPicker
from slotsmith_gui.widgets.pills import intent_names
from slotsmith_gui.widgets.plain import Button, ElidedText, no_mnemonic, tooltip
from slotsmith_gui.workspace import Workspace

_SHOWN_CHARACTERS = 400
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class MemberList(QWidget):
    named = Signal(object, object)  # the ticked rows' ids, and their intents

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._rows: Sequence[Candidate] = ()
        self._unticked: set[int] = set()
        self._intents: tuple[str, ...] | None = None
        self._title = ElidedText("", "heading")
        self.model = QStandardItemModel(self)
        self.table = table(self.tr("Utterances of the group"))
        self.table.setModel(self.model)
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.NoEditTriggers)
        self.table.horizontalHeader().hide()
        self.table.horizontalHeader().setStretchLastSection(True)
        self.table.verticalHeader().setDefaultSectionSize(30)
        self.picker = LabelPicker(workspace.labels, "intent", lines=2, keys=False)
        self.action = Button("", self._submit, look="primary", icon="check")
        hint = ElidedText(self.tr("Most typical first. Untick strays (Space)."), "caption")
        self.setLayout(column(self._title, (self.table, 1), self.picker, row((hint, 1), self.action)))
        QShortcut(QKeySequence("Space"), self.table, self._tick, context=Qt.ShortcutContext.WidgetShortcut)
        self.model.itemChanged.connect(self._ticked)
        self.picker.picked.connect(self._toggle)
        self.picker.finished.connect(self.action.click)
        self._show_choice()

    def show_group(self, title: str, rows: Sequence[Candidate]) -> None:
        if rows == self._rows:
            return
        self._rows, self._intents = rows, None
        # Ticks are kept across a look at another group, but strays that are all that is left start afresh.
        if self._unticked.issuperset(ids := [member.id for member in rows]):
            self._unticked.difference_update(ids)
        self._title.setText(title)
        self.model.clear()
        self.model.appendColumn([self._item(member) for member in rows])
        self.table.scrollToTop()
        self._show_choice()

    def _item(self, member: Candidate) -> QStandardItem:
        item = QStandardItem(with_question(*member.key, _SHOWN_CHARACTERS))
        item.setToolTip(tooltip(item.text()))
        item.setCheckable(True)
        item.setCheckState(_UNTICKED if member.id in self._unticked else _TICKED)
        return item

    def _tick(self) -> None:
        """All the selected rows, so that a run of strays at the end goes at once."""
        items = [self.model.item(index.row()) for index in self.table.selectionModel().selectedRows()]
        state = _UNTICKED if any(item.checkState() == _TICKED for item in items) else _TICKED
        for item in items:
            item.setCheckState(state)

    def _ticked(self, item: QStandardItem) -> None:
        change = self._unticked.discard if item.checkState() == _TICKED else self._unticked.add
        change(self._rows[item.row()].id)
        self._show_choice()

    def _toggle(self, name: str) -> None:
        self._intents = toggled(self._intents, name)
        self._show_choice()

    def _ids(self) -> list[int]:
        return [member.id for member in self._rows if member.id not in self._unticked]

    def _show_choice(self) -> None:
        count = len(self._ids())
        self.picker.mark(intent_names(self._intents))
        name = ", ".join(self._intents or [self.tr("No intent")])[:30]
        words = (
            self.tr("Label {count:,}") if self._intents is None else self.tr("Label {count:,} as “{name}”")
        )
        self.action.setText(no_mnemonic(words.format(count=count, name=name)))
        self.action.setEnabled(count > 0 and self._intents is not None)

    def _submit(self) -> None:
        self.named.emit(self._ids(), self._intents)
