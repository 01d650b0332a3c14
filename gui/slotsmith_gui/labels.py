"""The intents and slot labels on offer, with their colours and keys."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor

from slotsmith_gui import theme

Kind = Literal["intent", "slot"]
_DIGITS = "123456789"


@dataclass(frozen=True, slots=True)
class Label:
    name: str
    count: int = 0
    colour: str | None = None
    hotkey: str | None = None
    description: str = ""


class LabelSet(QObject):
    """`workspace.labels` mirrors the project. A fresh one colours slot labels as it meets them."""

    changed = Signal()  # names, colours, keys or descriptions; not counts

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._labels: dict[Kind, dict[str, Label]] = {"intent": {}, "slot": {}}
        self._colours: dict[str, str] = {}

    def of(self, kind: Kind) -> list[Label]:
        return list(self._labels[kind].values())

    def get(self, kind: Kind, name: str) -> Label | None:
        return self._labels[kind].get(name)

    def for_key(self, kind: Kind, key: str) -> str | None:
        return next((label.name for label in self._labels[kind].values() if label.hotkey == key), None)

    def colour(self, slot_label: str) -> QColor:
        if slot_label not in self._colours:
            used = Counter(self._colours.values())
            self._colours[slot_label] = min(theme.SLOT_COLOURS, key=used.__getitem__)
        return QColor(self._colours[slot_label])

    def replace_all(self, intents: Iterable[Label], slots: Iterable[Label]) -> None:
        """Give each kind oldest first: the free digits and colours go out in that order, and so stay put."""
        before = self._looks()
        self._labels = {"intent": _with_digits(list(intents)), "slot": _with_digits(list(slots))}
        if self._looks() != before:
            self._colours = {label.name: label.colour for label in self.of("slot") if label.colour}
            for name in self._labels["slot"]:
                self.colour(name)
            self.changed.emit()

    def _looks(self) -> list[object]:
        return [
            (kind, label.name, label.colour, label.hotkey, label.description)
            for kind, labels in self._labels.items()
            for label in labels.values()
        ]


def _with_digits(labels: list[Label]) -> dict[str, Label]:
    taken = {label.hotkey for label in labels}
    free = [digit for digit in _DIGITS if digit not in taken]
    return {
        label.name: replace(label, hotkey=free.pop(0)) if free and not label.hotkey else label
        for label in labels
    }
