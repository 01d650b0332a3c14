"""The settings of a run, as a form."""

import re
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFormLayout, QWidget

from slotsmith.encoders.table import ENCODERS
from slotsmith.errors import SettingsError
from slotsmith.training.advanced import OPTIONS
from slotsmith.training.compose import CONJUNCTIONS
from slotsmith.training.settings import Settings
from slotsmith_gui import theme
from slotsmith_gui.train.choices import Choice, EncoderPicker, effort_choice
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import column, holding, row
from slotsmith_gui.widgets.plain import Button, Field, Text, tooltip

# Full-width commas separate too, which is what an input method types.
_SEPARATOR = re.compile("[,，、]")


def for_encoder(settings: Settings, encoder: str) -> Settings:
    """`settings` with another encoder, and without what that encoder has no use for."""
    advanced = {name: value for name, value in settings.advanced.items() if OPTIONS[name].applies_to(encoder)}
    return replace(
        settings, encoder=encoder, frozen=settings.frozen and _pretrained(encoder), advanced=advanced
    )


def _pretrained(encoder: str) -> bool:
    return encoder not in ENCODERS or ENCODERS[encoder].pretrained


class SettingsForm(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.encoder = EncoderPicker()
        self.effort = effort_choice()
        self.device = Choice(
            self.tr("Device"),
            {"auto": self.tr("Automatic"), "cpu": "CPU", "cuda": "NVIDIA GPU", "mps": "Apple GPU"},
        )
        self.device.setToolTip(tooltip(self.tr("Automatic takes a GPU if there is one")))
        self._effort_note = Text("", "caption", wrap=True)
        self.frozen = QCheckBox(self.tr("Freeze the encoder"))
        self.frozen.setToolTip(tooltip(self.tr("Train only the heads: faster, and usually less accurate")))
        self.compose = Choice(
            self.tr("Composed intents"),
            {None: self.tr("Automatic"), True: self.tr("On"), False: self.tr("Off")},
        )
        compose_note = self.tr(
            "Joins utterances to teach several intents at once. Automatic does so where it helps."
        )
        built_in = ", ".join(word for words in CONJUNCTIONS.values() for word in words[:2] if word.isalpha())
        self.conjunctions = Field(self.tr("Conjunctions"), self.tr("Built in: {0}, …").format(built_in))
        self.conjunctions.setToolTip(tooltip(self.tr("Your own words to join with, separated by commas")))

        self.seed = Field(self.tr("Seed"), "0")
        self.seed.setToolTip(tooltip(self.tr("The same data, settings and seed give the same model")))
        self.options = {name: Field(name, self.tr("default")) for name in OPTIONS}
        self._grid = QFormLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.addRow(Text("seed"), self.seed)
        for name, field in self.options.items():
            # The names stay as they are in errors and on the command line.
            field.setToolTip(tooltip(in_language(OPTIONS[name].help)))
            self._grid.addRow(Text(name), field)
        # The project's own setting, not a run's, so `settings` leaves it out.
        self.test_rows = Choice(
            self.tr("Test on"),
            {
                "auto": self.tr("Imported test set, or else a fifth"),
                "hashed": self.tr("Imported test set and a fifth"),
                "marked": self.tr("Imported test set only"),
            },
        )
        always = Text(self.tr("Marked and pinned rows are always tested too."), "caption", wrap=True)
        self._advanced = holding(column(self._grid, _titled(self.test_rows, always), spacing=theme.M))
        self.advanced = Button(self.tr("Advanced"), look="quiet")
        self.advanced.setCheckable(True)
        self.advanced.toggled.connect(self._unfold)

        effort_and_device = row((_titled(self.effort), 1), (_titled(self.device), 1))
        self.setLayout(
            column(
                column(Text(self.tr("Encoder")), self.encoder, spacing=theme.XS),
                column(effort_and_device, self._effort_note, spacing=theme.XS),
                self.frozen,
                _titled(self.compose, Text(compose_note, "caption", wrap=True), self.conjunctions),
                row(self.advanced, None),
                self._advanced,
                None,
                spacing=theme.M,
            )
        )
        self.encoder.changed.connect(self._changed)
        self.frozen.toggled.connect(self._changed)
        for choice in (self.effort, self.device, self.compose):
            choice.currentIndexChanged.connect(self._changed)
        for field in (self.conjunctions, self.seed, *self.options.values()):
            field.textChanged.connect(self._changed)
        self._unfold(False)
        self._changed()

    def settings(self) -> Settings:
        """Raises a SettingsError for what is wrong whatever the data is. `plan` finds the rest."""
        if not (encoder := self.encoder.value()):
            raise SettingsError(self.tr("Type a Hugging Face id such as owner/name, or choose a folder."))
        try:
            seed = int(self.seed.text().strip() or 0)
        except ValueError:
            problem = self.tr("The seed must be a whole number, not “{0}”.")
            raise SettingsError(problem.format(self.seed.text())) from None
        typed = Settings(
            effort=self.effort.value(),
            frozen=self.frozen.isChecked(),
            seed=seed,
            device=self.device.value(),
            compose_intents=self.compose.value(),
            conjunctions=tuple(filter(None, map(str.strip, _SEPARATOR.split(self.conjunctions.text())))),
            advanced={name: value for name, field in self.options.items() if (value := field.text().strip())},
        )
        return for_encoder(typed, encoder)

    def set_settings(self, settings: Settings) -> None:
        self.encoder.set_value(settings.encoder)
        self.effort.set_value(settings.effort)
        self.device.set_value(settings.device)
        self.frozen.setChecked(settings.frozen)
        self.compose.set_value(settings.compose_intents)
        self.conjunctions.setText(", ".join(settings.conjunctions))
        self.seed.setText(str(settings.seed or ""))
        for name, field in self.options.items():
            field.setText(settings.advanced.get(name, ""))
        # A value that is in force is never out of sight.
        self.advanced.setChecked(bool(settings.advanced or settings.seed))

    def _unfold(self, shown: bool) -> None:
        self._advanced.setVisible(shown)
        self.advanced.setIcon(theme.icon("caret-down" if shown else "caret-right"))

    def _changed(self) -> None:
        encoder, quick = self.encoder.value(), self.effort.value() == "quick"
        pretrained = _pretrained(encoder)
        self.frozen.setEnabled(pretrained and not quick)
        if self.effort.value() == "thorough":
            note = self.tr("Every layer, and at least twice the steps. For large projects.")
        elif not quick:
            note = self.tr("Suits most projects. Quick gives a first answer sooner.")
        elif pretrained:
            note = self.tr("The encoder stays frozen, and the heads are solved in one pass.")
        else:
            note = self.tr("Fewer training steps.")
        self._effort_note.setText(note)
        self.conjunctions.setVisible(self.compose.value() is not False)
        for name, field in self.options.items():
            self._grid.setRowVisible(field, OPTIONS[name].applies_to(encoder))
        self.changed.emit()


def _titled(field: QWidget, *below: QWidget) -> QWidget:
    return holding(column(Text(field.accessibleName()), field, *below, spacing=theme.XS))
