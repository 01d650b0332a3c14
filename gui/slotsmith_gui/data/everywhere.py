"""Tag this value everywhere, after a look at where that is."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt, QTimer
from PySide6.QtWidgets import QCheckBox, QHeaderView, QWidget

from slotsmith.cancel import CancelToken
from slotsmith.text.matching import ValueMatcher
from slotsmith.text.units import units
from slotsmith.utterance import Slot, Utterance
from slotsmith_gui.titles import one_line
from slotsmith_gui.widgets.chips_view import PROPOSAL_ROLE, UTTERANCE_ROLE, ChipsDelegate, Index
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import Message, table
from slotsmith_gui.widgets.picker import LabelPicker
from slotsmith_gui.widgets.plain import Field, Text
from slotsmith_gui.workers import Worker
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.edits import SetManyLabels
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter

_ROOT = QModelIndex()
TICK, QUESTION, TEXT = range(3)


@dataclass(frozen=True, slots=True)
class Place:
    row_id: int
    utterance: Utterance
    spans: tuple[tuple[int, int], ...]


def find_untagged(project: Project, value: str, cancel: CancelToken) -> list[Place]:
    """Where `value` stands outside every slot."""
    matcher = ValueMatcher([(value, None)])
    # SQLite narrows the rows by one unit; the whole value may be spaced differently in them.
    longest = max((value[start:end] for start, end in units(value)), key=len)
    places = []
    for row in project.stream(Filter(search=longest)):
        cancel.check()
        taken = [(slot.start, slot.end) for slot in row.utterance.slots or ()]
        if found := matcher.find(row.utterance.text, taken):
            places.append(Place(row.id, row.utterance, tuple((match.start, match.end) for match in found)))
    return places


class _Preview(QAbstractTableModel):
    """A tick box and the row, with the slots to come drawn as proposals."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.places: list[Place] = []
        # After another question the same words may be another slot, so those rows start unticked.
        self.question: str | None = None
        self._toggled: set[int] = set()
        self.pattern = Slot(0, 1, "…")

    def show_places(self, places: list[Place]) -> None:
        self.beginResetModel()
        self.places = places
        self.endResetModel()

    def ticked(self, place: Place) -> bool:
        return (place.utterance.question == self.question) != (place.row_id in self._toggled)

    def new_slots(self, place: Place) -> tuple[Slot, ...]:
        return tuple(replace(self.pattern, start=start, end=end) for start, end in place.spans)

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.places)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 3

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        place = self.places[index.row()]
        if index.column() == QUESTION:
            shown = role in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
            return one_line(place.utterance.question, 200) if shown else None
        if role == Qt.ItemDataRole.AccessibleTextRole:
            return place.utterance.text
        if role == Qt.ItemDataRole.CheckStateRole and index.column() == TICK:
            return Qt.CheckState.Checked if self.ticked(place) else Qt.CheckState.Unchecked
        if role == UTTERANCE_ROLE:
            return place.utterance
        return Utterance(place.utterance.text, slots=self.new_slots(place)) if role == PROPOSAL_ROLE else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable

    def setData(self, index: Index, value: Any, role: int = Qt.ItemDataRole.EditRole) -> bool:
        self._toggled ^= {self.places[index.row()].row_id}
        self.dataChanged.emit(index, index)
        return True


