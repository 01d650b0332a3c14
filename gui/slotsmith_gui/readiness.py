"""Progress toward enough examples to train on."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtWidgets import QProgressBar, QWidget

from slotsmith_gui import theme
from slotsmith_gui.widgets.panels import column
from slotsmith_gui.widgets.plain import Text, tooltip
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.records import Kind, Label

# A rule of thumb for a first useful model. Training never insists on it.
ENOUGH: dict[Kind, int] = {"intent": 10, "slot": 5}
_FEWEST_ROWS = 20
# Real logs have a tail of rare labels, which must not hold the bar back for ever.
_MOST = 0.9


@dataclass(frozen=True)
class Readiness:
    share: float  # 1 is enough
    short: list[Label]  # fewest examples first


def readiness(labels: Sequence[Label], labelled_rows: int) -> Readiness:
    used = [label for label in labels if label.count]
    have = sum(min(label.count, ENOUGH[label.kind]) for label in used)
    need = sum(ENOUGH[label.kind] for label in used) * _MOST
    short = sorted((label for label in used if label.count < ENOUGH[label.kind]), key=lambda it: it.count)
    return Readiness(min(1, have / need if need else 0, labelled_rows / _FEWEST_ROWS), short)


class ReadinessMeter(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.title, self.detail = Text(), Text("", "caption", wrap=True)
        self.bar = QProgressBar(maximum=100, textVisible=False)
        self.bar.setAccessibleName(self.tr("Progress toward enough to train"))
        self.setLayout(column(self.title, self.bar, self.detail, margin=theme.S))
        workspace.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        labels, counts = self._workspace.labels, self._workspace.counts
        found = readiness([*labels.of("intent"), *labels.of("slot")], counts.total - counts.unlabelled)
        self.bar.setValue(int(found.share * 100))
        theme.set_style(self.bar, "success" if found.share == 1 else "")
        self.title.setText(
            self.tr("Enough to train") if found.share == 1 else self.tr("Toward a first model")
        )
        if found.short:
            names = ", ".join(label.name[:24] for label in found.short[:2]) + ("…" if found.short[2:] else "")
            self.detail.setText(self.tr("More examples would help: {names}").format(names=names))
        elif found.share < 1:
            self.detail.setText(
                self.tr("Aim for {count} examples of each intent.").format(count=ENOUGH["intent"])
            )
        else:
            self.detail.setText(self.tr("Every label has examples to learn from."))
        lines = (f"{label.name}: {label.count} / {ENOUGH[label.kind]}" for label in found.short[:20])
        self.setToolTip(tooltip("\n".join(lines)))
