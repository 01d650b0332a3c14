"""The learning curve, which answers "will more labelling help?" without touching a test row."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean, stdev

from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError
from slotsmith.evaluation.folds import Round, deal, shuffled_groups, trial
from slotsmith.evaluation.intervals import Z
from slotsmith.evaluation.report import Report
from slotsmith.training.plan import plan
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split, group, identity
from slotsmith.utterance import Prediction, Utterance
from slotsmith.wordlist import WordList

# One training row in every so many, so that each point doubles the one before.
STRIDES = (8, 4, 2, 1)
FOLDS = 5
FEWEST_ROWS = 20
FEWEST_TO_TRAIN = 6
# Small projects repeat the curve on further folds until about this many rows have been scored.
ENOUGH_SCORED = 200
MOST_SCORED = 2000
WORTHWHILE_GAIN = 0.03


@dataclass(frozen=True)
class Point:
    rows: int
    report: Report


@dataclass(frozen=True)
class LearningCurve:
    """Every point is scored on the same rows. The last has about twice the rows of the one before."""

    points: Sequence[Point]

    @property
    def verdict(self) -> str:
        half, whole = self.points[-2:]
        pairs = zip(half.report.frames_right, whole.report.frames_right, strict=True)
        changes = [bool(after) - bool(before) for before, after in pairs]
        gain = fmean(changes)
        # With no change seen on n rows, one in every n / 3 may still change.
        margin = max(Z * stdev(changes) / math.sqrt(len(changes)), 3 / len(changes))
        facts = (
            f"going from {half.rows:,} to {whole.rows:,} training utterances changed frame accuracy by "
            f"{gain * 100:+.1f} points, give or take {margin * 100:.1f}."
        )
        if gain > margin:
            return f"More labelling should help: {facts} Expect a somewhat smaller gain from doubling again."
        if gain + margin < WORTHWHILE_GAIN:
            return f"More of the same will help little: {facts} Fix labels or try another encoder instead."
        return f"It is too early to tell: {facts} More labels will also make this answer sharper."


def learning_curve(
    rows: Sequence[Utterance],
    settings: Settings,
    *,
    word_lists: Sequence[WordList] = (),
    cancel: CancelToken | None = None,
) -> Iterator[Round | LearningCurve]:
    """Train with quick effort on growing shares of the training `rows`, scoring on others of them."""
    rows = list({identity(row): row for row in rows if row.labelled}.values())
    if len(rows) < FEWEST_ROWS:
        raise DataError(
            f"A learning curve needs {FEWEST_ROWS} different training utterances, and there are {len(rows)}. "
            "With so few, more labelling will certainly help."
        )
    settings = replace(settings, effort="quick", precision=None, advanced={})
    # `auto` must not pick another encoder for a smaller share.
    settings = replace(settings, encoder=plan(rows, settings).encoder)
    parts = deal(rows, max(FOLDS, len(set(map(group, rows))) // MOST_SCORED), settings.seed)
    parts = parts[: math.ceil(ENOUGH_SCORED / len(parts[0]))]
    fewest = len(rows) - max(map(len, parts))
    strides = [stride for stride in STRIDES if fewest // stride >= FEWEST_TO_TRAIN]
    if len(strides) < 2:
        raise DataError("A learning curve needs more passages: nearly all these questions are on one.")

    gold: list[Utterance] = []
    predicted: dict[int, list[Prediction]] = {stride: [] for stride in strides}
    sizes: dict[int, int] = {}
    number, rounds = 0, len(parts) * len(strides)
    for part in parts:
        held = set(part)
        test = [rows[index] for index in part]
        rest = [row for index, row in enumerate(rows) if index not in held]
        ordered = [rest[index] for places in shuffled_groups(rest, settings.seed) for index in places]
        gold += test
        for stride in strides:
            number += 1
            split = Split(ordered[::stride], test)
            sizes[stride] = len(split.train)
            predicted[stride] += yield from trial(split, settings, number, rounds, word_lists, cancel)
    yield LearningCurve([Point(sizes[stride], Report(gold, predicted[stride])) for stride in strides])