class EverywhereDialog(Dialog):
    """`like` is the slot that the person started from. The new ones take its label, role and value.

    `question` is that of its row.
    """

    def __init__(
        self,
        workspace: Workspace,
        parent: QWidget,
        value: str = "",
        like: Slot | None = None,
        question: str | None = None,
    ) -> None:
        super().__init__(parent, self.tr("Tag this value everywhere"), "")
        self._workspace = workspace
        self._found: list[Place] = []
        self._label = like.label if like else None
        self.value = Field(self.tr("The words to tag"), icon="text-t")
        self.picker = LabelPicker(workspace.labels, "slot", lines=2, keys=False)
        self.unlabelled = QCheckBox()
        self.message = Message()
        self._summary = Text("", "muted", wrap=True)
        self.preview = _Preview(self)
        self.preview.pattern = like or self.preview.pattern
        self.preview.question = question
        view = table(self.tr("Preview"))
        view.setModel(self.preview)
        view.setItemDelegateForColumn(TEXT, ChipsDelegate(workspace.labels, view))
        view.horizontalHeader().hide()
        view.horizontalHeader().setSectionResizeMode(TEXT, QHeaderView.ResizeMode.Stretch)
        view.setColumnWidth(TICK, 36)
        view.setColumnWidth(QUESTION, 200)
        view.setColumnHidden(QUESTION, not workspace.has_questions)
        self.lay_out(self.value, self.picker, self.message, (view, 1), self.unlabelled, self._summary)
        self.resize(720, 620)
        self._worker = Worker(self)
        self._worker.done.connect(self._take)
        self._worker.failed.connect(self.message.show_error)
        self._pause = QTimer(self, singleShot=True, interval=150)
        self._pause.timeout.connect(self._search)
        self.value.setText(value)
        self.value.textChanged.connect(self._retyped)
        self.value.submitted.connect(self.picker.setFocus)
        self.picker.picked.connect(self._pick)
        self.picker.finished.connect(self.action.click)
        self.picker.mark([self._label] if self._label else [])
        self.unlabelled.toggled.connect(self._list)
        self.preview.dataChanged.connect(self._count)
        # Tagging writes a row's slots whole, so it must not start from slots that have since changed.
        workspace.changed.connect(self._search_again)
        self._search()
        self._list()

    def _retyped(self) -> None:
        self.preview.pattern = replace(self.preview.pattern, value=None)
        self._search_again()

    def _search_again(self) -> None:
        self._worker.forget()
        self._pause.start()
        self._take([])

    def _search(self) -> None:
        project, value = self._workspace.project, self.value.text()
        if units(value):
            self._worker.run(lambda job: find_untagged(project, value, job.cancel))
        self._count()

    def _take(self, places: list[Place]) -> None:
        self._found = places
        self._list()

    def _pick(self, label: str) -> None:
        if label != self._label:
            self._label, self.preview.pattern = label, Slot(0, 1, label)
        self.picker.mark([label])
        self._list()

    def _list(self) -> None:
        # A row with one slot counts as having no others, which is unknown for a row that nobody has read.
        checked = [place for place in self._found if place.utterance.slots is not None]
        unread = len(self._found) - len(checked)
        words = self.tr(
            "Also where slots are not labelled yet ({count:,}): these will count as having no others"
        )
        self.unlabelled.setText(words.format(count=unread))
        self.unlabelled.setVisible(unread > 0)
        self.preview.show_places(self._found if self.unlabelled.isChecked() else checked)
        self._count()

    def _ticked(self) -> list[Place]:
        return [place for place in self.preview.places if self.preview.ticked(place)]

    def _count(self) -> None:
        count = len(self._ticked())
        self.action.setText(self.tr("Tag in {count:,}").format(count=count))
        self.action.setEnabled(count > 0 and self._label is not None)
        if self._worker.busy() or self._pause.isActive():
            self._summary.setText(self.tr("Searching…"))
        elif not self._found:
            self._summary.setText(self.tr("It is untagged nowhere.") if self.value.text().strip() else "")
        elif not self.preview.places:
            self._summary.setText(
                self.tr("It stands only in rows whose slots are not labelled yet. Tick the box.")
            )
        elif self._label is None:
            self._summary.setText(self.tr("Pick a slot label."))
        elif any(place.utterance.question != self.preview.question for place in self.preview.places):
            self._summary.setText(
                self.tr("Rows that answer another question start unticked: the words may mean otherwise.")
            )
        else:
            self._summary.setText(
                self.tr("Untick any that are wrong. Rows changed in bulk leave the test set.")
            )

    def accept(self) -> None:
        if self._workspace.notice_others():
            return
        labels = {
            place.row_id: (None, (*(place.utterance.slots or ()), *self.preview.new_slots(place)))
            for place in self._ticked()
        }
        title = self.tr("Tag “{value}” everywhere").format(value=self.value.text().strip())
        super().accept()
        self._workspace.apply_large(SetManyLabels(labels, name=title))

    def done(self, result: int) -> None:
        self._workspace.changed.disconnect(self._search_again)
        self._pause.stop()
        self._worker.shutdown()
        super().done(result)
