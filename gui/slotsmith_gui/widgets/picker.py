"""Choose a label among many by clicking or typing, or make a new one."""

from collections.abc import Collection

from PySide6.QtCore import QEvent, QObject, Signal
from PySide6.QtWidgets import QWidget

from slotsmith.limits import NAME_CHARACTERS
from slotsmith.text.normal import normalise
from slotsmith_gui import theme
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.widgets.panels import column
from slotsmith_gui.widgets.pills import Pill, PillList, State
from slotsmith_gui.widgets.plain import Field, Text
from slotsmith_storage.records import Kind

NO_INTENT_KEY = "0"
SEARCH_KEYS = (" ", "/")
RESERVED_KEYS = (NO_INTENT_KEY, *SEARCH_KEYS)
_NEW = 0  # the row of the pill that creates a label


class LabelPicker(QWidget):
    """`picked` carries the label's name, or "" for "no intent"."""

    picked = Signal(str)
    finished = Signal()  # Enter with nothing typed

    def __init__(
        self,
        labels: LabelSet,
        kind: Kind,
        *,
        lines: int = 0,
        keys: bool = True,
        creates: bool = True,
        without: Collection[str] = (),
    ) -> None:
        super().__init__()
        self._labels, self._kind, self._keys = labels, kind, keys
        self._creates, self._without = creates, without
        self._marks: dict[str, State] = {}
        self._unsaved: list[str] = []
        self._rows: dict[str, int] = {}
        self._searchable: list[str] = []
        self._matches: list[int] = []
        intents = kind == "intent"
        name = self.tr("Find or create an intent") if intents else self.tr("Find or create a slot label")
        self.field = Field(name if creates else self.tr("Find a label"), icon="magnifying-glass")
        self.field.setMaxLength(NAME_CHARACTERS)
        self.list = PillList(self.tr("Intents") if intents else self.tr("Slot labels"), lines)
        self._hint = Text(
            self.tr("Select some words, then type a name for what they are."), "muted", wrap=True
        )
        self.setLayout(column(self.field, self._hint, (self.list, 1), spacing=theme.S))
        self.setFocusProxy(self.field)
        self.field.textChanged.connect(self._filter)
        self.field.submitted.connect(self._submit)
        self.field.escaped.connect(self.field.clear)
        self.field.stepped.connect(self._step)
        self.field.installEventFilter(self)
        self.list.picked.connect(self._pick)
        labels.changed.connect(self._rebuild)
        self._rebuild()

    def start(self, typed: str = "") -> None:
        self.field.setFocus()
        self.field.setText(typed)

    def mark(
        self, chosen: Collection[str], proposed: Collection[str] = (), in_use: Collection[str] = ()
    ) -> None:
        """Light up labels. Any of these, or of `in_use`, that the project lacks is offered as well."""
        known = self._labels.get
        unsaved = sorted(name for name in {*chosen, *in_use} if name and not known(self._kind, name))
        before, self._marks = self._marks, dict.fromkeys(proposed, "proposed")
        self._marks.update(dict.fromkeys(chosen, "chosen"))
        if unsaved != self._unsaved:
            self._unsaved = unsaved
            self._rebuild()
            return
        for name in (before.keys() | self._marks.keys()) & self._rows.keys():
            self.list.pills[self._rows[name]].state = self._marks.get(name, "offered")
        self.list.viewport().update()

    def _rebuild(self) -> None:
        offered = [(label.name, label.hotkey, label.description) for label in self._labels.of(self._kind)]
        offered += [(name, None, "") for name in self._unsaved if not self._labels.get(self._kind, name)]
        # Those with a key come first, digits in their order; the rest go by name.
        offered.sort(
            key=lambda entry: (
                not entry[1],
                entry[1] if entry[1] and entry[1].isdigit() else entry[0].casefold(),
            )
        )
        pills = [
            Pill(
                name,
                name,
                colour=self._labels.colour(name) if self._kind == "slot" else None,
                key=key,
                tip=tip,
            )
            for name, key, tip in offered
        ]
        if self._kind == "intent":
            pills.insert(0, Pill("", self.tr("No intent"), key=NO_INTENT_KEY, tip=self.tr("Out of scope")))
        pills = [pill for pill in pills if pill.name not in self._without]
        self._rows = {pill.name: row for row, pill in enumerate(pills, 1)}
        for pill in pills:
            pill.state = self._marks.get(pill.name, "offered")
            pill.key = pill.key if self._keys else None
        self._searchable = ["", *(_searchable(f"{pill.text} {pill.name and pill.tip}") for pill in pills)]
        self.list.set_pills([Pill("", "", "new"), *pills])
        self._filter()

    def _filter(self) -> None:
        typed = " ".join(self.field.text().split())
        wanted = _searchable(typed)
        words = wanted.split()
        rows = range(1, len(self._searchable))
        found = [row for row in rows if all(word in self._searchable[row] for word in words)]
        creates = self._creates and bool(typed) and typed not in self._rows
        self._matches = [_NEW] * creates + found
        shown = set(self._matches)
        self.list.replace_pill(_NEW, Pill(typed, self.tr("Create “{name}”").format(name=typed), "new"))
        for row in range(self.list.count()):
            if self.list.isRowHidden(row) == (row in shown):
                self.list.setRowHidden(row, row not in shown)
        self._hint.setVisible(self._creates and not self._matches)
        self.list.fit()

        def closeness(row: int) -> tuple[bool, bool, bool, int]:
            name = self.list.pills[row].text
            folded = _searchable(name)
            return name != typed, not folded.startswith(wanted), wanted not in folded, len(name)

        self.list.setCurrentRow(min(found, key=closeness, default=_NEW) if typed else -1)
        if not typed:
            self.list.scrollToTop()

    def _step(self, by: int) -> None:
        if self._matches:
            current = self.list.currentRow()
            place = self._matches.index(current) + by if current in self._matches else min(by, 0)
            self.list.setCurrentRow(self._matches[place % len(self._matches)])

    def _submit(self) -> None:
        if self.list.currentRow() in self._matches:
            self._pick(self.list.pills[self.list.currentRow()])
        else:
            self.field.clear()
            self.finished.emit()

    def _pick(self, pill: Pill) -> None:
        self.field.clear()
        self.list.setCurrentRow(-1)
        self.picked.emit(pill.name)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
            self.list.mark_current = event.type() == QEvent.Type.FocusIn
            self.list.viewport().update()
        return False


def _searchable(text: str) -> str:
    return normalise(text.replace("_", " "))
