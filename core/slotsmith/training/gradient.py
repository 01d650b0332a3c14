"""Training by gradient descent: fine-tuned, frozen, or from scratch."""

import math
import random
from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
import torch

from slotsmith.encoders.base import Encoder
from slotsmith.encoders.download import fetch
from slotsmith.encoders.export import export
from slotsmith.errors import ModelError
from slotsmith.evaluation.scores import frame_right
from slotsmith.inference.calibration import Calibration, Territory
from slotsmith.inference.folder import save_heads
from slotsmith.inference.heads import Logits
from slotsmith.memory import out_of_memory
from slotsmith.text.alignment import Aligner
from slotsmith.training.batching import Batch, Example, by_length, collate, within_budget
from slotsmith.training.calibrate import HeldOut, calibrate, fit_territory, uncalibrated
from slotsmith.training.devices import fast_attention, has_bfloat16, mixed_precision
from slotsmith.training.events import CurvePoint, Event, Progress
from slotsmith.training.job import Job
from slotsmith.training.joint import JointModel
from slotsmith.training.optimiser import Group, Optimiser
from slotsmith.training.pace import Pace
from slotsmith.training.plan import HEAD_RATE, Plan
from slotsmith.training.split import validation_rows
from slotsmith.training.stream import Stream
from slotsmith.training.turns import torch_turn
from slotsmith.utterance import Utterance

# A small project cannot spare its validation rows: after calibrating at this share of the steps, it
# trains on them too.
_SMALL_PROJECT, _REJOIN = 3000, 0.85
# A pretrained encoder waits this share of the steps for the heads. Untrained heads pull every token the same
# way, and a deep encoder that follows them gives all texts one vector and never recovers.
_HEADS_FIRST = 0.1
# This share of tokens is read as unknown, so that slots are found by their context too.
_HIDDEN = 0.08
_CURVE_POINTS, _VALIDATIONS = 40, 5


def fit(job: Job, plan: Plan, device: str, folder: Path) -> Generator[Event, None, None]:
    source = (yield from fetch(plan.info, job.cancel)) if plan.info.pretrained else None
    yield Progress("loading")
    with torch_turn(job.cancel):
        torch.manual_seed(job.settings.seed)
        validation = validation_rows(job.rows, job.settings.seed)
        apart = set(map(id, validation))
        rows = [row for row in job.rows if id(row) not in apart]
        encoder, aligner = _build(plan, source, rows, job.labels.questions)
        yield from job.check_vocabulary(aligner)
        trainer = Trainer(job, plan, encoder, aligner, torch.device(device))
        with fast_attention(torch.device(device)):
            calibration, territory = yield from trainer.run(rows, validation)
        yield Progress("saving")
        export(encoder, aligner, folder)
        save_heads(folder, trainer.model.heads.to_numpy(), job.decoder(calibration, territory, pointers=True))


def _build(
    plan: Plan, source: Path | None, rows: Sequence[Utterance], questions: bool
) -> tuple[Encoder, Aligner]:
    if source:
        from slotsmith.encoders import pretrained

        return pretrained.load(source, plan.depth, plan.frozen, questions)
    from slotsmith.encoders import scratch

    # Where all questions fell to validation, the encoder must still take them.
    asked = [row.question for row in rows if row.question] or ["?"] * questions
    return scratch.build(plan.info, plan.shape, [row.text for row in rows], asked)


