"""One run: fit a model, save it, and test the model as saved."""

import time
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from slotsmith.atomic import replacing
from slotsmith.cancel import CancelToken
from slotsmith.errors import ModelError, SlotsmithError, reason
from slotsmith.evaluation.scores import score
from slotsmith.inference.folder import MANIFEST, SUMMARY, TRAINING, WEIGHTS, is_model, write_json
from slotsmith.inference.graph import FILES
from slotsmith.inference.model import Model
from slotsmith.memory import out_of_memory
from slotsmith.text.tags import expressible
from slotsmith.text.units import units
from slotsmith.training import quick
from slotsmith.training.augment import unseen_by_test
from slotsmith.training.compose import MOST_PARTS, composing_gain
from slotsmith.training.events import CurvePoint, Event, Finished, Notice, Progress, Summary
from slotsmith.training.job import Job
from slotsmith.training.labels import Labels
from slotsmith.training.pace import gather
from slotsmith.training.plan import Plan, is_reading, plan
from slotsmith.training.settings import Settings
from slotsmith.training.split import Split
from slotsmith.utterance import Utterance
from slotsmith.wordlist import WordList


def train(
    split: Split,
    settings: Settings,
    out: Path,
    *,
    word_lists: Sequence[WordList] = (),
    cancel: CancelToken | None = None,
) -> Generator[Event, None, None]:
    """Yields events, `Finished` last. The model folder `out` appears whole or not at all."""
    cancel = cancel or CancelToken()
    rows = [row for row in split.train if row.labelled]
    recipe = plan(rows, settings)
    check_target(out)
    curve = []
    started = None
    with _explaining(out), replacing(out) as folder:
        folder.mkdir()
        yield Progress("loading")
        device = "cpu"
        if not recipe.solved:
            from slotsmith.training import devices

            device = devices.pick(settings.device).type
            recipe = plan(rows, settings, gpu=device != "cpu")
        composed, why = _decide_composing(rows, settings)
        notices = [Notice(text) for text in (recipe.reason, why) if text] + _check_data(split, rows)
        if recipe.frozen and is_reading(rows):
            advice = "A frozen encoder finds few answers in passages. Fine-tune one at standard effort."
            notices.append(Notice(advice, warning=True))
        yield from notices
        labels = Labels.of(rows, MOST_PARTS if composed else 0)
        job = Job(
            rows, labels, settings, composed, word_lists, unseen_by_test(word_lists, split.test), cancel
        )
        for event in _fit(job, recipe, device, folder):
            if isinstance(event, Notice):
                notices.append(event)
            elif isinstance(event, CurvePoint):
                curve.append(event)
            elif started is None and isinstance(event, Progress) and event.stage in ("encoding", "training"):
                # Downloads and imports fall on whichever run comes first, which would skew a comparison.
                started = time.monotonic()
            yield event
        seconds = time.monotonic() - (started or 0)

        model = Model.load(folder)
        texts = [row.key for row in split.test]
        predictions = yield from gather("testing", model.predict_stream(texts), len(texts), cancel)
        summary = Summary(
            encoder=recipe.encoder,
            frozen=recipe.frozen,
            composed=composed,
            device=device,
            train_rows=len(rows),
            test_rows=len(texts),
            seconds=seconds,
            latency_ms=_latency(model, split.test or rows),
            size_bytes=sum(file.stat().st_size for file in folder.iterdir()),
            scores=score(split.test, predictions).to_dict(),
            curve=tuple(curve),
            notices=tuple(notices),
        )
        write_json(folder / SUMMARY, summary.to_dict())
        cancel.check()
        # Files may have been put there meanwhile.
        check_target(out)
    yield Finished(summary, predictions)


@contextmanager
def _explaining(out: Path) -> Iterator[None]:
    try:
        yield
    except SlotsmithError:
        raise
    except Exception as error:
        if out_of_memory(error):
            raise ModelError(
                "Training ran out of memory. Close other programs, or choose a smaller encoder, "
                "or the CPU if a GPU was used."
            ) from error
        if isinstance(error, OSError):
            raise ModelError(f"The model cannot be saved in {out}: {reason(error)}") from error
        raise


def _fit(job: Job, recipe: Plan, device: str, folder: Path) -> Generator[Event, None, None]:
    if recipe.solved:
        return quick.fit(job, recipe, folder)
    from slotsmith.training import gradient

    return gradient.fit(job, recipe, device, folder)


def check_target(out: Path) -> None:
    """Only a model may be replaced, and not if anything else would go with it."""
    ours = {*FILES, MANIFEST, WEIGHTS, SUMMARY, TRAINING, ".DS_Store"}
    names = {path.name for path in out.iterdir()} if out.is_dir() else None
    if out.exists() and (names is None or (names and not is_model(out))):
        raise ModelError(f"{out} exists and is not a model, so it is left alone. Choose another folder.")
    if names and (others := sorted(names - ours)):
        raise ModelError(
            f"{out / others[0]} is not part of the model there, and would be lost. Choose another folder."
        )


def _decide_composing(rows: Sequence[Utterance], settings: Settings) -> tuple[bool, str]:
    if settings.compose_intents is not None:
        return settings.compose_intents, ""
    gain = composing_gain(rows, settings.conjunctions)
    if gain is None:
        return False, ""
    if gain > 0:
        return (
            True,
            f"Composed intents are on: they fixed {gain:.0%} of the multi-intent validation rows in a trial.",
        )
    return False, "Composed intents are off: in a trial on validation rows they did not help."


def _check_data(split: Split, rows: Sequence[Utterance]) -> list[Notice]:
    notices = []
    if split.left_out:
        notices.append(
            Notice(f"Rows left out of training because a test row has their text: {split.left_out:,}.")
        )
    lost = [
        (row, slot)
        for row in rows
        if row.slots and (spans := units(row.text))
        for slot in row.slots
        if not expressible(spans, slot)
    ]
    if lost:
        row, slot = lost[0]
        example = (
            f"{row.text[slot.start : slot.end]!r} in {row.text[max(slot.start - 30, 0) : slot.end + 30]!r}"
        )
        message = f"Slots that start or end inside a word cannot be learnt: {len(lost):,}, such as {example}."
        notices.append(Notice(message, warning=True))
    return notices


def _latency(model: Model, rows: Sequence[Utterance]) -> float:
    """The median of up to 15 single predictions, in milliseconds."""
    times: list[float] = []
    for row in rows[:: len(rows) // 15 + 1]:
        before = time.perf_counter()
        model.predict(*row.key)
        times.append(time.perf_counter() - before)
        if sum(times) > 1:
            break
    return 1000 * median(times)
