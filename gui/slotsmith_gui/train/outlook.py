"""What training would do, worked out on a thread before anyone presses the button."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice

from PySide6.QtCore import QCoreApplication

from slotsmith.cancel import CancelToken
from slotsmith.encoders.download import is_downloaded
from slotsmith.errors import SlotsmithError
from slotsmith.training.idle_gpu import has_idle_gpu
from slotsmith.training.plan import Plan, plan
from slotsmith.training.settings import Settings
from slotsmith.utterance import Utterance
from slotsmith_gui.train import wording
from slotsmith_storage import assisting
from slotsmith_storage.project import Project
from slotsmith_storage.records import Filter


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
    # False where the counts include rows that training will leave out, such as those in conflict.
    exact: bool = True


@dataclass(frozen=True)
class _Rows:
    fingerprint: str
    train: Sequence[Utterance]
    test_rows: int
    exact: bool


class Forecaster:
    """Keeps the project's split between edits, so that changing a setting does not read every row again."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._cached: _Rows | None = None

    def outlook(self, questions: Iterable[tuple[object, Settings]], cancel: CancelToken) -> Outlook:
        if self._cached is None or self._cached.fingerprint != self._project.fingerprint():
            self._cached = self._read()
        rows = self._cached
        answers: dict[object, Forecast | SlotsmithError] = {}
        for key, settings in questions:
            cancel.check()
            try:
                planned = plan(rows.train, settings)
                answers[key] = Forecast(planned, is_downloaded(planned.encoder))
            except SlotsmithError as error:
                answers[key] = error
        return Outlook(len(rows.train), rows.test_rows, answers, has_idle_gpu(), rows.exact)

    def _read(self) -> _Rows:
        """A large project's sample, repeated up to the true count, plans as all its rows would."""
        project, counts = self._project, self._project.counts()
        if (labelled := counts.total - counts.unlabelled) <= assisting.CHECKED:
            split = project.split()
            return _Rows(split.fingerprint, split.train, len(split.test), exact=True)
        fingerprint, tested = project.fingerprint(), len(project.ids(Filter(state="known", split="test")))
        sample = [row for row in assisting.for_checks(project)[0] if row.split == "train"]
        return _Rows(fingerprint, list(islice(cycle(sample), max(labelled - tested, 0))), tested, exact=False)
