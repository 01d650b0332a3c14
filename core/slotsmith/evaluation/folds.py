"""Cross-validation: every labelled row is tested once, by a model that never saw it."""

import random
import tempfile
from collections import Counter
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import and_
from pathlib import Path

from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError, SettingsError
from slotsmith.evaluation.labels import Seen
from slotsmith.evaluation.report import Report
from slotsmith.evaluation.scores import percent, share
from slotsmith.training.events import Finished, Progress
from slotsmith.training.run import train
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split, against, group
from slotsmith.utterance import Prediction, Utterance
from slotsmith.wordlist import WordList


@dataclass(frozen=True)
class Round:
    """The progress of one training among several. `number` starts at 1."""

    number: int
    rounds: int
    progress: Progress

    @property
    def fraction(self) -> float:
        """Of the whole job. It never goes back, as only one stage of each training moves it."""
        stage, done, total = self.progress.stage, self.progress.done, self.progress.total
        within = done / total if stage == "training" and total else stage in ("saving", "testing")
        return (self.number - 1 + within) / self.rounds


def shuffled_groups(rows: Sequence[Utterance], seed: int) -> list[list[int]]:
    """Positions of the rows that must stay together, the groups shuffled and then sorted by intent.

    Dealing them out in turn gives every part its share of each intent.
    """
    groups: dict[str, list[int]] = {}
    for index, row in enumerate(rows):
        groups.setdefault(group(row), []).append(index)
    shuffled = [groups[key] for key in sorted(groups)]
    random.Random(seed).shuffle(shuffled)
    return sorted(shuffled, key=lambda places: rows[places[0]].intents or ())


def deal(rows: Sequence[Utterance], folds: int, seed: int) -> list[list[int]]:
    """The positions of the rows in each fold."""
    if folds < 2:
        raise SettingsError(f"Cross-validation needs at least 2 folds, not {folds}.")
    groups = shuffled_groups(rows, seed)
    if len(groups) < folds:
        raise DataError(
            f"{folds} folds need at least {folds} different labelled texts, and there are {len(groups)}."
        )
    return [sorted(index for places in groups[fold::folds] for index in places) for fold in range(folds)]


def trial(
    split: Split,
    settings: Settings,
    number: int,
    rounds: int,
    word_lists: Sequence[WordList],
    cancel: CancelToken | None,
) -> Generator[Round, None, Sequence[Prediction]]:
    """Train a model that is thrown away, and return its predictions for the test rows."""
    predictions: Sequence[Prediction] = ()
    with tempfile.TemporaryDirectory(prefix="slotsmith-") as scratch:
        for event in train(split, settings, Path(scratch, "model"), word_lists=word_lists, cancel=cancel):
            if isinstance(event, Progress):
                yield Round(number, rounds, event)
            elif isinstance(event, Finished):
                predictions = event.predictions
    return predictions


def cross_validate(
    rows: Sequence[Utterance],
    settings: Settings,
    folds: int,
    *,
    train_only: Sequence[Utterance] = (),
    word_lists: Sequence[WordList] = (),
    cancel: CancelToken | None = None,
) -> Iterator[Round | Report]:
    """Ends with a report on the labelled `rows`, in their order. `train_only` rows are never tested."""
    rows = [row for row in rows if row.labelled]
    parts = deal(rows, folds, settings.seed)
    predicted: dict[int, Prediction] = {}
    taught = []
    for number, part in enumerate(parts, 1):
        split = against([*rows, *train_only], [rows[index] for index in part])
        taught.append(Seen.in_rows(split.train))
        predictions = yield from trial(split, settings, number, folds, word_lists, cancel)
        predicted.update(zip(part, predictions, strict=True))
    # The fewest examples that any fold had, so a label whose examples all fell in one fold is unseen.
    seen = Seen(
        reduce(and_, (Counter(fold.intents) for fold in taught)),
        reduce(and_, (Counter(fold.slots) for fold in taught)),
    )
    report = Report(rows, [predicted[index] for index in range(len(rows))], seen)
    accuracies = ", ".join(percent(share(report.frames_right[index] for index in part)) for part in parts)
    report.notes = [
        f"These scores are from {folds}-fold cross-validation: each utterance was tested by a model "
        f"trained without it. Frame accuracy by fold: {accuracies}."
    ]
    yield report
