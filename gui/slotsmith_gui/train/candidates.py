"""The ticks that say which encoders to compare."""

from collections.abc import Collection

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QGridLayout, QWidget

from slotsmith.encoders.table import ENCODERS
from slotsmith_gui import theme
from slotsmith_gui.train.choices import effort_choice
from slotsmith_gui.train.wording import encoder_title
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import column, row
from slotsmith_gui.widgets.plain import Field, Text

# An encoder, and whether it is frozen.
Candidate = tuple[str, bool]


class Candidates(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        # None stands for whatever `other` names.
        self.boxes: dict[tuple[str | None, bool], QCheckBox] = {}
        self.other = Field(self.tr("Hugging Face id or folder"))
        self.other.setMinimumWidth(200)
        pretrained = QGridLayout()
        pretrained.setHorizontalSpacing(theme.L)
        pretrained.setVerticalSpacing(theme.XS)
        pretrained.addWidget(Text(self.tr("Pretrained"), "heading"), 0, 0)
        names = [name for name, info in ENCODERS.items() if info.pretrained]
        for line, name in enumerate([*names, None], start=1):
            if name:
                pretrained.addWidget(Text(encoder_title(name)), line, 0)
                pretrained.addWidget(Text(in_language(ENCODERS[name].languages), "caption"), line, 1)
            else:
                pretrained.addWidget(self.other, line, 0, 1, 2)
            for frozen, text in ((False, self.tr("Fine-tuned")), (True, self.tr("Frozen"))):
                box = self._box(name, frozen, text)
                title = encoder_title(name) if name else self.tr("Another model")
                box.setAccessibleName(f"{title}, {text}")
                pretrained.addWidget(box, line, 2 + frozen)

        scratch = [
            self._box(name, False, encoder_title(name))
            for name, info in ENCODERS.items()
            if not info.pretrained
        ]
        self.effort = effort_choice()
        heading = Text(self.tr("From scratch"), "heading")
        effort = row(Text(self.tr("Effort")), (self.effort, 1))
        right = column(heading, *scratch, None, effort, spacing=theme.XS)
        self.setLayout(row(pretrained, right, None, spacing=2 * theme.XL))
        self.other.textChanged.connect(self._changed)
        self.effort.currentIndexChanged.connect(self._changed)
        self._changed()

    def ticked(self) -> list[Candidate]:
        chosen = [key for key, box in self.boxes.items() if box.isChecked() and self._possible(*key)]
        return list(dict.fromkeys((name or self.other.text().strip(), frozen) for name, frozen in chosen))

    def tick(self, candidates: Collection[Candidate]) -> None:
        for name, _ in candidates:
            if name not in ENCODERS:
                self.other.setText(name)
        wanted = {(name if name in ENCODERS else None, frozen) for name, frozen in candidates}
        for key, box in self.boxes.items():
            box.setChecked(key in wanted)

    def _box(self, name: str | None, frozen: bool, text: str) -> QCheckBox:
        box = self.boxes[name, frozen] = QCheckBox(text)
        box.toggled.connect(self._changed)
        return box

    def _possible(self, name: str | None, frozen: bool) -> bool:
        if name and not ENCODERS[name].pretrained:
            return True
        # Quick never fine-tunes, so that row would only repeat the frozen one.
        return bool(name or self.other.text().strip()) and (frozen or self.effort.value() != "quick")

    def _changed(self) -> None:
        for key, box in self.boxes.items():
            box.setEnabled(self._possible(*key))
        self.changed.emit()
