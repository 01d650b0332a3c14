"""Quick effort: ridge regression on a frozen encoder, in closed form."""

import random
import shutil
from collections.abc import Generator, Sequence
from pathlib import Path

import numpy as np

from slotsmith.arrays import Floats
from slotsmith.encoders.cache import CachedEncoder
from slotsmith.encoders.frozen import frozen_encoder
from slotsmith.errors import ModelError
from slotsmith.inference.folder import save_heads
from slotsmith.inference.graph import FILES, Encoding
from slotsmith.inference.heads import LinearHeads, Logits, unit_features, utterance_features
from slotsmith.text.tags import UNKNOWN, to_tags
from slotsmith.training.augment import Swapper
from slotsmith.training.calibrate import HeldOut, calibrate, fit_territory
from slotsmith.training.compose import Composer
from slotsmith.training.events import Event, Progress
from slotsmith.training.job import Job
from slotsmith.training.labels import Labels
from slotsmith.training.pace import Pace
from slotsmith.training.plan import Plan
from slotsmith.training.ridge import Ridge, regress
from slotsmith.training.split import row_hash
from slotsmith.utterance import Utterance

FOLDS = 5
_MOST_HELD_OUT = 2000
INTENT_PENALTY, TAG_PENALTY = 0.1, 0.6
# A regression answers near 1 for yes and near 0 for no. These turn that into log odds.
_INTENT_SCALE, _COUNT_SCALE, _TAG_SCALE = 10.0, 3.0, 10.0
# Least squares favours the commonest tag, which drops slots and breaks long ones in pieces.
_OUTSIDE_COST, _START_COST = 3.0, 1.0


def add_tags(
    ridge: Ridge, examples: Sequence[tuple[Utterance, Encoding]], labels: Labels, weight: float = 1
) -> None:
    tags = np.concatenate([to_tags(encoding.units, row.slots, labels.kinds) for row, encoding in examples])
    features = np.concatenate([unit_features(encoding) for _, encoding in examples])
    known = tags != UNKNOWN
    ridge.add(features[known], np.eye(labels.tags, dtype=np.float32)[tags[known]], weight)


def linear_heads(intents: Floats, tags: Floats | None, labels: Labels) -> LinearHeads:
    """From the solutions for `Labels.intent_targets` and for tags."""
    scores, counts = np.hsplit(intents.copy(), [len(labels.intents)])
    scores[-1] -= 0.5
    weights = {"intents": _INTENT_SCALE * scores, "counts": _COUNT_SCALE * counts}
    if tags is not None:
        weights["tags"] = _TAG_SCALE * tags
        weights["tags"][-1, 0] -= _OUTSIDE_COST
        weights["tags"][-1, 1::2] -= _START_COST
    return LinearHeads(weights)


def fit(job: Job, plan: Plan, folder: Path) -> Generator[Event, None, None]:
    encoder = yield from frozen_encoder(plan.info, job.cancel, plan.depth)
    yield from job.check_vocabulary(encoder.aligner)
    rows, folds = _augmented(job)
    labels, tags = job.labels, Ridge(TAG_PENALTY)
    features, vectors, waiting = [], [], []
    pace, units = Pace("encoding", len(rows)), 0
    for index, encoding in enumerate(CachedEncoder(encoder).fill(row.key for row in rows)):
        job.cancel.check()
        features.append(utterance_features(encoding))
        if not np.isfinite(features[-1]).all():
            raise ModelError(
                f"The encoder {plan.info.name} gives output that is not a number. Its files are damaged: "
                "download or copy it again, or choose another."
            )
        vectors.append(encoding.utterance)
        if labels.kinds and rows[index].slots is not None:
            waiting.append((rows[index], encoding))
            units += len(encoding.units)
        # Unit vectors are summed and dropped as they come, so memory does not grow with them.
        if waiting and (index + 1 == len(rows) or units > 4000):
            add_tags(tags, waiting, labels)
            waiting, units = [], 0
        yield from pace.report(index + 1)

    yield Progress("training")
    known = np.array([row.intents is not None for row in rows])
    inputs, points, targets = np.array(features), np.array(vectors), labels.intent_targets(rows)
    named = targets[:, : len(labels.intents)]
    intents = regress(inputs[known], targets[known], INTENT_PENALTY)
    heads = linear_heads(intents, tags.solve() if labels.kinds else None, labels)

    # Cross-fitting: each fold is predicted by the others, so all rows calibrate and all rows train.
    held: list[HeldOut] = []
    for fold in range(FOLDS):
        job.cancel.check()
        inside, outside = known & (folds == fold), known & (folds != fold)
        if len(held) >= _MOST_HELD_OUT or not inside.any() or not outside.any():
            continue
        others = linear_heads(
            regress(inputs[outside], targets[outside], INTENT_PENALTY), None, labels
        ).weights
        territory = fit_territory(points[outside], named[outside])
        taught = named[outside].any(axis=0)
        for i in np.flatnonzero(inside)[:_MOST_HELD_OUT]:
            # A fold that holds all of an intent's rows says nothing about the model that has them.
            if taught[named[i] > 0].all():
                scores, counts = inputs[i] @ others["intents"], inputs[i] @ others["counts"]
                held.append(HeldOut(rows[i], Logits([], scores, counts, scores[:0], points[i]), territory))

    yield Progress("saving")
    for name in FILES:
        shutil.copyfile(encoder.folder / name, folder / name)
    decoder = job.decoder(calibrate(held, labels), fit_territory(points, named), pointers=False)
    save_heads(folder, heads, decoder)


def _augmented(job: Job) -> tuple[list[Utterance], Floats]:
    """The rows to fit, and the fold of each. A made-up row is in the fold of the rows that it is made of."""
    rows = list(job.rows)
    folds = [row_hash(*row.key) // 7 % FOLDS for row in rows]
    chance = random.Random(job.settings.seed)
    for index, row in Swapper(job.rows, job.swap_lists, chance).showing_listed(job.rows):
        rows.append(row)
        folds.append(folds[index])
    if job.composed:
        for fold in range(FOLDS):
            parts = [row for row, its in zip(job.rows, folds, strict=False) if its == fold]
            composer = Composer(parts, job.settings.conjunctions, chance)
            for row in parts:
                if (joined := composer.extend(row, max(job.labels.sizes))) is not row:
                    rows.append(joined)
                    folds.append(fold)
    return rows, np.array(folds)
