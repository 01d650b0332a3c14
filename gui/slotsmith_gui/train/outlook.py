"""What training would do, worked out on a thread before anyone presses the button."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from PySide6.QtCore import QCoreApplication

from slotsmith.cancel import CancelToken
from slotsmith.encoders.download import is_downloaded
from slotsmith.errors import SlotsmithError
from slotsmith.training.idle_gpu import has_idle_gpu
from slotsmith.training.plan import Plan, plan
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split
from slotsmith_gui.train import wording
from slotsmith_storage.project import Project


@dataclass(frozen=True)
class Forecast:
    plan: Plan
    downloaded: bool

    @property
    def download(self) -> str:
        if not self.plan.info.pretrained:
            return QCoreApplication.translate("train", "no download")
        if self.downloaded:
            return QCoreApplication.translate("train", "on this machine")
        if not self.plan.info.download_bytes:
            return QCoreApplication.translate("train", "will be downloaded")
        amount = wording.size(self.plan.info.download_bytes)
        return QCoreApplication.translate("train", "{0} download").format(amount)


@dataclass(frozen=True)
class Outlook:
    train_rows: int
    test_rows: int
    # One for each key that was asked about: a forecast, or why training would be refused.
    answers: Mapping[object, Forecast | SlotsmithError]
    idle_gpu: bool


class Forecaster:
    """Keeps the project's split between edits, so that changing a setting does not read every row again."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._cached: tuple[str, Split] | None = None

    def outlook(self, questions: Iterable[tuple[object, Settings]], cancel: CancelToken) -> Outlook:
        if self._cached is None or self._cached[0] != self._project.fingerprint():
            fresh = self._project.split()
            self._cached = fresh.fingerprint, fresh
        split = self._cached[1]
        answers: dict[object, Forecast | SlotsmithError] = {}
        for key, settings in questions:
            cancel.check()
            try:
                planned = plan(split.train, settings)
                answers[key] = Forecast(planned, is_downloaded(planned.encoder))
            except SlotsmithError as error:
                answers[key] = error
        return Outlook(len(split.train), len(split.test), answers, has_idle_gpu())
