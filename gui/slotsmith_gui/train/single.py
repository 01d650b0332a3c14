"""The One model tab: settings, the button, and the run that it starts."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from slotsmith.encoders.table import OFFLINE_CHOICE
from slotsmith.errors import DownloadError, SettingsError
from slotsmith.evaluation.scores import percent
from slotsmith.training.settings import Settings
from slotsmith_gui import theme
from slotsmith_gui.train import wording
from slotsmith_gui.train.choices import NAMED_ENCODERS
from slotsmith_gui.train.form import SettingsForm, for_encoder
from slotsmith_gui.train.monitor import Monitor
from slotsmith_gui.train.outlook import Forecast, Outlook
from slotsmith_gui.widgets.panels import Card, Message, column, row, scrolling
from slotsmith_gui.widgets.plain import Button, Text, tooltip
from slotsmith_gui.workspace import Workspace
from slotsmith_storage.training import RunFinished, train_project

_CHOSEN = "chosen"  # the key of the form's own settings in an outlook


class SingleRun(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._asked = Settings(), False
        self.form = SettingsForm()
        self.problem = Message(closable=False)
        self.start = Button(self.tr("Train and test"), self._start_from_form, look="primary", icon="play")
        self.start.setMinimumHeight(38)
        self.start.setToolTip(
            tooltip(self.tr("Train on the labelled utterances, and test on those held out"))
        )
        self.expected = Text("", "caption")
        self.expected.setAlignment(Qt.AlignmentFlag.AlignCenter)
        gpu = self.tr("This is the CPU flavour. The CUDA one would train faster, on your NVIDIA GPU.")
        self.idle_gpu = Text(gpu, "caption", wrap=True)
        self.idle_gpu.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.idle_gpu.hide()
        self.elsewhere = Button(self.tr("Prepare for another machine…"), self.prepare, look="link")
        self.form.setContentsMargins(0, 0, theme.XS, 0)  # clear of the scroll bar
        area = scrolling(column(self.form))
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        settings = Card(
            "",
            (area, 1),
            self.problem,
            column(
                self.start, self.expected, self.idle_gpu, row(None, self.elsewhere, None), spacing=theme.XS
            ),
        )
        settings.setFixedWidth(310)
        self.monitor = Monitor(workspace)
        self.setLayout(row(settings, (self.monitor, 1), spacing=theme.L))

        self.worker = self.monitor.progress.worker
        self.worker.done.connect(self._finished)
        self.worker.failed.connect(self._failed)
        self.worker.stopped.connect(self._stopped)
        self.monitor.offline.clicked.connect(self._start_offline)
        self.monitor.everything_asked.connect(partial(self._start, everything=True))

    def allow(self, allowed: bool) -> None:
        for button in (self.start, self.elsewhere, self.monitor.everything, self.monitor.offline):
            button.setEnabled(allowed)

    def questions(self, settings: Settings) -> list[tuple[object, Settings]]:
        return [(_CHOSEN, settings), *((name, for_encoder(settings, name)) for name in NAMED_ENCODERS)]

    def show_outlook(self, outlook: Outlook) -> None:
        self.idle_gpu.setVisible(outlook.idle_gpu)
        answer = outlook.answers[_CHOSEN]
        chosen = answer if isinstance(answer, Forecast) else None
        named = {n: found for n in NAMED_ENCODERS if isinstance(found := outlook.answers[n], Forecast)}
        self.form.encoder.show_forecasts(named, chosen)
        if isinstance(answer, Forecast):
            self.problem.clear()
            takes = self.tr("Takes {0} on a CPU")
            if not answer.downloaded:
                takes = self.tr("Takes {0} on a CPU, after the download")
            self.expected.setText(takes.format(wording.estimate(answer.plan.seconds)))
        elif outlook.train_rows:
            self.refuse(answer)
        else:
            # The empty state beside the form already says what to do.
            self.problem.clear()
            self.expected.clear()

    def refuse(self, error: Exception) -> None:
        self.problem.show_error(error)
        self.expected.clear()

    def prepare(self) -> None:
        """Write the data and the form's settings, to be trained on elsewhere."""
        from slotsmith_gui.sharing.prepare import PrepareDialog

        if settings := self._chosen():
            PrepareDialog(self.window(), self._workspace, settings).open()

    def _start_from_form(self) -> None:
        if settings := self._chosen():
            self._start(settings, everything=False)

    def _chosen(self) -> Settings | None:
        """None if the form holds something impossible, which it then says."""
        try:
            settings = self.form.settings()
        except SettingsError as error:
            self.refuse(error)
            return None
        # The precision to reach is chosen on the Test page, and should outlast that one model.
        current = self._workspace.run
        return replace(settings, precision=current.settings.precision if current else None)

    def _start(self, settings: Settings, *, everything: bool) -> None:
        self._asked = settings, everything
        project = self._workspace.project
        self.monitor.progress.follow(
            lambda cancel: train_project(project, settings, everything=everything, cancel=cancel)
        )

    def _start_offline(self) -> None:
        settings, everything = self._asked
        self.form.encoder.set_value(OFFLINE_CHOICE)
        self._start(for_encoder(settings, OFFLINE_CHOICE), everything=everything)

    def _finished(self, finished: RunFinished) -> None:
        news = self.tr("{0} has finished").format(finished.run.name)
        if (frame := finished.summary.scores["frame_accuracy"]) is not None:
            news += self.tr(": frame accuracy {0}").format(percent(frame))
        self._workspace.announced.emit(news)

    def _stopped(self) -> None:
        self.monitor.message.say(self.tr("Stopped. No model was saved or replaced."))

    def _failed(self, error: Exception) -> None:
        if isinstance(error, SettingsError) and not self.monitor.progress.started:
            self.refuse(error)
            return
        self.monitor.message.show_error(error)
        self.monitor.offline.setVisible(isinstance(error, DownloadError))
        self._workspace.announced.emit(self.tr("Training failed. The Train page says why."))
