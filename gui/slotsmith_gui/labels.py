"""The intents and slot labels on offer, with their colours and keys."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor

from slotsmith_gui import theme
from slotsmith_storage.records import Kind, Label


class LabelSet(QObject):
    """`workspace.labels` mirrors the project. A slot label that it lacks gets the next colour."""

    changed = Signal()  # names, colours, keys or descriptions; not counts

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._labels: dict[tuple[Kind, str], Label] = {}
        self._colours: dict[str, int] = {}

    def of(self, kind: Kind) -> list[Label]:
        return [label for label in self._labels.values() if label.kind == kind]

    def get(self, kind: Kind, name: str) -> Label | None:
        return self._labels.get((kind, name))

    def for_key(self, key: str) -> Label | None:
        return next((label for label in self._labels.values() if label.hotkey == key), None)

    def colour(self, slot_label: str) -> QColor:
        if slot_label not in self._colours:
            self._colours[slot_label] = max(self._colours.values(), default=-1) + 1
        return theme.series_colour(self._colours[slot_label])

    def replace_all(self, labels: Iterable[Label]) -> None:
        before = self._looks()
        self._labels = {(label.kind, label.name): label for label in labels}
        if self._looks() != before:
            self._colours = {label.name: label.colour for label in self.of("slot")}
            self.changed.emit()

    def _looks(self) -> list[object]:
        return [(key, it.colour, it.hotkey, it.description) for key, it in self._labels.items()]
