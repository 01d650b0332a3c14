"""The first tab: the scores, when not to trust them, and what to do next."""

from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from slotsmith.evaluation.intervals import Estimate
from slotsmith.evaluation.report import TITLES
from slotsmith.evaluation.scores import frame_right, percent
from slotsmith.evaluation.tables import DETAILS, shown_details
from slotsmith_gui import theme
from slotsmith_gui.testing.frames import FrameList, Line
from slotsmith_gui.testing.tab import Tab
from slotsmith_gui.translations.messages import in_language
from slotsmith_gui.widgets.panels import Card, Message, column, row, scrolling
from slotsmith_gui.widgets.plain import Button, ElidedText, Text
from slotsmith_gui.workspace import Workspace

_PINNED_IN_SIGHT = 4


class IntervalBar(QWidget):
    """The interval as a band on a scale from 0 to 100%, and the score as a dot in it."""

    def __init__(self, estimate: Estimate | None) -> None:
        super().__init__()
        self._estimate = estimate
        self.setFixedHeight(10)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, span = theme.colours(), self.width() - 10
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours.sunken))
            painter.drawRoundedRect(QRectF(0, 2, self.width(), 6), 3, 3)
            if estimate := self._estimate:
                painter.setBrush(theme.mix(colours.surface, colours.accent, 0.4))
                width = (estimate.high - estimate.low) * span
                painter.drawRoundedRect(QRectF(5 + estimate.low * span, 2, width, 6), 3, 3)
                painter.setBrush(QColor(colours.accent))
                painter.drawEllipse(QRectF(estimate.value * span, 0, 10, 10))


class OverviewTab(Tab):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._scroller = scrolling(column())
        self.fill(column(self._scroller))

    def present(self) -> None:
        report = self.tested.report
        figures = [(self._score(key, estimate), 1) for key, estimate in report.leading.items()]
        scores = [row(*figures[at : at + 3], spacing=theme.M) for at in range(0, len(figures), 3)]
        # Such a run holds nothing out by choice, and the page has said so.
        warnings = () if self.tested.scored.everything and not report.rows else report.cautions
        cautions = [Message(closable=False) for _ in warnings]
        cards = [card for card in (self._advice(), self._pinned(), self._details()) if card]
        content = QWidget()
        content.setProperty("look", "clear")
        content.setLayout(column(*scores, *cautions, *cards, None, spacing=theme.M))
        content.setContentsMargins(0, 0, theme.XS, 0)
        for message, caution in zip(cautions, warnings, strict=True):
            message.say(in_language(caution), "info" if caution in report.notes else "warning")
        self._scroller.setWidget(content)

    def _score(self, key: str, estimate: Estimate | None) -> Card:
        meanings = {
            "intent_accuracy": self.tr("The whole set of intents is right"),
            "slot_f1": self.tr("Exact span, label and role"),
            "frame_accuracy": self.tr("Intents and slots are all right"),
            "exact_match": self.tr("An accepted answer's words"),
            "token_f1": self.tr("Words shared with it"),
            "start_accuracy": self.tr("Starts in the right place"),
        }
        title, value = in_language(TITLES[key]), percent(estimate.value if estimate else None)
        interval = (
            self.tr("95% interval: {interval}").format(interval=estimate.interval)
            if estimate
            else self.tr("Nothing to measure it on")
        )
        names = column(Text(title, "heading"), ElidedText(meanings[key], "caption"), spacing=0)
        card = Card("", names, Text(value, "display"), IntervalBar(estimate), ElidedText(interval, "caption"))
        card.body.setSpacing(theme.S)
        card.setAccessibleName(f"{title}: {value}. {interval}")
        return card

    def _advice(self) -> Card | None:
        report = self.tested.report
        if not report.rows:
            return None
        card = Card(self.tr("What to do next"))
        lines = [(in_language(advice.text), advice.rows) for advice in report.advice]
        if not lines and report.wrong:
            lines.append(
                (self.tr("The errors share no pattern. Look through them one by one."), report.wrong)
            )
        if not lines:
            card.body.addWidget(Text(self.tr("Every test utterance is right. Try harder ones."), "muted"))
        for text, rows in lines:
            caption = self.tr("Show {count:,}").format(count=len(rows))
            show = Button(caption, partial(self.list_rows, text, rows), look="link")
            show.setAccessibleDescription(text)
            card.body.addLayout(row((Text(text, wrap=True), 1), show, spacing=theme.M))
        return card

    def _pinned(self) -> Card | None:
        results = sorted(self.tested.pinned, key=lambda r: bool(frame_right(r.gold, r.predicted)))
        if not results:
            return None

        def lines(number: int) -> list[Line]:
            result = results[number]
            right = frame_right(result.gold, result.predicted)
            outcome = (self.tr("Right"), "success") if right else (self.tr("Wrong"), "error")
            return [
                Line(self.tr("Label"), result.gold, "" if result.tested else self.tr("Not held out")),
                Line(self.tr("Model"), result.predicted, *outcome, result.gold),
            ]

        def open_row(number: int) -> None:
            if (row_id := results[number].row_id) is not None:
                self.workspace.show_row(row_id)

        title = self.tr("Pinned utterances: {right:,} of {count:,} right").format(
            right=sum(bool(frame_right(r.gold, r.predicted)) for r in results), count=len(results)
        )
        frames = FrameList(title, self.workspace.labels, 2)
        frames.suit([result.gold for result in results])
        frames.show_frames(len(results), lines)
        frames.setFixedHeight(min(len(results), _PINNED_IN_SIGHT) * frames.row_height + 2)
        frames.opened.connect(open_row)
        return Card(title, frames)

    def _details(self) -> Card | None:
        lines = []
        for key, value in shown_details(self.tested.report).items():
            title, meaning = DETAILS[key]
            name = Text(in_language(title))
            name.setMinimumWidth(150)
            lines.append(
                row(name, (ElidedText(in_language(meaning), "muted"), 1), Text(percent(value), "heading"))
            )
        return Card(self.tr("More scores"), column(*lines)) if lines else None
