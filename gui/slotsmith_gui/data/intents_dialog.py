"""Giving the same intents to many rows."""

from collections.abc import Sequence
from typing import Literal

from PySide6.QtWidgets import QRadioButton, QWidget

from slotsmith_gui import theme
from slotsmith_gui.draft import toggled
from slotsmith_gui.widgets.dialog import Dialog
from slotsmith_gui.widgets.panels import row
from slotsmith_gui.widgets.picker import LabelPicker
from slotsmith_gui.widgets.pills import PillList, intent_names, intent_pills
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.edits import SetIntents

Mode = Literal["replace", "add", "remove"]


class IntentsDialog(Dialog):
    def __init__(self, workspace: Workspace, ids: Sequence[int], parent: QWidget) -> None:
        super().__init__(parent, self.tr("Set intents"), self.tr("Apply to {count:,}").format(count=len(ids)))
        self._workspace, self._ids = workspace, ids
        self._intents: tuple[str, ...] | None = None
        self.picker = LabelPicker(workspace.labels, "intent", keys=False)
        self._chosen = PillList(self.tr("Chosen intents"), lines=2)
        self.modes: dict[Mode, QRadioButton] = {
            "replace": QRadioButton(self.tr("Replace theirs")),
            "add": QRadioButton(self.tr("Add to theirs")),
            "remove": QRadioButton(self.tr("Remove from theirs")),
        }
        self.modes["replace"].setChecked(True)
        self.lay_out((self.picker, 1), self._chosen, row(*self.modes.values(), None, spacing=theme.L))
        self.resize(560, 440)
        self.picker.picked.connect(self._toggle)
        self.picker.finished.connect(self.action.click)
        self._chosen.picked.connect(lambda pill: self._toggle(pill.name))
        self.action.setEnabled(False)
        self.picker.setFocus()

    def _toggle(self, name: str) -> None:
        self._intents = toggled(self._intents, name)
        self.picker.mark(intent_names(self._intents))
        self._chosen.set_pills(intent_pills(self._intents))
        self.action.setEnabled(self._intents is not None)
        if self._intents == ():
            self.modes["replace"].setChecked(True)
        for mode in ("add", "remove"):
            self.modes[mode].setEnabled(self._intents != ())

    def accept(self) -> None:
        mode = next(mode for mode, button in self.modes.items() if button.isChecked())
        self._workspace.apply_large(SetIntents(self._ids, self._intents or (), mode))
        super().accept()
