"""The search field and filters above the table."""

from collections.abc import Collection, Sequence
from typing import Any, get_args

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QComboBox, QWidget

from slotsmith_gui.assist.sieve import LIKELY, SURE, Band
from slotsmith_gui.labels import LabelSet
from slotsmith_gui.titles import state_title
from slotsmith_gui.widgets.panels import row
from slotsmith_gui.widgets.plain import Button, Field
from slotsmith_storage.records import Filter, Kind, Row, State

_TYPING_PAUSE_MS = 150


class Choice(QComboBox):
    """Each entry stands for some fields of a Filter. The first stands for none."""

    def __init__(self, name: str, anything: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(5)
        self.setMaxVisibleItems(20)
        self._anything = anything
        self._meanings: list[dict[str, Any]] = [{}]

    def offer(self, entries: Sequence[tuple[str, dict[str, Any]]]) -> None:
        chosen = self.meaning()
        self.clear()
        self._meanings = [{}, *(meaning for _, meaning in entries)]
        self.addItems([self._anything, *(title for title, _ in entries)])
        self.setCurrentIndex(self._meanings.index(chosen) if chosen in self._meanings else 0)

    def meaning(self) -> dict[str, Any]:
        return self._meanings[max(0, self.currentIndex())]

    def follow(self, wanted: Filter) -> None:
        fits = [all(getattr(wanted, key) == value for key, value in m.items()) for m in self._meanings]
        self.setCurrentIndex(max(index for index, fit in enumerate(fits) if fit))

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(420, self.view().sizeHintForColumn(0) + 24))
        super().showPopup()


class FilterBar(QWidget):
    changed = Signal()

    def __init__(self, labels: LabelSet) -> None:
        super().__init__()
        self._labels = labels
        self._ids: Collection[int] | None = None
        self.search = Field(self.tr("Search"), icon="magnifying-glass")
        self.intent = Choice(self.tr("Filter by intent"), self.tr("Any intent"))
        self.slot = Choice(self.tr("Filter by slot"), self.tr("Any slot"))
        self.state = Choice(self.tr("Filter by state"), self.tr("Any state"))
        self.split = Choice(self.tr("Filter by split"), self.tr("Any split"))
        # The rows are those most like this one.
        self.like: Row | None = None
        self.confidence = Choice(self.tr("Filter by confidence"), self.tr("Any confidence"))
        self.confidence.offer(
            [
                (self.tr("Sure: {share:.0%} or more").format(share=SURE), {"band": "sure"}),
                (self.tr("Likely: from {share:.0%}").format(share=LIKELY), {"band": "likely"}),
                (self.tr("Unsure: under {share:.0%}").format(share=LIKELY), {"band": "unsure"}),
                (self.tr("Model disagrees"), {"band": "disagrees"}),
            ]
        )
        self._choices = (self.intent, self.slot, self.state, self.split)
        states = [(state_title(state), {"state": state}) for state in get_args(State)]
        self.state.offer([*states, (self.tr("Handed out"), {"out": True})])
        splits = [(self.tr("Train"), {"split": "train"}), (self.tr("Test"), {"split": "test"})]
        self.split.offer([*splits, (self.tr("Pinned"), {"pinned": True})])
        self._reset = Button("", self.reset, look="quiet", icon="x", tip=self.tr("Clear the filters"))
        self._reset.setEnabled(False)
        self.search.setMinimumWidth(120)
        plain = ((choice, 4 if choice is self.intent else 3) for choice in self._choices)
        self.setLayout(row((self.search, 4), *plain, (self.confidence, 4), self._reset))
        self._pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._announce)
        self.search.textEdited.connect(self._typed)
        for choice in (*self._choices, self.confidence):
            choice.activated.connect(self._announce)
        labels.changed.connect(self._offer_labels)
        self._offer_labels()

    def filter(self) -> Filter:
        fields = {key: value for choice in self._choices for key, value in choice.meaning().items()}
        return Filter(self.search.text(), ids=self._ids, **fields)

    def band(self) -> Band | None:
        return self.confidence.meaning().get("band")

    def set_filter(self, wanted: Filter, like: Row | None = None) -> None:
        self._ids, self.like = wanted.ids, like
        self.confidence.setCurrentIndex(0)
        self.search.setText(wanted.search)
        for choice in self._choices:
            choice.follow(wanted)
        self._announce()

    def reset(self) -> None:
        self.set_filter(Filter())

    def _typed(self) -> None:
        self._pause.start()

    def _announce(self) -> None:
        self._pause.stop()
        self._reset.setEnabled(self.filter() != Filter() or bool(self.band() or self.like))
        self.changed.emit()

    def _offer_labels(self) -> None:
        before = self.filter()
        choices: dict[Kind, Choice] = {"intent": self.intent, "slot": self.slot}
        for kind, choice in choices.items():
            names = sorted((label.name for label in self._labels.of(kind)), key=str.casefold)
            none = [(self.tr("No intent"), {"no_intent": True})] if kind == "intent" else []
            choice.offer([*none, *((name, {str(kind): name}) for name in names)])
        if self.filter() != before:
            self._announce()