class Trainer:
    def __init__(
        self, job: Job, plan: Plan, encoder: Encoder, aligner: Aligner, device: torch.device
    ) -> None:
        self._job, self._plan, self._aligner, self._device = job, plan, aligner, device
        self._chance = random.Random(job.settings.seed)
        # Activations take about 100 bytes for each token, feature and layer; this keeps them near 1 GB.
        budget = min(4096, int(1e7 / (plan.shape.width * plan.shape.depth)))
        if device.type == "cuda":
            budget *= 4
        elif plan.info.pretrained:
            # This many keep a CPU busy, and more only take memory.
            budget = min(budget, 1024)
        self.model = JointModel(encoder, job.labels, budget).to(device)
        tuned = plan.info.pretrained and not plan.frozen
        self._wait = min(int(_HEADS_FIRST * plan.steps), 50) if tuned else 0
        # Pointers that come trained are adjusted as gently as the layers under them.
        fresh = job.labels.intents or not (encoder.pointers and job.labels.longest_answer)
        heads = Group(
            list(self.model.heads.parameters()), HEAD_RATE if tuned and fresh else plan.learning_rate
        )
        learnt = [weight for weight in encoder.parameters() if weight.requires_grad]
        halved = tuned and device.type == "cpu" and has_bfloat16(device)
        self._optimiser = Optimiser(
            [heads, Group(learnt, plan.learning_rate, self._wait, halved)], plan.steps
        )

    def run(
        self, rows: Sequence[Utterance], validation: Sequence[Utterance]
    ) -> Generator[Event, None, tuple[Calibration, Territory | None]]:
        job, total = self._job, self._plan.steps
        rejoin = math.ceil(total * _REJOIN) if len(job.rows) < _SMALL_PROJECT else total
        validate_at = {math.ceil(rejoin * (i + 1) / _VALIDATIONS) for i in range(_VALIDATIONS)}
        stream = Stream(job, rows, self._aligner, self._chance)
        batches = stream.steps(self._plan.batch_size)
        calibration, territory = uncalibrated(job.labels), None
        pace, losses = Pace("training", total), []
        yield from pace.report(0)
        sample = self._parts(self._chance.sample(rows, min(len(rows), 64)))
        with mixed_precision(self._device):
            self.model.standardise(map(self._batch, sample))
        for step in range(1, total + 1):
            losses.append(self._step(next(batches), step))
            accuracy = self._accuracy(validation[:200]) if validation and step in validate_at else None
            if accuracy is not None or step % math.ceil(total / _CURVE_POINTS) == 0 or step == total:
                yield CurvePoint(step, pace.seconds, fmean(losses), accuracy)
                losses.clear()
            if step == rejoin:
                territory = self._territory(rows, stream)
                calibration = self._calibrate(validation, territory, final=step == total)
                if step < total:
                    stream = Stream(job, [*job.rows, *validation], self._aligner, self._chance)
                    batches = stream.steps(self._plan.batch_size)
            yield from pace.report(step)
        if rejoin < total:
            territory = self._territory(job.rows, stream)
        self._optimiser.finish()
        return calibration, territory

    def _step(self, examples: Sequence[Example], step: int) -> float:
        self.model.encoder_learns = step > self._wait
        while True:
            try:
                total = self._gradients(examples)
                break
            except (RuntimeError, MemoryError) as error:
                if self.model.budget < 128 or not out_of_memory(error):
                    raise
                # The same step in smaller parts.
                self.model.budget //= 2
                self._optimiser.forget_gradients()
        if not math.isfinite(total):
            raise ModelError(
                "Training diverged: the loss is not a number. Lower learning_rate and try again."
            )
        self._optimiser.step(step)
        return total

    def _gradients(self, examples: Sequence[Example]) -> float:
        self.model.train()
        self.model.encoder.train(self._plan.dropout)
        total = 0.0
        for part in within_budget(examples, self.model.budget):
            self._job.cancel.check()
            batch = self._batch(part).hiding(_HIDDEN, self._aligner.unknown_id)
            with mixed_precision(self._device):
                output = self.model(batch)
            loss = self.model.loss(output, batch) / len(examples)
            loss.backward()  # type: ignore[no-untyped-call]
            total += loss.item()
        return total

    def _read(self, rows: Sequence[Utterance]) -> Iterator[tuple[Utterance, Logits]]:
        """Each row with its scores, shortest first."""
        self.model.eval()
        for part in self._parts(rows):
            with torch.no_grad(), mixed_precision(self._device):
                output = self.model(self._batch(part))
            arrays = zip(*(tensor.cpu().numpy() for tensor in output), strict=True)
            for (row, text), (intents, counts, tags, vector) in zip(part, arrays, strict=True):
                yield row, Logits(text.units, intents, counts, tags[: len(text.units)], vector)

    def _batch(self, part: Sequence[Example]) -> Batch:
        return collate(part, self._job.labels, self._aligner.limit).to(self._device)

    def _parts(self, rows: Sequence[Utterance]) -> Iterator[Sequence[Example]]:
        for part in within_budget(by_length(rows, self._aligner), min(self.model.budget, 1024)):
            self._job.cancel.check()
            yield part

    def _accuracy(self, rows: Sequence[Utterance]) -> float:
        decoder = self._job.decoder(uncalibrated(self._job.labels), None, pointers=True)
        decoder = replace(decoder, calibration=decoder.calibration.aiming_at(None))
        return fmean(
            bool(frame_right(row, decoder.decode(row.text, logits))) for row, logits in self._read(rows)
        )

    def _territory(self, rows: Sequence[Utterance], stream: Stream) -> Territory | None:
        """From a sample with up to 20 rows of each intent, and at least 1,000 where there are that many."""
        seen: dict[str, int] = {}
        sample: list[Utterance] = []
        for row in self._chance.sample(rows, len(rows)):
            if row.intents and (len(sample) < 1000 or any(seen.get(name, 0) < 20 for name in row.intents)):
                sample.append(stream.compose(row))
                seen.update({name: seen.get(name, 0) + 1 for name in row.intents})
        if not sample:
            return None
        read = [(row, logits.utterance) for row, logits in self._read(sample)]
        vectors = np.array([vector for _, vector in read])
        return fit_territory(vectors, self._job.labels.intent_matrix([row for row, _ in read]))

    def _calibrate(self, rows: Sequence[Utterance], territory: Territory | None, final: bool) -> Calibration:
        known = [row for row in rows if row.intents is not None]
        if self._job.composed:
            own = Stream(self._job, known, self._aligner, self._chance)
            known += [joined for row in known if (joined := own.compose(row)) is not row]
        held = [HeldOut(row, logits, territory) for row, logits in self._read(known)]
        return calibrate(held, self._job.labels, final=final)
