"""What `train` yields while it works."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from slotsmith.utterance import Prediction

Stage = Literal["downloading", "loading", "encoding", "training", "saving", "testing"]


@dataclass(frozen=True)
class Progress:
    """`total` is 0 where the amount of work is unknown. Downloads count bytes."""

    stage: Stage
    done: int = 0
    total: int = 0
    seconds_left: float | None = None


@dataclass(frozen=True)
class Notice:
    """Something that the user should read: which encoder was picked and why, or a flaw in the data."""

    message: str
    warning: bool = False


@dataclass(frozen=True)
class CurvePoint:
    """The mean loss since the last point. Some points add frame accuracy on validation rows."""

    step: int
    seconds: float
    loss: float
    accuracy: float | None = None


@dataclass(frozen=True)
class Summary:
    """The facts of a finished run. It holds no utterance, and is saved in the model folder as run.json."""

    encoder: str
    frozen: bool
    composed: bool
    device: str
    train_rows: int
    test_rows: int
    seconds: float
    latency_ms: float
    size_bytes: int
    # intent_accuracy, slot_f1 and frame_accuracy; None where no test row has such labels.
    scores: Mapping[str, float | None]
    curve: Sequence[CurvePoint] = ()
    notices: Sequence[Notice] = ()

    def to_dict(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_dict(cls, record: Mapping[str, Any]) -> "Summary":
        curve = tuple(CurvePoint(**point) for point in record["curve"])
        notices = tuple(Notice(**notice) for notice in record["notices"])
        return cls(**{**record, "curve": curve, "notices": notices})


@dataclass(frozen=True)
class Finished:
    """The last event. `predictions` are the saved model's, one for each test row, in order."""

    summary: Summary
    predictions: Sequence[Prediction]


Event = Progress | Notice | CurvePoint | Finished
