"""Slotsmith: joint intent and slot models, from labelled utterances to predictions."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from slotsmith.errors import SlotsmithError
from slotsmith.utterance import PredictedSlot, Prediction, Slot, Utterance

if TYPE_CHECKING:
    from slotsmith.inference.model import Model

# Both libraries read these once, on import, and report to their makers unless told not to.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"

__all__ = ["PredictedSlot", "Prediction", "Slot", "SlotsmithError", "Utterance", "load", "read"]


def load(folder: str | os.PathLike[str]) -> "Model":
    """Open a model folder for prediction. Imports neither torch nor Qt."""
    from slotsmith.inference.model import Model

    return Model.load(Path(folder))


def read(path: str | os.PathLike[str], format: str | None = None) -> list[Utterance]:
    """Read the utterances in a file or folder. The format is recognised by content unless it is named."""
    from slotsmith.formats import read_utterances

    return read_utterances(Path(path), format)
