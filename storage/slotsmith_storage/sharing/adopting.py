"""Adding a model that was trained elsewhere to a project, as a run. No label is touched."""

import shutil
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import slotsmith
from slotsmith.atomic import replacing
from slotsmith.cancel import CancelToken
from slotsmith.errors import DataError
from slotsmith.evaluation.scores import score
from slotsmith.inference.folder import MANIFEST, SUMMARY, TRAINING, WEIGHTS, is_model, write_json
from slotsmith.inference.graph import FILES
from slotsmith.inference.model import Model
from slotsmith.training.events import Finished, Notice, Summary
from slotsmith.training.settings import Settings
from slotsmith.training.split import group
from slotsmith.utterance import Prediction, Utterance
from slotsmith_storage.errors import ProjectError
from slotsmith_storage.project import Project
from slotsmith_storage.runs import Run, training_record
from slotsmith_storage.sharing import copies, jobs
from slotsmith_storage.splitting import ProjectSplit
from slotsmith_storage.training import run_results

_FOREIGN = "Prepared from another project: none of its rows is here, and its scores are for that one's."


@dataclass(frozen=True)
class Adoption:
    """`folder` is a job that has been trained, or a model folder.

    A job brings its test rows. A bare model is tested here, on the project's test rows that it did not
    train on. One that does not say what it trained on keeps its own scores, and is tested on nothing.
    """

    folder: Path
    progress: Callable[[float], None] = lambda fraction: None
    cancel: CancelToken | None = None

    @property
    def model(self) -> Path:
        return self.folder / jobs.MODEL if jobs.is_job(self.folder) else self.folder

    def summary(self) -> Summary:
        if not is_model(self.model):
            raise DataError(
                f"{self.folder} has not been trained yet. Run `slotsmith train` on it, and import it then."
            )
        if not (self.model / SUMMARY).is_file():
            raise DataError(f"{self.model} has no {SUMMARY}, so it cannot be added as a run.")
        with jobs.reading(self.model / SUMMARY) as record:
            return Summary.from_dict(record)

    def found_in(self, project: Project) -> Run | None:
        """The run that it has been added as already."""
        summary = self.summary()
        marks = summary.seconds, summary.latency_ms
        runs = (run for run in project.runs.all() if run.summary and run.folder.is_dir())
        return next(
            (r for r in runs if r.summary and (r.summary.seconds, r.summary.latency_ms) == marks), None
        )

    def into(self, project: Project) -> tuple[Run, bool]:
        """The run, and whether it is new. A new one becomes current, unless it is another project's job."""
        if known := self.found_in(project):
            return known, False
        summary, model = self.summary(), slotsmith.load(self.model)
        settings, facts, trained = self._record(summary)
        job = jobs.read_job(self.folder, with_training_rows=False) if jobs.is_job(self.folder) else None
        here = project.split()
        hashes, rows = set(trained["hashes"]), [*here.train, *here.test]
        seen = [number in hashes for number in training_record(rows)["hashes"]]
        ids = [*here.train_ids, *here.test_ids]
        trained["ids"] = sorted(row_id for row_id, was in zip(ids, seen, strict=True) if was and row_id)
        test: Sequence[Utterance] = []
        if job and hashes.isdisjoint(training_record(job.split.test)["hashes"]):
            test = job.split.test
        elif hashes:
            # A test row is spoilt by another question on its passage too.
            spoilt = {group(row) for row, was in zip(rows, seen, strict=True) if was}
            test = [row for row in here.test if group(row) not in spoilt]
        predictions = (job and jobs.read_predictions(job.folder, test, summary.seconds)) or self._predict(
            model, test
        )
        summary = _rescored(summary, test, predictions, tested_here=not job or test is not job.split.test)
        test_ids = _ids(project, test)
        foreign = bool(job and rows) and not any(seen) and not any(test_ids)
        if foreign:
            summary = replace(summary, notices=(*summary.notices, Notice(_FOREIGN)))
        split = ProjectSplit((), test, test_ids=test_ids, pinned=here.pinned, **facts)
        run = project.runs.start(settings, split, trained=trained)
        try:
            with replacing(run.folder) as draft:
                draft.mkdir()
                for name in (*FILES, MANIFEST, WEIGHTS, TRAINING):
                    if (self.model / name).is_file():
                        shutil.copyfile(self.model / name, draft / name)
                write_json(draft / SUMMARY, summary.to_dict())
            results = run_results(run, split, Finished(summary, predictions))
            project.runs.rename(run.id, f"{run.name} ({self.folder.resolve().name})")
            return project.runs.finish(run, summary, results, make_current=not foreign), True
        except BaseException:
            with suppress(ProjectError):
                project.runs.abandon(run, "stopped")
                project.runs.delete(run.id)
            raise

    def _record(self, summary: Summary) -> tuple[Settings, dict[str, Any], dict[str, Any]]:
        if not (self.model / TRAINING).is_file():
            settings = Settings(summary.encoder, frozen=summary.frozen)
            return settings, {}, {"hashes": [], "intents": [], "slots": []}
        with jobs.reading(self.model / TRAINING) as record:
            trained = record["trained"]
            checked = {
                "hashes": [int(number) for number in trained["hashes"]],
                "intents": [(name, int(count)) for name, count in trained["intents"]],
                "slots": [((label, role), int(count)) for (label, role), count in trained["slots"]],
            }
            return Settings.from_dict(record["settings"]), jobs.split_facts(record), checked

    def _predict(self, model: Model, rows: Sequence[Utterance]) -> list[Prediction]:
        predictions = []
        for prediction in model.predict_stream(row.key for row in rows):
            predictions.append(prediction)
            if not len(predictions) % 32:
                self.progress(len(predictions) / len(rows))
            if self.cancel is not None:
                self.cancel.check()
        return predictions


def _rescored(
    summary: Summary, test: Sequence[Utterance], predictions: Sequence[Prediction], *, tested_here: bool
) -> Summary:
    if test:
        summary = replace(summary, test_rows=len(test), scores=score(test, predictions).to_dict())
    if not tested_here:
        return summary
    words = (
        f"Trained elsewhere, and scored here on this project's test rows that it had not seen: {len(test):,}."
        if test
        else "Trained elsewhere. Any scores are those that it came with, not from this project's rows."
    )
    return replace(summary, notices=(*summary.notices, Notice(words)))


def _ids(project: Project, rows: Sequence[Utterance]) -> list[int | None]:
    found: dict[tuple[str, str | None], int] = {}
    for start in range(0, len(rows), copies.PAGE):
        with project.database.reading() as connection:
            found |= copies.ids_by_wording(connection, (row.key for row in rows[start : start + copies.PAGE]))
    return [found.get(row.key) for row in rows]
