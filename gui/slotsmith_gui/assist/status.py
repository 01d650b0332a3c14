"""Where suggestions come from at the moment, and the choice of that."""

from functools import partial

from PySide6.QtCore import QCoreApplication, QPoint, Qt
from PySide6.QtWidgets import QMenu, QWidget

from slotsmith.assist.source import AUTO, LEXICAL, OFF, default_source
from slotsmith.training.events import Progress
from slotsmith_gui import theme
from slotsmith_gui.widgets.panels import row
from slotsmith_gui.widgets.plain import Button, ElidedText, tooltip
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.assisting import POOL, TEACHERS


def progress_words(progress: Progress) -> str:
    words = {
        "downloading": QCoreApplication.translate("assist", "Downloading the encoder"),
        "encoding": QCoreApplication.translate("assist", "Reading the utterances"),
        "loading": QCoreApplication.translate("assist", "Loading the encoder"),
    }.get(progress.stage, QCoreApplication.translate("assist", "Working"))
    return f"{words}: {progress.done / progress.total:.0%}" if progress.total else f"{words}…"


def percentage(confidence: float) -> str:
    """Rounded down, so that it agrees with the filters, and never 100%."""
    return f"{min(int(confidence * 100), 99)}%"


class SuggestionStatus(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._engine = workspace, workspace.engine
        self._confidence: float | None = None
        self.words = ElidedText("", "caption")
        self.button = Button("", self._show_menu, look="quiet", icon="sparkle", tip=self.tr("Suggestions"))
        self.setLayout(row(self.button, (self.words, 1), spacing=theme.XS))
        self._engine.learned.connect(self._show)
        self._engine.reader.changed.connect(self._show)
        self._show()

    def show_confidence(self, confidence: float | None) -> None:
        """That of the suggestion on screen."""
        self._confidence = confidence
        self._show()

    def menu(self) -> QMenu:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        pretrained = AUTO if default_source() in (LEXICAL, OFF) else default_source()
        for source, title in (
            (pretrained, self.tr("Suggest with a pretrained encoder (downloaded once)")),
            (LEXICAL, self.tr("Suggest from the words alone (no download)")),
            (OFF, self.tr("No suggestions")),
        ):
            action = menu.addAction(title, partial(self._engine.set_source, source))
            action.setCheckable(True)
            action.setChecked(source == self._engine.source)
        return menu

    def _show_menu(self) -> None:
        menu = self.menu()
        menu.popup(self.button.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def _show(self) -> None:
        reader, proposer, counts = self._engine.reader, self._engine.proposer, self._workspace.counts
        parts, details = [], [reader.problem] if reader.problem else []
        if not self._engine.on:
            parts.append(self.tr("Suggestions are off"))
        elif proposer and proposer.quick is None:
            parts.append(self.tr("Suggestions start after three labels"))
        elif self._confidence is not None:
            parts.append(self.tr("Suggestion: {share} sure").format(share=percentage(self._confidence)))
        if reader.progress:
            parts.append(progress_words(reader.progress))
        elif reader.problem:
            parts.append(self.tr("No encoder could be had, so from the words alone"))
        if proposer and proposer.rival:
            parts.append(self.tr("with your trained model"))
        if proposer and counts.unlabelled > POOL:
            parts.append(self.tr("ranking a random {count:,}").format(count=POOL))
            details.append(self.tr("As you label these, other utterances take their place."))
        if proposer and counts.total - counts.unlabelled > TEACHERS:
            parts.append(self.tr("learning from {count:,} labels").format(count=TEACHERS))
            details.append(self.tr("They are the latest labels, and a random sample of the others."))
        self.words.setText(" · ".join(parts))
        self.words.setToolTip(tooltip("\n".join([self.words.text(), *details])))
